"""What every search starts with: the people who are worth weighing, and the record of having looked."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa

from camreid.identity.learning import SiteModel
from camreid.privacy.retention import apply_retention
from camreid.search.filters import Filters
from camreid.search.judgements import Judgements
from camreid.search.query import Query
from camreid.search.sightings import warn_of_unfinished_videos
from camreid.search.weighing import Weigher
from camreid.store import audit, index, people, tracks
from camreid.store.cases import CaseName
from camreid.store.database import Store
from camreid.store.tracks import Track

_SHORTLIST, _FOR_A_DESCRIPTION = 150, 400  # people; a description's probe ranks more roughly


@dataclass(frozen=True)
class Scope:
    top: int
    conditions: list[Any]  # in SQL; a person needs a track that meets them
    explain: bool = False
    also: Collection[int] = ()  # people to weigh whatever they look like


@dataclass(frozen=True)
class Shortlist:
    weigher: Weigher
    owned: dict[int, list[Track]]  # each person's tracks, less those that were rejected


def begin(
    store: Store, filters: Filters, case: CaseName | None, confirmed: Iterable[int] = (), rejected: Iterable[int] = ()
) -> tuple[list[Any], Judgements]:
    """The filters' conditions, and what has been judged. Bad input fails here, before a network is loaded."""
    apply_retention(store)
    with store.read() as db:
        warn_of_unfinished_videos(db)
        return filters.conditions(db), Judgements.read(db, case, list(confirmed), list(rejected))


def shortlist(
    db: sa.Connection, model: SiteModel | None, query: Query, scope: Scope, opened: index.SavedIndex | None
) -> tuple[Shortlist | None, int]:
    """With the number of people searched."""
    eligible = people.seen(db, *scope.conditions) if scope.conditions else None
    searched = people.count(db) if eligible is None else len(eligible)
    if not model or not searched:
        return None, searched
    weigher, judged = Weigher(db, model, query, searched), query.judgements.by_track
    always = np.array(list({*query.people, *people.pinned(db), *scope.also}), int)
    count = (_SHORTLIST if query.sets else _FOR_A_DESCRIPTION) + min(3 * scope.top, 60 + scope.top) + len(judged)
    chosen = np.union1d(
        index.nearest(db, weigher.probe, count, eligible, opened=opened),
        always if eligible is None else always[np.isin(always, eligible)],
    )
    owned = {
        person: kept
        for person, members in tracks.of_people(db, chosen.tolist()).items()
        if (kept := [track for track in members if judged.get(track.id) != "rejected"])
    }
    return Shortlist(weigher, owned), searched


def visits_within(db: sa.Connection, owned: dict[int, list[Track]], conditions: list[Any]) -> list[list[Track]]:
    """These people's visits that have a part which meets the conditions."""
    visits = tracks.by_visit(track for members in owned.values() for track in members)
    if not conditions:
        return visits
    wanted = {track.visit for members in tracks.of_people(db, owned, *conditions).values() for track in members}
    return [parts for parts in visits if parts[0].visit in wanted]


def record_search(
    store: Store, query: Query, filters: Filters, found: Iterable[int | None], reason: str | None
) -> None:
    matched = ", ".join(f"person {person}" for person in dict.fromkeys(found)) or "no match"
    asked = filters.described(", ".join(query.labels))
    audit.record(store, "search", f"{asked}: {matched}", query.judgements.reason(reason))
