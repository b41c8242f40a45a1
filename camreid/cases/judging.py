"""Confirming and rejecting sightings in a case, and writing notes."""

from collections.abc import Sequence

import sqlalchemy as sa

from camreid.cases.records import clean_text, require_open
from camreid.errors import InputError
from camreid.identity.constraints import strangers_among
from camreid.search.sightings import Judgement
from camreid.store import audit, cases
from camreid.store import tracks as stored_tracks
from camreid.store.cases import CaseName
from camreid.store.database import Store

_MEANINGS = {"confirmed": (True, "confirm"), "rejected": (False, "reject"), None: (None, "take back")}


def judge_sightings(store: Store, case: CaseName, tracks: Sequence[int], judgement: Judgement | None) -> list[str]:
    """Confirm or reject these tracks, or with None take that back. Who is who in the store does not change.

    Returns a warning for each that cannot be the same person as another confirmed sighting.
    """
    if judgement not in _MEANINGS:
        raise InputError(f"a sighting is confirmed or rejected, not {judgement!r}")
    is_confirmed, verb = _MEANINGS[judgement]
    with store.write() as db:
        stored = require_open(cases.get(db, case))
        parts = {part.id: part for track in tracks for part in stored_tracks.of_visit(db, track)}
        if parts:
            cases.judge(db, stored.id, list(parts), is_confirmed)
            listed = ", ".join(map(str, sorted({part.visit for part in parts.values()})))
            audit.add(db, "case", f"{verb} tracks {listed} in {stored}", stored.reason)
        return conflicts(db, stored.id, set(parts)) if is_confirmed else []


def conflicts(db: sa.Connection, case_id: int, concerning: set[int] | None = None) -> list[str]:
    found = []
    for one, other in strangers_among(db, cases.judged_tracks(db, case_id, True)):
        if concerning is None or {one.id, other.id} & concerning:
            together = f"{one.camera} saw them at the same moment"
            why = together if one.is_simultaneous_with(other) else "travel times or a correction keep them apart"
            found.append(f"Tracks {one.visit} and {other.visit} are both confirmed, but {why}.")
    return list(dict.fromkeys(found))


def add_note(store: Store, case: CaseName, text: str, track: int | None = None) -> int:
    """On the whole case or on one sighting. Returns the note's number."""
    text = clean_text(text, "a note")
    with store.write() as db:
        stored = require_open(cases.get(db, case))
        note = cases.add_note(db, stored.id, text, None if track is None else stored_tracks.of_visit(db, track)[0].id)
        audit.add(db, "case", f"add note {note} to {stored}", stored.reason)
        return note


def remove_note(store: Store, case: CaseName, note: int) -> None:
    with store.write() as db:
        stored = require_open(cases.get(db, case))
        if note not in (each.id for each in cases.notes_of(db, stored.id)):
            raise InputError(f"{stored} has no note {note}")
        cases.remove_note(db, note)
        audit.add(db, "case", f"remove note {note} from {stored}", stored.reason)
