from dataclasses import asdict, astuple
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.options import Db, Device, DeviceChoice, Format, IdKind, Ids, OutputFormat, group
from camreid.cli.output import print_csv, print_json, print_records, print_table, say

if TYPE_CHECKING:
    from camreid.evaluation.closed_set import RankScores

app = group("Score camreid against ground truth.")

DATASETS = {
    "market1501": "Market-1501",
    "msmt17": "MSMT17",
    "dukemtmc": "DukeMTMC-reID, which its authors have withdrawn",
    "cuhk02": "CUHK02",
    "cuhk03": "CUHK03-NP",
    "cuhk-sysu": "CUHK-SYSU",
    "viper": "VIPeR",
    "grid": "GRID",
    "ilids": "QMUL i-LIDS",
    "prid": "PRID 2011",
    "saivt": "SAIVT-SoftBio",
    "prsa1060": "PRSA-1060",
    "folders": "a folder of pictures for each person",
}
_RANKS = 1, 5, 10, 20
_FIGURES = *(f"rank{rank}" for rank in _RANKS), "map"


@app.command()
def tracks(
    truth: Annotated[Path, typer.Argument(metavar="GT_DIR", help="MOTChallenge files, named after the videos.")],
    ids: IdKind = Ids.track,
    iou: Annotated[
        float | None, typer.Option(min=0.01, max=1, help="Least overlap for IDF1. Default: 0.5; 0.3 for people.")
    ] = None,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """Score the store's tracks or people: HOTA and IDF1, in percent."""
    with camreid.Store(db) as store:
        result = camreid.evaluate_tracks(store, truth, ids.value, iou)
    if output is Format.json:
        print_json({**asdict(result.overall), "iou": result.iou, "videos": result.videos})
        return
    named = [*result.videos.items(), ("overall", result.overall)]
    rows = [(name, *(round(value, 1) for value in astuple(scores))) for name, scores in named]
    print_records("videos", ("video", "HOTA", "DetA", "AssA", "IDF1", "IDP", "IDR"), rows, output)


@app.command()
def people(
    truth: Annotated[
        Path, typer.Argument(help="A CSV file of labelled boxes, or of imported tracks and their people.")
    ],
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """Score who is who: IDF1, precision and recall, and how true the links' probabilities are."""
    with camreid.Store(db) as store:
        result = camreid.evaluate_people(store, truth)
    if output is Format.json:
        print_json(result)
    elif output is Format.csv:
        print_csv(list(vars(result))[:-2], [astuple(result)[:-2]])
    else:
        figures = (f"{each:.1f}" for each in (result.idf1, result.precision, result.recall))
        print_table(
            ("IDF1", "precision", "recall", "people", "true people"), [(*figures, result.people, result.true_people)]
        )
        say("")
        bands = [
            (f"{b.least:g} to {b.most:g}", b.links, _percent(b.stated), _percent(b.right)) for b in result.calibration
        ]
        print_table(("probability", "links", "stated", "right"), bands)


def _percent(value: float | None) -> str:
    return "" if value is None else f"{value:.1f}%"


def _images(
    context: typer.Context,
    path: Annotated[Path, typer.Argument(help="The data set's folder.")],
    embedder: Annotated[str | None, typer.Option(metavar="NAME", help="Default: 0277.")] = None,
    pool: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A pool to use in place of the shipped one.")
    ] = None,
    no_pool: Annotated[bool, typer.Option("--no-pool", help="Use no metric pool, shipped or learned.")] = False,
    canonical: Annotated[
        bool | None, typer.Option("--canonical/--no-canonical", help="Use canonical views. Default: with builtin only.")
    ] = None,
    blank_texture: Annotated[
        bool, typer.Option("--blank-texture", help="Give the canonical views a flat grey texture, as a control.")
    ] = False,
    upper_body: Annotated[bool, typer.Option("--upper-body", help="Keep only the upper 55% of each query.")] = False,
    no_camera_means: Annotated[
        bool, typer.Option("--no-camera-means", help="Use no camera's mean or impostors, as the papers do.")
    ] = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="Plain cosine: no canonical views, pool, camera means or mirror images.")
    ] = False,
    rerank: Annotated[bool, typer.Option("--rerank", help="Add k-reciprocal re-ranking.")] = False,
    open_set: Annotated[
        bool, typer.Option("--open-set", help="Also test with people missing from the gallery.")
    ] = False,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the CMC curve as a picture.")] = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write some ranked results as a picture.")
    ] = None,
    tsne: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a t-SNE picture of 200 people.")] = None,
    device: DeviceChoice = Device.auto,
    output: OutputFormat = Format.table,
) -> None:
    if pool and (no_pool or plain):
        raise typer.BadParameter("--pool cannot go with --no-pool or --plain")
    result = camreid.evaluate(
        str(context.info_name),
        path,
        embedder=embedder,
        pool=pool or not (no_pool or plain),
        uses_camera_means=not (no_camera_means or plain),
        mirror=not plain,
        canonical=False if plain else canonical,
        blank_texture=blank_texture,
        upper_body=upper_body,
        rerank=rerank,
        open_set=open_set,
        plot=plot,
        picture=picture,
        tsne=tsne,
        device=device.value,
    )
    closed = result.closed_set
    if output is Format.json:
        about = {name: value for name, value in vars(result).items() if name != "closed_set"}
        counts = {"queries": closed.queries, "unanswerable_queries": closed.unanswerable_queries}
        pairs = {name: _figures(scores) for name, scores in closed.by_group.items()}
        print_json({**_figures(closed.overall), **counts, **about, "camera_pairs": pairs, "cmc": closed.overall.cmc})
        return
    named = {"all": _figures(closed.overall)} | {name: _figures(scores) for name, scores in closed.by_group.items()}
    if output is Format.csv:
        print_csv(("cameras", *named["all"]), [(name, *figures.values()) for name, figures in named.items()])
        return
    say(f"{result.dataset}: {result.protocol}")
    say(f"{result.embedder} with {', '.join(result.method) or 'plain cosine'}; {closed.queries} queries")
    if result.learned_from:
        kept = {"learned": ", the pool included", "shipped": "; the shipped pool was kept"}.get(result.pool or "", "")
        say(f"Learned without labels from {result.learned_from}{kept}.")
    pattern = "{:.1f} ± {:.1f}" if closed.overall.splits > 1 else "{:.1f}"
    rows = [(name, *(pattern.format(f[key], f[f"{key}_spread"]) for key in _FIGURES)) for name, f in named.items()]
    print_table(("cameras", "rank-1", "rank-5", "rank-10", "rank-20", "mAP"), rows)
    if result.open_set:
        say("")
        errors = [
            (
                r.gallery_people,
                f"{r.threshold:.2f}",
                *map(_percent, (r.false_matches, r.misses, r.sure_stated, r.sure_right)),
            )
            for r in result.open_set
        ]
        print_table(
            ("people stored", "threshold", "false matches", "misses", "stated, at 0.9 or more", "right"), errors
        )


def _figures(scores: RankScores) -> dict[str, float]:
    means = [*(scores.cmc[rank - 1] for rank in _RANKS), scores.map]
    spreads = [*(scores.cmc_spread[rank - 1] for rank in _RANKS), scores.map_spread]
    return dict(zip(_FIGURES, means, strict=True)) | {f"{n}_spread": s for n, s in zip(_FIGURES, spreads, strict=True)}


for _name, _title in DATASETS.items():
    app.command(_name, help=f"CMC and mAP on {_title}.")(_images)
