"""Fitting a metric pool to pairs of shots, with the regularising without which it harms good features."""

from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

import numpy as np

from camreid.appearance.vectors import unit
from camreid.geometry.facing import pose_bins
from camreid.scoring.learners import Learner
from camreid.scoring.pool import Pool
from camreid.scoring.shot_sets import ShotSets
from camreid.types import Floats, Ints

THIN_BIN_PAIRS = 30
_MOST_COMPONENTS = 256
_PAIRS_PER_COMPONENT = 10  # at this many, a pose pair's own metric counts as much as the pooled one
_STRANGERS_FOR_HALF_TRUST = 200


@dataclass(frozen=True)
class Pairs:
    """Rows of some shots, two by two."""

    same: Ints
    different: Ints

    def within(self, is_allowed: np.ndarray) -> Pairs:
        return Pairs(*(pairs[is_allowed[pairs].all(axis=1)] for pairs in (self.same, self.different)))


class PoolFit:
    """The learned metrics, from which pools of any strength can be drawn."""

    def __init__(self, shots: ShotSets, pairs: Pairs, embedder: str, learner: Learner, bin_count: int) -> None:
        self._shots, self._pairs = shots, pairs
        used = shots.vectors[np.unique(np.concatenate([pairs.same, pairs.different]))]
        centre = used.mean(axis=0)
        components = np.linalg.eigh(np.cov(used.T))[1][:, ::-1]
        basis = components[:, : min(_MOST_COMPONENTS, len(used) - 1)].astype(np.float32)
        self._points = unit((shots.vectors - centre) @ basis)
        self._bins = pose_bins(shots.facings, bin_count)

        def learn(same: Ints, different: Ints) -> Floats:
            metric = learner(self._points, same, different)
            # Scaled to leave the points as long as they were, so that metrics can be mixed.
            sample = self._points[pairs.different[:2000, 0]]
            return metric / max(np.mean(((sample @ metric) * sample).sum(axis=1)), 1e-12)

        self._metrics = [learn(pairs.same, pairs.different)]
        metric_of, pair_counts = np.zeros((2, bin_count + 1, bin_count + 1), np.int32)
        for a, b in combinations_with_replacement(range(bin_count + 1), 2):
            same, different = (self._at_poses(each, a, b) for each in (pairs.same, pairs.different))
            pair_counts[a, b] = pair_counts[b, a] = len(same)
            if 1 < bin_count > b and min(len(same), len(different)) >= THIN_BIN_PAIRS:
                own = len(same) / (len(same) + _PAIRS_PER_COMPONENT * basis.shape[1])
                metric_of[a, b] = metric_of[b, a] = len(self._metrics)
                self._metrics.append(own * learn(same, different) + (1 - own) * self._metrics[0])
        blank = np.zeros(metric_of.shape, np.float32)
        self._outline = Pool(
            embedder, "", centre, basis, blank[None], metric_of, pair_counts, blank, blank, np.zeros(4)
        )

    def pool(self, strength: float, learner_name: str) -> Pool:
        """From 0, where every metric is the identity, to 1, where each is as learned."""
        roots = []
        for metric in self._metrics:
            values, vectors = np.linalg.eigh(metric)
            roots.append((vectors * np.sqrt(strength * np.maximum(values, 0) + 1 - strength)).astype(np.float32))
        different = self._pairs.different
        plain = _cosines(self._shots.vectors, different)
        projected = [unit(self._points @ root) for root in roots]
        overall = _cosines(projected[0], different)

        scales, offsets = np.zeros((2, *self._outline.metric_of.shape), np.float32)
        for a, b in combinations_with_replacement(range(len(scales)), 2):
            found = _cosines(projected[self._outline.metric_of[a, b]], self._at_poses(different, a, b))
            prior = _STRANGERS_FOR_HALF_TRUST
            mean = (found.sum() + prior * overall.mean()) / (len(found) + prior)
            variance = (((found - mean) ** 2).sum() + prior * overall.var()) / (len(found) + prior)
            scales[a, b] = scales[b, a] = plain.std() / np.sqrt(variance + 1e-12)
            offsets[a, b] = offsets[b, a] = plain.mean() - scales[a, b] * mean
        return replace(self._outline, learner=learner_name, roots=np.array(roots), scales=scales, offsets=offsets)

    def _at_poses(self, pairs: Ints, a: int, b: int) -> Ints:
        return pairs[(np.sort(self._bins[pairs], axis=1) == (a, b)).all(axis=1)]


def _cosines(vectors: Floats, pairs: Ints) -> Floats:
    return np.einsum("nd,nd->n", vectors[pairs[:, 0]], vectors[pairs[:, 1]])
