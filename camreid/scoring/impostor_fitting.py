"""Measuring a site's impostors, with no labels and no links.

Nearly every pair of tracks shows two people. The few that show one stand out above the rest, so the two kinds are
fitted together as a mixture. That works at a door where nobody is ever seen with anybody else.
"""

import numpy as np

from camreid.appearance.vectors import unit
from camreid.scoring.centres import Centres, learn_centres, own_distances
from camreid.scoring.odds import AppearanceModel, Cohort, lead_odds, logit, sigmoid
from camreid.scoring.pool import Pool
from camreid.scoring.prior import Prior
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets, evenly, pairs_among
from camreid.scoring.tuning import SCORING
from camreid.types import Floats, Ints

_ROUNDS, _RATE_ROUNDS = 4, 40
_LEAD_BINS = np.arange(-6, 20, 0.1)


def fit_appearance(shots: ShotSets, strangers: Ints, pool: Pool | None, prior: Prior | None) -> AppearanceModel:
    """`strangers` are pairs of sets that are known to be two people."""
    if not prior and pool and pool.reference.any():
        prior = Prior(np.tile(Scorer(pool).pool_centre(shots), (2, 1)), np.repeat(pool.reference[1], 2))
    centres = learn_centres(shots, strangers, prior.centres if prior else None)
    scorer, chosen = Scorer(pool, centres), _balanced(shots.conditions)
    sample = shots.take(chosen)
    projected = scorer.projected(sample)
    signatures = sample.averaged(projected)
    lengths = np.maximum(np.linalg.norm(signatures, axis=1), 1e-6)
    likeness = scorer.scores(sample, sample) / (lengths[:, None] * lengths)
    own_likeness = (1 - own_distances(sample, projected)) / lengths**2

    mixture = _Mixture(centres, sample.conditions, scorer.baseline, prior)
    mixture.fit(likeness, pairs_among(strangers, chosen), own_likeness)
    cohort = _cohort(unit(signatures[evenly(len(signatures), SCORING.cohort)]), mixture, float(centres.people.max()))
    is_measured = bool(prior or centres.people.max() >= SCORING.fewest_people)
    spreads = np.minimum(mixture.spreads, (mixture.spreads + SCORING.widest_spread) / 2)
    return AppearanceModel(scorer, mixture.means, spreads, cohort, mixture.genuine_lead, is_measured)


