"""Why two tracks are one person."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import sqlalchemy as sa

from camreid.store.schema import links, tracks
from camreid.store.tracks import in_batches


@dataclass(frozen=True)
class Link:
    track_id: int
    other_track_id: int
    cause: Literal["evidence", "user", "visit"]
    probability: float = 1
    # In log odds. Timing is measured against two tracks picked at random.
    appearance: float = 0
    timing: float = 0
    place: float = 0


def add(db: sa.Connection, new: Sequence[Link]) -> None:
    if new:
        db.execute(links.insert(), [vars(link) for link in new])


def of_tracks(db: sa.Connection, track_ids: Iterable[int]) -> list[Link]:
    """Those with an end at any of these tracks."""
    rows = (row for batch in in_batches(track_ids) for row in db.execute(sa.select(links).where(_touch(batch))))
    return list(dict.fromkeys(Link(*row) for row in rows))


def everything(db: sa.Connection) -> list[Link]:
    return [Link(*row) for row in db.execute(sa.select(links))]


def least_sure(db: sa.Connection, most: int) -> list[Link]:
    one, other = tracks.alias(), tracks.alias()
    query = sa.select(links).join(one, one.c.id == links.c.track_id).join(other, other.c.id == links.c.other_track_id)
    is_settled = sa.func.coalesce(one.c.pinned_group, -1) == sa.func.coalesce(other.c.pinned_group, -2)
    query = query.where(links.c.cause == "evidence", one.c.visit != other.c.visit, ~is_settled)
    return [Link(*row) for row in db.execute(query.order_by(links.c.probability).limit(most))]


def delete(db: sa.Connection, track_ids: Iterable[int]) -> None:
    for batch in in_batches(track_ids):
        db.execute(links.delete().where(_touch(batch)))


def _touch(track_ids: Collection[int]) -> sa.ColumnElement[bool]:
    return links.c.track_id.in_(track_ids) | links.c.other_track_id.in_(track_ids)
