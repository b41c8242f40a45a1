"""Fitting the attribute heads to labelled vectors."""

from dataclasses import dataclass

import numpy as np

from camreid.appearance.vectors import unit
from camreid.description.heads import CLASSES, COLUMNS, Heads
from camreid.extras import import_extra
from camreid.types import Floats, Ints


@dataclass(frozen=True)
class Examples:
    vectors: Floats  # (crops, dimensions)
    bands: Floats  # (crops, their dimensions)
    people: Ints  # ascending: each crop's row of `labels`
    labels: Floats  # (people, classes)

    def draw(self, count: int, random: np.random.Generator) -> tuple[Floats, Floats]:
        """The signature of one to four crops and the bands of one, as tracks have, and their labels."""
        people = random.integers(len(self.labels), size=count)
        starts, ends = (np.searchsorted(self.people, people, side)[:, None] for side in ("left", "right"))
        is_used = np.arange(4) <= random.integers(4, size=(count, 1))
        rows = random.integers(starts, ends, (count, 4))
        signatures = unit((self.vectors[rows] * is_used[..., None]).sum(axis=1))
        return np.hstack([signatures, self.bands[rows[:, 0]]]), self.labels[people]


@dataclass(frozen=True)
class Recipe:
    made_up_share: float = 0.7
    width: int = 256
    steps: int = 2000
    batch: int = 256
    rate: float = 0.004
    decay: float = 0.1
    dropout: float = 0.2
    noise: float = 0.6  # against the vectors' own spread, so that 751 real people cannot be learned by heart


def fit_heads(real: Examples, made_up: Examples | None, recipe: Recipe) -> Heads:
    torch = import_extra("torch", "train", "Baking the attribute heads")
    torch.manual_seed(0)
    random = np.random.default_rng(0)

    def draw(count: int) -> list[Floats]:
        invented = round(count * recipe.made_up_share) if made_up else 0
        parts = [real.draw(count - invented, random), *([made_up.draw(invented, random)] if made_up else [])]
        return [np.concatenate(each).astype(np.float32) for each in zip(*parts, strict=True)]

    sample = draw(20_000)[0]
    centre = sample.mean(axis=0)
    sample, spread = sample - centre, (sample - centre).std()
    hidden, output = torch.nn.Linear(len(centre), recipe.width), torch.nn.Linear(recipe.width, CLASSES)
    network = torch.nn.Sequential(hidden, torch.nn.ReLU(), torch.nn.Dropout(recipe.dropout), output)
    optimiser = torch.optim.AdamW(network.parameters(), recipe.rate, weight_decay=recipe.decay)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, recipe.rate, total_steps=recipe.steps, pct_start=0.1)
    for _ in range(recipe.steps):
        vectors, labels = draw(recipe.batch)
        inputs = torch.from_numpy((vectors - centre) / spread)
        logits = network(inputs + recipe.noise * torch.randn_like(inputs))
        logs = torch.cat([logits[:, columns].log_softmax(dim=1) for columns in COLUMNS.values()], dim=1)
        optimiser.zero_grad()
        (-(torch.from_numpy(labels) * logs).sum(dim=1).mean()).backward()
        optimiser.step()
        schedule.step()
    first, second = (torch.vstack([layer.weight.T, layer.bias]).detach().numpy() for layer in (hidden, output))
    first[:-1] /= spread
    probabilities = Heads(centre, first, second, np.empty(0), np.empty(0)).probabilities(sample)
    prior = probabilities.mean(axis=0)
    vectors = sample[:, : real.vectors.shape[1]]
    ridge = vectors.T @ vectors + 0.1 * vectors.var() * len(vectors) * np.eye(vectors.shape[1])
    return Heads(centre, first, second, prior, np.linalg.solve(ridge, vectors.T @ (probabilities - prior)))
