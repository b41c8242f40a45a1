"""Who was seen with one person."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from camreid.geometry.boxes import interpolate, sizes
from camreid.search.filters import Filters
from camreid.search.shortlist import begin
from camreid.search.sightings import Sighting
from camreid.store import audit, people, schema, settings, tracks
from camreid.store.database import Store
from camreid.store.tracks import Track, Trajectory

_CLOSE = 0.9  # body heights between two people's feet: about a metre and a half
_MOST_UNEQUAL = 1.35  # of their heights in the picture; any more, and one is far behind the other
_LEAST_CLOSE_SECONDS, _LEAST_CLOSE_SHARE = 2.0, 0.5  # people who pass each other are close for a moment
_SAMPLES = 30
_SHORTEST = 0.5  # seconds


@dataclass(frozen=True)
class Companion:
    person: int
    seconds: float  # in one picture with them
    cameras: list[str]
    sightings: list[Sighting]  # the companion's own
    is_close: bool  # they kept side by side, and were not just in view together


def company(store: Store, person: int, *, reason: str | None = None) -> list[Companion]:
    """Everyone who shared a picture with this person: first those who kept close, and then by time together."""
    begin(store, Filters(), None)
    columns = schema.tracks.c
    shared: dict[int, list[tuple[Track, float, float, float]]] = defaultdict(list)
    with store.read() as db:
        person = people.resolve(db, person)
        for own in tracks.of_people(db, [person])[person]:
            during = columns.first_frame <= own.last_frame, columns.last_frame >= own.first_frame
            in_view = columns.video_id == own.video_id, *during
            others = tracks.find(db, *in_view, columns.person_id != person, ~columns.is_static)
            paths = tracks.trajectories_of(db, *in_view) if others else {}
            for other in others:
                closeness = _share_close(paths[own.id], paths[other.id]) if paths else 0
                span = max(own.start, other.start), min(own.end, other.end)
                shared[other.person or 0].append((other, *span, closeness))
        zone, found = settings.time_zone(db), []
        for companion, meetings in shared.items():
            seen = tracks.of_visits(db, dict.fromkeys(other.visit for other, *_ in meetings))
            starts, ends, closeness = np.array(sorted(meeting[1:] for meeting in meetings)).T
            # Two cameras may show the same seconds.
            seconds = np.maximum(ends - np.maximum(starts, np.r_[-np.inf, np.maximum.accumulate(ends)[:-1]]), 0)
            is_close = seconds @ closeness >= max(_LEAST_CLOSE_SECONDS, _LEAST_CLOSE_SHARE * seconds.sum())
            cameras, sightings = list(dict.fromkeys(v[0].camera for v in seen)), [Sighting.of(v, zone) for v in seen]
            if seconds.sum() >= _SHORTEST:
                found.append(Companion(companion, round(float(seconds.sum()), 1), cameras, sightings, bool(is_close)))
    audit.record(store, "search", f"company of person {person}: {len(found)} people", reason)
    return sorted(found, key=lambda each: (not each.is_close, -each.seconds))


def _share_close(one: Trajectory, other: Trajectory) -> float:
    frames = np.linspace(max(one.frames[0], other.frames[0]), min(one.frames[-1], other.frames[-1]), _SAMPLES)
    boxes = np.array([interpolate(frames, path.frames, path.boxes) for path in (one, other)])
    feet, heights = np.stack([boxes[..., ::2].mean(axis=-1), boxes[..., 3]], axis=-1), sizes(boxes)[..., 1]
    is_near = np.linalg.norm(feet[0] - feet[1], axis=1) < _CLOSE * heights.mean(axis=0)
    return float(np.mean(is_near & (heights.max(axis=0) < _MOST_UNEQUAL * heights.min(axis=0))))
