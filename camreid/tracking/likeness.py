"""A score as log odds, so that appearance can be weighed against motion."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from camreid.appearance.impostors import Impostors
from camreid.appearance.similarity import scores, signatures
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Floats, Tracklet


@dataclass(frozen=True)
class Likeness:
    """How much appearance says in one stretch of footage."""

    _tuning: TrackingTuning
    mean: float = 0  # of impostors' scores
    spread: float = 1
    separation: float = 0  # in spreads; at zero, as among people in uniform, it says nothing

    @classmethod
    def measure(cls, known: Impostors, tracklets: Sequence[Tracklet], tuning: TrackingTuning) -> Likeness:
        described = sorted(
            (tracklet for tracklet in tracklets if tracklet.shots), key=lambda tracklet: tracklet.times[0]
        )
        starts, ends = (np.array([tracklet.times[at] for tracklet in described]) for at in (0, -1))
        vectors, _ = signatures([tracklet.shots for tracklet in described])
        impostors = known.with_tracks(
            starts, ends, lambda rows, columns: scores(vectors[rows], vectors[columns])
        ).typical
        if impostors is None:
            return cls(tuning)
        own = [
            scores(first.vector, second.vector) for tracklet in described for first, second in pairwise(tracklet.shots)
        ]
        # Across an occlusion a person matches themselves less well than from one shot to the next.
        attainable = (
            0.8 * (float(np.median(own)) - impostors.mean) / impostors.spread if own else tuning.best_separation
        )
        return cls(tuning, impostors.mean, impostors.spread, min(max(attainable, 0), tuning.best_separation))

    def odds(self, score: Floats, quality: Floats | float) -> Floats:
        """That two sets of shots, the poorer of this quality, show one person."""
        lead = (score - self.mean) / self.spread
        # A crop that is half somebody else matches its own person less well, and says less.
        clarity = np.minimum(1, quality / self._tuning.clear_quality) ** 0.25
        expected = self.separation * clarity
        return np.clip(
            clarity * expected * (lead - expected / 2),
            -2 * self._tuning.strongest_likeness,
            self._tuning.strongest_likeness,
        )
