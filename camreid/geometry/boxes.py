"""Arithmetic on boxes given as left, top, right, bottom."""

import numpy as np

from camreid.types import Boxes, Floats, Ints


def sizes(boxes: Boxes) -> Floats:
    """(..., 2): width and height."""
    return boxes[..., 2:] - boxes[..., :2]


def centres(boxes: Boxes) -> Floats:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def areas(boxes: Boxes) -> Floats:
    return np.maximum(sizes(boxes), 0).prod(axis=-1)


def intersections(first: Boxes, second: Boxes) -> Floats:
    """(n, m): the area that each pair shares."""
    return _shared_area(first[:, None], second[None])


def iou(first: Boxes, second: Boxes) -> Floats:
    """(n, m): intersection over union."""
    return paired_iou(first[:, None], second[None])


def paired_iou(first: Boxes, second: Boxes) -> Floats:
    """Intersection over union, row by row."""
    shared = _shared_area(first, second)
    return shared / np.maximum(areas(first) + areas(second) - shared, 1e-9)


def _shared_area(first: Boxes, second: Boxes) -> Floats:
    overlap = np.minimum(first[..., 2:], second[..., 2:]) - np.maximum(first[..., :2], second[..., :2])
    return np.maximum(overlap, 0).prod(axis=-1)


def clip(boxes: Boxes, width: float, height: float) -> Boxes:
    return np.clip(boxes, 0, np.array([width, height, width, height], boxes.dtype))


def cut_sides(boxes: Boxes, width: float, height: float) -> np.ndarray:
    """(..., 4): whether each side of a box lies on the frame's border, so the person may go on past it."""
    margin = 0.02 * sizes(boxes)[..., 1:] + 1
    far_corner = np.array([width, height])
    return np.concatenate([boxes[..., :2] < margin, boxes[..., 2:] > far_corner - margin], axis=-1)


def interpolate(at: Floats | Ints, known: Floats | Ints, boxes: Boxes) -> Boxes:
    return np.stack([np.interp(at, known, side) for side in boxes.T], axis=1)
