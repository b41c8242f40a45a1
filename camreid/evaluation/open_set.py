"""Searches in which the person sought may be absent: how often the verdicts and the probabilities are wrong."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from camreid.errors import InputError
from camreid.scoring.odds import AppearanceModel, prior_among, probabilities, rivalry
from camreid.scoring.shot_sets import ShotSets
from camreid.scoring.tuning import SCORING
from camreid.types import Floats, Ints

GALLERY_SIZES = 10, 100, 500
SURE = 0.9  # probability
_DRAWS = 10
_MOST_PHOTOS = 3500


@dataclass(frozen=True)
class OpenSet:
    gallery_people: int
    threshold: float
    false_matches: float  # percent of queries for an absent person in which someone is called a match
    misses: float  # percent of queries for a present person in which they are not called a match
    absent_queries: int
    present_queries: int
    # In percent, of the results given 0.9 or more, with absent and present people sought equally often.
    sure_stated: float | None
    sure_right: float | None


@dataclass(frozen=True)
class Searches:
    """A stored person is all their gallery pictures from other cameras; a query is a photo with no camera."""

    shots: ShotSets
    people: np.ndarray  # of each shot
    queries: Ints
    gallery: Ints
    model: AppearanceModel
    asked: ShotSets | None = None  # takes the place of `shots` in queries

    def errors(self) -> list[OpenSet]:
        everyone = np.unique(self.people[self.gallery])
        sizes = [size for size in GALLERY_SIZES if size < len(everyone)]
        if not sizes:
            raise InputError(f"an open-set test needs more than {GALLERY_SIZES[0]} people in the gallery")
        return [self._errors(everyone, size) for size in sizes]

    def _errors(self, everyone: np.ndarray, size: int) -> OpenSet:
        queries, wrong, sure = np.zeros(2), np.zeros(2), np.zeros((3, 2))  # each for absent people, then present
        for found, is_right in self._searches(everyone, size):
            is_present, is_match, is_sure = is_right.any(axis=1), found >= SCORING.match, found >= SURE
            is_wrong = np.where(is_present, ~(is_match & is_right).any(axis=1), is_match.any(axis=1))
            queries += np.bincount(is_present, minlength=2)
            wrong += np.bincount(is_present, is_wrong, 2)
            sure += [np.bincount(is_present, (is_sure * each).sum(axis=1), 2) for each in (1, found, is_right)]
        false_matches, misses = np.round(100 * wrong / queries.clip(1), 2).tolist()
        count, *totals = (sure / queries.clip(1)).sum(axis=1).tolist()
        stated, right = (round(100 * total / count, 2) if count else None for total in totals)
        absent, present = queries.astype(int).tolist()
        return OpenSet(size, self.model.threshold(size) or 1, false_matches, misses, absent, present, stated, right)

    def _searches(self, everyone: np.ndarray, size: int) -> Iterator[tuple[Floats, np.ndarray]]:
        queries, gallery = self.queries[:: 1 + len(self.queries) // _MOST_PHOTOS], self.gallery
        cameras, random = self.shots.cameras, np.random.default_rng(0)
        has_cameras = len(np.unique(cameras)) > 1
        if not has_cameras:  # then a person's first picture is the query, and is never stored
            queries = queries[np.unique(self.people[queries], return_index=True)[1]]
            gallery = np.setdiff1d(gallery, queries)
        photos, stored = (self.asked or self.shots).regroup(queries).from_elsewhere(), self.shots.regroup(gallery)
        leads, own_people = self.model.leads(photos, stored), np.searchsorted(everyone, self.people[gallery])
        for camera in np.unique(cameras[queries]):
            asked, is_kept = cameras[queries] == camera, (cameras[gallery] != camera) | (not has_cameras)
            kept, shares = np.unique(own_people[is_kept]), stored.say * is_kept
            if not len(kept):
                continue
            members = (own_people == kept[:, None]) * shares.astype(np.float32)
            members /= members.sum(axis=1, keepdims=True)
            clarity = np.minimum(photos.clarity[asked, None], ((members > 0) * stored.clarity).max(axis=1))
            odds = self.model.log_odds(leads[asked] @ members.T, clarity) + prior_among(size)
            firsts = stored.regroup(members.argmax(axis=1))
            rivalries = rivalry(self.model.log_odds(self.model.leads(firsts, firsts)) + prior_among(size))
            for _ in range(max(_DRAWS, 4 * GALLERY_SIZES[-1] // size)):
                drawn = np.flatnonzero(np.isin(kept, random.choice(len(everyone), size, replace=False)))
                found = probabilities(odds[:, drawn], rivalries[np.ix_(drawn, drawn)])
                yield found, self.people[queries[asked], None] == everyone[kept[drawn]]
