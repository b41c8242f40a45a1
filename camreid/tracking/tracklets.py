"""Cutting tracklets up and putting them together."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from camreid.tracking.motion import Ends
from camreid.tracking.shots import keep_varied
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Tracklet


def merge(tracklets: Sequence[Tracklet], tuning: TrackingTuning) -> Tracklet:
    """One track, with the most confident box on any frame that has several."""
    if len(tracklets) == 1:
        return replace(tracklets[0], shots=keep_varied(tracklets[0].shots, tuning.shots_per_track, tuning))
    frames, times, boxes, scores, looks = map(np.concatenate, zip(*map(_columns, tracklets), strict=True))
    order = np.lexsort((-scores, frames))
    shots = keep_varied([shot for tracklet in tracklets for shot in tracklet.shots], tuning.shots_per_track, tuning)
    return select(
        Tracklet(frames, times, boxes, scores, looks, shots, max(each.stir for each in tracklets)),
        order[np.diff(frames[order], prepend=-1) > 0],
    )


def select(tracklet: Tracklet, rows: np.ndarray | slice) -> Tracklet:
    """Some of its detections, and all of its shots."""
    frames, times, boxes, scores, looks = (column[rows] for column in _columns(tracklet))
    return Tracklet(frames, times, boxes, scores, looks, tracklet.shots, tracklet.stir)


def ends_of(tracklets: Sequence[Tracklet], tuning: TrackingTuning) -> Ends:
    return Ends.of_paths([(tracklet.times, tracklet.boxes) for tracklet in tracklets], tuning)


def starts_of(tracklets: Sequence[Tracklet], tuning: TrackingTuning) -> Ends:
    return Ends.of_paths([(tracklet.times[::-1], tracklet.boxes[::-1]) for tracklet in tracklets], tuning)


def best_quality(tracklet: Tracklet) -> float:
    return max((shot.quality for shot in tracklet.shots), default=0.0)


def _columns(tracklet: Tracklet) -> tuple[np.ndarray, ...]:
    return tracklet.frames, tracklet.times, tracklet.boxes, tracklet.scores, tracklet.looks
