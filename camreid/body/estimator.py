"""Reading a body from one crop: which way it faces, its pose, shape and place, and which pixels are the person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from camreid.body.fit import Fit
from camreid.geometry.alignment import whole_height
from camreid.models.runtime import shared_graph
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

WIDTH, HEIGHT = 64, 128
ANGLES = np.arange(0, 360, 15.0)  # the network gives a logit and a body for each
ESTIMATOR_FILE, OUTLINE_FILE = "body-estimator.xml", "outline.xml"
_ARROWS = np.stack([np.cos(np.radians(ANGLES)), np.sin(np.radians(ANGLES))], axis=1)
_SUREST_HINT = 8.0  # a von Mises concentration: enough to turn a front into a back, too little to fix the angle


@dataclass(frozen=True)
class Estimate:
    """Of the crop as `framed` gives it."""

    logits: Floats  # for each of `ANGLES`
    bodies: Floats  # the parameters for each
    mask_logits: Floats = field(default_factory=lambda: np.full((1, 1), 9, np.float32))
    ends: tuple[float, float] = 0, 1  # of the body, as shares of the crop's own height

    def framed(self, crop: Picture) -> Picture:
        return whole_height(crop, *self.ends)

    @property
    def arrow(self) -> Floats:
        """The facing that the crop alone gives; see `camreid.geometry.facing`."""
        return arrows_from_logits(self.logits[None])[0]

    @property
    def mask(self) -> Floats:
        """(HEIGHT, WIDTH): the chance that each pixel is the person."""
        chances = (1 + np.tanh(cv2.resize(self.mask_logits, (WIDTH, HEIGHT)) / 2)) / 2
        return resize(whole_height(chances, *self.ends, padding=0), WIDTH, HEIGHT)

    def fit(self, hint: Floats | None = None) -> Fit:
        """`hint` is an arrow for what else is known of the facing, as from a trajectory."""
        known = 0 if hint is None else _SUREST_HINT * np.linalg.norm(hint) * (_ARROWS @ hint)
        best = int(np.argmax(self.logits + known))
        return Fit(float(np.radians(ANGLES[best])), self.bodies[best])


def estimate_bodies(crops: Iterable[Picture], folder: Path | None = None) -> list[Estimate]:
    """The outline comes first. It says how to pad a part of a body, so that the estimator sees a whole one."""
    small = [resize(crop, WIDTH, HEIGHT) for crop in crops]
    outlines = [(mask, (float(top), float(bottom))) for mask, (top, bottom) in _run(OUTLINE_FILE, small, folder)]
    framed = (whole_height(crop, *ends) for crop, (_, ends) in zip(small, outlines, strict=True))
    bodies = _run(ESTIMATOR_FILE, framed, folder)
    return [Estimate(logits, each, *outline) for (logits, each), outline in zip(bodies, outlines, strict=True)]


def whole_body_estimates(crops: Iterable[Picture], folder: Path | None = None) -> list[Estimate]:
    """Taking each crop as it is."""
    return [Estimate(logits, bodies) for logits, bodies in _run(ESTIMATOR_FILE, crops, folder)]


def _run(name: str, crops: Iterable[Picture], folder: Path | None) -> Iterator[list[Floats]]:
    return shared_graph(shipped_file(name, folder)).run_on([resize(crop, WIDTH, HEIGHT)] for crop in crops)


def arrows_of(estimates: Iterable[Estimate]) -> Floats:
    return np.array([each.arrow for each in estimates], float).reshape(-1, 2)


def arrows_from_logits(logits: Floats) -> Floats:
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    return (chances / chances.sum(axis=1, keepdims=True)) @ _ARROWS
