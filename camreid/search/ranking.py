"""Where was this person?"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import batched
from typing import Any

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.identity.learning import SiteModel, site_model
from camreid.privacy.retention import apply_retention
from camreid.progress import log
from camreid.scoring.odds import Verdict, score_of, verdict
from camreid.scoring.scorer import Term
from camreid.search.filters import track_conditions
from camreid.search.query import Query, QueryPart, QueryReader, SeveralPeopleError
from camreid.search.sightings import Sighting, warn_of_unfinished_videos
from camreid.search.weighing import Weighed, Weigher
from camreid.store import audit, index, people, settings, tracks
from camreid.store.database import Store
from camreid.store.moments import Moment

_SHORTLIST = 150
_VISITS_AT_A_TIME = 1000
_DECIMALS = 4


@dataclass(frozen=True)
class Candidate:
    rank: int
    person: int
    score: float
    is_match: bool
    probability: float
    verdict: Verdict
    reasons: list[str]
    sightings: list[Sighting]
    explanation: list[Term] | None = None


@dataclass(frozen=True)
class Matches:
    query: Query
    results: list[Candidate]
    threshold: float | None  # None where too little is known of the embedder's impostors
    people_searched: int


@dataclass(frozen=True)
class Scope:
    top: int
    conditions: list[Any]  # in SQL; a person needs a track that meets them
    explain: bool = False


def match(
    store: Store,
    query: QueryPart | Sequence[QueryPart],
    *,
    top: int = 10,
    cameras: Sequence[str] = (),
    since: Moment | None = None,
    until: Moment | None = None,
    pick: Sequence[int] | Callable[[SeveralPeopleError], int] = (),
    is_crop: bool | None = None,
    detector: str | None = None,
    explain: bool = False,
    reason: str | None = None,
) -> Matches:
    """Rank the store's people by their likeness to one person.

    A query is a picture (a path or a BGR array), `track:ID`, `person:ID` or `VIDEO@TIME`, or a list of these.
    `pick` says who is meant in each photo that shows several people, counting from the left.
    """
    parts = list(query) if isinstance(query, list | tuple) else [query]
    if not parts or top < 1:
        raise InputError("a search needs a query, and a top of 1 or more")
    apply_retention(store)
    with store.read() as db:
        conditions = track_conditions(db, cameras, since, until)
    sought = QueryReader(store, pick if callable(pick) else _in_turn(pick), is_crop, detector).read(parts)  # type: ignore[arg-type]
    model, opened = site_model(store), index.keep_current(store)
    with store.read() as db:
        warn_of_unfinished_videos(db)
        matches = search(db, model, sought, Scope(top, conditions, explain), opened)
    filters = {"cameras": ", ".join(cameras), "since": since, "until": until}
    asked = "; ".join([", ".join(sought.labels), *(f"{name} {value}" for name, value in filters.items() if value)])
    found = ", ".join(f"person {result.person}" for result in matches.results if result.is_match)
    audit.record(store, "search", f"{asked}: {found or 'no match'}", reason)
    if matches.results and matches.threshold is None:
        log.warning("Too few people have been seen to judge this embedder by, so nobody is called a match")
    return matches


def search(
    db: sa.Connection, model: SiteModel | None, query: Query, scope: Scope, opened: index.SavedIndex | None = None
) -> Matches:
    eligible = people.seen(db, *scope.conditions) if scope.conditions else None
    searched = people.count(db) if eligible is None else len(eligible)
    if not model or not searched:
        return Matches(query, [], model.appearance.threshold(0) if model else None, searched)
    weigher = Weigher(db, model, query, searched)
    always = np.array(list(query.people | people.pinned(db)), int)
    probe = model.appearance.scorer.probe(weigher.as_one_set)
    shortlist = np.union1d(
        index.nearest(db, probe, _SHORTLIST + 3 * scope.top, eligible, opened=opened),
        always if eligible is None else always[np.isin(always, eligible)],
    )
    owned = tracks.of_people(db, shortlist.tolist())

    def order(each: Weighed) -> tuple[bool, bool, float, float]:
        never_moves = all(track.is_static for track in owned[each.person])
        is_match = verdict(each.probability) == "match"
        return not is_match, never_moves, -round(each.probability, _DECIMALS), -each.lead

    best = sorted(weigher.weigh(owned), key=lambda each: (each.person not in query.people, order(each)))[: scope.top]
    wanted, zone = tracks.of_people(db, (each.person for each in best), *scope.conditions), settings.time_zone(db)
    in_filter = {track.visit for members in wanted.values() for track in members}
    visits = tracks.by_visit(track for each in best for track in owned[each.person] if track.visit in in_filter)
    sightings = defaultdict(list)
    for batch in batched(visits, _VISITS_AT_A_TIME, strict=False):
        for parts, lead in zip(batch, weigher.leads(batch)[0], strict=True):
            sightings[parts[0].person].append(Sighting.of(parts, zone, score_of(lead)))
    results = []
    for rank, each in enumerate(best, 1):
        probability = round(each.probability, _DECIMALS)
        judged = verdict(probability) == "match", probability, verdict(probability), each.reasons
        terms = weigher.explain(each) if scope.explain else None
        results.append(Candidate(rank, each.person, score_of(each.lead), *judged, sightings[each.person], terms))
    return Matches(query, results, model.appearance.threshold(searched), searched)


def _in_turn(picks: Sequence[int]) -> Callable[[SeveralPeopleError], int]:
    remaining = list(picks)

    def choose(question: SeveralPeopleError) -> int:
        if not remaining:
            raise question
        return remaining.pop(0)

    return choose
