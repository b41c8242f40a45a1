"""Where was this person?"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isfinite
from typing import Any

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.privacy.retention import apply_retention
from camreid.progress import log
from camreid.scoring.scorer import Scorer, ShotSets, Term
from camreid.scoring.stored import impostors_of, scorer_of, shot_sets
from camreid.search.filters import Moment, track_conditions
from camreid.search.query import Query, QueryPart, QueryReader, SeveralPeopleError
from camreid.search.sightings import Sighting, warn_of_unfinished_videos
from camreid.store import audit, index, people, settings, tracks
from camreid.store.database import Store
from camreid.store.tracks import Track

_SHORTLIST = 100
_CLEAR_LEAD = 0.08  # about one spread of strangers' scores


@dataclass(frozen=True)
class Candidate:
    rank: int
    person: int
    score: float
    is_match: bool
    sightings: list[Sighting]
    explanation: list[Term] | None = None


@dataclass(frozen=True)
class Matches:
    query: Query
    results: list[Candidate]
    threshold: float | None  # None where the embedder's strangers have not been measured
    people_searched: int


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
    opened = index.keep_current(store)
    with store.read() as db:
        warn_of_unfinished_videos(db)
        results, threshold, searched = search(db, sought, top, conditions, explain, opened)
    filters = {"cameras": ", ".join(cameras), "since": since, "until": until}
    asked = "; ".join([", ".join(sought.labels), *(f"{name} {value}" for name, value in filters.items() if value)])
    found = ", ".join(f"person {result.person}" for result in results if result.is_match)
    audit.record(store, "search", f"{asked}: {found or 'no match'}", reason)
    if results and not isfinite(threshold):
        log.warning("This embedder has no measured threshold yet, so nobody is called a match; see docs/matching.md")
    return Matches(sought, results, round(threshold, 4) if isfinite(threshold) else None, searched)


def search(
    db: sa.Connection,
    sought: Query,
    top: int,
    conditions: list[Any],
    explain: bool = False,
    opened: index.SavedIndex | None = None,
) -> tuple[list[Candidate], float, int]:
    """The best people with a track that meets the conditions, the threshold, and the number searched."""
    eligible = people.seen(db, *conditions) if conditions else None
    searched = people.count(db) if eligible is None else len(eligible)
    scorer = scorer_of(db)
    threshold = impostors_of(db, scorer).threshold(searched)
    if not searched:
        return [], threshold, 0
    query = ShotSets.of([list(zip(sought.shots, sought.cameras, strict=True))])
    always = np.array(list(sought.people | people.pinned(db)), int)
    shortlist = np.union1d(
        index.nearest(db, scorer.probe(query), _SHORTLIST + 3 * top, eligible, opened=opened),
        always if eligible is None else always[np.isin(always, eligible)],
    )
    return (
        _rank(db, query, sought.people, shortlist.tolist(), top, conditions, scorer, threshold, explain),
        threshold,
        searched,
    )


def _rank(
    db: sa.Connection,
    query: ShotSets,
    named: set[int],
    shortlist: list[int],
    top: int,
    conditions: list[Any],
    scorer: Scorer,
    threshold: float,
    explain: bool,
) -> list[Candidate]:
    owned = tracks.of_people(db, shortlist)
    looks = [(person, look) for person, members in owned.items() for look in _looks(members)]
    look_scores = scorer.scores(query, shot_sets(db, [look for _, look in looks]))[0]
    best_look = {looks[row][0]: row for row in np.argsort(look_scores)}
    likeness = {person: float(look_scores[row]) for person, row in best_look.items()}
    matched = named | _matches(likeness, owned, threshold)

    def order(person: int) -> tuple[bool, bool, bool, float]:
        never_moves = all(track.is_static for track in owned[person])
        return person not in named, person not in matched, never_moves, -likeness[person]

    best = sorted(likeness, key=order)[:top]
    wanted, zone = tracks.of_people(db, best, *conditions), settings.time_zone(db)
    results = []
    for rank, person in enumerate(best, 1):
        in_filter = {track.visit for track in wanted[person]}
        visits = tracks.by_visit(track for track in owned[person] if track.visit in in_filter)
        alone = scorer.scores(query, shot_sets(db, visits))[0].tolist()
        sightings = [Sighting.of(parts, zone, round(score, 4)) for parts, score in zip(visits, alone, strict=True)]
        terms = scorer.explain(query, shot_sets(db, [looks[best_look[person]][1]])) if explain else None
        results.append(Candidate(rank, person, round(likeness[person], 4), person in matched, sightings, terms))
    return results


def _looks(members: list[Track]) -> list[list[Track]]:
    """A person is scored as a whole. One whom a user merged may have changed clothes, so also track by track."""
    return [members, *([track] for track in members if track.pinned_group)]


def _matches(likeness: dict[int, float], owned: dict[int, list[Track]], threshold: float) -> set[int]:
    """Those above the threshold, less anyone seen beside a clearly better match: only one of the two can be meant."""
    passing = [person for person, score in likeness.items() if score >= threshold]

    def is_outshone(person: int) -> bool:
        better = (other for other in passing if likeness[other] > likeness[person] + _CLEAR_LEAD)
        return any(
            own.is_simultaneous_with(theirs) for other in better for theirs in owned[other] for own in owned[person]
        )

    return {person for person in passing if not is_outshone(person)}


def _in_turn(picks: Sequence[int]) -> Callable[[SeveralPeopleError], int]:
    remaining = list(picks)

    def choose(question: SeveralPeopleError) -> int:
        if not remaining:
            raise question
        return remaining.pop(0)

    return choose
