"""Which tracks cannot show one person, and which must."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

import sqlalchemy as sa

from camreid.store import cameras, people
from camreid.store.tracks import Track

type Pair = tuple[Track, Track]


def strangers_among(db: sa.Connection, found: Sequence[Track]) -> Iterator[Pair]:
    """Seen together by one camera, too far apart for the site file's travel times, or told apart by a user."""
    travel = cameras.least_travel_times(db)
    for first, second in pairs_near_in_time(found, max(travel.values(), default=0)):
        least = travel.get((first.camera_id, second.camera_id))
        if first.is_simultaneous_with(second) or (least is not None and second.start - first.end < least):
            yield first, second
    by_id = {track.id: track for track in found}
    for track_id, others in people.separated_from(db, by_id).items():
        yield from ((by_id[track_id], by_id[other]) for other in others & by_id.keys() if track_id < other)


def pairs_near_in_time(found: Iterable[Track], seconds: float) -> Iterator[Pair]:
    """On one clock, the one that starts earlier first."""
    recent: list[Track] = []
    for track in sorted(found, key=lambda track: track.start):
        recent = [other for other in recent if other.end + seconds >= track.start]
        yield from ((other, track) for other in recent if other.dated == track.dated)
        recent.append(track)


def pinned_among(found: Iterable[Track]) -> Iterator[Pair]:
    """Enough pairs to chain the tracks that a user declared one person."""
    return _chains((track.pinned_group, track) for track in found if track.pinned_group)


def visits_among(found: Iterable[Track]) -> Iterator[Pair]:
    return _chains((track.visit, track) for track in found)


def rows_of(pairs: Iterable[Pair], row_of: Mapping[int, int]) -> list[tuple[int, int]]:
    return [(row_of[first.id], row_of[second.id]) for first, second in pairs]


def _chains(numbered: Iterable[tuple[int, Track]]) -> Iterator[Pair]:
    groups = defaultdict(list)
    for number, track in numbered:
        groups[number].append(track)
    return (pair for members in groups.values() for pair in pairwise(members))
