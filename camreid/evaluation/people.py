"""`eval people`: how well a store knows who is who."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from camreid.evaluation.open_set import SURE
from camreid.evaluation.people_truth import Item, read_items
from camreid.store import links, people, tracks
from camreid.store.database import Store
from camreid.types import Ints

_BANDS = 0.5, 0.7, SURE, 0.99, 1.0


@dataclass(frozen=True)
class Band:
    """The links given a probability in some range, between two tracks whose true ids are known."""

    least: float
    most: float
    links: int
    stated: float | None  # their mean probability, in percent
    right: float | None


@dataclass(frozen=True)
class PeopleScores:
    """Scores are in percent. Precision and recall are B-cubed."""

    idf1: float
    precision: float
    recall: float
    items: int
    unfound_items: int  # each counts as a person of its own
    true_people: int
    people: int  # in the whole store
    calibration: list[Band]
    sure_links: Band


def evaluate_people(store: Store, truth: str | Path) -> PeopleScores:
    """`truth` is a CSV file of labelled boxes, or of imported tracks with a `person` column."""
    with store.read() as db:
        items = read_items(db, Path(truth))
        true_id = _true_ids(items)
        visit_of = {track.id: track.visit for track in tracks.find(db)}
        ends = (
            (link, true_id.get(visit_of[link.track_id]), true_id.get(visit_of[link.other_track_id]))
            for link in links.everything(db)
        )
        judged = [
            (link.probability, one == other) for link, one, other in ends if link.cause == "evidence" and one and other
        ]
        stored = people.count(db)
    ids = np.unique([item.true_id for item in items], return_inverse=True)[1]
    found = np.unique([item.person or -row for row, item in enumerate(items, 1)], return_inverse=True)[1]
    stated, right = np.array(judged, float).reshape(-1, 2).T

    def band(least: float, most: float) -> Band:
        inside = (stated >= least) & ((stated < most) | (most == 1))
        means = (round(100 * float(each[inside].mean()), 2) if inside.any() else None for each in (stated, right))
        return Band(least, most, int(inside.sum()), *means)

    counts = len(items), sum(item.person is None for item in items), int(ids.max()) + 1, stored
    return PeopleScores(*score_people(ids, found), *counts, [band(*each) for each in pairwise(_BANDS)], band(SURE, 1))


def score_people(ids: Ints, found: Ints) -> tuple[float, float, float]:
    """IDF1, precision and recall, for items that each have a true id and a found person, both numbered from 0."""
    shared = sparse.coo_array((np.ones(len(ids)), (ids, found))).tocsr()
    # Each id also gets a column of its own, worth nothing, so that all can be paired.
    worth = sparse.hstack([shared + shared.sign(), sparse.eye_array(shared.shape[0])], "csr")
    right = worth[*min_weight_full_bipartite_matching(worth, maximize=True)].sum() - shared.shape[0]
    precision, recall = (((shared**2).sum(axis=axis) / shared.sum(axis=axis)).sum() for axis in (0, 1))
    idf1, precision, recall = (round(100 * float(each) / len(ids), 2) for each in (right, precision, recall))
    return idf1, precision, recall


def _true_ids(items: list[Item]) -> dict[int, str]:
    """For each visit, the id that most of its items have."""
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for item in items:
        if item.visit:
            votes[item.visit][item.true_id] += 1
    return {visit: counts.most_common(1)[0][0] for visit, counts in votes.items()}
