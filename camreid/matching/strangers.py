"""How alike different people look to an embedder, and so what score is more than chance."""

from dataclasses import dataclass, replace
from statistics import NormalDist

import numpy as np

from camreid.matching.scoring import scores
from camreid.types import Floats

FALSE_MATCH_RATE = 0.05
_FEWEST_RIVALS = 10  # a near-empty store does not make a weak likeness a match
_FEWEST_PAIRS = 6
_REFERENCE_WEIGHT = 20  # a site's own pairs outweigh the reference once there are this many
_BLOCK = 512  # tracks compared at a time


@dataclass(frozen=True)
class Reference:
    """The scores of strangers on Market-1501's training people."""

    mean: float
    spread: float
    skew: float = 0  # look-alikes make the upper tail longer than a normal curve's

    def rare_score(self, rivals: float, rate: float = FALSE_MATCH_RATE) -> float:
        """What the luckiest of `rivals` strangers scores at this rate, by the Cornish-Fisher expansion."""
        normal = NormalDist().inv_cdf((1 - rate) ** (1 / max(rivals, _FEWEST_RIVALS)))
        return self.mean + self.spread * (normal + self.skew * (normal**2 - 1) / 6)


# `python -m benchmarks.thresholds` measures these.
REFERENCES = {
    "person-reidentification-retail-0277": Reference(0.087, 0.076, 0.9),
    "person-reidentification-retail-0288": Reference(0.104, 0.084, 0.6),
    "rgb-hog": Reference(0.100, 0.166, 0),
}


@dataclass(frozen=True)
class Strangers:
    """What is known of one embedder's strangers: its reference, if it has one, and a site's own pairs."""

    reference: Reference | None = None
    pairs: float = 0
    total: float = 0
    total_of_squares: float = 0

    def with_tracks(self, signatures: Floats, starts: Floats, ends: Floats) -> "Strangers":
        """Add one camera's tracks. No labels are needed: two tracks seen at once are two people."""
        order = np.argsort(starts, kind="stable")
        signatures, starts, ends = signatures[order], starts[order], ends[order]
        moments = np.array([self.pairs, self.total, self.total_of_squares], float)
        for first in range(0, len(order), _BLOCK):
            rows = np.arange(first, min(first + _BLOCK, len(order)))
            later = np.arange(first, np.searchsorted(starts, ends[rows].max()))
            together = (later > rows[:, None]) & (starts[later] < ends[rows, None])
            found = scores(signatures[rows], signatures[later])[together].astype(float)
            moments += len(found), found.sum(), (found**2).sum()
        return replace(self, pairs=moments[0], total=moments[1], total_of_squares=moments[2])

    @property
    def typical(self) -> Reference | None:
        """The site's pairs pooled with the reference. None if there is too little of either."""
        moments = np.array([self.pairs, self.total, self.total_of_squares], float)
        if known := self.reference:
            moments += _REFERENCE_WEIGHT * np.array([1, known.mean, known.mean**2 + known.spread**2])
        if moments[0] < _FEWEST_PAIRS:
            return None
        _, mean, mean_square = (moments / moments[0]).tolist()
        return Reference(mean, max(mean_square - mean**2, 1e-6) ** 0.5)

    def threshold(self, rivals: float, rate: float = FALSE_MATCH_RATE) -> float:
        """The least score that is a match among this many people. A site of look-alikes raises it."""
        if not (typical := self.typical):
            return float("inf")
        # Strangers seen together share a background and its light, so they overstate the risk.
        on_site = typical.rare_score(rivals, 2 * rate)
        return max(on_site, self.reference.rare_score(rivals, rate)) if self.reference else on_site
