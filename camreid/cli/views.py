from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, EmbedderName, Reason
from camreid.cli.output import say


def views(
    subjects: Annotated[
        list[str], typer.Argument(metavar="WHO", help="Crops of one person each, track:ID or person:ID.")
    ],
    output: Annotated[Path, typer.Option(metavar="FILE", help="The picture to write.")] = Path("views.png"),
    embedder: EmbedderName = None,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Draw a person beside their fitted mesh, texture, canonical views and the fusion's attention."""
    with camreid.Store(db) as store:
        say(f"Wrote {camreid.draw_views(store, subjects, output, embedder, reason)}")
