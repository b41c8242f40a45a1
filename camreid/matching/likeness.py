"""A score as log odds, so that appearance can be weighed against motion."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from camreid.matching.scoring import scores, signatures
from camreid.matching.strangers import Strangers
from camreid.types import Floats, Tracklet

CLEAR_LIKENESS = 6.0
_STRONGEST_LIKENESS = 12.0
_BEST_SEPARATION = 4.0  # spreads by which one person's shots typically outscore strangers'
_CLEAR_QUALITY = 0.6


@dataclass(frozen=True)
class Likeness:
    """How much appearance says in one stretch of footage."""

    mean: float = 0  # of strangers' scores
    spread: float = 1
    separation: float = 0  # in spreads; at zero, as among people in uniform, it says nothing

    @classmethod
    def measure(cls, known: Strangers, pieces: Sequence[Tracklet]) -> Likeness:
        described = sorted((piece for piece in pieces if piece.shots), key=lambda piece: piece.times[0])
        starts, ends = (np.array([piece.times[at] for piece in described]) for at in (0, -1))
        vectors, _ = signatures([piece.shots for piece in described])
        strangers = known.with_tracks(
            starts, ends, lambda rows, columns: scores(vectors[rows], vectors[columns])
        ).typical
        if strangers is None:
            return cls()
        own = [scores(first.vector, second.vector) for piece in described for first, second in pairwise(piece.shots)]
        # Across an occlusion a person matches themselves less well than from one shot to the next.
        attainable = 0.8 * (float(np.median(own)) - strangers.mean) / strangers.spread if own else _BEST_SEPARATION
        return cls(strangers.mean, strangers.spread, min(max(attainable, 0), _BEST_SEPARATION))

    def odds(self, score: Floats, quality: Floats | float) -> Floats:
        """That two sets of shots, the poorer of this quality, show one person."""
        lead = (score - self.mean) / self.spread
        # A crop that is half somebody else matches its own person less well, and says less.
        clarity = np.minimum(1, quality / _CLEAR_QUALITY) ** 0.25
        expected = self.separation * clarity
        return np.clip(clarity * expected * (lead - expected / 2), -2 * _STRONGEST_LIKENESS, _STRONGEST_LIKENESS)
