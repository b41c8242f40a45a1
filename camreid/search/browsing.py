"""Looking through the store without a query, a page at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from camreid.search.filters import Filters, check_paging
from camreid.search.judgements import Judgements
from camreid.search.shortlist import begin
from camreid.search.sightings import Finding, Person, Sighting, read_people
from camreid.store import audit, people, schema, settings, tracks
from camreid.store.cases import CaseName
from camreid.store.database import Store
from camreid.store.moments import Moment
from camreid.store.zones import SHORTEST_ABSENCE
from camreid.video.clock import format_time


@dataclass(frozen=True)
class Page:
    findings: list[Finding]
    total: int
    offset: int


@dataclass(frozen=True)
class PeoplePage:
    people: list[Person]
    total: int
    offset: int


@dataclass(frozen=True)
class ZoneEntry:
    person: int | None
    sighting: Sighting
    entered: str
    left: str
    seconds: float


def browse(
    store: Store,
    *,
    cameras: Sequence[str] = (),
    since: Moment | None = None,
    until: Moment | None = None,
    zone: str | None = None,
    case: CaseName | None = None,
    offset: int = 0,
    limit: int = 60,
    newest_first: bool = False,
    reason: str | None = None,
) -> Page:
    """Everyone who passed, in time order. With a case, each says whether it has been judged there."""
    check_paging(limit, offset)
    filters = Filters(cameras, since, until, zone)
    conditions, judgements = begin(store, filters, case)
    with store.read() as db:
        visits, total = tracks.page_of_visits(db, conditions, offset, limit, newest_first)
        time_zone = settings.time_zone(db)
        findings = [
            Finding(parts[0].person, Sighting.of(parts, time_zone), judgement=judgements.on(parts))
            for parts in tracks.of_visits(db, visits)
        ]
    audit.record(store, "search", f"{filters.described('everyone')}: {total} sightings", judgements.reason(reason))
    return Page(findings, total, offset)


def get_sighting(store: Store, track: int, case: CaseName | None = None) -> Finding:
    with store.read() as db:
        parts = tracks.of_visit(db, track)
        judgement = Judgements.read(db, case).on(parts)
        return Finding(parts[0].person, Sighting.of(parts, settings.time_zone(db)), judgement=judgement)


def page_people(store: Store, offset: int = 0, limit: int = 60) -> PeoplePage:
    """Those seen last come first."""
    check_paging(limit, offset)
    with store.read() as db:
        return PeoplePage(read_people(db, people.latest(db, offset, limit)), people.count(db), offset)


def zone_entries(
    store: Store,
    zone: str,
    *,
    cameras: Sequence[str] = (),
    since: Moment | None = None,
    until: Moment | None = None,
    offset: int = 0,
    limit: int | None = None,
    reason: str | None = None,
) -> list[ZoneEntry]:
    """Who entered a zone, when, and for how long, in time order. Someone who comes back has a row for each stay."""
    check_paging(limit, offset)
    filters, stays, videos = Filters(cameras, since, until, zone), schema.zone_stays.c, schema.videos.c
    begin(store, Filters(), None)
    start, end = videos.start + stays.start, videos.start + stays.end
    query = sa.select(schema.tracks.c.visit, start, end).select_from(
        schema.zone_stays.join(schema.tracks).join(schema.videos)
    )
    with store.read() as db:
        query = query.where(schema.tracks.c.person_id.is_not(None), *filters.stay_conditions(db))
        joined = _joined(db.execute(query.order_by(start, stays.track_id)))
        shown = joined[offset : None if limit is None else offset + limit]
        parts_of = {parts[0].visit: parts for parts in tracks.of_visits(db, (visit for visit, *_ in shown))}
        time_zone, entries = settings.time_zone(db), []
    for visit, entered, left in shown:
        first, sighting = parts_of[visit][0], Sighting.of(parts_of[visit], time_zone)
        times = format_time(entered, first.dated, time_zone), format_time(left, first.dated, time_zone)
        entries.append(ZoneEntry(first.person, sighting, *times, round(left - entered, 1)))
    audit.record(store, "search", f"{filters.described('everyone')}: {len(joined)} entries", reason)
    return entries


def _joined(stays: Iterable[Sequence[Any]]) -> list[list[Any]]:
    """A stay that runs on into the next video is one stay."""
    joined: list[list[Any]] = []
    last_of: dict[int, list[Any]] = {}
    for visit, start, end in stays:
        if (last := last_of.get(visit)) and start - last[2] <= SHORTEST_ABSENCE:
            last[2] = max(last[2], end)
        else:
            joined.append([visit, start, end])
            last_of[visit] = joined[-1]
    return joined
