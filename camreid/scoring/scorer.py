"""The score that `match`, linking and `eval` all use: `scoring`'s mean cosine, under the metric pool.

The pool weighs the part of a vector that comes from the crop. The canonical part has one pose, and needs none.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

import numpy as np

from camreid.appearance.similarity import shot_weights
from camreid.appearance.vectors import unit
from camreid.geometry.facing import bin_names, pose_bins
from camreid.scoring.pool import Pool
from camreid.types import Floats, Ints, Shot

NO_CAMERA = -1
_PEOPLE_FOR_HALF_A_MEAN = 30  # with fewer, a camera's mean is mostly those people themselves
_EXPLAINED_BINS = 3  # where there is no pool to say


@dataclass(frozen=True)
class ShotSets:
    """Shots in numbered sets, such as tracks or people. One row per shot."""

    vectors: Floats
    facings: Floats
    weights: Floats
    cameras: Ints
    sets: Ints  # ascending from 0, with none skipped

    @classmethod
    def of(cls, sets: Sequence[Sequence[tuple[Shot, int]]]) -> ShotSets:
        """From each set's (shot, camera) pairs."""
        shots = [shot for each in sets for shot, _ in each]
        return cls(
            np.array([shot.vector for shot in shots]),
            np.array([shot.facing for shot in shots]),
            shot_weights(shots),
            np.array([camera for each in sets for _, camera in each]),
            np.repeat(np.arange(len(sets)), [len(each) for each in sets]),
        )

    def __len__(self) -> int:
        return int(self.sets[-1]) + 1

    def regroup(self, rows: Ints, labels: Ints | None = None) -> ShotSets:
        """Some shots, in a set for each label in ascending order; without labels, each alone."""
        sets = np.arange(len(rows)) if labels is None else np.unique(labels, return_inverse=True)[1]
        order = np.argsort(sets, kind="stable")
        rows = rows[order]
        return ShotSets(self.vectors[rows], self.facings[rows], self.weights[rows], self.cameras[rows], sets[order])


@dataclass(frozen=True)
class CameraMean:
    vector: Floats
    people: int  # behind it

    @classmethod
    def of(cls, vectors: Floats, people: Ints) -> CameraMean:
        """Each person counts once, however often the camera saw them."""
        _, person, repeats = np.unique(people, return_inverse=True, return_counts=True)
        return cls(np.average(vectors, axis=0, weights=1 / repeats[person]), len(repeats))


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
    camera_means: Mapping[int, CameraMean] = field(default_factory=dict)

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
            total += np.r_[(1 - share) ** 0.5 * crop, share**0.5 * canonical]
        return unit(total)[None]

    def centred(self, shots: ShotSets) -> Floats:
        """The vectors, less what their camera adds to everyone. A photo from elsewhere loses the site's mean."""
        centre = np.zeros(shots.vectors.shape[1], np.float32)
        if self.pool:
            centre[: len(self.pool.centre)] = self.pool.centre * (1 - self._canonical_share(shots)) ** 0.5
        vectors = (shots.vectors - centre).astype(np.float32)
        if means := list(self.camera_means.values()):
            site = CameraMean(
                np.average([m.vector for m in means], 0, [m.people for m in means]), max(m.people for m in means)
            )
            for camera in np.unique(shots.cameras).tolist():
                mean = self.camera_means.get(camera, site)
                trust = mean.people / (mean.people + _PEOPLE_FOR_HALF_A_MEAN)
                vectors[shots.cameras == camera] -= trust * (mean.vector - centre)
        return vectors

    def _canonical_share(self, shots: ShotSets) -> float:
        return float(np.square(shots.vectors[0, len(self.pool.centre) :]).sum()) if self.pool else 0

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
        vectors, canonical = vectors @ self.pool.basis if self.pool else vectors, unit(canonical)
        weights = (shots.weights / np.bincount(shots.sets, shots.weights)[shots.sets]).astype(np.float32)
        bins = pose_bins(shots.facings, bin_count) if bin_count else np.zeros(len(vectors), int)
        found = []
        for number in np.unique(bins).tolist():
            rows = bins == number
            sets, starts = np.unique(shots.sets[rows], return_index=True)
            found.append((number, _Bin(vectors[rows], canonical[rows], weights[rows], starts, sets)))
        return found
