"""How alike different people look to an embedder in one stretch of footage, for the tracker to stitch by."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from camreid.types import Floats, Ints

_FEWEST_PAIRS = 6
_REFERENCE_WEIGHT = 20  # a site's own pairs outweigh the reference once there are this many
_BLOCK = 256  # tracks compared at a time


@dataclass(frozen=True)
class Typical:
    """Of the scores of two different people."""

    mean: float
    spread: float


# Among Market-1501's training people, with each camera's mean removed.
REFERENCES = {
    "person-reidentification-retail-0277": Typical(0.042, 0.079),
    "van-5af521e3f8b0": Typical(0.08, 0.106),
    "person-reidentification-retail-0288": Typical(0.053, 0.086),
    "rgb-hog": Typical(0.063, 0.203),
}


@dataclass(frozen=True)
class Impostors:
    """What is known of one embedder's strangers: its reference, if it has one, and a site's own pairs."""

    reference: Typical | None = None
    pairs: float = 0
    total: float = 0
    total_of_squares: float = 0

    def with_tracks(self, starts: Floats, ends: Floats, score: Callable[[Ints, Ints], Floats]) -> Impostors:
        """Add one camera's tracks, in order of their starts. Two seen at once are two people."""
        moments = np.array([self.pairs, self.total, self.total_of_squares], float)
        for first in range(0, len(starts), _BLOCK):
            rows = np.arange(first, min(first + _BLOCK, len(starts)))
            later = np.arange(first, np.searchsorted(starts, ends[rows].max(), "right"))
            together = (later > rows[:, None]) & (starts[later] < ends[rows, None])
            if together.any():
                found = score(rows, later)[together].astype(float)
                moments += len(found), found.sum(), (found**2).sum()
        return replace(self, pairs=moments[0], total=moments[1], total_of_squares=moments[2])

    @property
    def typical(self) -> Typical | None:
        """The site's pairs pooled with the reference. None if there is too little of either."""
        moments = np.array([self.pairs, self.total, self.total_of_squares], float)
        if known := self.reference:
            moments += _REFERENCE_WEIGHT * np.array([1, known.mean, known.mean**2 + known.spread**2])
        if moments[0] < _FEWEST_PAIRS:
            return None
        _, mean, mean_square = (moments / moments[0]).tolist()
        return Typical(mean, max(mean_square - mean**2, 1e-6) ** 0.5)
