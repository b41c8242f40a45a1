"""Tracks that share some time, and so cannot be put end to end, and yet are one person."""

import numpy as np

from camreid.appearance.similarity import scores, signatures
from camreid.geometry import boxes as geometry
from camreid.tracking.likeness import Likeness
from camreid.tracking.motion import continuity
from camreid.tracking.tracklets import best_quality, ends_of, merge, select, starts_of
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Tracklet


def fuse_overlapping(
    tracks: list[Tracklet], frame_size: tuple[int, int], likeness: Likeness, tuning: TrackingTuning
) -> list[Tracklet]:
    kept: list[Tracklet] = []
    for track in sorted(tracks, key=lambda track: -len(track.frames)):
        for other in list(kept):
            if not _is_apart_within(other, track) and (fused := _fuse(other, track, frame_size, likeness, tuning)):
                kept, track = [each for each in kept if each is not other], fused
        kept.append(track)
    return kept


def _is_apart_within(outer: Tracklet, inner: Tracklet) -> bool:
    """A quick answer for the commonest pair: a brief tracklet, well to one side of a track that spans it."""
    first, after = np.searchsorted(outer.times, (inner.times[0], inner.times[-1])).tolist()
    if first == 0 or after == len(outer.times):
        return False
    lefts, _, rights, _ = outer.boxes[first - 1 : after + 1].T
    return bool(lefts.min() >= inner.boxes[:, 2].max() or rights.max() <= inner.boxes[:, 0].min())


def _fuse(
    first: Tracklet, second: Tracklet, frame_size: tuple[int, int], likeness: Likeness, tuning: TrackingTuning
) -> Tracklet | None:
    start, end = max(first.times[0], second.times[0]), min(first.times[-1], second.times[-1])
    if start > end:
        return None
    earlier, later = pair = sorted((first, second), key=lambda track: track.times[0])
    tail, head = ((track.times >= start) & (track.times <= end) for track in pair)
    times, sightings = np.unique([*earlier.times[tail], *later.times[head]], return_counts=True)
    paths = (geometry.interpolate(times, track.times, track.boxes) for track in pair)
    agreement = np.mean(geometry.paired_iou(*paths) * (sightings == 1))
    is_brief = end - start <= tuning.longest_takeover and not (tail.all() or head.all())
    if agreement <= tuning.same_path_iou / 2 and not is_brief:
        return None
    vectors, _ = signatures([first.shots, second.shots])
    odds = likeness.odds(scores(vectors[0], vectors[1]), min(map(best_quality, pair)))

    # Each was detected on one path while the other was not.
    if agreement > tuning.same_path_iou / 2 and odds > (
        -tuning.clear_likeness if agreement > tuning.same_path_iou else tuning.clear_likeness
    ):
        return merge(pair, tuning)
    # One takes over from the other, and for a moment one of them followed a passer-by. Where either
    # crosses the frame's edge there is a plainer story: one person left, and a look-alike came in.
    rims = np.array([earlier.boxes[-1], later.boxes[0]])
    if is_brief and odds > tuning.clear_likeness / 2 and not geometry.cut_sides(rims, *frame_size)[:, [0, 2]].any():
        for stray in tuning.stray_seconds:
            for is_before, is_after in (
                (earlier.times < start - stray, ~head),
                (~tail, later.times > end + stray),
            ):
                before, after = select(earlier, is_before), select(later, is_after)
                if (
                    is_before.any()
                    and is_after.any()
                    and continuity(ends_of([before], tuning), starts_of([after], tuning), tuning) > tuning.unwalkable
                ):
                    return merge([before, after], tuning)
    return None
