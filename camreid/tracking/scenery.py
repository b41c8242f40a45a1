"""Telling posters and mannequins from people."""

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Boxes, Floats, Tracklet


def never_moves(track: Tracklet, video_duration: float, tuning: TrackingTuning) -> bool:
    """For long; or briefly, where its pixels never change and the detector is unsure of it."""
    long_enough = max(tuning.shortest_still_video, min(tuning.still_seconds, 0.9 * video_duration))
    is_doubtful = is_lifeless(track, tuning) and np.median(track.scores) < tuning.sure_score
    seconds = tuning.shortest_still_video / 2 if is_doubtful else long_enough
    return bool(track.times[-1] - track.times[0] >= seconds and _stays_put(track.boxes, tuning))


def is_lifeless(track: Tracklet, tuning: TrackingTuning) -> bool:
    """A person who sits still has arrived, or fidgets. Furniture does neither."""
    return track.stir < tuning.least_stir and _stays_put(track.boxes, tuning)


def is_steady(times: Floats, scores: Floats, tuning: TrackingTuning) -> bool:
    """Someone who is half hidden is never detected confidently, but is detected again and again."""
    return bool(times[-1] - times[0] >= tuning.steady_seconds and np.median(scores) >= tuning.steady_score)


def _stays_put(boxes: Boxes, tuning: TrackingTuning) -> bool:
    low, high = np.percentile(geometry.centres(boxes), [2, 98], axis=0)
    return bool(np.linalg.norm(high - low) / np.median(geometry.sizes(boxes)[:, 1]) < tuning.wobble)


def stays_inside(boxes: Boxes, zones: Boxes, tuning: TrackingTuning) -> bool:
    """Someone who walks through a zone is still tracked."""
    inside = geometry.intersections(boxes, zones).max(axis=1, initial=0) > tuning.inside_zone * geometry.areas(boxes)
    return bool(inside.mean() >= tuning.stays_inside)
