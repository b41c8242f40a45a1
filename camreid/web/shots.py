"""Choosing which stored crops stand for a sighting or a person."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

import sqlalchemy as sa

from camreid.scoring.shot_sets import evenly
from camreid.search.sightings import Sighting
from camreid.store.database import Store
from camreid.store.schema import shots, tracks
from camreid.store.tracks import in_batches

_FAIR = 0.6, 0.4, 0.25  # shares of the best shot's quality, tried in turn until enough shots reach one
_SIGHTINGS_TRIED = 8  # for a person's card


class Crop(NamedTuple):
    quality: float
    id: int


class Someone(Protocol):
    @property
    def person(self) -> int: ...
    @property
    def sightings(self) -> Sequence[Sighting]: ...


def shots_to_show(store: Store, visits: Iterable[int], most: int = 3) -> dict[int, list[Crop]]:
    """By sighting, the best of each stretch of it, so that a track that changes hands shows both people."""
    query = sa.select(tracks.c.visit, shots.c.quality, shots.c.id).select_from(shots.join(tracks))
    query = query.order_by(tracks.c.video_id, shots.c.frame)
    found, chosen = defaultdict(list), defaultdict(list)
    with store.read() as db:
        for batch in in_batches(set(visits)):
            for visit, *crop in db.execute(query.where(tracks.c.visit.in_(batch))):
                found[visit].append(Crop(*crop))
    for visit, crops in found.items():
        choices = [[each for each in crops if each.quality >= share * max(crops).quality] for share in _FAIR]
        fair = next((each for each in choices if len(each) >= most - 1), choices[-1])
        count = min(most, len(fair))
        chosen[visit] = [max(fair[len(fair) * at // count : len(fair) * (at + 1) // count]) for at in range(count)]
    return chosen


def covers(store: Store, people: Iterable[Someone], most: int = 3) -> dict[int, list[Crop]]:
    """By person, their best shots, from different sightings where they have enough."""
    tried = {
        each.person: [each.sightings[at].track for at in evenly(len(each.sightings), _SIGHTINGS_TRIED)]
        for each in people
    }
    shown, chosen = shots_to_show(store, (track for own in tried.values() for track in own)), {}
    for person, own in tried.items():
        ranked = ((rank, crop) for track in own for rank, crop in enumerate(sorted(shown[track], reverse=True)))
        chosen[person] = [crop for _, crop in sorted(ranked, key=lambda each: (each[0], -each[1].quality))[:most]]
    return chosen


def jpeg_of(store: Store, shot_id: int) -> bytes | None:
    with store.read() as db:
        return db.scalar(sa.select(shots.c.jpeg).where(shots.c.id == shot_id))
