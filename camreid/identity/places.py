"""What places and clocks say about whether two tracks show one person."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import sqlalchemy as sa

from camreid.appearance.impostors import Impostors
from camreid.appearance.similarity import scores
from camreid.geometry import ground
from camreid.progress import log
from camreid.store import calibrations, cameras, tracks, videos
from camreid.store.tracks import Track
from camreid.types import Floats

_NEAR, _FAR = 0.6, 1.5  # metres, beyond what the boxes' jitter explains
_FASTEST_RUN = 4.0  # metres a second
_CLOCK_SLACK = 2.0  # seconds
_FURTHEST_AHEAD = 120.0  # seconds; anyone could cross a shared ground in this time
_SECONDS_OF_PROOF = 5.0
_SECONDS_TO_FORBID = 1.5
_STRONGEST_SUPPORT = 2.5  # in spreads of strangers' scores


@dataclass(frozen=True)
class Whereabouts:
    """For each pair of groups of tracks, the seconds that they spent in one place and in two."""

    together: Floats
    apart: Floats
    spread: float

    def bonus(self, together: Floats, apart: Floats) -> Floats:
        """What to add to a score. A little time apart is forgiven: a track can stray onto a passer-by."""
        support = _STRONGEST_SUPPORT * self.spread * (1 - np.exp(-np.maximum(together - 2 * apart, 0) / 2))
        return np.where(apart > _SECONDS_TO_FORBID + together / 3, -np.inf, support)


@dataclass(frozen=True)
class GroundPath:
    times: Floats  # on the camera's clock
    places: Floats
    uncertainties: Floats


def ground_path(db: sa.Connection, track: Track) -> GroundPath:
    """Where a track in a calibrated camera went. Points above the horizon are left out."""
    video = videos.get(db, track.video_id)
    camera, path = calibrations.model_for(db, video), tracks.trajectory(db, track.id)
    assert camera
    # Detections are evenly spaced in frames and, near enough, in time: the video's timeline is not needed.
    times = np.interp(path.frames, [track.first_frame, track.last_frame], [track.start, track.end])
    places = ground.positions(camera, path.boxes)
    known = ~np.isnan(places[:, 0])
    return GroundPath(times[known], places[known], ground.uncertainties(camera, path.boxes)[known])


def compare_places(db: sa.Connection, groups: Sequence[Sequence[Track]], impostors: Impostors) -> Whereabouts:
    seconds = np.zeros((2, len(groups), len(groups)))
    placed = {camera_id: each for camera_id, each in calibrations.by_camera(db).items() if each.model}
    travel = cameras.least_travel_times(db)
    group_of = {track.id: row for row, group in enumerate(groups) for track in group}
    involved = {*placed, *(camera_id for camera_id, _ in travel)}
    members = [track for group in groups for track in group if track.camera_id in involved]
    path_of = cache(lambda track: ground_path(db, track))

    by_cameras = defaultdict(list)
    for first, second in _pairs_near_in_time(members, max([_FURTHEST_AHEAD, *travel.values()])):
        pair = first.camera_id, second.camera_id
        if second.start - first.end < travel.get(pair, -np.inf):
            seconds[1, group_of[first.id], group_of[second.id]] = np.inf
        if all(camera_id in placed and not placed[camera_id].stated.has_own_origin for camera_id in pair):
            by_cameras[min(pair), max(pair)].append((first, second, _compare(path_of(first), path_of(second))))

    bar = impostors.threshold()
    for (one, other), compared in by_cameras.items():
        # People who look alike in both cameras at once show whether the grounds and clocks really agree.
        proofs = [found for a, b, found in compared if b.start < a.end and scores(a.signature, b.signature) > bar]
        together, apart = np.sum([(0, 0), *proofs], axis=0)
        is_declared = placed[one].ground is not None and placed[one].ground == placed[other].ground
        if together >= _SECONDS_OF_PROOF and together > 2 * apart:
            calibrations.note_shared_ground(db, one, other)
        elif not is_declared:
            continue
        elif apart >= _SECONDS_OF_PROOF and apart > together:
            names = compared[0][0].camera, compared[0][1].camera
            log.warning(
                "%s and %s disagree on where people are, so places are ignored; check their clocks and calibrations",
                *names,
            )
            continue
        for first, second, found in compared:
            seconds[:, group_of[first.id], group_of[second.id]] += found
    seconds = seconds + seconds.transpose(0, 2, 1)
    return Whereabouts(seconds[0], seconds[1], impostors.typical.spread if impostors.typical else 0)


def _pairs_near_in_time(members: Sequence[Track], horizon: float) -> Iterator[tuple[Track, Track]]:
    """Tracks of two cameras on one clock, the one that starts earlier first."""
    recent: list[Track] = []
    for track in sorted(members, key=lambda track: track.start):
        recent = [other for other in recent if other.end + horizon > track.start]
        yield from (
            (other, track) for other in recent if other.camera_id != track.camera_id and other.dated == track.dated
        )
        recent.append(track)


def _compare(first: GroundPath, second: GroundPath) -> tuple[float, float]:
    """Seconds together and seconds apart. Too far to walk in the time between them counts as apart."""
    if not len(first.times) or not len(second.times):
        return 0, 0
    shared = (first.times >= second.times[0]) & (first.times <= second.times[-1])
    if shared.sum() < 2:
        distance = np.linalg.norm(second.places[0] - first.places[-1])
        reach = _FASTEST_RUN * (abs(second.times[0] - first.times[-1]) + _CLOCK_SLACK)
        is_unwalkable = distance > reach + 3 * (first.uncertainties[-1] + second.uncertainties[0])
        return 0, 2 * _SECONDS_TO_FORBID * bool(is_unwalkable)
    times = first.times[shared]
    there = np.stack([np.interp(times, second.times, axis) for axis in second.places.T], axis=1)
    distance = np.linalg.norm(first.places[shared] - there, axis=1)
    jitter = np.hypot(first.uncertainties[shared], np.interp(times, second.times, second.uncertainties))
    duration = float(times[-1] - times[0])
    is_near = (distance < _NEAR + jitter / 2) & (jitter < _FAR)
    return duration * float(is_near.mean()), duration * float(np.mean(distance > _FAR + 2 * jitter))
