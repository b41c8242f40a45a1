"""A search that is answered sighting by sighting, for a user to confirm or reject each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
import sqlalchemy as sa

from camreid.identity.learning import site_model
from camreid.scoring.odds import score_of
from camreid.search.filters import Filters, check_paging
from camreid.search.query import Box, Pick, Query, QueryPart, QueryReader
from camreid.search.ranking import rank_key
from camreid.search.shortlist import Scope, Shortlist, begin, record_search, shortlist, visits_within
from camreid.search.sightings import Finding, Sighting
from camreid.search.weighed import Weighed
from camreid.search.weighing import TOLD_APART
from camreid.store import index, settings
from camreid.store.cases import CaseName
from camreid.store.database import Store
from camreid.store.moments import Moment
from camreid.store.tracks import Track

if TYPE_CHECKING:
    from camreid.description.parsing import Description

_SPARE_VISITS = 300  # weighed beyond those that are asked for
_SAY_OF_THE_PERSON = 0.5  # against the sighting's own shots, since a link can be wrong
_LINKED = 2.2  # log odds that a link is right, before looking: nine in ten
# A track can be a second box on one person, or pass from one to another. So a sighting that was in view together with
# the query's is never offered as possible, but it is not buried either.
_CONFLICT, _BEST_IN_CONFLICT = 3.0, -3.0  # log odds


@dataclass(frozen=True)
class Review:
    findings: list[Finding]  # the best first, less those that have been judged
    labels: list[str]
    description: Description | None
    people_searched: int


def review(
    store: Store,
    query: QueryPart | Sequence[QueryPart] = (),
    *,
    text: str | None = None,
    case: CaseName | None = None,
    confirmed: Sequence[int] = (),
    rejected: Sequence[int] = (),
    top: int = 60,
    cameras: Sequence[str] = (),
    since: Moment | None = None,
    until: Moment | None = None,
    zone: str | None = None,
    pick: Pick = (),
    box: Box | None = None,
    is_crop: bool | None = None,
    detector: str | None = None,
    reason: str | None = None,
) -> Review:
    """As `match`, but ranking the sightings that are still to be judged.

    `confirmed` and `rejected` are tracks that count as a case's would, for this search alone.
    """
    check_paging(top)
    filters = Filters(cameras, since, until, zone)
    conditions, judgements = begin(store, filters, case, confirmed, rejected)
    sought = QueryReader(store, pick, is_crop, detector, box).read(query, text, judgements)
    model, opened = site_model(store), index.keep_current(store)
    with store.read() as db:
        listed, searched = shortlist(db, model, sought, Scope(top, conditions), opened)
        findings = []
        if listed:
            visits = [parts for parts in visits_within(db, listed.owned, conditions) if not judgements.on(parts)]
            weighed = weigh_visits(listed, sought, visits, top + _SPARE_VISITS)
            findings = as_findings(db, sought, sorted(weighed, key=_rank_key)[:top])
    record_search(store, sought, filters, (each.person for each in findings if each.verdict == "match"), reason)
    return Review(findings, sought.labels, sought.description, searched)


def weigh_visits(listed: Shortlist, query: Query, visits: list[list[Track]], most: int) -> list[Weighed]:
    """Each by its own shots, and by the rest of the person whom it is linked to."""
    weigher, own_tracks = listed.weigher, {track.id for track in query.tracks}
    if len(visits) > most:
        likeness = np.array([parts[0].signature for parts in visits]) @ weigher.probe[0]
        is_linked = [parts[0].person in query.people for parts in visits]
        visits = [visits[at] for at in np.lexsort((likeness, is_linked))[-most:]]
    people = {each.person: each for each in weigher.weigh(listed.owned)}
    ruled_out = weigher.ruled_out(part for parts in visits for part in parts)
    mixed = {track.person for track in query.judgements.rejected}  # their links have proved wrong once
    linked_to = {track.person: track.visit for track in query.tracks if track.person not in mixed}
    weighed = weigher.assess(visits)
    for each in weighed:
        person = people[each.person]
        conflict = next((ruled_out[part] for part in each.tracks if part in ruled_out), None)
        if all(part.id in own_tracks for part in each.tracks):
            each.certainty, each.reasons = np.inf, ["This sighting is part of the query."]
        elif conflict:
            each.prior += min(-_CONFLICT, _BEST_IN_CONFLICT - each.log_odds)
            each.reasons = [conflict, *each.reasons[:1]]
            each.certainty = -np.inf if conflict == TOLD_APART else None
        elif each.person in linked_to:
            each.prior = max(each.prior, _LINKED)
            each.reasons.insert(0, f"It is linked to track {linked_to[each.person]} as one person.")
        elif person.certainty == -np.inf:
            each.prior -= _LINKED
            each.reasons.append("It is linked to a sighting that cannot be this person.")
        elif len(person.tracks) > len(each.tracks) or person.rivalry > 1:
            _pool(each, person)
    return weighed


def as_findings(db: sa.Connection, query: Query, weighed: Sequence[Weighed]) -> list[Finding]:
    zone = settings.time_zone(db)
    return [
        Finding(
            each.person,
            Sighting.of(each.tracks, zone, score_of(each.lead)),
            each.probability,
            each.verdict,
            each.reasons,
            query.judgements.on(each.tracks),
        )
        for each in weighed
    ]


def _rank_key(each: Weighed) -> tuple[object, ...]:
    return *rank_key(each, each.tracks)[:-1], -each.log_odds


def _pool(visit: Weighed, person: Weighed) -> None:
    alone = replace(visit)
    for name in ("appearance", "doubt", "described"):
        setattr(visit, name, getattr(visit, name) + _SAY_OF_THE_PERSON * (getattr(person, name) - getattr(visit, name)))
    if visit.probability > alone.probability + 0.1:
        visit.reasons.append(f"Other sightings of person {person.person} fit better.")
    pooled, visit.rivalry = visit.probability, person.rivalry
    if visit.probability < pooled - 0.1:
        visit.reasons.append("Someone else fits as well, or better.")
