"""The evidence on one candidate, and the probability and verdict that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp

from camreid.scoring.odds import Verdict, verdict
from camreid.scoring.tuning import SCORING
from camreid.store.tracks import Track

_SHORT_OF_A_MATCH = SCORING.match - 0.01

type Look = Sequence[Track]


@dataclass
class Weighed:
    person: int
    tracks: Look  # that the lead comes from
    lead: float
    appearance: float  # this and the next three are log odds
    prior: float
    doubt: float = 0  # for looking like someone who was rejected
    described: float = 0
    reasons: list[str] = field(default_factory=list)
    certainty: float | None = None  # infinite log odds, either way
    rivalry: float = 1  # the odds are divided by this, for others who fit and cannot be the same
    is_described_well: bool | None = None  # only where a description is all there is

    @property
    def log_odds(self) -> float:
        return self.certainty or self.appearance + self.prior - self.doubt + self.described

    @property
    def probability(self) -> float:
        """A description can lower it to anything, and can raise it only to just short of a match."""
        if self.certainty:
            return float(self.certainty > 0)
        with_it, without = (1 / (1 + self.rivalry * exp(min(-self.log_odds + by, 60))) for by in (0, self.described))
        is_held_back = self.is_described_well is not None or (self.described > 0 and without < SCORING.match)
        return round(min(with_it, _SHORT_OF_A_MATCH) if is_held_back else with_it, 4)

    @property
    def verdict(self) -> Verdict:
        if self.is_described_well is None:
            return verdict(self.probability)
        return "possible" if self.is_described_well else "no"
