"""Pictures of an evaluation."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

import cv2
import numpy as np

from camreid.errors import InputError
from camreid.evaluation.closed_set import RankScores, Trials
from camreid.evaluation.datasets.benchmark import NOBODY, Benchmark, Trial
from camreid.evaluation.features import picture_of
from camreid.files import atomic_file
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets
from camreid.types import Picture
from camreid.video.pictures import resize

_PLOTTED_RANKS = 20
_TSNE_PEOPLE = 200
_SHOWN_QUERIES, _SHOWN_ANSWERS = 10, 10
_RIGHT, _WRONG, _WHITE = (60, 170, 30), (40, 40, 220), (255, 255, 255)


def plot_cmc(curves: Mapping[str, RankScores], title: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((7, 4.5), dpi=130, layout="constrained")
    axes = figure.subplots(subplot_kw={"xlabel": "Rank", "ylabel": "Queries matched (%)", "title": title})
    ranks = np.arange(1, _PLOTTED_RANKS + 1)
    for name, scores in curves.items():
        mean, spread = np.array([scores.cmc, scores.cmc_spread])[:, :_PLOTTED_RANKS]
        axes.plot(ranks, mean, marker=".", label=f"{name}: rank-1 {mean[0]:.1f}, mAP {scores.map:.1f}")
        axes.fill_between(ranks, mean - spread, np.minimum(mean + spread, 100), alpha=0.12)
    axes.set_xticks([1, 5, 10, 15, 20])
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right", fontsize="small" if len(curves) < 10 else "xx-small")
    with atomic_file(path) as scratch:
        figure.savefig(scratch)


def plot_tsne(benchmark: Benchmark, shots: ShotSets, scorer: Scorer, title: str, path: Path) -> None:
    """The 3D-VAN paper's Figure 5: some people, each from two cameras. A short line joins each pair."""
    from matplotlib.collections import LineCollection
    from matplotlib.figure import Figure
    from sklearn.manifold import TSNE

    seen: dict[str, dict[str, int]] = defaultdict(dict)
    for row, sample in enumerate(benchmark.samples):
        seen[sample.person].setdefault(sample.camera if sample.camera != "unknown" else str(row), row)
    pairs = [sorted(rows.items())[:2] for person, rows in seen.items() if person != NOBODY and len(rows) > 1]
    if len(pairs) < 3:
        raise InputError("a t-SNE picture needs three people who were each seen by two cameras")
    chosen = shots.regroup(np.array([row for pair in pairs[:_TSNE_PEOPLE] for _, row in pair]))
    scores = scorer.scores(chosen, chosen)
    distances = np.maximum(scores.diagonal()[:, None] + scores.diagonal() - scores - scores.T, 0) ** 0.5
    tsne = TSNE(metric="precomputed", init="random", perplexity=min(10, len(pairs)), random_state=0)
    points = tsne.fit_transform(distances).reshape(-1, 2, 2)
    figure = Figure((6.5, 6.5), dpi=130, layout="constrained")
    axes = figure.subplots(subplot_kw={"title": f"{title}: {len(points)} people", "xticks": [], "yticks": []})
    axes.add_collection(LineCollection(list(points), colors="0.7", linewidths=0.6, zorder=0))
    for side, (label, colour) in enumerate((("first camera", "darkorange"), ("second camera", "darkviolet"))):
        axes.scatter(points[:, side, 0], points[:, side, 1], s=14, color=colour, label=label)
    axes.legend()
    with atomic_file(path) as scratch:
        figure.savefig(scratch)


def draw_rankings(benchmark: Benchmark, trials: Trials, path: Path) -> None:
    """A row for each of some evenly spaced queries: the query, then its best answers, green where right."""
    asked = [
        (trial, query)
        for trial in benchmark.trials
        if trial.split == 0 and len(trial.gallery)
        for query in trial.queries
    ]
    shown: dict[int, tuple[Trial, list[int]]] = {}
    for trial, query in asked[:: max(1, len(asked) // _SHOWN_QUERIES)][:_SHOWN_QUERIES]:
        shown.setdefault(id(trial), (trial, []))[1].append(query)

    def tile(row: int, colour: tuple[int, int, int]) -> Picture:
        framed = cv2.copyMakeBorder(
            resize(picture_of(benchmark.samples[row]), 56, 128), 3, 3, 3, 3, cv2.BORDER_CONSTANT, value=colour
        )
        return cv2.copyMakeBorder(framed, 2, 2, 2, 2, cv2.BORDER_CONSTANT, value=_WHITE)

    sheet = []
    for trial, queries in shown.values():
        for rows, scores, is_right, is_ignored in trials.answers(trial):
            for at in np.flatnonzero(np.isin(rows, queries)):
                best = [answer for answer in np.argsort(-scores[at]) if not is_ignored[at, answer]][:_SHOWN_ANSWERS]
                tiles = [
                    tile(rows[at], _WHITE),
                    *(tile(trial.gallery[a], _RIGHT if is_right[at, a] else _WRONG) for a in best),
                ]
                sheet.append(np.hstack(tiles + [np.full_like(tiles[0], 255)] * (_SHOWN_ANSWERS - len(best))))
    with atomic_file(path) as scratch:
        scratch.write_bytes(cv2.imencode(path.suffix, np.vstack(sheet))[1].tobytes())
