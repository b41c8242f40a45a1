from dataclasses import asdict, astuple
from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Format, IdKind, Ids, OutputFormat, group
from camreid.cli.output import print_json, print_records

app = group("Score camreid against ground truth.")


@app.command()
def tracks(
    truth: Annotated[
        Path, typer.Argument(metavar="GT_DIR", help="MOTChallenge files, named after the videos.")
    ],
    ids: IdKind = Ids.track,
    iou: Annotated[
        float | None,
        typer.Option(min=0.01, max=1, help="Least overlap for IDF1. Default: 0.5; 0.3 for people."),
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
