"""Telling posters and mannequins from people."""

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Boxes, Floats


def never_moves(times: Floats, boxes: Boxes, video_duration: float, tuning: TrackingTuning) -> bool:
    long_enough = max(tuning.shortest_still_video, min(tuning.still_seconds, 0.9 * video_duration))
    low, high = np.percentile(geometry.centres(boxes), [2, 98], axis=0)
    wander = np.linalg.norm(high - low) / np.median(geometry.sizes(boxes)[:, 1])
    return bool(times[-1] - times[0] >= long_enough and wander < tuning.wobble)


def stays_inside(boxes: Boxes, zones: Boxes, tuning: TrackingTuning) -> bool:
    """Someone who walks through a zone is still tracked."""
    inside = geometry.intersections(boxes, zones).max(axis=1, initial=0) > tuning.inside_zone * geometry.areas(boxes)
    return bool(inside.mean() >= tuning.stays_inside)
