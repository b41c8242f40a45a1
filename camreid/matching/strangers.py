"""How alike different people look to an embedder, and so what score is more than chance."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf, log10
from statistics import NormalDist

import numpy as np

from camreid.types import Floats, Ints

FEWEST_RIVALS = 10  # a near-empty store does not make a weak likeness a match
# Strangers seen together share a background and its light, so they overstate the risk of a false match.
_RATE_AMONG_SITE_PAIRS = 0.1
_FEWEST_PAIRS = 6
_REFERENCE_WEIGHT = 20  # a site's own pairs outweigh the reference once there are this many
_BLOCK = 256  # tracks compared at a time


@dataclass(frozen=True)
class Typical:
    """Of the scores of two different people."""

    mean: float
    spread: float


@dataclass(frozen=True)
class Reference(Typical):
    """Measured on labelled people. The luckiest stranger's score grows with the logarithm of their number."""

    among_ten: float
    per_tenfold: float


# On Market-1501's training people, with no pool. `python -m benchmarks.thresholds` measures them.
REFERENCES = {
    "person-reidentification-retail-0277": Reference(0.042, 0.079, 0.352, 0.102),
    "person-reidentification-retail-0288": Reference(0.053, 0.086, 0.356, 0.081),
    "rgb-hog": Reference(0.063, 0.203, 0.593, 0.064),
}


@dataclass(frozen=True)
class Strangers:
    """What is known of one embedder's strangers: its reference, if it has one, and a site's own pairs."""

    reference: Reference | None = None
    pairs: float = 0
    total: float = 0
    total_of_squares: float = 0

    def with_tracks(self, starts: Floats, ends: Floats, score: Callable[[Ints, Ints], Floats]) -> "Strangers":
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

    def threshold(self, rivals: float = FEWEST_RIVALS) -> float:
        """The least score that is a match among this many people. A site of look-alikes raises it."""
        if not (typical := self.typical):
            return inf
        rivals = max(rivals, FEWEST_RIVALS)
        on_site = NormalDist(typical.mean, typical.spread).inv_cdf((1 - _RATE_AMONG_SITE_PAIRS) ** (1 / rivals))
        if not (known := self.reference):
            return on_site
        return max(on_site, known.among_ten + known.per_tenfold * log10(rivals / FEWEST_RIVALS))
