"""One visit in several videos: cut by the end of a file, or exported twice."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import sqlalchemy as sa

from camreid.appearance.embedder import crop_fingerprint
from camreid.appearance.impostors import REFERENCES, Impostors
from camreid.geometry import boxes as geometry
from camreid.identity.tuning import IDENTITY
from camreid.scoring.centres import own_distances, repeat_chances
from camreid.scoring.stored import shot_sets
from camreid.store import people, schema, settings, tracks, videos
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.tracking.stitching import continuations
from camreid.tracking.tuning import TRACKING
from camreid.types import Floats, Tracklet


def join_visits(db: sa.Connection, video: StoredVideo) -> None:
    """Join this video's tracks with those of its neighbours, and across the point where it was found to have grown."""
    if video.is_imported:
        return
    nearby = [video, *neighbours_of(db, video)]

    @cache
    def frame_times(video_id: int) -> Floats:
        stored = next(each for each in nearby if each.id == video_id)
        return stored.start + videos.timeline(db, stored).times

    def load(stored: StoredVideo, start: float, end: float, shift: float = 0) -> dict[Track, Tracklet]:
        """The tracks in view between two times, in this video's pixels."""
        during = schema.tracks.c.end >= start - stored.start, schema.tracks.c.start <= end - stored.start
        scale = [video.width / stored.width, video.height / stored.height] * 2
        found = tracks.find(db, schema.tracks.c.video_id == stored.id, ~schema.tracks.c.is_ignored, *during)
        wholes = {track: tracks.whole(db, track, frame_times(stored.id) + shift) for track in found}
        return {track: replace(whole, boxes=whole.boxes * scale) for track, whole in wholes.items()}

    def join_across(seam: float, earlier: StoredVideo, later: StoredVideo, shift: float = 0) -> None:
        before = {t: w for t, w in load(earlier, seam - TRACKING.longest_gap, seam).items() if t.start < seam}
        after = {
            t: w
            for t, w in load(later, seam - shift, seam + TRACKING.longest_gap, shift).items()
            if t.start + shift > seam - 1e-3
        }
        if before and after:
            found = [*before, *after]
            embedder, is_known_to_follow = settings.embedder(db), video.dated or earlier is later
            known = Impostors(REFERENCES.get(crop_fingerprint(embedder.fingerprint)) if embedder else None)
            for chain in continuations(
                [*before.values(), *after.values()], (video.width, video.height), known, TRACKING
            ):
                for first, second in pairwise(chain):
                    if first < len(before) <= second and (
                        is_known_to_follow or _look_the_same(db, found[first], found[second])
                    ):
                        _join(db, found[first], found[second])

    if video.seam is not None:
        join_across(video.start + video.seam, video, video)
    for other in nearby[1:]:
        earlier, later = sorted((video, other), key=lambda each: each.start)
        end = earlier.start + earlier.duration
        if later.start > end - IDENTITY.clock_error:
            join_across(end, earlier, later, shift=end - later.start if later.start < end + IDENTITY.clock_error else 0)
        else:
            for first, second in _copies(*(load(each, later.start, end) for each in (earlier, later))):
                _join(db, first, second)


def neighbours_of(db: sa.Connection, video: StoredVideo) -> list[StoredVideo]:
    """The other videos of its camera that a visit could run on into."""
    starts, ends = schema.videos.c.start, schema.videos.c.start + schema.videos.c.duration
    reach = video.start - TRACKING.longest_gap, video.start + video.duration + TRACKING.longest_gap
    is_near = (starts < reach[1]) & (ends > reach[0]) & (schema.videos.c.id != video.id)
    return videos.find(db, is_near, camera_id=video.camera_id, dated=video.dated, is_imported=False)


def separate_visits(db: sa.Connection, video_id: int) -> None:
    """Undo all the joins of a video whose place among its neighbours has changed."""
    for track in tracks.of_video(db, video_id):
        rest = [part.id for part in tracks.of_visit(db, track.id) if part.id != track.id]
        if rest:
            tracks.update(db, rest, visit=min(rest))
            tracks.update(db, [track.id], visit=track.id)


def _copies(first: dict[Track, Tracklet], second: dict[Track, Tracklet]) -> Iterator[tuple[Track, Track]]:
    """Pairs that follow one path, at whichever small error of the clocks makes the most paths agree."""
    pairs = [
        (a, b)
        for a in first
        for b in second
        if a.start - IDENTITY.clock_error < b.end and b.start - IDENTITY.clock_error < a.end
    ]

    def agreement(one: Tracklet, other: Tracklet, shift: float) -> tuple[float, int]:
        shared = (one.times >= other.times[0] + shift - 0.1) & (one.times <= other.times[-1] + shift + 0.1)
        theirs = geometry.interpolate(one.times[shared], other.times + shift, other.boxes)
        return float(geometry.paired_iou(one.boxes[shared], theirs).sum()), int(shared.sum())

    shifts = np.linspace(-IDENTITY.clock_error, IDENTITY.clock_error, 25)
    found = np.array([[agreement(first[a], second[b], shift) for a, b in pairs] for shift in shifts]).reshape(
        len(shifts), -1, 2
    )
    agree = found[..., 0] > IDENTITY.same_path_iou * found[..., 1]
    best = int((found[..., 0] * agree).sum(axis=1).argmax())
    return (pairs[row] for row in np.argsort(-found[best, :, 0]) if agree[best, row])


def _look_the_same(db: sa.Connection, first: Track, second: Track) -> bool:
    """Undated files may be hours apart, and people stand in the same spots."""
    shots = shot_sets(db, [first, second])
    signatures, own = shots.averaged(shots.vectors), own_distances(shots, shots.vectors)
    return bool(repeat_chances(signatures, own, np.zeros((2, 2), bool))[0, 1] > 0.5)


def _join(db: sa.Connection, first: Track, second: Track) -> None:
    one, other = (tracks.of_visit(db, track.id) for track in (first, second))
    separated = people.separated_from(db, (part.id for part in one))
    if any(
        b.id in separated[a.id] or (a.video_id == b.video_id and a.is_simultaneous_with(b)) for a in one for b in other
    ):
        return
    tracks.update(db, (part.id for part in one + other), visit=min(one[0].visit, other[0].visit))
    owners = {part.person for part in one + other if part.person}
    if len(owners) > 1:
        people.dissolve(db, owners)  # linking brings them back as one
