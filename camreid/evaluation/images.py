"""`eval DATASET`: camreid's own scoring on a standard benchmark."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from camreid.appearance.embedder import load_embedder
from camreid.errors import InputError
from camreid.evaluation import figures
from camreid.evaluation.closed_set import ClosedSet, Trials
from camreid.evaluation.datasets.benchmark import NOBODY, Benchmark, Sample
from camreid.evaluation.datasets.catalogue import read_benchmark, read_training_set
from camreid.evaluation.features import shots_of
from camreid.evaluation.open_set import OpenSet, Searches
from camreid.identity.tuning import IDENTITY
from camreid.models.devices import running_on
from camreid.progress import log
from camreid.scoring.pool import read_pool
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets, evenly
from camreid.scoring.site_fitting import learn_appearance
from camreid.scoring.site_pool import NOTHING_SAID, SITE_LEARNER
from camreid.video.pictures import check_picture_name

_UPPER = 0.55  # of a picture's height: about from the head to the hips


@dataclass(frozen=True)
class Evaluation:
    dataset: str
    protocol: str
    embedder: str
    method: list[str]  # what was used beyond plain cosines
    pool: str | None  # learned, shipped or given
    learned_from: str | None  # the pictures, whose labels are never read
    pictures: int
    closed_set: ClosedSet
    open_set: list[OpenSet] | None


def evaluate(
    dataset: str,
    path: str | Path,
    *,
    embedder: str | None = None,
    pool: str | Path | bool = True,
    uses_camera_means: bool = True,
    mirror: bool = True,
    canonical: bool | None = None,
    blank_texture: bool = False,
    upper_body: bool = False,
    rerank: bool = False,
    open_set: bool = False,
    plot: str | Path | None = None,
    picture: str | Path | None = None,
    tsne: str | Path | None = None,
    device: str = "auto",
) -> Evaluation:
    """`pool` is a pool's file, False for none, or True for the shipped one until one learned here does better.

    `uses_camera_means` also covers the impostors that each pair of cameras, and each picture, is measured against.
    `blank_texture` makes every texture flat grey. `upper_body` keeps only the top 55% of each query.
    """
    if open_set and not uses_camera_means:
        raise InputError(
            "an open-set test needs each camera's mean and impostors; leave out --no-camera-means and --plain"
        )
    for each in (plot, picture, tsne):
        check_picture_name(each)
    benchmark = read_benchmark(dataset, Path(path))
    if not benchmark.samples:
        raise InputError(f"{path}: too few pictures for this data set's protocol")
    with running_on(device):
        model = load_embedder(embedder, (blank_texture or None) if canonical is None else canonical)
        if blank_texture:
            if not model.fusion:
                raise InputError(f"--blank-texture needs canonical views, and {model.name} has none")
            model = replace(model, fusion=replace(model.fusion, is_blank=True))
        chosen = pool if isinstance(pool, bool) else read_pool(Path(pool), model.fingerprint)
        shots, learned_from = shots_of(benchmark.samples, model, mirror), None
        queries, asked = np.unique(np.concatenate([trial.queries for trial in benchmark.trials])), None
        if upper_body:
            asked = shots.with_rows(queries, shots_of([benchmark.samples[at] for at in queries], model, mirror, _UPPER))
        if chosen is True or uses_camera_means:
            lesson, learned_from = _to_learn_from(
                dataset, Path(path), benchmark, shots, partial(shots_of, embedder=model, mirror=mirror)
            )
            appearance = learn_appearance(lesson, NOTHING_SAID, model.fingerprint, chosen)
            chosen = appearance.scorer.pool or False
    assert chosen is not True
    scorer = appearance.scorer if uses_camera_means else Scorer(chosen or None)
    trials = Trials(benchmark, shots, appearance.scores if uses_camera_means else scorer.scores, rerank, asked)
    closed = trials.run()
    if closed.unanswerable_queries:
        log.warning(
            "%d of %d queries have no possible match, and are left out", closed.unanswerable_queries, closed.queries
        )
    opened = None
    if open_set:
        people = np.array([sample.person for sample in benchmark.samples])
        gallery = np.unique(np.concatenate([trial.gallery for trial in benchmark.trials]))
        opened = Searches(shots, people, queries, gallery[people[gallery] != NOBODY], appearance, asked).errors()
    if plot:
        figures.plot_cmc({"all": closed.overall, **closed.by_group}, dataset, Path(plot))
    if picture:
        figures.draw_rankings(benchmark, trials, Path(picture))
    if tsne:
        figures.plot_tsne(benchmark, shots, scorer, dataset, Path(tsne))
    used = {
        "blank views" if blank_texture else "canonical views": model.fusion,
        "metric pool": scorer.pool,
        "camera means": uses_camera_means,
        "mirror images": mirror,
        "re-ranking": rerank,
    }
    method = [name for name, is_used in used.items() if is_used]
    pool_used = None
    if scorer.pool:
        pool_used = "given" if pool is not True else "learned" if scorer.pool.learner == SITE_LEARNER else "shipped"
    protocol = benchmark.protocol + f"; only the upper {_UPPER:.0%} of each query" * upper_body
    about = dataset, protocol, model.name, method, pool_used, learned_from, len(benchmark.samples)
    return Evaluation(*about, closed, opened)


def _to_learn_from(
    dataset: str, path: Path, benchmark: Benchmark, shots: ShotSets, describe: Callable[[list[Sample]], ShotSets]
) -> tuple[ShotSets, str]:
    """The training split, if there is one and it was taken by the same cameras. Else all the pictures."""
    cameras, training = sorted({sample.camera for sample in benchmark.samples}), []
    if dataset != "folders":
        with suppress(InputError):
            training = [sample for sample in read_training_set(dataset, path) if sample.camera in cameras]
    if {sample.camera for sample in training} == set(cameras):
        return describe(
            [training[row] for row in evenly(len(training), IDENTITY.most_tracks)]
        ), "the training split's pictures"
    return shots.regroup(evenly(len(shots), IDENTITY.most_tracks)), "all the pictures given"
