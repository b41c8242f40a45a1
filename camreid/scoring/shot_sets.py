"""The shots of many tracks or pictures, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from camreid.appearance.similarity import shot_weights
from camreid.scoring.tuning import SCORING
from camreid.types import Floats, Ints, Shot

NO_CAMERA = -1


@dataclass(frozen=True)
class Capture:
    """How a set of shots was taken."""

    camera: int = NO_CAMERA
    is_grey: bool = False
    height: float = np.inf  # pixels


@dataclass(frozen=True)
class ShotSets:
    """Shots in numbered sets, such as tracks. One row per shot."""

    vectors: Floats
    facings: Floats
    weights: Floats
    cameras: Ints
    sets: Ints  # ascending from 0, with none skipped
    greys: np.ndarray | bool = False
    heights: Floats | float = np.inf

    @classmethod
    def of(cls, sets: Sequence[tuple[Sequence[Shot], Capture]]) -> ShotSets:
        shots = [shot for each, _ in sets for shot in each]
        numbers = np.repeat(np.arange(len(sets)), [len(each) for each, _ in sets])
        cameras, greys, heights = (
            np.array(column)[numbers] for column in zip(*(vars(c).values() for _, c in sets), strict=True)
        )
        vectors, facings = np.array([shot.vector for shot in shots]), np.array([shot.facing for shot in shots])
        return cls(vectors, facings, shot_weights(shots), cameras, numbers, greys, heights)

    def __len__(self) -> int:
        return int(self.sets[-1]) + 1

    @cached_property
    def starts(self) -> Ints:
        """Each set's first row."""
        return np.flatnonzero(np.diff(self.sets, prepend=-1))

    @cached_property
    def shares(self) -> Floats:
        """Each shot's weight within its set."""
        return (self.weights / self.set_weights[self.sets]).astype(np.float32)

    @cached_property
    def set_weights(self) -> Floats:
        return np.bincount(self.sets, self.weights)

    @property
    def shot_conditions(self) -> Ints:
        """A camera in colour and the same camera in grey are two conditions. The grey one is odd."""
        return 2 * self.cameras + self.greys

    @property
    def conditions(self) -> Ints:
        return self.shot_conditions[self.starts]

    @property
    def clarity(self) -> Floats:
        """From 0 to 1 for each set: less for shots that are small, partial or half hidden."""
        size = np.broadcast_to(self.heights, self.sets.shape)[self.starts] / SCORING.clear_height
        return np.sqrt(np.minimum(self.set_weights, 1) * np.minimum(size, 1)).astype(np.float32)

    @property
    def say(self) -> Floats:
        """Each set's weight in an average of several. Its shots share their errors, so more add little."""
        return np.sqrt(np.minimum(self.set_weights, SCORING.enough_weight))

    def averaged(self, values: Floats) -> Floats:
        """From a row for each shot to a row for each set."""
        return values if len(self) == len(values) else np.add.reduceat(values * self.shares[:, None], self.starts)

    def regroup(self, rows: Ints, labels: Ints | None = None) -> ShotSets:
        """Some shots, in a set for each label in ascending order; without labels, each alone."""
        sets = np.arange(len(rows)) if labels is None else np.unique(labels, return_inverse=True)[1]
        order = np.argsort(sets, kind="stable")
        rows = rows[order]
        greys, heights = (np.broadcast_to(each, self.sets.shape)[rows] for each in (self.greys, self.heights))
        columns = self.vectors[rows], self.facings[rows], self.weights[rows], self.cameras[rows]
        return ShotSets(*columns, sets[order], greys, heights)

    def take(self, sets: Ints) -> ShotSets:
        """Some whole sets, given in ascending order."""
        rows = np.flatnonzero(np.isin(self.sets, sets))
        return self.regroup(rows, self.sets[rows])

    def with_rows(self, rows: Ints, others: ShotSets) -> ShotSets:
        """With other pictures in these rows."""
        changed = {}
        for name in ("vectors", "facings", "weights", "greys", "heights"):
            changed[name] = np.array(getattr(self, name))
            changed[name][rows] = getattr(others, name)
        return replace(self, **changed)

    def from_elsewhere(self) -> ShotSets:
        """As photos that no known camera took."""
        return replace(self, cameras=np.full(len(self.cameras), NO_CAMERA))


def evenly(count: int, most: int) -> Ints:
    """At most this many of the numbers below `count`, evenly spread."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)


def pairs_among(pairs: Ints, sets: Ints) -> np.ndarray:
    """(len(sets), len(sets)): which of these ascending sets are among some pairs, either way round."""
    found = np.zeros((len(sets), len(sets)), bool)
    found[*np.searchsorted(sets, pairs[np.isin(pairs, sets).all(axis=1)]).T] = True
    return found | found.T
