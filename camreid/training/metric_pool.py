"""`train-metric-pool`: learn a pool, test it on people it has not seen, and use it only if it helps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from camreid.appearance.embedder import load_embedder
from camreid.appearance.vectors import unit
from camreid.errors import InputError
from camreid.evaluation.ranking import rank_queries
from camreid.files import atomic_file
from camreid.scoring.learners import LEARNERS
from camreid.scoring.pool import Pool, shipped_pool
from camreid.scoring.pool_fitting import THIN_BIN_PAIRS, PoolFit
from camreid.scoring.scorer import Scorer
from camreid.scoring.stored import embedder_for
from camreid.site.pool_choice import active_pool, use_pool
from camreid.store import settings
from camreid.store.database import Store
from camreid.training import pool_data
from camreid.training.pool_data import PoolData
from camreid.types import Ints

_STRENGTHS = 0.15, 0.3, 0.5, 0.7, 0.85, 0.95, 1.0
_MOST_QUERIES = 1500
_FEWEST_IMPOSTORS = 9  # people held out


@dataclass(frozen=True)
class TrainedPool:
    pool: Pool
    strength: float
    # Mean average precision, in percent, on people who were neither learned from nor used to choose the strength.
    held_out_plain: float
    held_out_before: float | None  # with the pool that was in use
    held_out: float
    is_better: bool
    is_activated: bool


def train_metric_pool(
    store: Store | None,
    dataset: str | None = None,
    path: str | Path | None = None,
    *,
    cameras: Sequence[str] = (),
    embedder: str | None = None,
    learner: str = "kissme",
    bins: int = 3,
    strength: float | None = None,
    output: str | Path | None = None,
) -> TrainedPool:
    """Learn from a labelled data set if one is named, else from the store. A store is given a better pool."""
    if learner not in LEARNERS or not 1 <= bins <= 12:
        raise InputError(f"the learner must be one of {', '.join(LEARNERS)}, and the bins from 1 to 12")
    if store:
        with store.read() as db:
            stored = settings.embedder(db)
        before = active_pool(store)
        if not stored:
            raise InputError(f"{store}: has no footage yet; ingest some, or name a labelled data set and --output")
    model = embedder_for(store, embedder) if store else load_embedder(embedder)
    if dataset and path:
        data = pool_data.from_dataset(dataset, Path(path), cameras, model)
        before = before if store else shipped_pool(model.fingerprint)
    elif store:
        with store.read() as db:
            data = pool_data.from_store(db, cameras)
    else:
        raise InputError("name a store, or a labelled data set and its path")

    trained = learn_pool(
        data,
        model.crop_fingerprint,
        learner,
        bins,
        strength,
        before,
        model.fusion.crop_dimensions if model.fusion else None,
    )
    if output:
        with store.output_file(Path(output)) if store else atomic_file(Path(output)) as scratch:
            scratch.write_bytes(trained.pool.to_bytes())
    if store and trained.is_better:
        use_pool(store, trained.pool)
    return replace(trained, is_activated=bool(store and trained.is_better))


def learn_pool(
    data: PoolData,
    fingerprint: str,
    learner: str,
    bins: int,
    strength: float | None,
    before: Pool | None,
    crop_dimensions: int | None = None,
) -> TrainedPool:
    crops = (
        replace(data.shots, vectors=unit(data.shots.vectors[:, :crop_dimensions])) if crop_dimensions else data.shots
    )
    fifths = np.random.default_rng(0).permutation(len(data.are_strangers))[data.owners] % 5
    training, choosing, testing = (np.flatnonzero(part) for part in (fifths < 3, fifths == 3, fifths == 4))

    def fit(rows: Ints) -> PoolFit:
        pairs = data.pairs(rows)
        if min(len(pairs.same), len(pairs.different)) < THIN_BIN_PAIRS or not len(choosing) or not len(testing):
            raise InputError(
                f"too little to learn from: {len(pairs.same)} pairs of one person and {len(pairs.different)} of "
                f"two, after holding some out; each needs {THIN_BIN_PAIRS}"
            )
        return PoolFit(crops, pairs, fingerprint, LEARNERS[learner], bins)

    trial = fit(training)
    if strength is None:
        strength = max(_STRENGTHS, key=lambda each: _precision(data, choosing, trial.pool(each, learner)))
    tested = trial.pool(strength, learner)
    plain, learned = _precision(data, testing, None), _precision(data, testing, tested)
    earlier = _precision(data, testing, before) if before else None
    everyone = np.arange(len(data.owners))
    pool = fit(everyone).pool(strength, learner)
    if data.is_labelled:  # it then serves as the prior of an embedder that ships with none
        held_out = data.shots.regroup(testing[:: 1 + len(testing) // _MOST_QUERIES])
        owners = data.owners[testing[:: 1 + len(testing) // _MOST_QUERIES]]
        impostors = Scorer(tested).scores(held_out, held_out)[owners[:, None] != owners]
        if len(np.unique(owners)) >= _FEWEST_IMPOSTORS:
            pool = replace(pool, reference=np.array([impostors.mean(), impostors.std(), 0, 0]))
    return TrainedPool(pool, strength, plain, earlier, learned, learned >= max(plain, earlier or 0), False)


def _precision(data: PoolData, rows: Ints, pool: Pool | None) -> float:
    """Each of these shots in turn seeks its owner's others, among those of everyone known to be someone else."""
    queries = rows[:: 1 + len(rows) // _MOST_QUERIES]
    # A few tracks share too few moments to be each other's only strangers.
    gallery = rows if data.is_labelled else np.arange(len(data.owners))
    scores = Scorer(pool).scores(data.shots.regroup(queries), data.shots.regroup(gallery))
    is_right = data.owners[queries, None] == data.owners[gallery]
    is_stranger = data.are_strangers[np.ix_(data.owners[queries], data.owners[gallery])]
    _, precisions = rank_queries(scores, is_right, (queries[:, None] == gallery) | ~(is_right | is_stranger))
    precisions = precisions[is_stranger.any(axis=1) & ~np.isnan(precisions)]
    if not len(precisions):
        raise InputError("too little to test on: none of the people held out was seen twice and beside another")
    return round(100 * float(precisions.mean()), 2)
