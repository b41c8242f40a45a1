"""Where was this person?"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched

import sqlalchemy as sa

from camreid.identity.learning import SiteModel, site_model
from camreid.progress import log
from camreid.scoring.odds import Verdict, score_of
from camreid.scoring.scorer import Term
from camreid.search.filters import Filters, check_paging
from camreid.search.query import Box, Pick, Query, QueryPart, QueryReader
from camreid.search.shortlist import Scope, begin, record_search, shortlist, visits_within
from camreid.search.sightings import Sighting
from camreid.search.weighed import Weighed
from camreid.store import index, settings
from camreid.store.cases import CaseName
from camreid.store.database import Store
from camreid.store.moments import Moment
from camreid.store.tracks import Track

_VISITS_AT_A_TIME = 1000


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
    threshold: float | None  # None where too little is known of the embedder's impostors, and for a description alone
    people_searched: int


def match(
    store: Store,
    query: QueryPart | Sequence[QueryPart] = (),
    *,
    text: str | None = None,
    case: CaseName | None = None,
    top: int = 10,
    cameras: Sequence[str] = (),
    since: Moment | None = None,
    until: Moment | None = None,
    zone: str | None = None,
    pick: Pick = (),
    box: Box | None = None,
    is_crop: bool | None = None,
    detector: str | None = None,
    explain: bool = False,
    reason: str | None = None,
) -> Matches:
    """Rank the store's people by their likeness to one person.

    A query is a picture (a path or a BGR array), `track:ID`, `person:ID` or `VIDEO@TIME`, or a list of these.
    `text` describes the clothes. A case's confirmed sightings join the query, and its rejected ones count against.
    `pick` says who is meant in each photo that shows several people, counting from the left; `box` marks them.
    """
    check_paging(top)
    filters = Filters(cameras, since, until, zone)
    conditions, judgements = begin(store, filters, case)
    sought = QueryReader(store, pick, is_crop, detector, box).read(query, text, judgements)
    model, opened = site_model(store), index.keep_current(store)
    with store.read() as db:
        matches = search(db, model, sought, Scope(top, conditions, explain), opened)
    record_search(store, sought, filters, (result.person for result in matches.results if result.is_match), reason)
    if matches.results and sought.sets and matches.threshold is None:
        log.warning("Too few people have been seen to judge this embedder by, so nobody is called a match")
    return matches


def search(
    db: sa.Connection, model: SiteModel | None, query: Query, scope: Scope, opened: index.SavedIndex | None = None
) -> Matches:
    listed, searched = shortlist(db, model, query, scope, opened)
    threshold = model.appearance.threshold(searched) if model and query.sets else None
    if not listed:
        return Matches(query, [], threshold, searched)
    weigher, owned = listed.weigher, listed.owned
    weighed = weigher.weigh(owned)
    weighed.sort(key=lambda each: (each.person not in query.people, rank_key(each, owned[each.person])))
    best = weighed[: scope.top + len(query.judgements.rejected)]  # a rejected track may be all that met the filters
    visits = visits_within(db, {each.person: owned[each.person] for each in best}, scope.conditions)
    sightings, time_zone = defaultdict(list), settings.time_zone(db)
    for batch in batched(visits, _VISITS_AT_A_TIME, strict=False):
        for parts, lead in zip(batch, weigher.leads(batch), strict=True):
            sightings[parts[0].person].append(Sighting.of(parts, time_zone, score_of(lead)))
    results = []
    for rank, each in enumerate([each for each in best if sightings[each.person]][: scope.top], 1):
        judged = each.verdict == "match", each.probability, each.verdict, each.reasons
        terms = weigher.explain(each) if scope.explain else None
        results.append(Candidate(rank, each.person, score_of(each.lead), *judged, sightings[each.person], terms))
    return Matches(query, results, threshold, searched)


def rank_key(weighed: Weighed, members: Sequence[Track]) -> tuple[bool, bool, bool, float, float]:
    """Short of a match, what never moves comes last."""
    never_moves, verdict = all(track.is_static for track in members), weighed.verdict
    return verdict != "match", never_moves, verdict == "no", -weighed.probability, weighed.doubt - weighed.lead
