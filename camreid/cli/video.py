from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Reason, group
from camreid.cli.output import counted, say
from camreid.progress import log

app = group("Correct a stored video's camera, time or place on disk.")


@app.command()
def place(
    video: Annotated[str, typer.Argument(help="Its path, name or SHA-256.")],
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="The camera that it belongs to.")] = None,
    start: Annotated[str | None, typer.Option(metavar="TIME", help="When it really starts.")] = None,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Give a video another camera or start, and link its people afresh. The file is not needed."""
    with camreid.Store(db) as store:
        changed = camreid.place_video(store, video, camera=camera, start=start, reason=reason)
    say(f"Corrected {video}." if changed else f"{video} was there already.")


@app.command()
def relocate(
    folders: Annotated[list[Path], typer.Argument(metavar="FOLDER", help="Where the footage is now.")],
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Point the store at footage that has moved. Files are recognised by their SHA-256."""
    with camreid.Store(db) as store:
        result = camreid.relocate_footage(store, folders, reason=reason)
    for old, new in result.moved:
        say(f"{old} is now {new}")
    for path in result.missing:
        log.warning("%s is still missing", path)
    say(f"Found {counted(len(result.moved), 'video')}; {len(result.missing)} still missing.")
    raise typer.Exit(1 if result.missing and not result.moved else 0)
