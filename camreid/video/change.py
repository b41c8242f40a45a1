"""Noticing where a fixed camera's view has changed."""

import cv2
import numpy as np

from camreid.types import Floats, Frame, Picture
from camreid.video.pictures import halved

_WIDEST = 480  # pixels, before a last blur and halving; that removes sensor noise and keeps a distant person
_CHANGED_LEVEL = 10  # of 255
_FEWEST_CELLS = 2
_DARK = 70  # of 255, for the brightest twentieth of a picture
_WELL_LIT, _MOST_GAIN = 180, 12


def reduced(picture: Picture) -> Picture:
    return halved(picture, _WIDEST // 2 + 1)


def thumbnail(picture: Picture) -> Picture:
    return cv2.pyrDown(reduced(picture))


def thumbnail_of(frame: Frame) -> Picture:
    return thumbnail(frame.picture) if frame.thumbnail is None else frame.thumbnail


def changed_cells(first: Picture, second: Picture) -> np.ndarray:
    """Between two thumbnails: 255 where they differ, else 0."""
    return ~cv2.inRange(cv2.absdiff(first, second), (0,) * 3, (_CHANGED_LEVEL,) * 3)


def is_more_than_noise(cells: np.ndarray) -> bool:
    return cv2.countNonZero(cells) >= _FEWEST_CELLS


def brightening(small: Picture) -> tuple[float, float]:
    """The black level and the gain that bring a dark picture up to where the networks can see. (0, 1) for any other."""
    levels = np.sort(small[::3, ::3, 1], axis=None)
    black, bright = float(levels[len(levels) // 100]), float(levels[len(levels) * 19 // 20])
    return (black, min(_WELL_LIT / max(bright - black, 1), _MOST_GAIN)) if bright < _DARK else (0, 1)


def brightened(picture: Picture, black: float, gain: float) -> Picture:
    return picture if gain == 1 else cv2.LUT(picture, ((np.arange(256) - black) * gain).clip(0, 255).astype(np.uint8))


def cells_per_pixel(cells: np.ndarray, frame_size: tuple[int, int]) -> Floats:
    """What to multiply a box in a frame by, to place it among a thumbnail's cells."""
    return np.tile(np.divide(cells.shape[1::-1], frame_size), 2)
