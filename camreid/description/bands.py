"""The colours down the middle of a crop. A vector is made to tell people apart, and keeps colour only roughly."""

from collections.abc import Sequence
from itertools import product

import cv2
import numpy as np

from camreid.types import Floats, Picture

_BANDS, _WIDTH, _HEIGHT = 8, 12, 32
_MIDDLE = np.exp(-0.5 * (np.linspace(-1, 1, _WIDTH) / 0.35) ** 2).astype(np.float32)
# Clothes are mostly near grey, where a slight tint changes a colour's name, so the swatches crowd there.
_RINGS = {0: 1, 1: 6, 2.2: 9}  # how many tints lie at each distance from grey
_TINTS = np.concatenate([reach * np.exp(2j * np.pi * np.arange(count) / count) for reach, count in _RINGS.items()])
_SWATCHES = np.array([(light, each.real, each.imag) for light, each in product(np.arange(0.5, 4), _TINTS)], np.float32)
_LIGHTNESS_STEP, _TINT_STEP = 22.0, 10.0  # in Lab
_WEIGHT = 0.4  # beside a unit vector
DIMENSIONS = _BANDS * len(_SWATCHES)


def colour_bands(crops: Sequence[Picture] | np.ndarray) -> Floats:
    """(n, DIMENSIONS): for each band from head to foot, the root of each swatch's share of it."""
    bands = np.empty((len(crops), _BANDS, len(_SWATCHES)), np.float32)
    for row, crop in zip(bands, crops, strict=True):
        small = cv2.resize(crop, (_WIDTH, _HEIGHT), interpolation=cv2.INTER_AREA)
        lab = cv2.cvtColor(small, cv2.COLOR_BGR2LAB).astype(np.float32)
        tints = (lab[..., 1:] - 128) / _TINT_STEP
        tints /= (1 + (tints**2).sum(axis=-1, keepdims=True)) ** 0.2
        points = np.dstack([lab[..., 0] / 2.55 / _LIGHTNESS_STEP, tints])
        nearness = np.exp(2 * (2 * points @ _SWATCHES.T - (_SWATCHES**2).sum(axis=1)))
        shares = nearness / nearness.sum(axis=-1, keepdims=True)
        row[:] = (_MIDDLE @ shares).reshape(_BANDS, -1, len(_SWATCHES)).mean(axis=1) / _MIDDLE.sum()
    return _WEIGHT * np.sqrt(bands.reshape(len(crops), DIMENSIONS))
