"""`train texture`: R-Texformer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from camreid.body.estimator import HEIGHT, WIDTH
from camreid.body.reconstruction import TEXFORMER_FILE, Reconstructor
from camreid.errors import InputError
from camreid.training import augment
from camreid.training.loop import DEVICE, Run, export, mixed_precision, tensor
from camreid.training.networks.layers import imagenet_resnet, standardised
from camreid.training.networks.texformer import Texformer
from camreid.training.people import People, read_people
from camreid.training.rendered import CropRenderer
from camreid.types import Ints, Picture

_REAL, _RENDERED, _STYLED = 16, 8, 6  # crops in a batch; the styled are copies of real ones
_MARGIN = 0.3  # τ in equation 2
_VALIDATION_PAIRS = 256


@dataclass(frozen=True)
class TrainedTexture:
    """Mean errors in levels out of 255, on held-out people, against what another crop of each shows."""

    network: Path
    error: float
    restyled_error: float  # with the input in a random style


def train_texture(
    sources: Sequence[str],
    output: str | Path,
    *,
    robust: bool = True,
    judge: str = "resnet18",
    steps: int = 1200,
    seed: int = 0,
) -> TrainedTexture:
    """Without `robust` there is no SNR and no content-biased loss. `judge` measures that loss's distances."""
    if judge not in ("resnet18", "resnet50"):
        raise InputError("the judge must be resnet18 or resnet50")
    output = Path(output)
    people = read_people(sources, (WIDTH, HEIGHT), seed)
    settings = {"crops": len(people.crops), "robustness": robust, "judge": judge, "steps": steps}
    run = Run(output / "runs" / "texture", settings, seed)
    objective = _Losses(people, Reconstructor(output), Texformer(robust), _judge(judge) if robust else None)
    summary = "held-out error {:.1f}, and {:.1f} in another style"
    run.train(
        objective.network,
        objective,
        lambda: summary.format(*objective.validate()),
        steps,
        3e-3,
        weight_decay=0.01,
    )
    crop, texels = people.crops[:1], objective.texels(people.training[:1])
    export(objective.network, [torch.from_numpy(crop), texels.cpu()], output / TEXFORMER_FILE)
    return TrainedTexture(output / TEXFORMER_FILE, *objective.validate())


def content_biased_loss(restyled: Tensor, original: Tensor, stranger_in_that_style: Tensor) -> Tensor:
    """Equation 2, on the features of three textures."""
    own, other = ((restyled - each).norm(dim=1) for each in (original, stranger_in_that_style))
    return (_MARGIN + own - other).relu().mean()


def restyled(crop: Picture, style: int) -> Picture:
    """Other colour statistics, tone curve and sharpness. One number gives every crop the same style."""
    random = np.random.default_rng(style)
    curve = augment.tone_curve(random, 0.6)
    cast = augment.colour_cast(random, 0.8)
    cast[:, :3] += random.normal(0, 0.03, (3, 3))
    blurred = cv2.GaussianBlur(crop, (5, 5), random.uniform(0.6, 1.5))
    sharpness = random.uniform(0, 2)
    return cv2.transform(cv2.LUT(cv2.addWeighted(crop, sharpness, blurred, 1 - sharpness, 0), curve), cast)


def _judge(name: str) -> nn.Module:
    resnet = imagenet_resnet(name)
    layers = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool, resnet.layer1, resnet.layer2)
    return layers.eval().requires_grad_(False).to(DEVICE, memory_format=torch.channels_last)


