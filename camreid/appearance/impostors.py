"""How alike different people look to an embedder, and so what score is more than chance."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf
from statistics import NormalDist

import numpy as np

from camreid.types import Floats, Ints

FEWEST_RIVALS = 10  # a near-empty store does not make a weak likeness a match
_MOST_MEASURED = 750  # rivals
# Impostors seen together share a background and its light, so they overstate the risk of a false match.
_RATE_AMONG_SITE_PAIRS = 0.1
_FEWEST_PAIRS = 6
_REFERENCE_WEIGHT = 20  # a site's own pairs outweigh the reference once there are this many
_SITE_WEIGHT = 10  # and one person's own strangers outweigh the site's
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

    def luckiest(self, rivals: Floats) -> Floats:
        """Past the numbers measured, each tenfold closes a fixed share of what is left: no score exceeds 1."""
        measured = self.among_ten + self.per_tenfold * np.log10(np.minimum(rivals, _MOST_MEASURED) / FEWEST_RIVALS)
        left, beyond = np.maximum(1 - measured, 1e-6), np.log10(np.maximum(rivals / _MOST_MEASURED, 1))
        return measured + left * -np.expm1(-beyond * self.per_tenfold / left)


# On Market-1501's training people, with no pool. `python -m benchmarks.thresholds` measures them.
REFERENCES = {
    "person-reidentification-retail-0277": Reference(0.042, 0.079, 0.331, 0.102),
    "person-reidentification-retail-0277+views-1522d1af65d8": Reference(0.047, 0.084, 0.36, 0.103),
    "van-5af521e3f8b0": Reference(0.08, 0.106, 0.502, 0.115),
    "van-5af521e3f8b0+views-ac33377e82f2": Reference(0.081, 0.108, 0.518, 0.118),
    "person-reidentification-retail-0288": Reference(0.053, 0.086, 0.339, 0.075),
    "rgb-hog": Reference(0.063, 0.203, 0.575, 0.066),
}


@dataclass(frozen=True)
class Impostors:
    """What is known of one embedder's strangers: its reference, if it has one, and a site's own pairs."""

    reference: Reference | None = None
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

    def threshold(self, rivals: float = FEWEST_RIVALS) -> float:
        """The least score that is a match among this many people. A site of look-alikes raises it."""
        if not (typical := self.typical):
            return inf
        return float(self._bars(np.array([rivals]), typical.mean, typical.spread)[0])

    def pair_thresholds(self, rivals: Floats, likeness: Floats, are_strangers: np.ndarray) -> Floats:
        """The same for each pair of some people, given which pairs are known to be strangers.

        Each is judged by their own strangers, so a few who dress alike do not raise the bar for everyone.
        """
        if not (typical := self.typical):
            return np.full(rivals.shape, inf)
        counts = are_strangers.sum(axis=1) + _SITE_WEIGHT
        means = (likeness.sum(axis=1, where=are_strangers) + _SITE_WEIGHT * typical.mean) / counts
        squares = ((likeness - means[:, None]) ** 2).sum(axis=1, where=are_strangers)
        spreads = np.sqrt((squares + _SITE_WEIGHT * typical.spread**2) / counts)
        return self._bars(rivals, (means[:, None] + means) / 2, (spreads[:, None] + spreads) / 2)

    def _bars(self, rivals: Floats, mean: Floats | float, spread: Floats | float) -> Floats:
        rivals = np.maximum(rivals, FEWEST_RIVALS)
        counts, positions = np.unique(rivals, return_inverse=True)
        leads = np.array([NormalDist().inv_cdf((1 - _RATE_AMONG_SITE_PAIRS) ** (1 / count)) for count in counts])
        on_site = mean + spread * leads[positions]
        if not (known := self.reference):
            return on_site
        return np.maximum(on_site, known.luckiest(rivals))
