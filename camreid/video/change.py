"""Noticing where a fixed camera's view has changed."""

import cv2
import numpy as np

from camreid.types import Frame, Picture
from camreid.video.pictures import halved

_WIDEST = 480  # pixels, before a last blur and halving; that removes sensor noise and keeps a distant person
_CHANGED_LEVEL = 10  # of 255
_FEWEST_CELLS = 2
_CAPTION_BAND = 0.12  # of the frame's height, at its top and at its bottom
_TALLEST_CAPTION = 0.07


def reduced(picture: Picture) -> Picture:
    return halved(picture, _WIDEST // 2 + 1)


def thumbnail(picture: Picture) -> Picture:
    return cv2.pyrDown(reduced(picture))


def thumbnail_of(frame: Frame) -> Picture:
    return thumbnail(frame.picture) if frame.thumbnail is None else frame.thumbnail


def changed_cells(first: Picture, second: Picture) -> np.ndarray:
    """Between two thumbnails: 255 where they differ, else 0."""
    return ~cv2.inRange(cv2.absdiff(first, second), (0,) * 3, (_CHANGED_LEVEL,) * 3)


def is_more_than_a_clock(cells: np.ndarray) -> bool:
    """Recorders print the time along the top or bottom edge, so some cells change every second."""
    band = int(np.ceil(_CAPTION_BAND * len(cells)))
    if cv2.countNonZero(cells[band:-band]) >= _FEWEST_CELLS:
        return True
    if not cv2.countNonZero(cells):
        return False
    _, _, blobs, _ = cv2.connectedComponentsWithStats(cells)
    _, tops, _, heights, areas = blobs[1:].T / [[1], [len(cells)], [1], [len(cells)], [1]]
    is_at_edge = (tops + heights <= _CAPTION_BAND) | (tops >= 1 - _CAPTION_BAND)
    return bool(areas[~is_at_edge | (heights > _TALLEST_CAPTION)].sum() >= _FEWEST_CELLS)