class _Mixture:
    def __init__(self, centres: Centres, conditions: Ints, baseline: float, prior: Prior | None) -> None:
        self._rows, self._baseline = centres.rows(conditions), baseline
        counts = np.bincount(self._rows, minlength=len(centres.conditions))
        # A condition's tracks count for only as many people as it has shown.
        self._members = (np.eye(len(counts))[self._rows] * np.minimum(centres.people / counts.clip(1), 1)).astype("f4")
        self._kinds = np.eye(2)[centres.conditions % 2]
        spreads = prior.spreads if prior else np.full(2, SCORING.unknown_spread)
        self._prior_variances = np.outer(spreads, spreads)
        self.means = np.full((len(counts),) * 2, baseline, np.float32)
        self.spreads = np.sqrt(self._kinds @ self._prior_variances @ self._kinds.T).astype(np.float32)
        self.genuine_lead = float(np.mean(SCORING.genuine_lead))
        # Among many people on hard footage, the genuine pairs are too few to show above the impostors' tail.
        self._least_rate = min(SCORING.least_same_rate, SCORING.least_repeats / centres.tracks.sum())
        self.same_rate = min(SCORING.prior_same_rate, 2 / max(float(centres.people.max()), 1))

    def fit(self, likeness: Floats, are_strangers: np.ndarray, own_likeness: Floats) -> None:
        are_open = np.triu(~are_strangers, 1)
        leads = self._leads(likeness)
        for _ in range(_ROUNDS):
            is_impostor = sigmoid(-lead_odds(leads, self.genuine_lead) - float(logit(self.same_rate)))
            is_impostor[are_strangers] = 1
            np.fill_diagonal(is_impostor, 0)
            self._fit_impostors(likeness, is_impostor)
            leads = self._leads(likeness)
            self._fit_genuine(leads[are_open], own_likeness / self.spreads.diagonal()[self._rows])

    def _leads(self, likeness: Floats) -> Floats:
        return (likeness - self.means[self._rows][:, self._rows]) / self.spreads[self._rows][:, self._rows]

    def _fit_impostors(self, likeness: Floats, weights: Floats) -> None:
        """Each pair of conditions leans on all those of its kinds, colour or grey, and those lean on the prior."""

        def total(values: Floats) -> Floats:
            return self._members.T @ values @ self._members / (1 + np.eye(len(self.means)))

        pairs, centred = total(weights), likeness - self._baseline
        first, second = total(weights * centred), total(weights * centred**2)
        means = first / (pairs + SCORING.prior_mean_pairs)
        squares = SCORING.lost_tail * (second - 2 * means * first + means**2 * pairs)
        prior = SCORING.prior_spread_pairs
        kind_squares, kind_pairs = (self._kinds.T @ each @ self._kinds for each in (squares, pairs))
        by_kind = self._kinds @ ((kind_squares + prior * self._prior_variances) / (kind_pairs + prior)) @ self._kinds.T
        self.means = (self._baseline + means).astype(np.float32)
        self.spreads = np.sqrt((squares + prior * by_kind) / (pairs + prior)).astype(np.float32)

    def _fit_genuine(self, leads: Floats, own_leads: Floats) -> None:
        expected = float(np.mean(SCORING.genuine_lead))
        if not np.isnan(own_leads).all():
            expected = float(np.clip(SCORING.genuine_share * np.nanmedian(own_leads), *SCORING.genuine_lead))
        counts, edges = np.histogram(leads.clip(_LEAD_BINS[0], _LEAD_BINS[-1]), _LEAD_BINS)
        middles, rate_prior, lead_prior = (
            (edges[1:] + edges[:-1]) / 2,
            SCORING.prior_rate_pairs,
            SCORING.prior_genuine_pairs,
        )
        for _ in range(_RATE_ROUNDS):
            same = counts * sigmoid(_density_ratio(middles, self.genuine_lead) + logit(self.same_rate))
            self.same_rate = float(same.sum() + rate_prior * SCORING.prior_same_rate) / (counts.sum() + rate_prior)
            self.same_rate = max(self.same_rate, self._least_rate)
            lead = float(same @ middles + lead_prior * expected) / (same.sum() + lead_prior)
            self.genuine_lead = float(np.clip(lead, SCORING.genuine_lead[0], SCORING.highest_genuine_lead))


def _density_ratio(leads: Floats, genuine_lead: float) -> Floats:
    """In logarithms, of one person's leads to impostors', whose long tail would otherwise pass for people."""
    spread = SCORING.genuine_spread
    genuine = -0.5 * ((leads - genuine_lead) / spread) ** 2 - np.log(spread * (2 * np.pi) ** 0.5)
    return genuine - np.interp(leads, *np.transpose(SCORING.impostor_density))


def _balanced(conditions: Ints) -> Ints:
    """A sample in which a quiet camera keeps all its tracks."""
    members = [np.flatnonzero(conditions == each) for each in np.unique(conditions)]
    sizes = np.sort([len(each) for each in members])
    left = SCORING.tracks_measured - np.r_[0, sizes.cumsum()[:-1]]
    most = max(2, int((left / np.arange(len(sizes), 0, -1)).max()))
    return np.sort(np.concatenate([each[evenly(len(each), most)] for each in members]))


def _cohort(signatures: Floats, mixture: _Mixture, people: float) -> Cohort:
    signatures = signatures.astype(np.float16).astype(np.float32)  # as the store keeps them
    usual = float(np.median(Cohort(signatures, mixture.same_rate, 0, 0).look_alikes(signatures)))
    trust = max(people - SCORING.fewest_people, 0) / (people + SCORING.people_for_half_an_allowance)
    return Cohort(signatures, mixture.same_rate, usual, trust / float(mixture.spreads[2:, 2:].mean()))
