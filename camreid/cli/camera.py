from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Format, OutputFormat, group
from camreid.cli.output import print_records, say

app = group("Add and inspect cameras.")

Name = Annotated[str, typer.Argument(help="The camera's name.")]


@app.command()
def add(name: Name, db: Db = None) -> None:
    """Add a camera. Ingesting a video adds its camera too."""
    with camreid.Store(db) as store:
        camreid.add_camera(store, name)
    say(f"Camera {name} is in {store}.")


@app.command("list")
def list_(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List the cameras."""
    with camreid.Store(db) as store:
        rows = [(c.name, c.videos, c.tracks, c.clock_offset) for c in camreid.list_cameras(store)]
    print_records("cameras", ("camera", "videos", "tracks", "clock_offset"), rows, output)


@app.command()
def show(name: Name, output: OutputFormat = Format.table, db: Db = None) -> None:
    """List one camera's videos."""
    columns = "video", "start", "end", "frames", "size", "tracks", "finished", "path"
    with camreid.Store(db) as store:
        rows = [[getattr(video, column) for column in columns] for video in camreid.list_videos(store, name)]
    print_records("videos", columns, rows, output)
