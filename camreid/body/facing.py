"""Which way a person faces, from one crop."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from camreid.models.runtime import IMAGENET_RGB, Network
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

WIDTH, HEIGHT = 64, 128
ANGLES = np.arange(0, 360, 15.0)  # the network gives a logit for each
NETWORK_FILE = "facing.xml"


@cache
def _network() -> Network:
    return Network(shipped_file(NETWORK_FILE), IMAGENET_RGB, (WIDTH, HEIGHT))


def estimate_facings(crops: Iterable[Picture]) -> Floats:
    """(n, 2): each crop's facing as an arrow; see `camreid.geometry.facing`."""
    outputs = _network().run(resize(crop, WIDTH, HEIGHT) for crop in crops)
    return arrows_from_logits(np.array([logits for (logits,) in outputs]).reshape(-1, len(ANGLES)))


def arrows_from_logits(logits: Floats) -> Floats:
    chances = np.exp(logits - logits.max(axis=1, keepdims=True))
    radians = np.radians(ANGLES)
    return (chances / chances.sum(axis=1, keepdims=True)) @ np.stack([np.cos(radians), np.sin(radians)], axis=1)
