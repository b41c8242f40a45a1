"""Tracks that share some time, and so cannot be put end to end, and yet are one person."""

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.matching.likeness import CLEAR_LIKENESS, Likeness
from camreid.matching.scoring import scores, signatures
from camreid.tracking.motion import UNWALKABLE, continuity
from camreid.tracking.pieces import best_quality, ends_of, merge, select, starts_of
from camreid.types import Tracklet

_SAME_PATH_IOU = 0.4
_LONGEST_HANDOVER = 2.0  # seconds
_STRAY_SECONDS = 0, 0.5, 1.0  # for which that may have gone on beyond the time that they share


def fuse_overlapping(tracks: list[Tracklet], frame_size: tuple[int, int], likeness: Likeness) -> list[Tracklet]:
    kept: list[Tracklet] = []
    for track in sorted(tracks, key=lambda track: -len(track.frames)):
        for other in list(kept):
            if fused := _fuse(other, track, frame_size, likeness):
                kept, track = [each for each in kept if each is not other], fused
        kept.append(track)
    return kept


def _fuse(first: Tracklet, second: Tracklet, frame_size: tuple[int, int], likeness: Likeness) -> Tracklet | None:
    start, end = max(first.times[0], second.times[0]), min(first.times[-1], second.times[-1])
    if start > end:
        return None
    earlier, later = pair = sorted((first, second), key=lambda track: track.times[0])
    tail, head = ((track.times >= start) & (track.times <= end) for track in pair)
    times, sightings = np.unique([*earlier.times[tail], *later.times[head]], return_counts=True)
    paths = (geometry.interpolate(times, track.times, track.boxes) for track in pair)
    agreement = np.mean(geometry.paired_iou(*paths) * (sightings == 1))
    is_brief = end - start <= _LONGEST_HANDOVER and not (tail.all() or head.all())
    if agreement <= _SAME_PATH_IOU / 2 and not is_brief:
        return None
    vectors, _ = signatures([first.shots, second.shots])
    odds = likeness.odds(scores(vectors[0], vectors[1]), min(map(best_quality, pair)))

    # Each was detected on one path while the other was not.
    if agreement > _SAME_PATH_IOU / 2 and odds > (-CLEAR_LIKENESS if agreement > _SAME_PATH_IOU else CLEAR_LIKENESS):
        return merge(pair)
    # One takes over from the other, and for a moment one of them followed a passer-by. Where either
    # crosses the frame's edge there is a plainer story: one person left, and a look-alike came in.
    rims = np.array([earlier.boxes[-1], later.boxes[0]])
    if is_brief and odds > CLEAR_LIKENESS / 2 and not geometry.cut_sides(rims, *frame_size)[:, [0, 2]].any():
        for stray in _STRAY_SECONDS:
            for is_before, is_after in (
                (earlier.times < start - stray, ~head),
                (~tail, later.times > end + stray),
            ):
                before, after = select(earlier, is_before), select(later, is_after)
                if (
                    is_before.any()
                    and is_after.any()
                    and continuity(ends_of([before]), starts_of([after])) > UNWALKABLE
                ):
                    return merge([before, after])
    return None
