"""Cutting tracklets up and putting them together."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from camreid.tracking.motion import Ends
from camreid.tracking.shots import keep_varied
from camreid.types import Tracklet


def merge(pieces: Sequence[Tracklet]) -> Tracklet:
    """One track, with the most confident box on any frame that has several."""
    if len(pieces) == 1:
        return replace(pieces[0], shots=keep_varied(pieces[0].shots))
    frames, times, boxes, scores, looks = map(np.concatenate, zip(*map(_columns, pieces), strict=True))
    order = np.lexsort((-scores, frames))
    shots = keep_varied([shot for piece in pieces for shot in piece.shots])
    return select(Tracklet(frames, times, boxes, scores, looks, shots), order[np.diff(frames[order], prepend=-1) > 0])


def select(piece: Tracklet, rows: np.ndarray | slice) -> Tracklet:
    """Some of its detections, and all of its shots."""
    frames, times, boxes, scores, looks = (column[rows] for column in _columns(piece))
    return Tracklet(frames, times, boxes, scores, looks, piece.shots)


def ends_of(pieces: Sequence[Tracklet]) -> Ends:
    return Ends.of_paths([(piece.times, piece.boxes) for piece in pieces])


def starts_of(pieces: Sequence[Tracklet]) -> Ends:
    return Ends.of_paths([(piece.times[::-1], piece.boxes[::-1]) for piece in pieces])


def best_quality(piece: Tracklet) -> float:
    return max((shot.quality for shot in piece.shots), default=0.0)


def _columns(piece: Tracklet) -> tuple[np.ndarray, ...]:
    return piece.frames, piece.times, piece.boxes, piece.scores, piece.looks
