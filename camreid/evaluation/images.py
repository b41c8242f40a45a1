"""`eval DATASET`: camreid's own scoring on a standard benchmark."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from camreid.appearance.embedder import load_embedder
from camreid.appearance.impostors import Impostors
from camreid.errors import InputError
from camreid.evaluation import figures
from camreid.evaluation.closed_set import ClosedSet, Trials
from camreid.evaluation.datasets.benchmark import NOBODY
from camreid.evaluation.datasets.catalogue import read_benchmark
from camreid.evaluation.features import camera_means, shots_of
from camreid.evaluation.open_set import OpenSet, Searches
from camreid.models.devices import running_on
from camreid.progress import log
from camreid.scoring.pool import Pool, read_pool, reference_for, shipped_pool
from camreid.scoring.scorer import Scorer
from camreid.video.pictures import check_picture_name


@dataclass(frozen=True)
class Evaluation:
    dataset: str
    protocol: str
    embedder: str
    method: list[str]  # what was used beyond plain cosines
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
    canonical: bool = True,
    rerank: bool = False,
    open_set: bool = False,
    plot: str | Path | None = None,
    picture: str | Path | None = None,
    tsne: str | Path | None = None,
    device: str = "auto",
) -> Evaluation:
    """`pool` is a pool's file, True for the one shipped with the embedder, or False for none."""
    for each in (plot, picture, tsne):
        check_picture_name(each)
    benchmark = read_benchmark(dataset, Path(path))
    if not benchmark.samples:
        raise InputError(f"{path}: too few pictures for this data set's protocol")
    with running_on(device):
        model = load_embedder(embedder, canonical)
        metrics = _pool(pool, model.fingerprint)
        shots = shots_of(benchmark.samples, model, mirror)
    scorer = Scorer(metrics, camera_means(shots) if uses_camera_means else {})
    trials = Trials(benchmark, shots, scorer, rerank)
    closed = trials.run()
    if closed.unanswerable_queries:
        log.warning(
            "%d of %d queries have no possible match, and are left out", closed.unanswerable_queries, closed.queries
        )
    opened = None
    if open_set:
        people = np.array([sample.person for sample in benchmark.samples])
        queries = np.unique(np.concatenate([trial.queries for trial in benchmark.trials]))
        gallery = np.unique(np.concatenate([trial.gallery for trial in benchmark.trials]))
        searches = Searches(shots, people, queries, gallery[people[gallery] != NOBODY], metrics, uses_camera_means)
        opened = searches.errors(Impostors(reference_for(model.fingerprint, metrics)))
    if plot:
        figures.plot_cmc({"all": closed.overall, **closed.by_group}, dataset, Path(plot))
    if picture:
        figures.draw_rankings(benchmark, trials, Path(picture))
    if tsne:
        figures.plot_tsne(benchmark, shots, scorer, dataset, Path(tsne))
    used = {
        "canonical views": model.fusion,
        "metric pool": metrics,
        "camera means": uses_camera_means,
        "mirror images": mirror,
        "re-ranking": rerank,
    }
    method = [name for name, is_used in used.items() if is_used]
    return Evaluation(dataset, benchmark.protocol, model.name, method, len(benchmark.samples), closed, opened)


def _pool(choice: str | Path | bool, fingerprint: str) -> Pool | None:
    if isinstance(choice, bool):
        return shipped_pool(fingerprint) if choice else None
    return read_pool(Path(choice), fingerprint)
