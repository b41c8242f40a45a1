"""The mean cosine of two sets of shots, less their cameras' centres and under the metric pool.

The pool weighs the part of a vector that comes from the crop. The canonical part has one pose, and one metric.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from camreid.appearance.fusion import joined
from camreid.appearance.vectors import unit
from camreid.geometry.facing import bin_names, pose_bins
from camreid.scoring.centres import Centres
from camreid.scoring.pool import Pool
from camreid.scoring.shot_sets import ShotSets
from camreid.types import Floats, Ints

_EXPLAINED_BINS = 3  # where there is no pool to say


@dataclass(frozen=True)
class Term:
    """The part of a score that comes from one pair of facings."""

    query_facing: str
    stored_facing: str
    metric: str
    share: float  # of all the pairs of shots
    score: float


@dataclass(frozen=True)
class _Bin:
    """The shots at one pose, ready to be projected."""

    vectors: Floats
    canonical: Floats  # with no columns where there is no such part, or no pool to tell it from
    weights: Floats  # within their sets
    starts: Ints  # of each set's run of rows
    sets: Ints

    @property
    def shares(self) -> Floats:
        return np.add.reduceat(self.weights, self.starts)

    def means(self, root: Floats | None) -> Floats:
        crops = unit(self.vectors if root is None else self.vectors @ root)
        weighted = np.column_stack([crops, self.canonical]) * self.weights[:, None]
        return weighted if len(self.starts) == len(weighted) else np.add.reduceat(weighted, self.starts)


@dataclass(frozen=True)
class Scorer:
    pool: Pool | None = None
    centres: Centres | None = None

    def scores(self, first: ShotSets, second: ShotSets) -> Floats:
        """(len(first), len(second)): the weighted mean score over all pairs of shots."""
        total = np.zeros((len(first), len(second)), np.float32)
        for _, _, rows, columns, part in self._parts(first, second, self.pool.bin_count if self.pool else 0):
            total[np.ix_(rows.sets, columns.sets)] += part
        return total

    def explain(self, query: ShotSets, stored: ShotSets) -> list[Term]:
        """Between two single sets. The terms' scores, weighted by their shares, add up to the score."""
        count = self.pool.bin_count if self.pool else _EXPLAINED_BINS
        names, terms = bin_names(count), []
        for a, b, rows, columns, part in self._parts(query, stored, count):
            share = float(rows.shares[0] * columns.shares[0])
            metric = self.pool.metric_name(a, b) if self.pool else "cosine"
            terms.append(Term(names[a], names[b], metric, round(share, 4), round(part.item() / share, 4)))
        return terms

    def probe(self, query: ShotSets) -> Floats:
        """(1, dimensions): a vector whose product with a signature ranks people nearly as one set's scores do."""
        count = self.pool.bin_count if self.pool else 0
        total = np.zeros(query.vectors.shape[1], np.float32)
        for (a, rows), b in product(self._bins(query, count), range(max(count, 1))):
            if not self.pool:
                total += rows.means(None)[0]
                continue
            root, share = self.pool.roots[self.pool.metric_of[a, b]], self._canonical_share(query)
            crop, canonical = np.split(rows.means(root)[0], [len(root)])
            # A stored vector's length after projection is not known here; the query's stands in for it.
            stretch = np.linalg.norm(rows.vectors @ root) / np.linalg.norm(rows.vectors)
            crop = self.pool.basis @ root @ crop * self.pool.scales[a, b] / stretch
            canonical = self._weighed(canonical) * np.linalg.norm(canonical)
            total += np.r_[(1 - share) ** 0.5 * crop, share**0.5 * canonical]
        return unit(total)[None]

    @property
    def baseline(self) -> float:
        """Roughly what two strangers score."""
        return float(self.pool.offsets.mean()) if self.pool else 0

    def projected(self, shots: ShotSets) -> Floats:
        """A unit vector for each shot, under the metric that serves every pose."""
        centred = self.centred(shots)
        if not self.pool:
            return unit(centred)
        crop, canonical = np.hsplit(centred, [len(self.pool.centre)])
        return joined(
            unit(crop @ (self.pool.basis @ self.pool.roots[0])), self._weighed(canonical), self._canonical_share(shots)
        )

    def centred(self, shots: ShotSets) -> Floats:
        """The vectors, less what their camera adds to everyone."""
        centres = (
            self.centres.vectors[self.centres.rows(shots.shot_conditions)] if self.centres else self.pool_centre(shots)
        )
        # A part of the body that was not seen is zero, and stays so: it then counts neither for nor against.
        return np.where(shots.vectors, shots.vectors - centres, 0).astype(np.float32)

    def pool_centre(self, shots: ShotSets) -> Floats:
        centre = np.zeros(shots.vectors.shape[1], np.float32)
        if self.pool:
            centre[: len(self.pool.centre)] = self.pool.centre * (1 - self._canonical_share(shots)) ** 0.5
        return centre

    def _weighed(self, canonical: Floats) -> Floats:
        if self.pool and self.pool.canonical_root.size:
            canonical = np.where(canonical, canonical @ self.pool.canonical_root, 0)
        return unit(canonical)

    def _canonical_share(self, shots: ShotSets) -> float:
        return float(np.square(shots.vectors[:64, len(self.pool.centre) :]).sum(axis=1).max()) if self.pool else 0

    def _parts(
        self, first: ShotSets, second: ShotSets, bin_count: int
    ) -> Iterator[tuple[int, int, _Bin, _Bin, Floats]]:
        for (a, rows), (b, columns) in product(self._bins(first, bin_count), self._bins(second, bin_count)):
            if not self.pool:
                yield a, b, rows, columns, rows.means(None) @ columns.means(None).T
                continue
            root = self.pool.roots[self.pool.metric_of[a, b]]
            share = self._canonical_share(first)
            scales = np.repeat(
                np.array([(1 - share) * self.pool.scales[a, b], share], np.float32),
                [len(root), rows.canonical.shape[1]],
            )
            left = np.column_stack([scales * rows.means(root), (1 - share) * self.pool.offsets[a, b] * rows.shares])
            yield a, b, rows, columns, left @ np.column_stack([columns.means(root), columns.shares]).T

    def _bins(self, shots: ShotSets, bin_count: int) -> list[tuple[int, _Bin]]:
        vectors, canonical = np.hsplit(
            self.centred(shots), [len(self.pool.centre) if self.pool else shots.vectors.shape[1]]
        )
        vectors, canonical = vectors @ self.pool.basis if self.pool else vectors, self._weighed(canonical)
        bins = pose_bins(shots.facings, bin_count) if bin_count else np.zeros(len(vectors), int)
        found = []
        for number in np.unique(bins).tolist():
            rows = bins == number
            sets, starts = np.unique(shots.sets[rows], return_index=True)
            found.append((number, _Bin(vectors[rows], canonical[rows], shots.shares[rows], starts, sets)))
        return found
