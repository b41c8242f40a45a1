"""What places and clocks say about whether two tracks show one person."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import sqlalchemy as sa

from camreid.geometry import boxes as geometry
from camreid.geometry import ground
from camreid.identity.constraints import Pair, pairs_near_in_time
from camreid.identity.tuning import IDENTITY
from camreid.progress import log
from camreid.store import calibrations, schema, tracks, videos
from camreid.store.tracks import Track
from camreid.tracking.motion import Ends, continuity
from camreid.tracking.tuning import TRACKING
from camreid.types import Boxes, Floats


@dataclass(frozen=True)
class Whereabouts:
    """Of two tracks, or two sets of them."""

    together: float = 0  # seconds in one place
    apart: float = 0
    picks_up: bool = False  # one starts where and when the other stopped

    def __add__(self, other: Whereabouts) -> Whereabouts:
        return Whereabouts(self.together + other.together, self.apart + other.apart, self.picks_up or other.picks_up)

    @property
    def is_impossible(self) -> bool:
        """A little time apart is forgiven: a track can stray onto a passer-by."""
        return self.apart > IDENTITY.seconds_to_forbid + self.together / 3

    def odds(self, prior: float) -> float:
        """What to add to the odds that timing gives."""
        if self.is_impossible:
            return -math.inf
        support = IDENTITY.strongest_place * (1 - math.exp(-max(self.together - 2 * self.apart, 0) / 2))
        return support + self.picks_up * max(IDENTITY.picks_up_odds - prior, 0)


@dataclass(frozen=True)
class GroundPath:
    times: Floats  # on the camera's clock
    places: Floats
    uncertainties: Floats


def ground_path(db: sa.Connection, track: Track) -> GroundPath:
    """Where a track went, if its camera is calibrated. Points above the horizon are left out."""
    camera = calibrations.model_for(db, videos.get(db, track.video_id))
    if not camera:
        return GroundPath(np.empty(0), np.empty((0, 2)), np.empty(0))
    times, boxes = _path(db, track)
    places = ground.positions(camera, boxes)
    known = ~np.isnan(places[:, 0])
    return GroundPath(times[known], places[known], ground.uncertainties(camera, boxes)[known])


def _path(db: sa.Connection, track: Track) -> tuple[Floats, Boxes]:
    path = tracks.trajectory(db, track.id)
    # Detections are evenly spaced in frames and, near enough, in time: the video's timeline is not needed.
    return np.interp(path.frames, [track.first_frame, track.last_frame], [track.start, track.end]), path.boxes


def picking_up(db: sa.Connection, found: Sequence[Track]) -> Iterator[Pair]:
    """Tracks that the tracker could not join, usually for want of a clear shot, though one goes on from the other."""

    @cache
    def ends(track: Track) -> tuple[Boxes, Ends, Ends]:
        times, boxes = _path(db, track)
        first, last = (Ends.of_paths([(times[::step], boxes[::step])], TRACKING) for step in (-1, 1))
        return boxes[[0, -1]], first, last

    footage = {
        video.id for video in videos.find(db, schema.videos.c.id.in_({t.video_id for t in found}), is_imported=False)
    }
    soon, inside = IDENTITY.picks_up_at_once
    for first, second in pairs_near_in_time((t for t in found if t.video_id in footage), TRACKING.longest_gap):
        if first.video_id == second.video_id and (gap := second.start - first.end) > 0:
            (before, _, stop), (after, start, _) = ends(first), ends(second)
            rims = np.array([before[-1], after[0]])
            overlaps = gap < soon and geometry.intersections(rims, rims)[0, 1] > inside * geometry.areas(rims).min()
            if overlaps or continuity(stop, start, TRACKING).item() > TRACKING.gap_cost * (gap + 1):
                yield first, second


def compare_places(
    db: sa.Connection, found: Sequence[Track], are_alike: Callable[[Track, Track], bool]
) -> Iterator[tuple[Pair, Whereabouts]]:
    """For cameras that are calibrated to one ground."""
    placed = {
        key: each for key, each in calibrations.by_camera(db).items() if each.model and not each.stated.has_own_origin
    }
    path_of, by_cameras = cache(lambda track: ground_path(db, track)), defaultdict(list)
    for first, second in pairs_near_in_time((t for t in found if t.camera_id in placed), IDENTITY.furthest_ahead):
        if first.camera_id != second.camera_id:
            pair = tuple(sorted((first.camera_id, second.camera_id)))
            by_cameras[pair].append(((first, second), compare_paths(path_of(first), path_of(second))))

    for (one, other), compared in by_cameras.items():
        # People who look alike in both cameras at once show whether the grounds and clocks really agree.
        proof = sum((places for (a, b), places in compared if b.start < a.end and are_alike(a, b)), Whereabouts())
        is_declared = placed[one].ground is not None and placed[one].ground == placed[other].ground
        if proof.together >= IDENTITY.seconds_of_proof and proof.together > 2 * proof.apart:
            calibrations.note_shared_ground(db, one, other)
        elif not is_declared:
            continue
        elif proof.apart >= IDENTITY.seconds_of_proof and proof.apart > proof.together:
            log.warning(
                "%s and %s disagree on where people are, so places are ignored; check their clocks and calibrations",
                *(track.camera for track in compared[0][0]),
            )
            continue
        yield from (each for each in compared if each[1] != Whereabouts())


def compare_paths(first: GroundPath, second: GroundPath) -> Whereabouts:
    """The one that starts earlier comes first. Too far to walk in the time between them counts as apart."""
    if not len(first.times) or not len(second.times):
        return Whereabouts()
    shared = (first.times >= second.times[0]) & (first.times <= second.times[-1])
    if shared.sum() < 2:
        distance = np.linalg.norm(second.places[0] - first.places[-1])
        reach = IDENTITY.fastest_run * (abs(second.times[0] - first.times[-1]) + IDENTITY.clock_slack)
        is_unwalkable = distance > reach + 3 * (first.uncertainties[-1] + second.uncertainties[0])
        return Whereabouts(0, 2 * IDENTITY.seconds_to_forbid * bool(is_unwalkable))
    times, (near, far) = first.times[shared], IDENTITY.near_and_far
    there = np.stack([np.interp(times, second.times, axis) for axis in second.places.T], axis=1)
    distance = np.linalg.norm(first.places[shared] - there, axis=1)
    jitter = np.hypot(first.uncertainties[shared], np.interp(times, second.times, second.uncertainties))
    duration = float(times[-1] - times[0])
    is_near = (distance < near + jitter / 2) & (jitter < far)
    return Whereabouts(duration * float(is_near.mean()), duration * float(np.mean(distance > far + 2 * jitter)))
