"""The record of users' corrections, with what it takes to undo each."""

import json
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

import sqlalchemy as sa

from camreid.store.schema import corrections


@dataclass(frozen=True)
class Changes:
    """Only ids, so nothing of an erased person stays here."""

    pins: list[tuple[int, int | None]] = field(default_factory=list)  # each track concerned, and its group before
    anchors: list[tuple[int, int]] = field(default_factory=list)  # tracks, and the person ids that led to them
    separated: list[tuple[int, int]] = field(default_factory=list)  # pairs of tracks that it declared two people
    rejoined: list[tuple[int, int]] = field(default_factory=list)  # pairs of which it took that back
    cuts: list[tuple[int, int]] = field(default_factory=list)  # the two tracks that one became

    @property
    def track_ids(self) -> set[int]:
        return {track for track, _ in self.pins} | {track for pair in (*self.separated, *self.cuts) for track in pair}

    def renumbered(self, successors: Mapping[int, int]) -> Changes:
        def new(track: int) -> int:
            return successors.get(track, track)

        return Changes(
            [(new(track), group) for track, group in self.pins],
            [(new(track), person) for track, person in self.anchors],
            *([(new(a), new(b)) for a, b in pairs] for pairs in (self.separated, self.rejoined, self.cuts)),
        )


@dataclass(frozen=True)
class StoredCorrection:
    id: int
    at: float
    what: str
    changes: Changes
    is_undone: bool


def add(db: sa.Connection, what: str, changes: Changes) -> int:
    values = {"at": time.time(), "what": what, "changes": json.dumps(asdict(changes))}
    return db.execute(corrections.insert().returning(corrections.c.id), values).scalar_one()


def everything(db: sa.Connection) -> list[StoredCorrection]:
    rows = db.execute(sa.select(corrections).order_by(corrections.c.id))
    return [StoredCorrection(r.id, r.at, r.what, Changes(**json.loads(r.changes)), r.is_undone) for r in rows]


def mark_undone(db: sa.Connection, correction_id: int) -> None:
    db.execute(corrections.update().where(corrections.c.id == correction_id).values(is_undone=True))


def renumber_tracks(db: sa.Connection, successors: Mapping[int, int]) -> None:
    for each in everything(db) if successors else ():
        if not each.is_undone and each.changes.track_ids & successors.keys():
            changes = json.dumps(asdict(each.changes.renumbered(successors)))
            db.execute(corrections.update().where(corrections.c.id == each.id).values(changes=changes))
