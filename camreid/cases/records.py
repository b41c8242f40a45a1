"""Opening, reading, closing and deleting cases."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from camreid.errors import InputError
from camreid.search.sightings import Judgement, Sighting
from camreid.store import audit, cases, schema, settings, tracks
from camreid.store.cases import CaseName, StoredCase
from camreid.store.database import Store
from camreid.store.names import new_name
from camreid.store.tracks import Track
from camreid.video.clock import format_time

LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class CaseSummary:
    case: int
    name: str
    reason: str
    is_open: bool
    opened: str
    opened_by: str
    closed: str | None
    confirmed: int
    rejected: int
    cover_track: int | None  # its clearest confirmed sighting


@dataclass(frozen=True)
class Judged:
    person: int | None  # as linked now
    sighting: Sighting
    judgement: Judgement
    who: str
    when: str


@dataclass(frozen=True)
class Note:
    note: int
    text: str
    track: int | None
    who: str
    when: str


@dataclass(frozen=True)
class Case:
    summary: CaseSummary
    confirmed: list[Judged]  # in time order
    rejected: list[Judged]
    notes: list[Note]


def open_case(store: Store, name: str, reason: str) -> CaseSummary:
    """Start a case. Its reason goes into the audit log with all that is done in it."""
    name, reason = new_name(name, "case"), clean_text(reason, "a case's reason")
    with store.write() as db:
        _check_is_free(db, name)
        stored = cases.add(db, name, reason)
        audit.add(db, "case", f"open {stored}", reason)
        return _summary(db, stored)


def list_cases(store: Store) -> list[CaseSummary]:
    with store.read() as db:
        return [_summary(db, each) for each in cases.find(db)]


def get_case(store: Store, case: CaseName) -> Case:
    with store.read() as db:
        return read_case(db, cases.get(db, case))


def edit_case(store: Store, case: CaseName, *, name: str | None = None, reason: str | None = None) -> CaseSummary:
    with store.write() as db:
        stored = require_open(cases.get(db, case))
        name = stored.name if name is None else new_name(name, "case")
        reason = stored.reason if reason is None else clean_text(reason, "a case's reason")
        _check_is_free(db, name, schema.cases.c.id != stored.id)
        cases.update(db, stored.id, name=name, reason=reason)
        audit.add(db, "case", f"edit {stored}" + f", now {name}" * (name != stored.name), reason)
        return _summary(db, cases.get(db, stored.id))


def close_case(store: Store, case: CaseName) -> CaseSummary:
    """It can still be read and exported. Retention no longer spares its sightings."""
    return _set_closed(store, case, time.time())


def reopen_case(store: Store, case: CaseName) -> CaseSummary:
    return _set_closed(store, case, None)


def delete_case(store: Store, case: CaseName, *, reason: str | None = None) -> None:
    """With its judgements and notes. The tracks stay."""
    with store.write() as db:
        stored = cases.get(db, case)
        cases.delete(db, stored.id)
        audit.add(db, "case", f"delete {stored}", reason or stored.reason)


def read_case(db: sa.Connection, stored: StoredCase) -> Case:
    zone, judgements = settings.time_zone(db), cases.judgements_of(db, stored.id)

    def shown(parts: list[Track], kind: Judgement) -> Judged:
        said = judgements[parts[0].id]
        return Judged(parts[0].person, Sighting.of(parts, zone), kind, said.who, format_time(said.at, True, zone))

    return Case(
        _summary(db, stored),
        [shown(parts, "confirmed") for parts in judged_visits(db, stored.id, True)],
        [shown(parts, "rejected") for parts in judged_visits(db, stored.id, False)],
        [Note(n.id, n.text, n.visit, n.who, format_time(n.at, True, zone)) for n in cases.notes_of(db, stored.id)],
    )


def judged_visits(db: sa.Connection, case_id: int, is_confirmed: bool) -> list[list[Track]]:
    """In time order, with only the parts that were judged: a later video may have made a visit longer."""
    return tracks.by_visit(cases.judged_tracks(db, case_id, is_confirmed))


def require_open(stored: StoredCase) -> StoredCase:
    if stored.closed_at is not None:
        raise InputError(f"{stored} is closed; reopen it to change it")
    return stored


def clean_text(text: str, what: str) -> str:
    text = audit.storable(text).replace("\r\n", "\n").strip()
    if not 0 < len(text) <= LONGEST_TEXT:
        raise InputError(f"{what} must have from 1 to {LONGEST_TEXT:,} characters")
    return text


def _set_closed(store: Store, case: CaseName, at: float | None) -> CaseSummary:
    with store.write() as db:
        stored = cases.get(db, case)
        if (stored.closed_at is None) != (at is None):
            cases.update(db, stored.id, closed_at=at)
            audit.add(db, "case", f"{'close' if at else 'reopen'} {stored}", stored.reason)
        return _summary(db, cases.get(db, stored.id))


def _check_is_free(db: sa.Connection, name: str, *conditions: sa.ColumnElement[bool]) -> None:
    for other in cases.find(db, *conditions):
        if other.name.casefold() == name.casefold():
            raise InputError(f"{other} already has that name")


def _summary(db: sa.Connection, stored: StoredCase) -> CaseSummary:
    zone, columns = settings.time_zone(db), schema.tracks.c
    query = sa.select(schema.judgements.c.is_confirmed, columns.visit).join(schema.tracks)
    rows = db.execute(query.where(schema.judgements.c.case_id == stored.id).order_by(columns.weight.desc())).all()
    confirmed, rejected = ([visit for said, visit in rows if said == wanted] for wanted in (True, False))
    return CaseSummary(
        *(stored.id, stored.name, stored.reason, stored.closed_at is None),
        *(format_time(stored.opened_at, True, zone), stored.opened_by),
        None if stored.closed_at is None else format_time(stored.closed_at, True, zone),
        *(len(set(confirmed)), len(set(rejected))),
        cover_track=confirmed[0] if confirmed else None,
    )
