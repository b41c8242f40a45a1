"""Reading a body from one crop: which way it faces, and its pose, shape and place."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from camreid.body.fit import Fit
from camreid.models.runtime import shared_graph
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

WIDTH, HEIGHT = 64, 128
ANGLES = np.arange(0, 360, 15.0)  # the network gives a logit and a body for each
ESTIMATOR_FILE = "body-estimator.xml"
_ARROWS = np.stack([np.cos(np.radians(ANGLES)), np.sin(np.radians(ANGLES))], axis=1)
_SUREST_HINT = 8.0  # a von Mises concentration: enough to turn a front into a back, too little to fix the angle


def estimate_facings(crops: Iterable[Picture], folder: Path | None = None) -> Floats:
    """(n, 2): each crop's facing as an arrow; see `camreid.geometry.facing`."""
    return arrows_from_logits(np.array([logits for logits, _ in _read(crops, folder)]).reshape(-1, len(ANGLES)))


def fit_bodies(crops: Iterable[Picture], hints: Floats, folder: Path | None = None) -> list[tuple[Fit, Floats]]:
    """Each crop's body, and the arrow that it alone gives.

    `hints` are arrows for what else is known of each facing, as from a trajectory; zeros say nothing.
    """
    fits = []
    for (logits, bodies), hint in zip(_read(crops, folder), hints, strict=True):
        best = int(np.argmax(logits + _SUREST_HINT * np.linalg.norm(hint) * (_ARROWS @ hint)))
        fits.append((Fit(float(np.radians(ANGLES[best])), bodies[best]), arrows_from_logits(logits[None])[0]))
    return fits


def arrows_from_logits(logits: Floats) -> Floats:
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    return (chances / chances.sum(axis=1, keepdims=True)) @ _ARROWS


def _read(crops: Iterable[Picture], folder: Path | None) -> Iterator[list[Floats]]:
    return shared_graph(shipped_file(ESTIMATOR_FILE, folder)).run_on([resize(crop, WIDTH, HEIGHT)] for crop in crops)
