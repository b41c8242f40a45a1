"""From a likeness to odds: the one way in which `match`, linking and `eval` weigh appearance.

A pair's lead is how far it outscores the right impostors, in spreads of their scores. Those are the impostors
of its two conditions, and above them the look-alikes that each side has among the site's people.
"""

from dataclasses import dataclass, fields
from typing import Literal

import numpy as np

from camreid.appearance.vectors import unit
from camreid.scoring.centres import Centres
from camreid.scoring.pool import Pool
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets
from camreid.scoring.tuning import SCORING
from camreid.store import blobs
from camreid.types import Floats

type Verdict = Literal["match", "possible", "no"]

_LEADS_PER_SCORE = 10  # so that a score reads like a cosine
_ROWS_AT_A_TIME = 512


@dataclass(frozen=True)
class Cohort:
    """A sample of the site's tracks, among which a person's look-alikes are counted."""

    signatures: Floats  # of unit length
    same_rate: float  # of its pairs
    usual: float  # likeness of the look-alikes
    leads_per_likeness: float  # less than their spread would give, while the site has seen few people

    def look_alikes(self, signatures: Floats) -> Floats:
        """How alike each one's nearest strangers are. The very nearest are passed over: they may be the person."""
        count = len(self.signatures)
        first, last = (int(count * (share + 2 * self.same_rate)) + 1 for share in SCORING.look_alike_ranks)
        first = min(first, count - 1)
        nearest = np.sort(unit(signatures) @ self.signatures.T, axis=1)[:, ::-1]
        return nearest[:, first : last + 1].mean(axis=1)

    def allowances(self, signatures: Floats) -> Floats:
        """In leads: how much more someone who dresses like many others needs."""
        return np.clip((self.look_alikes(signatures) - self.usual) * self.leads_per_likeness, *SCORING.allowance)


@dataclass(frozen=True)
class AppearanceModel:
    scorer: Scorer
    means: Floats  # of impostors' likeness, for each pair of the centres' conditions
    spreads: Floats
    cohort: Cohort
    genuine_lead: float  # that one person typically has
    is_measured: bool  # else too little is known of the embedder to call anything a match

    @property
    def centres(self) -> Centres:
        assert self.scorer.centres
        return self.scorer.centres

    def leads(self, first: ShotSets, second: ShotSets) -> Floats:
        """(len(first), len(second))."""
        found, own = self.scorer.scores(first, second), self._terms(first)
        rows, lengths, allowances = own
        columns, other_lengths, other_allowances = own if second is first else self._terms(second)
        for start in range(0, len(found), _ROWS_AT_A_TIME):  # in place: the array can be hundreds of megabytes
            at = slice(start, start + _ROWS_AT_A_TIME)
            found[at] /= lengths[at, None] * other_lengths
            found[at] -= self.means[rows[at]][:, columns]
            found[at] /= self.spreads[rows[at]][:, columns]
            found[at] -= (allowances[at, None] + other_allowances) / 2
        return found

    def scores(self, first: ShotSets, second: ShotSets) -> Floats:
        """Leads on the scale that users see."""
        return self.leads(first, second) / _LEADS_PER_SCORE

    def log_odds(self, leads: Floats, clarity: Floats | float = 1.0) -> Floats:
        """How much likelier these leads are for one person than for two. Unclear shots say less, either way."""
        odds = lead_odds(leads, self.genuine_lead, clarity)
        return odds if self.is_measured else np.minimum(odds, 0)

    def threshold(self, people: int) -> float | None:
        """The score at which a clear picture with no rival is a match among so many people."""
        odds = float(logit(SCORING.match)) - prior_among(people)
        return score_of(odds / SCORING.odds_per_lead + _even_lead(self.genuine_lead)) if self.is_measured else None

    def to_bytes(self) -> bytes:
        """Without the pool."""
        own = {name: value for name, value in vars(self).items() if name not in ("scorer", "cohort")}
        cohort = vars(self.cohort) | {"signatures": self.cohort.signatures.astype(np.float16)}
        return blobs.pack_plain_arrays(**own, **cohort, **vars(self.centres))

    @classmethod
    def from_bytes(cls, content: bytes, pool: Pool | None) -> AppearanceModel:
        arrays = blobs.unpack_arrays(content)
        centres = Centres(*(arrays[field.name] for field in fields(Centres)))
        cohort = Cohort(arrays["signatures"].astype(np.float32), *(float(arrays[f.name]) for f in fields(Cohort)[1:]))
        figures = float(arrays["genuine_lead"]), bool(arrays["is_measured"])
        return cls(Scorer(pool, centres), arrays["means"], arrays["spreads"], cohort, *figures)

    def _terms(self, shots: ShotSets) -> tuple[np.ndarray, Floats, Floats]:
        signatures = shots.averaged(self.scorer.projected(shots))
        lengths = np.maximum(np.linalg.norm(signatures, axis=1), 1e-6)
        return self.centres.rows(shots.conditions), lengths, self.cohort.allowances(signatures)


def lead_odds(leads: Floats, genuine_lead: float, clarity: Floats | float = 1.0) -> Floats:
    return SCORING.odds_per_lead * clarity * (leads - clarity * _even_lead(genuine_lead))


def _even_lead(genuine_lead: float) -> float:
    return SCORING.even_lead[0] + SCORING.even_lead[1] * genuine_lead


def sigmoid(log_odds: Floats) -> Floats:
    return (1 + np.tanh(log_odds / 2)) / 2


def logit(probability: Floats | float) -> Floats:
    return np.log(probability) - np.log1p(-probability)


def rivalry(log_odds: Floats) -> Floats:
    """From 0 to 1: how surely two candidates with these odds are two people, and not one who is listed twice."""
    return sigmoid(SCORING.rival_odds - log_odds)


def probabilities(log_odds: Floats, rivalries: Floats) -> Floats:
    """That each of some candidates, along the last axis, is the one sought. Rivals share what is to be had."""
    odds = np.exp(np.minimum(log_odds, 60, dtype=float))
    return odds / (1 + odds + odds @ (rivalries * ~np.eye(len(rivalries), dtype=bool)))


def prior_among(people: int) -> float:
    """The log odds for any one of so many people, where the person sought is as likely absent as present."""
    return -float(np.log(max(people, SCORING.fewest_rivals)))


def verdict(probability: float) -> Verdict:
    return "match" if probability >= SCORING.match else "possible" if probability >= SCORING.possible else "no"


def score_of(lead: float) -> float:
    """What users see: 0 for a typical stranger, and at most 1."""
    return round(min(float(lead) / _LEADS_PER_SCORE, 1), 4)
