"""Running a benchmark's trials."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import NOBODY, Benchmark, Trial
from camreid.evaluation.ranking import rank_queries
from camreid.evaluation.reranking import rerank
from camreid.scoring.shot_sets import ShotSets
from camreid.types import Floats, Ints

CMC_RANKS = 50
_QUERIES_AT_A_TIME = 1024

type Compare = Callable[[ShotSets, ShotSets], Floats]


@dataclass(frozen=True)
class RankScores:
    """In percent: the means over splits, and their standard deviations."""

    cmc: list[float]  # from rank 1
    map: float
    cmc_spread: list[float]
    map_spread: float
    splits: int


@dataclass(frozen=True)
class ClosedSet:
    overall: RankScores
    by_group: dict[str, RankScores]
    queries: int
    unanswerable_queries: int  # left out, because their person is not in their gallery


class Trials:
    def __init__(
        self, benchmark: Benchmark, shots: ShotSets, compare: Compare, reranks: bool, asked: ShotSets | None = None
    ) -> None:
        """`asked` takes the place of `shots` in queries."""
        self._asked = asked or shots
        self._benchmark, self._shots, self._compare, self._reranks = benchmark, shots, compare, reranks
        names = np.array([sample.person for sample in benchmark.samples])
        self._people = np.where(names == NOBODY, -1, np.unique(names, return_inverse=True)[1])

    def answers(self, trial: Trial) -> Iterator[tuple[Ints, Floats, np.ndarray, np.ndarray]]:
        """Some queries at a time: their rows, their scores, and which answers are right and ignored."""
        gallery = self._shots.regroup(trial.gallery)
        reranked = self._rerank(trial) if self._reranks else None
        for start in range(0, len(trial.queries), _QUERIES_AT_A_TIME):
            block = slice(start, start + _QUERIES_AT_A_TIME)
            rows = trial.queries[block]
            scores = self._compare(self._asked.regroup(rows), gallery) if reranked is None else reranked[block]
            is_right = self._people[rows, None] == self._people[trial.gallery]
            is_ignored = rows[:, None] == trial.gallery
            if self._benchmark.ignores_own_camera:
                is_ignored |= is_right & (self._shots.cameras[rows, None] == gallery.cameras)
            yield rows, scores, is_right, is_ignored

    def run(self) -> ClosedSet:
        results: dict[str | None, dict[int, list[Floats]]] = defaultdict(lambda: defaultdict(list))
        asked, unanswerable = set(), set()
        for trial in self._benchmark.trials:
            asked |= set(trial.queries.tolist())
            ranked = [rank_queries(*rest) for _, *rest in self.answers(trial)] if len(trial.gallery) else []
            ranks, precisions = np.concatenate(ranked, axis=1) if ranked else np.full((2, len(trial.queries)), np.nan)
            has_answer = ~np.isnan(ranks)
            unanswerable |= set(trial.queries[~has_answer].tolist())
            if has_answer.any():
                cmc = (ranks[has_answer, None] <= np.arange(1, CMC_RANKS + 1)).mean(axis=0)
                for group in {None, trial.group}:
                    results[group][trial.split].append(100 * np.r_[precisions[has_answer].mean(), cmc])
        if not results:
            raise InputError(f"none of the {len(asked)} queries has a possible match in its gallery")
        overall = _summarise(results.pop(None))
        by_group = {str(group): _summarise(splits) for group, splits in results.items()}
        return ClosedSet(overall, by_group, len(asked), len(unanswerable))

    def _rerank(self, trial: Trial) -> Floats:
        rows = np.concatenate([trial.queries, trial.gallery])
        everything = self._shots.regroup(rows)
        if self._asked is not self._shots:
            everything = everything.with_rows(np.arange(len(trial.queries)), self._asked.regroup(trial.queries))
        return rerank(lambda some: self._compare(everything.regroup(some), everything), len(rows), len(trial.queries))


def _summarise(splits: dict[int, list[Floats]]) -> RankScores:
    table = np.array([np.mean(trials, axis=0) for trials in splits.values()])
    mean, spread = table.mean(axis=0).round(2).tolist(), table.std(axis=0).round(2).tolist()
    return RankScores(mean[1:], mean[0], spread[1:], spread[0], len(table))
