"""Cases in the store, with what users have judged and noted in them."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from camreid.errors import InputError
from camreid.store import audit, schema, tracks
from camreid.store.names import id_by_name
from camreid.store.schema import case_notes, cases, judgements
from camreid.store.tracks import LARGEST_ID, Track, in_batches

type CaseName = int | str
"""A case's number or its name."""

IN_AN_OPEN_CASE = schema.tracks.c.id.in_(
    sa.select(judgements.c.track_id).join(cases).where(cases.c.closed_at.is_(None))
)


@dataclass(frozen=True)
class StoredCase:
    id: int
    name: str
    reason: str
    opened_at: float
    opened_by: str
    closed_at: float | None

    def __str__(self) -> str:
        return f"case {self.id} ({self.name})"


@dataclass(frozen=True)
class StoredJudgement:
    case_id: int
    track_id: int
    is_confirmed: bool
    who: str
    at: float


def find(db: sa.Connection, *conditions: Any) -> list[StoredCase]:
    return [StoredCase(*row) for row in db.execute(sa.select(cases).where(*conditions).order_by(cases.c.id))]


def get(db: sa.Connection, case: CaseName) -> StoredCase:
    """Typed digits are a name if a case has that name, and otherwise a number."""
    if isinstance(case, str):
        known = {each.name: each.id for each in find(db)}
        is_number = case.strip().isdecimal() and len(case) < 19 and case.strip() not in known
        case = int(case) if is_number else id_by_name(known, case, "case")
    if not (found := find(db, cases.c.id == case) if 0 < case <= LARGEST_ID else []):
        raise InputError(f"case {case}: no such case in the store")
    return found[0]


def add(db: sa.Connection, name: str, reason: str) -> StoredCase:
    values = {"name": name, "reason": reason, "opened_at": time.time(), "opened_by": audit.user()}
    return get(db, db.execute(cases.insert().returning(cases.c.id), values).scalar_one())


def update(db: sa.Connection, case_id: int, **values: object) -> None:
    db.execute(cases.update().where(cases.c.id == case_id).values(values))


def delete(db: sa.Connection, case_id: int) -> None:
    db.execute(cases.delete().where(cases.c.id == case_id))


def judgements_of(db: sa.Connection, case_id: int) -> dict[int, StoredJudgement]:
    """By track."""
    rows = db.execute(sa.select(judgements).where(judgements.c.case_id == case_id))
    return {row.track_id: StoredJudgement(*row) for row in rows}


def judged_tracks(db: sa.Connection, case_id: int, is_confirmed: bool) -> list[Track]:
    wanted = judgements.c.case_id == case_id, judgements.c.is_confirmed == is_confirmed
    return tracks.find(db, schema.tracks.c.id.in_(sa.select(judgements.c.track_id).where(*wanted)))


def judgements_on(db: sa.Connection, track_ids: Iterable[int]) -> list[StoredJudgement]:
    """In any case."""
    queries = (sa.select(judgements).where(judgements.c.track_id.in_(batch)) for batch in in_batches(track_ids))
    return [StoredJudgement(*row) for query in queries for row in db.execute(query)]


def judge(db: sa.Connection, case_id: int, track_ids: Sequence[int], is_confirmed: bool | None) -> None:
    """None takes a judgement back. One that is repeated keeps its first name and time."""
    before = judgements_of(db, case_id)
    changed = [each for each in track_ids if each not in before or before[each].is_confirmed != is_confirmed]
    withdraw(db, case_id, changed)
    if changed and is_confirmed is not None:
        values = {"case_id": case_id, "is_confirmed": is_confirmed, "who": audit.user(), "at": time.time()}
        db.execute(judgements.insert(), [values | {"track_id": each} for each in changed])


def withdraw(db: sa.Connection, case_id: int, track_ids: Iterable[int]) -> None:
    for batch in in_batches(track_ids):
        db.execute(judgements.delete().where(judgements.c.case_id == case_id, judgements.c.track_id.in_(batch)))


def copy_judgement(db: sa.Connection, judgement: StoredJudgement, track_id: int) -> None:
    """Where the track has one in that case already, the later holds."""
    if not any(j.case_id == judgement.case_id and j.at >= judgement.at for j in judgements_on(db, [track_id])):
        withdraw(db, judgement.case_id, [track_id])
        db.execute(judgements.insert(), vars(judgement) | {"track_id": track_id})


def hand_on(db: sa.Connection, successors: Mapping[int, Sequence[int]]) -> None:
    """Give these tracks' judgements to the tracks that replace them, and their notes to the first of those."""
    for judgement in judgements_on(db, successors):
        for successor in successors[judgement.track_id]:
            copy_judgement(db, judgement, successor)
        withdraw(db, judgement.case_id, [judgement.track_id])
    for old in successors.keys() & set(db.scalars(sa.select(case_notes.c.track_id))):
        db.execute(case_notes.update().where(case_notes.c.track_id == old).values(track_id=successors[old][0]))


def add_note(db: sa.Connection, case_id: int, text: str, track_id: int | None = None, who: str | None = None) -> int:
    values = {"case_id": case_id, "track_id": track_id, "text": text, "who": who or audit.user(), "at": time.time()}
    return db.execute(case_notes.insert().returning(case_notes.c.id), values).scalar_one()


def notes_of(db: sa.Connection, case_id: int) -> Sequence[sa.Row]:
    query = sa.select(case_notes, schema.tracks.c.visit).outerjoin(schema.tracks).where(case_notes.c.case_id == case_id)
    return db.execute(query.order_by(case_notes.c.id)).all()


def remove_note(db: sa.Connection, note_id: int) -> None:
    db.execute(case_notes.delete().where(case_notes.c.id == note_id))
