"""When the store's people were about, at a cost that does not grow with their number."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.store.schema import people
from camreid.types import Floats, Ints

_NEIGHBOURS = 1000  # on each side of the moment of interest
_SAMPLE = 2000  # of everyone else


@dataclass(frozen=True)
class TemporalNeighbours:
    """Everyone near some moment, nearest first, then a sample in which each stands for several of the rest."""

    ids: Ints
    first_seen: Floats
    last_seen: Floats
    stands_for: Floats

    @property
    def neighbours(self) -> Ints:
        return self.ids[self.stands_for == 1][: 2 * _NEIGHBOURS]

    def without(self, person_ids: Collection[int]) -> TemporalNeighbours:
        kept = ~np.isin(self.ids, list(person_ids))
        return TemporalNeighbours(*(column[kept] for column in vars(self).values()))


def around(db: sa.Connection, start: float, end: float) -> TemporalNeighbours:
    first, last = people.c.first_seen, people.c.last_seen
    since = db.scalar(sa.select(last).where(last < start).order_by(last.desc()).offset(_NEIGHBOURS).limit(1))
    until = db.scalar(sa.select(first).where(first > end).order_by(first).offset(_NEIGHBOURS).limit(1))
    # The sum keeps the database to the index on `last_seen`, which holds both times.
    is_near = (last >= (-np.inf if since is None else since)) & (first + 0 <= (np.inf if until is None else until))
    highest = db.scalar(sa.select(sa.func.max(people.c.id))) or 0
    stride = 1 + highest // _SAMPLE
    sampled = people.c.id.in_(range(stride, highest + 1, stride)) & ~is_near
    near, far = (
        np.array(list(map(tuple, db.execute(sa.select(people.c.id, first, last).where(who)))), float).reshape(-1, 3)
        for who in (is_near, sampled)
    )
    near = near[np.lexsort((-near[:, 0], np.maximum(np.maximum(start - near[:, 2], near[:, 1] - end), 0)))]
    ids, first_seen, last_seen = np.vstack([near, far]).T
    return TemporalNeighbours(ids.astype(int), first_seen, last_seen, np.repeat([1.0, stride], [len(near), len(far)]))
