"""Where was this person?"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import isfinite

import numpy as np

from camreid.errors import InputError
from camreid.matching.filters import Moment, track_conditions
from camreid.matching.query import Query, QueryPart, QueryReader, SeveralPeopleError
from camreid.matching.scoring import scores, signature
from camreid.matching.sightings import Sighting, warn_of_unfinished_videos
from camreid.matching.stored import strangers_of
from camreid.progress import log
from camreid.store import people, settings, tracks
from camreid.store.database import Store


@dataclass(frozen=True)
class Candidate:
    rank: int
    person: int
    score: float
    is_match: bool
    sightings: list[Sighting]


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
) -> Matches:
    """Rank the store's people by their likeness to one person.

    A query is a picture (a path or a BGR array), `track:ID`, `person:ID` or `VIDEO@TIME`, or a list of these.
    `pick` says who is meant in each photo that shows several people, counting from the left.
    """
    parts = list(query) if isinstance(query, list | tuple) else [query]
    if not parts or top < 1:
        raise InputError("a search needs a query, and a top of 1 or more")
    with store.read() as db:
        conditions = track_conditions(db, cameras, since, until)
    sought = QueryReader(store, pick if callable(pick) else _in_turn(pick), is_crop, detector).read(parts)  # type: ignore[arg-type]
    vector, _ = signature(sought.shots)

    with store.read() as db:
        warn_of_unfinished_videos(db)
        gallery = people.gallery(db, *conditions)
        threshold = strangers_of(db).threshold(len(gallery.ids))
        likeness = scores(gallery.signatures, vector) if len(gallery.ids) else np.empty(0)
        is_named = np.isin(gallery.ids, list(sought.people))
        best = np.lexsort((-likeness, ~is_named))[:top]
        found, zone = tracks.of_people(db, gallery.ids[best], *conditions), settings.time_zone(db)
    if len(best) and not isfinite(threshold):
        log.warning(
            "This embedder has no measured threshold yet, so nobody is called a match; see docs/matching.md"
        )

    results = []
    for rank, row in enumerate(best, 1):
        person = int(gallery.ids[row])
        sightings = [
            Sighting.of(t, zone, round(float(scores(t.signature, vector)), 4)) for t in found[person]
        ]
        is_match = bool(is_named[row] or likeness[row] >= threshold)
        results.append(Candidate(rank, person, round(float(likeness[row]), 4), is_match, sightings))
    return Matches(sought, results, round(threshold, 4) if isfinite(threshold) else None, len(gallery.ids))


def _in_turn(picks: Sequence[int]) -> Callable[[SeveralPeopleError], int]:
    remaining = list(picks)

    def choose(question: SeveralPeopleError) -> int:
        if not remaining:
            raise question
        return remaining.pop(0)

    return choose
