"""A metric pool for a site's own cameras, learned from its surest links and tested on people held out."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations

import numpy as np

from camreid.appearance.vectors import unit
from camreid.scoring.learners import shrunk_kissme
from camreid.scoring.odds import AppearanceModel
from camreid.scoring.pool import Pool
from camreid.scoring.pool_fitting import Pairs, PoolFit
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets, evenly
from camreid.scoring.tuning import SCORING
from camreid.types import Floats, Ints

SITE_LEARNER = "site kissme"
_POSE_BINS = 3
_SHOT_PAIRS_PER_LINK = 4
_RIVALS = 0.005, 0.02  # ranks, as shares of the tracks


@dataclass(frozen=True)
class Said:
    """Pairs of sets that need no guessing: what users said, and who was seen together."""

    same: Ints
    strangers: Ints


NOTHING_SAID = Said(np.empty((0, 2), int), np.empty((0, 2), int))


def learn_site_pool(shots: ShotSets, model: AppearanceModel, said: Said, embedder: str, crop_size: int) -> Pool | None:
    """None where there is too little to learn from, or the model's own pool does as well."""
    if len(shots) < 2 * SCORING.fewest_links or len(np.unique(shots.cameras)) < 2:
        return None
    leads = model.leads(shots, shots)
    leads[*said.strangers.T] = leads[*said.strangers.T[::-1]] = -np.inf
    cameras = shots.cameras[shots.starts]
    links = np.unique(np.sort(np.vstack([_surest_links(leads, cameras), said.same]), axis=1), axis=0)
    del leads
    if len(links) < SCORING.fewest_links:
        return None
    fit = _Fit(shots, model, embedder, crop_size)
    folds = _people(links, len(shots)) % SCORING.folds
    gains = np.concatenate(
        [fit.gains(links[folds[links[:, 0]] != fold], np.flatnonzero(folds == fold)) for fold in range(SCORING.folds)]
    )
    if len(gains) < 2:
        return None
    best = int(gains.mean(axis=0).argmax())
    is_better = gains[:, best].mean() > gains[:, best].std() / len(gains) ** 0.5
    return fit.pool(links, SCORING.shrinkages[best]) if is_better else None


def _surest_links(leads: Floats, cameras: Ints) -> Ints:
    """Tracks of two cameras, each of which is the other's best there."""
    members = [np.flatnonzero(cameras == camera) for camera in np.unique(cameras)]
    best = np.array([each[leads[each].argmax(axis=0)] for each in members])
    links = [np.empty((0, 2), int)]
    for first, second in permutations(range(len(members)), 2):
        own, other = members[first], best[second, members[first]]
        is_sure = (best[first, other] == own) & (leads[own, other] > SCORING.surest_lead) & (own < other)
        links.append(np.column_stack([own, other])[is_sure])
    return np.vstack(links)


def _people(links: Ints, count: int) -> Ints:
    """A number for each set, shared along the links."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    return connected_components(coo_array((np.ones(len(links)), links.T), (count, count)), directed=False)[1]


class _Fit:
    """Learns on top of the model's pooled metric, so that what the shipped pool knows is kept."""

    def __init__(self, shots: ShotSets, model: AppearanceModel, embedder: str, crop_size: int) -> None:
        self._shots, self._model, self._embedder = shots, model, embedder
        before = model.scorer.pool
        self._projection = before.basis @ before.roots[0] if before else np.eye(crop_size, dtype=np.float32)
        crops, canonical = np.hsplit(model.scorer.centred(shots), [crop_size])
        self._points, self._canonical = replace(shots, vectors=unit(crops @ self._projection)), unit(canonical)
        self._centre = unit(shots.vectors[:, :crop_size]).mean(axis=0)
        self._before = self._signatures(model.scorer)

    def pool(self, links: Ints, shrinkage: float, bins: int = _POSE_BINS) -> Pool:
        random, shots = np.random.default_rng(0), self._shots
        sizes = np.diff(np.r_[shots.starts, len(shots.sets)])
        repeats = np.minimum(sizes[links].prod(axis=1), _SHOT_PAIRS_PER_LINK)
        sets = random.permutation(np.repeat(links, repeats, axis=0))[: SCORING.most_shot_pairs]
        same = shots.starts[sets] + random.integers(sizes[sets])
        different = np.column_stack([same[:, 0], random.permutation(same[:, 1])])
        learner = partial(shrunk_kissme, shrinkage=shrinkage)
        pool = PoolFit(self._points, Pairs(same, different), self._embedder, learner, bins).pool(1, SITE_LEARNER)
        if self._canonical.size:
            values, axes = np.linalg.eigh(learner(self._canonical, same, different))
            pool = replace(pool, canonical_root=((axes * np.sqrt(values.clip(0))) @ axes.T).astype(np.float32))
        return replace(pool, centre=self._centre, basis=self._projection @ pool.basis)

    def gains(self, links: Ints, held_out: Ints) -> Floats:
        """(tracks, shrinkages): how much further each track's likeliest other sighting stands out from its rivals."""
        rows = held_out[evenly(len(held_out), SCORING.tracks_held_out)]
        if not len(rows) or len(links) < SCORING.fewest_links // 2:
            return np.empty((0, len(SCORING.shrinkages)))
        cameras = self._shots.cameras[self._shots.starts]
        scorers = (Scorer(self.pool(links, each, bins=1), self._model.centres) for each in SCORING.shrinkages)
        likeness = np.array([each[rows] @ each.T for each in (self._before, *map(self._signatures, scorers))])
        leads = np.where(cameras[rows, None] != cameras, likeness / likeness.std(axis=(1, 2), keepdims=True), 0)
        # Old and new have an equal say in who that is; else the pairs would favour the metric that chose them.
        agreed = (leads[0] + leads[1:].mean(axis=0)) / 2
        first, last = (int(share * len(cameras)) + 1 for share in _RIVALS)
        rivals = np.sort(leads, axis=2)[..., ::-1][..., first : last + 1].mean(axis=2)
        margins = (leads[:, np.arange(len(rows)), agreed.argmax(axis=1)] - rivals)[
            :, agreed.max(axis=1) > SCORING.surest_lead
        ]
        return (margins[1:] - margins[0]).T

    def _signatures(self, scorer: Scorer) -> Floats:
        return unit(self._shots.averaged(scorer.projected(self._shots)))
