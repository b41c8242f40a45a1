"""Following someone from camera to camera: what is likely to come just before and just after a sighting."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from camreid.identity.learning import site_model
from camreid.identity.reasons import duration
from camreid.search.filters import Filters, check_paging
from camreid.search.query import QueryReader
from camreid.search.reviewing import as_findings, weigh_visits
from camreid.search.shortlist import Scope, begin, record_search, shortlist, visits_within
from camreid.search.sightings import Finding
from camreid.search.weighed import Weighed
from camreid.store import index, schema, tracks
from camreid.store.cases import CaseName
from camreid.store.database import Store
from camreid.store.tracks import Track

_NEAREST_IN_TIME = 100  # tracks that are weighed whatever they look like
_MOST_VISITS = 1000
_SUREST_STEP = 0.5  # a sighting between halves the rest at most, so that the steps after it still show


@dataclass(frozen=True)
class Neighbours:
    before: list[Finding]  # the likeliest step first
    after: list[Finding]


def before_and_after(
    store: Store,
    track: int,
    *,
    case: CaseName | None = None,
    confirmed: Sequence[int] = (),
    rejected: Sequence[int] = (),
    top: int = 6,
    reason: str | None = None,
) -> Neighbours:
    """The likeliest previous and next sightings of whoever this track shows. Confirmed ones are among them."""
    check_paging(top)
    _, judgements = begin(store, Filters(), case, confirmed, rejected)
    sought = QueryReader(store).read(f"track:{track}", None, judgements)
    model, opened = site_model(store), index.keep_current(store)
    with store.read() as db:
        own = tracks.of_visit(db, track)
        on_its_clock = schema.videos.c.dated == own[0].dated
        nearby = tracks.by_ids(
            db, tracks.nearest_in_time(db, own[0].start, own[-1].end, _NEAREST_IN_TIME, on_its_clock)
        )
        listed, _ = shortlist(db, model, sought, Scope(top, [], also={t.person for t in nearby if t.person}), opened)
        weighed = []
        if listed:
            others = (v for v in visits_within(db, listed.owned, []) if v[0].visit != own[0].visit)
            visits = sorted((v for v in others if v[0].dated == own[0].dated), key=lambda v: abs(_delay(own, v)))
            weighed = weigh_visits(listed, sought, visits[:_MOST_VISITS], _MOST_VISITS)
        before, after = (as_findings(db, sought, _next_steps(own, weighed, way)[:top]) for way in (-1, 1))
    found = (each.person for each in before + after if each.verdict == "match")
    record_search(
        store, replace(sought, labels=[f"before and after {', '.join(sought.labels)}"]), Filters(), found, reason
    )
    return Neighbours(before, after)


def _delay(own: Sequence[Track], other: Sequence[Track]) -> float:
    return (other[0].start + other[-1].end - own[0].start - own[-1].end) / 2


def _next_steps(own: Sequence[Track], weighed: Sequence[Weighed], way: int) -> list[Weighed]:
    """A sighting is the next step if it shows the person and no nearer one does."""
    ahead = [each for each in weighed if (_delay(own, each.tracks) >= 0) == (way > 0) and each.log_odds > -float("inf")]
    scored, unclaimed = [], 1.0
    for each in sorted(ahead, key=lambda each: abs(_delay(own, each.tracks))):
        scored.append((each.probability * unclaimed, each.log_odds, each))
        unclaimed *= 1 - _SUREST_STEP * each.probability
        gap = each.tracks[0].start - own[-1].end if way > 0 else own[0].start - each.tracks[-1].end
        when = f"{duration(gap)} {'later' if way > 0 else 'earlier'}" if gap > 0 else "at the same time"
        each.reasons.insert(0, f"In {each.tracks[0].camera}, {when}.")
    return [each for *_, each in sorted(scored, key=lambda row: row[:2], reverse=True)]
