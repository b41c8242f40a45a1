"""Telling posters and mannequins from people."""

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.types import Boxes, Floats

_STILL_SECONDS = 20.0
_SHORTEST_STILL_VIDEO = 5.0
_WOBBLE = 0.08  # body heights
_INSIDE_ZONE = 0.7  # of a box's area
_STAYS_INSIDE = 0.9  # of a track's boxes


def never_moves(times: Floats, boxes: Boxes, video_duration: float) -> bool:
    long_enough = max(_SHORTEST_STILL_VIDEO, min(_STILL_SECONDS, 0.9 * video_duration))
    low, high = np.percentile(geometry.centres(boxes), [2, 98], axis=0)
    wander = np.linalg.norm(high - low) / np.median(geometry.sizes(boxes)[:, 1])
    return bool(times[-1] - times[0] >= long_enough and wander < _WOBBLE)


def stays_inside(boxes: Boxes, zones: Boxes) -> bool:
    """Someone who walks through a zone is still tracked."""
    inside = geometry.intersections(boxes, zones).max(axis=1, initial=0) > _INSIDE_ZONE * geometry.areas(boxes)
    return bool(inside.mean() >= _STAYS_INSIDE)
