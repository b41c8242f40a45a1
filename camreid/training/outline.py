"""`train outline`: the network that finds a crop's person, and how far their body runs out of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from camreid.body.estimator import HEIGHT, OUTLINE_FILE, WIDTH
from camreid.body.reconstruction import Reconstructor
from camreid.files import atomic_file
from camreid.scoring.shot_sets import evenly
from camreid.training import augment
from camreid.training.body_labels import label_masks
from camreid.training.loop import Run, export, mixed_precision, tensor
from camreid.training.networks.outline import Outline
from camreid.training.people import People, read_people
from camreid.training.rendered import CropRenderer
from camreid.types import Floats, Ints, Picture

_BATCH, _MOST_CROPS = 48, 3200
_RENDERED = 300
_CHANCE_CUT, _CHANCE_HIDDEN = 0.45, 0.15
_VALIDATION_CROPS = 400

type _Labelled = tuple[Picture, Floats, Floats]
"""A crop, its mask, and its body's ends."""


@dataclass(frozen=True)
class TrainedOutline:
    """The scores are in percent, on people held out, of whom about half are cut short."""

    network: Path
    overlap: float  # of the mask with the teacher's
    end_error: float  # of the body's height


def train_outline(
    sources: Sequence[str], output: str | Path, *, teacher: str | Path, steps: int = 1200, seed: int = 0
) -> TrainedOutline:
    output, people = Path(output), read_people(sources, (WIDTH, HEIGHT), seed)
    run = Run(output / "runs" / "outline", {"crops": len(people.crops), "steps": steps}, seed)
    rows = evenly(len(people.crops), _MOST_CROPS)
    if not (kept := run.folder / "labels.npz").exists():
        ends = [fit.extent for fit in Reconstructor(output).fit(people.crops[rows])]
        with atomic_file(kept) as scratch:
            np.savez(scratch, masks=label_masks(Path(teacher), people.crops[rows]), ends=ends)
    with np.load(kept) as labels:
        objective = _Losses(people, rows, labels["masks"], labels["ends"], Reconstructor(output), min(_RENDERED, steps))
    summary = "held-out masks overlap by {:.1f}%, and ends are off by {:.1f}% of height"
    run.train(objective.network, objective, lambda: summary.format(*objective.validate()), steps, 4e-3)
    export(objective.network, [torch.zeros(1, HEIGHT, WIDTH, 3, dtype=torch.uint8)], output / OUTLINE_FILE)
    return TrainedOutline(output / OUTLINE_FILE, *objective.validate())


class _Losses:
    def __init__(
        self, people: People, rows: Ints, masks: np.ndarray, ends: Floats, bodies: Reconstructor, rendered: int
    ) -> None:
        self.network, self._renderer, random = Outline(), CropRenderer(bodies.atlas, people), np.random.default_rng(0)
        labelled = list(zip(people.crops[rows], masks / np.float32(255), ends, strict=True))
        self._training, self._held_out = (
            [each for each, is_held_out in zip(labelled, people.is_held_out[rows], strict=True) if is_held_out == side]
            for side in (False, True)
        )
        shots = (self._renderer.shoot(self._renderer.textures.outfit(random), random) for _ in range(rendered))
        self._training += [(crop, mask, np.array(fit.extent)) for crop, fit, mask in shots]

    def batch(self, random: np.random.Generator) -> list[Any]:
        return self._examples(self._training, _BATCH, random)

    def losses(self, crops: Tensor, masks: Tensor, ends: Tensor) -> dict[str, Tensor]:
        with mixed_precision():
            logits, found = self.network(crops)
        misses = (found - ends) / ends.diff()
        return {
            "mask": 3 * functional.binary_cross_entropy_with_logits(logits.float(), masks),
            "ends": 8 * functional.smooth_l1_loss(misses, 0 * misses, beta=0.03),
        }

    @torch.no_grad()
    def validate(self) -> tuple[float, float]:
        crops, masks, ends = map(tensor, self._examples(self._held_out, _VALIDATION_CROPS, np.random.default_rng(0)))
        logits, found = self.network(crops)
        overlap = ((logits > 0) & (masks > 0.5)).sum() / ((logits > 0) | (masks > 0.5)).sum().clamp(min=1)
        return 100 * float(overlap), 100 * float(((found - ends) / ends.diff()).abs().mean())

    def _examples(self, labelled: list[_Labelled], count: int, random: np.random.Generator) -> list[Any]:
        chosen = random.integers(len(labelled), size=count).tolist()
        return list(zip(*(self._example(labelled[at], random) for at in chosen), strict=True))

    def _example(self, labelled: _Labelled, random: np.random.Generator) -> _Labelled:
        (crop, mask, ends), size, kind = labelled, (WIDTH, HEIGHT), random.random()
        if random.random() < 0.5:  # other clothes, since an outline must not depend on one season's colours
            dyed = cv2.transform(crop[..., random.permutation(3)], augment.colour_cast(random, 1.5))
            crop = augment.blend(dyed, self._renderer.background(random) if random.random() < 0.4 else crop, mask)
        move = augment.reframing(size, random, float(random.choice([0.3, 1, 1])))
        if kind < _CHANCE_CUT:
            move = augment.chained(move, augment.cutting(size, random))
        crop, mask = augment.reframed(crop, move), cv2.warpAffine(mask, move, size)
        if kind > 1 - _CHANCE_HIDDEN:
            crop, mask = augment.occluded(crop, mask, self._renderer.background(random), random)
        crop = cv2.LUT(cv2.transform(crop, augment.colour_cast(random, chance_of_grey=0.1)), augment.tone_curve(random))
        side, ends = random.choice([1, -1]), ends * move[1, 1] + (move[1, 0] * WIDTH / 2 + move[1, 2]) / HEIGHT
        return (
            augment.resharpened(crop, random)[:, ::side],
            cv2.resize(mask, (WIDTH // 2, HEIGHT // 2))[:, ::side],
            ends,
        )
