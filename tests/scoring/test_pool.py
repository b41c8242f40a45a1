import io
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from camreid.appearance.vectors import unit
from camreid.errors import InputError
from camreid.scoring.learners import LEARNERS, kissme
from camreid.scoring.pool import Pool, shipped_pool
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets
from camreid.training import metric_pool
from camreid.training.metric_pool import learn_pool
from camreid.training.pool_data import PoolData, from_store
from tests.conftest import needs_python_3_14
from tests.scenes import HUES, Walk, film

ARROWS = np.array([[0.9, 0], [0, 0.9], [-0.9, 0]])  # front, side, back


def posed_people(count=120, backs=True):
    """Twelve numbers say who it is, but each pose drowns a different four of them in noise."""
    random = np.random.default_rng(0)
    owners, poses = np.repeat(np.arange(count), 6), np.tile(np.arange(6) % (3 if backs else 2), count)
    noise = random.normal(size=(len(owners), 16)) * np.where(np.arange(16) // 4 == poses[:, None], 2.5, 0.25)
    noise[:, 12:] *= 10
    vectors = unit(np.pad(random.normal(size=(count, 12)), ((0, 0), (0, 4)))[owners] + noise).astype(np.float32)
    rows = np.arange(len(owners))
    shots = ShotSets(vectors, ARROWS[poses], np.ones(len(rows)), 0 * rows, rows)
    return PoolData(shots, owners, ~np.eye(count, dtype=bool), True, np.array([0]))


@pytest.mark.parametrize(
    "learner", [pytest.param(name, marks=[needs_python_3_14] * (name in ("itml", "lmnn"))) for name in LEARNERS]
)
def test_every_learner_beats_plain_cosine(learner):
    trained = learn_pool(posed_people(), "e", learner, 3, None, None)
    assert trained.held_out > trained.held_out_plain + 5 and trained.is_better


def test_a_pool_beats_one_metric_where_poses_differ():
    single, pool = (learn_pool(posed_people(300), "e", "kissme", bins, None, None) for bins in (1, 3))
    assert (len(single.pool.roots), len(pool.pool.roots)) == (1, 1 + 6)
    assert pool.held_out > single.held_out + 3


def test_kissme_is_the_difference_of_inverse_covariances():
    points = np.array([[0, 0], [1, 0], [0, 2], [4, 0], [0, 2.0]])
    metric = kissme(points, np.array([[0, 1], [0, 2]]), np.array([[0, 3], [0, 4]]))
    same, different = np.array([0.5, 2]) + 0.05 * 1.25, np.array([8, 2]) + 0.05 * 5
    assert metric == pytest.approx(np.diag(1 / same - 1 / different))


def test_thin_bins_and_unknown_facings_use_the_pooled_metric():
    pool = learn_pool(posed_people(backs=False), "e", "kissme", 3, None, None).pool
    assert [pool.metric_name(0, other) for other in range(4)] == ["front/front", "front/side", "pooled", "pooled"]


def test_strangers_score_alike_under_every_metric():
    data = posed_people(300)
    scores = Scorer(learn_pool(data, "e", "kissme", 3, 1, None).pool).scores(data.shots, data.shots)
    poses, strangers = np.arange(len(scores)) % 3, data.owners[:, None] != data.owners
    parts = [scores[strangers & np.outer(poses == a, poses == b)] for a in range(3) for b in range(3)]
    assert np.ptp([part.mean() for part in parts]) < 0.03 and np.ptp([part.std() for part in parts]) < 0.03


def test_a_sets_score_is_the_weighted_mean_over_its_shots():
    data = posed_people()
    scorer = Scorer(learn_pool(data, "e", "kissme", 3, None, None).pool)
    shots = replace(data.shots, weights=np.linspace(0.1, 1, len(data.owners)))
    first, second = np.arange(5), np.arange(7, 11)
    pairwise = scorer.scores(shots.regroup(first), shots.regroup(second))
    whole = scorer.scores(shots.regroup(first, 0 * first), shots.regroup(second, 0 * second))
    assert whole.item() == pytest.approx(
        np.average(pairwise, weights=np.outer(shots.weights[first], shots.weights[second])), abs=1e-5
    )


def test_pairs_come_from_one_camera():
    data = posed_people()
    data = replace(data, shots=replace(data.shots, cameras=np.arange(len(data.owners)) % 2), cameras=np.array([1]))
    pairs = data.pairs(np.arange(len(data.owners)))
    assert (pairs.same % 2 == 1).all() and (pairs.different % 2 == 1).all() and len(pairs.same) == 120 * 3
    assert (np.diff(data.owners[pairs.same]) == 0).all() and (np.diff(data.owners[pairs.different]) != 0).all()


def test_pools_are_plain_arrays():
    pool = shipped_pool("person-reidentification-retail-0277")
    assert (pool.bin_count, len(pool.roots)) == (3, 7)
    arrays = dict(np.load(io.BytesIO(pool.to_bytes()), allow_pickle=False))
    for change in (
        {"roots": np.array([print], object)},
        {"metric_of": pool.metric_of + 9},
        {"scales": pool.scales * np.nan},
    ):
        np.savez("bad.npz", **arrays | change)
        with pytest.raises(InputError, match="not a camreid metric pool"):
            Pool.from_bytes(Path("bad.npz").read_bytes(), "bad.npz")


@pytest.fixture
def busy(cli, tmp_path):
    walks = [Walk(list(HUES)[n % 6], 3 * n, 3 * n + 5.5, feet=90 + 95 * (n % 2)) for n in range(20)]
    cli("ingest video", film(tmp_path / "v.mp4", walks, 64, fps=5))


def test_a_store_needs_no_labels(cli, store, busy):
    with store.read() as db:
        data = from_store(db, ())
    assert np.argwhere(data.are_strangers).tolist() == sorted(
        [[n, n + 1] for n in range(19)] + [[n + 1, n] for n in range(19)]
    )
    printed = cli("train-metric-pool").out
    assert "same-person pairs" in printed and "with no pool" in printed and "now uses this pool" in printed

    def metrics():
        return {
            t["metric"] for t in cli("match --format json --explain --query track:1").json["results"][0]["explanation"]
        }

    cli("pool export p.npz")
    cli("pool reset")
    assert metrics() == {"cosine"}
    cli("pool import p.npz")
    assert "cosine" not in metrics()
    other = Path(metric_pool.__file__).parents[2] / "weights" / "pool-person-reidentification-retail-0277.npz"
    assert "not for rgb-hog" in cli("pool import", other, status=1).err


def test_a_pool_that_scores_worse_is_not_activated(cli, busy, monkeypatch):
    monkeypatch.setitem(
        LEARNERS, "kissme", lambda points, *_: np.diag(np.arange(points.shape[1]) == points.shape[1] - 1.0) * 1.0
    )
    assert "not activated" in cli("train-metric-pool --strength 1").out
    assert "No pool" in cli("pool show").out


def test_too_little_footage_says_so(cli, site):
    assert "too little" in cli("train-metric-pool", status=1).err
