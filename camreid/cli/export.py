from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, DetectorName, IdKind, Ids, Reason, group, stored_id
from camreid.cli.output import counted, say

app = group("Write clips and boxes for other tools.")


@app.command()
def clip(
    track: Annotated[str, typer.Argument(help="The sighting's track id.")],
    file: Annotated[Path | None, typer.Argument(help="Default: track-ID.mp4.")] = None,
    margin: Annotated[float, typer.Option(min=0, max=3600, help="Seconds to show before and after.")] = 1.0,
    blur: Annotated[bool, typer.Option(help="Blur everyone else.")] = True,
    detector: DetectorName = None,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Cut one sighting from its video, with the box drawn."""
    track_id = stored_id(track, "track")
    with camreid.Store(db) as store:
        path = file or f"track-{track_id}.mp4"
        say(
            str(
                camreid.export_clip(
                    store, track_id, path, margin, blurs_bystanders=blur, detector=detector, reason=reason
                )
            )
        )


@app.command()
def mot(
    folder: Annotated[Path, typer.Argument(help="Where to write.")],
    ids: IdKind = Ids.track,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Write a MOTChallenge file for each video."""
    with camreid.Store(db) as store:
        for path in camreid.export_mot(store, folder, ids.value, reason):
            say(str(path))


@app.command()
def boxes(
    file: Annotated[Path, typer.Argument(help="The CSV file to write.")], reason: Reason = None, db: Db = None
) -> None:
    """Write every track's box on every frame as CSV."""
    with camreid.Store(db) as store:
        say(f"{file}: {counted(camreid.export_boxes(store, file, reason), 'row')}")


@app.command()
def tracks(
    file: Annotated[Path, typer.Argument(help="The CSV file to write.")], reason: Reason = None, db: Db = None
) -> None:
    """Write a row for each track, with its person, as CSV."""
    with camreid.Store(db) as store:
        say(f"{file}: {counted(camreid.export_tracks(store, file, reason), 'row')}")
