"""Finding where a tracklet passes from one person to another, and cutting it there."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from camreid.appearance.similarity import scores
from camreid.tracking.likeness import Likeness
from camreid.tracking.motion import continuity
from camreid.tracking.tracklets import ends_of, select, starts_of
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Shot, Tracklet

_SHOTS_EACH_SIDE = 2  # one alone is often just a poor view


def cut_doubts(tracklet: Tracklet, likeness: Likeness, tuning: TrackingTuning) -> list[Tracklet]:
    """Before stitching, which can join them again: cut unless two shots in a row are clearly one person."""
    doubts = (
        (earlier, later)
        for earlier, later in pairwise(tracklet.shots if likeness.separation else ())
        if likeness.odds(scores(earlier.vector, later.vector), min(earlier.quality, later.quality))
        < tuning.clear_likeness
    )
    return _cut_between(tracklet, doubts, tuning)


def cut_swaps(track: Tracklet, likeness: Likeness, tuning: TrackingTuning) -> list[Tracklet]:
    """After stitching: cut where the shots before agree, and the shots after agree, but not with each other.

    Motion cannot show this where one person steps behind a board as another steps out.
    """
    shots = [shot for shot in track.shots if shot.quality >= tuning.poorest_witness]
    if not likeness.separation or len(shots) < 2 * _SHOTS_EACH_SIDE:
        return [track]
    vectors = np.array([shot.vector for shot in shots])
    leads = scores(vectors, vectors) - likeness.mean

    def kept_across(at: int) -> float:
        own = min(np.median(side[np.triu_indices(len(side), 1)]) for side in (leads[:at, :at], leads[at:, at:]))
        return float(leads[:at, at:].mean() / own) if own > 2 * likeness.spread else 1

    at = min(range(_SHOTS_EACH_SIDE, len(shots) - _SHOTS_EACH_SIDE + 1), key=kept_across)
    if kept_across(at) >= tuning.least_likeness_kept:
        return [track]
    return _cut_between(track, [(shots[at - 1], shots[at])], tuning)


def _cut_between(tracklet: Tracklet, pairs: Iterable[tuple[Shot, Shot]], tuning: TrackingTuning) -> list[Tracklet]:
    """At the shakiest step between each pair of shots."""
    cuts = []
    for earlier, later in pairs:
        steps = np.flatnonzero((tracklet.frames > earlier.frame) & (tracklet.frames <= later.frame))
        if len(steps := steps[steps > 0]):
            ends = ends_of([select(tracklet, slice(at)) for at in steps], tuning)
            starts = starts_of([select(tracklet, slice(at, None)) for at in steps], tuning)
            cuts.append(steps[continuity(ends, starts, tuning).diagonal().argmin()])
    parts = [select(tracklet, slice(begin, end)) for begin, end in pairwise([0, *cuts, None])]
    edges = pairwise([-np.inf, *tracklet.frames[cuts], np.inf])
    return [
        replace(part, shots=tuple(shot for shot in tracklet.shots if first <= shot.frame < after))
        for part, (first, after) in zip(parts, edges, strict=True)
    ]
