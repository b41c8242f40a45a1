"""The pose-priors experiment with its own RGB+HOG descriptor, and a pool learned with no labels."""

import tempfile
from pathlib import Path

import numpy as np

import camreid
from benchmarks.data import clear_crops, footage, unpacked
from camreid.appearance.describing import describe_stills
from camreid.appearance.embedder import load_embedder
from camreid.evaluation.ranking import rank_queries
from camreid.scoring.learners import LEARNERS
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets


def without_labels(scratch: Path) -> None:
    embedder, sides = load_embedder("rgb-hog"), []
    for video in footage("terrace"):
        crops, people = clear_crops(video)
        rows = np.arange(len(crops))
        sides.append(
            (ShotSets(*describe_stills(embedder, crops), np.ones(len(rows)), 0 * rows, rows), np.array(people))
        )
    (first, first_people), (second, second_people) = sides

    def mean_precision(scorer: Scorer) -> float:
        scores, is_right = scorer.scores(first, second), first_people[:, None] == second_people
        both_ways = [
            rank_queries(s, right, np.zeros_like(right))[1] for s, right in ((scores, is_right), (scores.T, is_right.T))
        ]
        return 100 * np.nanmean(np.concatenate(both_ways))

    for video in footage("terrace"):
        with camreid.Store(scratch / f"{video.stem}.db") as store:
            camreid.ingest_videos(store, video, embedder="rgb-hog")
            trained = camreid.train_metric_pool(store)
        print(
            f"learned in {video.stem}: crops across cameras, mAP {mean_precision(Scorer()):.1f} with L2, "
            f"{mean_precision(Scorer(trained.pool)):.1f} with the pool; activated: {trained.is_activated}",
            flush=True,
        )


def papers_experiment(scratch: Path) -> None:
    def viper(pool: Path | bool) -> str:
        scores = camreid.evaluate(
            "viper", unpacked("viper"), embedder="rgb-hog", pool=pool, uses_camera_means=False
        ).closed_set.overall
        return f"{scores.cmc[0]:.1f} / {scores.map:.1f}"

    print("Learned in Market-1501's camera 3; VIPeR rank-1 / mAP\nL2:", viper(False), flush=True)
    for learner in LEARNERS:
        for bins in (1, 3):
            options = {
                "cameras": ["3"],
                "embedder": "rgb-hog",
                "learner": learner,
                "bins": bins,
                "output": scratch / "pool.npz",
            }
            camreid.train_metric_pool(None, "market1501", unpacked("market1501"), **options)
            print(f"{learner}, {'one metric' if bins == 1 else 'pool'}:", viper(scratch / "pool.npz"), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        without_labels(Path(folder))
        papers_experiment(Path(folder))