class _Losses:
    def __init__(self, people: People, bodies: Reconstructor, network: Texformer, judge: nn.Module | None) -> None:
        self._people, self._bodies, self.network, self._judge = people, bodies, network, judge
        self._renderer = CropRenderer(bodies.atlas, people)
        self._fits = bodies.fit(people.crops, people.facings)
        self._training, self._held_out = people.by_person(people.training), people.by_person(people.held_out)

    def texels(self, rows: Ints) -> Tensor:
        return tensor([self._fits[row].texels(self._bodies.atlas) for row in rows])

    def batch(self, random: np.random.Generator) -> list[Any]:
        return [random.integers(2**63, size=1)]  # a batch needs the body estimator, so `losses` makes it

    def losses(self, seed: Tensor) -> dict[str, Tensor]:
        random = np.random.default_rng(int(seed))
        rows = self._pairs(self._training, _REAL // 2, random).ravel()
        outfits = [self._renderer.textures.outfit(random) for _ in range(_RENDERED)]
        shots = [augment.degraded(self._renderer.shoot(outfit, random)[0], random, 0.5) for outfit in outfits]
        # The estimator's own fits, so that the flow learns to make up for its errors.
        texels = torch.cat(
            [self.texels(rows), tensor([fit.texels(self._bodies.atlas) for fit in self._bodies.fit(shots)])]
        )
        crops = [*self._people.crops[rows], *shots]
        chosen = list(range(0, 2 * _STYLED, 2)) if self._judge else []  # different people, two to a style
        styles = random.integers(2**31, size=_STYLED // 2).repeat(2).tolist()
        crops += [restyled(crops[at], style) for at, style in zip(chosen, styles, strict=False)]
        with mixed_precision():
            textures = self.network(tensor(crops), torch.cat([texels, texels[chosen]]))
        real, rendered, styled = textures.split([_REAL, _RENDERED, len(chosen)])
        shown, trust = _shown(tensor(crops[:_REAL]), texels[:_REAL])
        partner = np.arange(_REAL) ^ 1
        truths = tensor([outfit.texture for outfit in outfits]).float()
        losses = {
            "own view": 10 * _error(real, shown, trust**2),
            "other view": 10 * _error(real, shown[partner], trust[partner]),
            "rendered": 10 * _error(_exposed_as(rendered, truths), truths, torch.ones_like(truths[..., 0])),
        }
        if self._judge:
            with mixed_precision():
                features = self._judge(standardised(torch.cat([styled, real[chosen]]))).flatten(1).float()
            anchors, originals = functional.normalize(features).chunk(2)
            losses["content"] = content_biased_loss(anchors, originals, anchors[np.arange(_STYLED) ^ 1])
            losses["style"] = 3 * _error(styled, shown[chosen], trust[chosen])
        return losses

    @torch.no_grad()
    def validate(self) -> tuple[float, float]:
        random, errors = np.random.default_rng(0), []
        for _ in range(_VALIDATION_PAIRS // 32):
            given, other = self._pairs(self._held_out, 32, random).T
            wanted, texels = _shown(tensor(self._people.crops[other]), self.texels(other)), self.texels(given)
            in_styles = [restyled(crop, int(random.integers(2**31))) for crop in self._people.crops[given]]
            errors.append(
                [
                    _error(self.network(tensor(crops), texels), *wanted).item()
                    for crops in (self._people.crops[given], in_styles)
                ]
            )
        plain, styled = 255 * np.mean(errors, axis=0)
        return float(plain), float(styled)

    @staticmethod
    def _pairs(people: list[Ints], count: int, random: np.random.Generator) -> Ints:
        """(count, 2): two crops each of different people, as far as there are enough."""
        chosen = np.resize(random.permutation(len(people)), count)
        return np.array([random.choice(people[at], 2, replace=len(people[at]) < 2) for at in chosen])


def _shown(crops: Tensor, texels: Tensor) -> tuple[Tensor, Tensor]:
    """The colour under each texel, and how far to trust it: at a body's edge it may be the background's."""
    places = texels[:, :2].permute(0, 2, 3, 1)
    colours = functional.grid_sample(crops.permute(0, 3, 1, 2).float(), places, align_corners=False)
    return colours.permute(0, 2, 3, 1), texels[:, 2] ** 3


def _exposed_as(textures: Tensor, wanted: Tensor) -> Tensor:
    """The light on a rendered body is not the network's to undo."""
    return textures * (wanted.mean((1, 2), keepdim=True) / (textures.mean((1, 2), keepdim=True) + 1))


def _error(textures: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
    return ((textures - wanted).abs().mean(-1) * weights).sum() / (255 * weights.sum() + 1)
