"""Finding the clock that a recorder prints on its picture, by how it behaves: it changes all day, and never moves."""

from collections.abc import Sequence

import cv2
import numpy as np

from camreid.types import Picture
from camreid.video.change import changed_cells

FEWEST_PAIRS = 4  # with fewer, someone small could be in one spot in most of them
_TICKING = 0.75  # share of the pairs
_TALLEST = 0.07  # of the frame's height
_DIGITS_BESIDE = 1.5  # in heights of the text; the slower digits lie this near the faster ones


def clock_cells(pairs: Sequence[tuple[Picture, Picture]]) -> np.ndarray:
    """255 in a thumbnail's cells that hold a clock. Each pair is two thumbnails a second or more apart."""
    changes = [changed_cells(*pair) > 0 for pair in pairs]
    # Each digit lights other strokes, so a stroke's neighbours count for it.
    nearby = [cv2.dilate(each.view(np.uint8), np.ones((3, 3), np.uint8)) for each in changes]
    is_ticking = np.mean(nearby, axis=0) >= _TICKING
    ever = np.any([*changes, *(changed_cells(pairs[0][0], later) > 0 for later, _ in pairs[1:])], axis=0)
    clock, tallest = np.zeros(ever.shape, np.uint8), _TALLEST * len(ever) + 2
    for left, top, width, height, _ in cv2.connectedComponentsWithStats(is_ticking.view(np.uint8))[2][1:]:
        if height <= tallest:
            rows, reach = slice(max(top - 1, 0), top + height + 1), round(_DIGITS_BESIDE * height)
            line = cv2.dilate(ever[rows].any(axis=0, keepdims=True).view(np.uint8), np.ones((1, reach), np.uint8))
            words = cv2.connectedComponents(line)[1][0]
            clock[rows, np.isin(words, words[left : left + width]) & (words > 0)] = 255
    return clock
