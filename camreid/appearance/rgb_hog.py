"""The descriptor of "Person re-identification by pose priors" (Bąk, Martins and Brémond), section 3.1.1.

The paper fixes the window, the 33 regions and the equalisation. The histogram sizes are this project's.
"""

import cv2
import numpy as np

from camreid.types import Floats, Picture
from camreid.video.pictures import resize

WIDTH, HEIGHT = 64, 192
_CELL = 16  # a 32×32 region is 2×2 cells, and regions step by one cell
_ROWS, _COLUMNS = HEIGHT // _CELL, WIDTH // _CELL
_COLOUR_BINS = 8
_ORIENTATION_BINS = 9
_CELL_OF_PIXEL = (np.arange(HEIGHT)[:, None] // _CELL) * _COLUMNS + np.arange(WIDTH) // _CELL
_HOG_WEIGHT = 0.5  # gradients say more about pose than about who it is


def describe(crop: Picture) -> Floats:
    """(33 × 33,): for each region, three colour histograms and one of gradient orientations."""
    channels = [cv2.equalizeHist(channel) for channel in cv2.split(resize(crop, WIDTH, HEIGHT))]
    colours = [_region_histograms(channel // (256 // _COLOUR_BINS), _COLOUR_BINS) for channel in channels]
    grey = cv2.cvtColor(cv2.merge(channels), cv2.COLOR_BGR2GRAY)
    magnitude, angle = cv2.cartToPolar(
        cv2.Sobel(grey, cv2.CV_32F, 1, 0, ksize=1), cv2.Sobel(grey, cv2.CV_32F, 0, 1, ksize=1)
    )
    orientation = (angle * (_ORIENTATION_BINS / np.pi)).astype(int) % _ORIENTATION_BINS
    gradients = _region_histograms(orientation, _ORIENTATION_BINS, magnitude)
    # Without their means, histograms of any two crops would be nearly parallel.
    parts = [part - part.mean(axis=1, keepdims=True) for part in (*colours, _HOG_WEIGHT * gradients)]
    return np.concatenate(parts, axis=1).ravel().astype(np.float32)


def _region_histograms(bins: np.ndarray, bin_count: int, weights: Floats | None = None) -> Floats:
    """(33, bin_count): square roots of shares, so that L2 is the Hellinger distance."""
    slots = (_CELL_OF_PIXEL * bin_count + bins).ravel()
    counts = np.bincount(slots, None if weights is None else weights.ravel(), _ROWS * _COLUMNS * bin_count)
    cells = counts.reshape(_ROWS, _COLUMNS, bin_count)
    regions = (cells[:-1, :-1] + cells[:-1, 1:] + cells[1:, :-1] + cells[1:, 1:]).reshape(-1, bin_count)
    return np.sqrt(regions / np.maximum(regions.sum(axis=1, keepdims=True), 1e-9))
