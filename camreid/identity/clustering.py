"""Merging tracks into people, likeliest first. All evidence is in log odds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from camreid.identity.places import Whereabouts
from camreid.identity.tuning import IDENTITY
from camreid.scoring.odds import AppearanceModel, rivalry
from camreid.scoring.shot_sets import ShotSets
from camreid.scoring.tuning import SCORING
from camreid.types import Floats

_ESTABLISHED = np.log(5)  # tracks


@dataclass(frozen=True)
class Merge:
    first: list[int]  # the rows on each side
    second: list[int]
    probability: float
    appearance: float
    prior: float
    place: float


class Clusters:
    """Each starts as one track. A merged cluster lives in the row of one of its tracks."""

    def __init__(self, model: AppearanceModel, shots: ShotSets, priors: Floats, build: Floats | float = 0) -> None:
        """`build` is log odds from outside the pictures, which count as part of appearance."""
        count = len(shots)
        self.members = {row: [row] for row in range(count)}
        self._model, self._leads, self._priors = model, model.leads(shots, shots), priors
        self._leads += build / SCORING.odds_per_lead
        self._weights, self._clarity = shots.say, shots.clarity
        self._conflicts, self._row_of = np.eye(count, dtype=bool), np.arange(count)
        self._log_sizes = np.zeros(count, np.float32)
        self._places: dict[int, dict[int, Whereabouts]] = defaultdict(dict)

    def appearance(self, first: int, second: int) -> float:
        first, second = self._row_of[[first, second]]
        return float(self._model.log_odds(self._leads[first, second], float(self._clarity[[first, second]].min())))

    def forbid(self, first: int, second: int) -> None:
        first, second = self._row_of[[first, second]]
        self._conflicts[first, second] = self._conflicts[second, first] = True

    def note_places(self, first: int, second: int, found: Whereabouts) -> None:
        first, second = self._row_of[[first, second]].tolist()
        if first != second:
            found += self._places[first].get(second, Whereabouts())
            self._places[first][second] = self._places[second][first] = found

    def join(self, first: int, second: int, despite_conflicts: bool) -> bool:
        """Put two rows in one cluster, whatever the evidence. Says whether that changed anything."""
        first, second = self._row_of[[first, second]].tolist()
        if first == second or (self._conflicts[first, second] and not despite_conflicts):
            return False
        self._merge(first, second)
        return True

    def merge_likeliest(self) -> Iterator[Merge]:
        best, best_odds = np.zeros(len(self._leads), int), np.full(len(self._leads), -np.inf)
        contested: dict[int, set[int]] = defaultdict(set)  # pairs that wait until either of them changes

        def refresh(row: int) -> Floats:
            odds = self._odds(row)
            odds[list(contested[row])] = -np.inf
            best[row], best_odds[row] = odds.argmax(), odds.max()
            return odds

        for row in self.members:
            refresh(row)
        while best_odds.max() > 0:
            first = int(best_odds.argmax())
            second = int(best[first])
            merge = self._weigh(first, second)
            if merge.probability < IDENTITY.least_probability:
                for row, other in ((first, second), (second, first)):
                    contested[row].add(other)
                    refresh(row)
                continue
            yield merge
            self._merge(first, second)
            best_odds[second] = -np.inf
            for other in contested.pop(first, ()):
                contested[other].discard(first)
            odds = refresh(first)
            is_better = odds > best_odds
            for row in np.flatnonzero(((best == first) | (best == second)) & (best_odds > 0) & ~is_better).tolist():
                refresh(row)
            best[is_better], best_odds[is_better] = first, odds[is_better]

    def _weigh(self, first: int, second: int) -> Merge:
        """A cluster that fits one side as well, and cannot be the other side, takes its share of the probability."""
        one, other = self._odds(first).astype(float), self._odds(second).astype(float)
        odds = one[second]
        one[second] = other[first] = -np.inf
        rivals = np.exp(np.minimum(one - odds, 50)) @ rivalry(other) + np.exp(np.minimum(other - odds, 50)) @ rivalry(
            one
        )
        prior, places = float(self._priors[first, second]), self._places[first].get(second, Whereabouts())
        probability = float(1 / (1 + np.exp(-odds) + rivals))
        return Merge(
            self.members[first],
            self.members[second],
            probability,
            self.appearance(first, second),
            prior,
            places.odds(prior),
        )

    def _odds(self, row: int) -> Floats:
        priors = self._priors[row].astype(np.float32)
        odds = self._model.log_odds(self._leads[row], np.minimum(self._clarity[row], self._clarity)) + priors
        # Each of the larger side's tracks is one more way for the smaller side to belong to it.
        odds += np.minimum(np.abs(self._log_sizes - self._log_sizes[row]), IDENTITY.regulars_odds)
        # Two people who are each seen often, and never together, are more often look-alikes than one person.
        odds -= IDENTITY.established_odds * np.minimum(np.minimum(self._log_sizes, self._log_sizes[row]), _ESTABLISHED)
        for other, places in self._places.get(row, {}).items():
            odds[other] += places.odds(float(priors[other]))
        odds[self._conflicts[row]] = -np.inf
        return odds

    def _merge(self, kept: int, gone: int) -> None:
        pair = [kept, gone]
        shares = (self._weights[pair] / self._weights[pair].sum()).astype(np.float32)
        self._leads[kept] = self._leads[:, kept] = shares @ self._leads[pair]
        self._priors[kept] = self._priors[:, kept] = np.log(shares @ np.exp(self._priors[pair].astype(np.float32)))
        self._conflicts[kept] = self._conflicts[:, kept] = self._conflicts[pair].any(axis=0)
        self._conflicts[:, gone] = True
        self._weights[kept], self._clarity[kept] = self._weights[pair].sum(), self._clarity[pair].max()
        self._row_of[self.members[gone]] = kept
        self.members[kept] = self.members[kept] + self.members.pop(gone)
        self._log_sizes[kept] = np.log(len(self.members[kept]))
        for other, places in self._places.pop(gone, {}).items():
            del self._places[other][gone]
            self.note_places(kept, other, places)
