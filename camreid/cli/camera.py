from dataclasses import astuple
from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Format, Ground, OutputFormat, Reason, group
from camreid.cli.output import print_json, print_records, say

app = group("Add, correct and inspect cameras.")

Name = Annotated[str, typer.Argument(help="The camera's name.")]


@app.command()
def add(
    name: Name,
    calibration: Annotated[
        list[str] | None, typer.Option(metavar="FILE", help="Give it twice for separate intrinsics and extrinsics.")
    ] = None,
    unit: Annotated[str | None, typer.Option(help="The file's unit: m, cm, mm or a number of metres.")] = None,
    made_for: Annotated[
        str | None, typer.Option(metavar="WxH", help="The resolution that the file was made for.")
    ] = None,
    maps: Annotated[
        str | None, typer.Option(help="For a homography: image-to-ground, ground-to-image or row-column-to-ground.")
    ] = None,
    ground: Ground = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option(
            metavar="L,T,W,H", help="Hide what stays in this box of pixels. May be repeated; `none` clears them."
        ),
    ] = None,
    db: Db = None,
) -> None:
    """Add a camera, or give one a calibration or ignore zones, which updates its stored tracks."""
    with camreid.Store(db) as store:
        conclusion = camreid.add_camera(
            store,
            name,
            calibration or (),
            unit=unit,
            made_for=made_for,
            maps=maps,
            ground=ground,
            ignore=[] if ignore == ["none"] else ignore,
        )
    say(f"Camera {name}: {conclusion}." if conclusion else f"Camera {name} is in {store}.")


@app.command()
def rename(
    name: Name, new_name: Annotated[str, typer.Argument(help="Its new name.")], reason: Reason = None, db: Db = None
) -> None:
    """Rename a camera. Footage that still comes under the old name goes to it too."""
    with camreid.Store(db) as store:
        camreid.rename_camera(store, name, new_name, reason=reason)
    say(f"Camera {name} is now {new_name}.")


@app.command()
def clock(
    name: Name,
    offset: Annotated[str, typer.Option(metavar="SECONDS", help="To add to its clock, such as 90 or -00:02:30.")],
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Correct a camera's clock, for its stored videos and all later ones."""
    with camreid.Store(db) as store:
        camreid.set_clock_offset(store, name, offset, reason=reason)
    say(f"Camera {name} has the clock offset {offset}.")


@app.command("list")
def list_(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List the cameras."""
    with camreid.Store(db) as store:
        rows = [astuple(camera)[:-1] for camera in camreid.list_cameras(store)]
    print_records("cameras", ("camera", "videos", "tracks", "clock_offset", "calibration", "ground"), rows, output)


@app.command()
def show(
    name: Name,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also draw its calibration over a frame.")
    ] = None,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """Show one camera's calibration, ignore zones, gaps and videos, and where people go from it."""
    with camreid.Store(db) as store:
        [camera], videos = camreid.list_cameras(store, name), camreid.list_videos(store, name)
        gaps, learned = camreid.list_gaps(store, name), camreid.learned_routes(store, name)
        if picture:
            camreid.draw_calibration(store, name, picture)
    if output is Format.json:
        print_json(vars(camera) | {"videos": videos, "gaps": gaps} | vars(learned))
        return
    if output is Format.table:
        say(f"Calibration: {camera.calibration or 'none'}")
        for zone in camera.ignore:
            say(f"Ignored: {','.join(f'{side:g}' for side in zone)}")
        for gap in gaps:
            say(f"Gap: {gap.start} to {gap.end} ({gap.cause})")
        for route in learned.routes:
            low, high = route.seconds_range
            walk = (
                f"{route.seconds:.0f} s, mostly {low:.0f} to {high:.0f}"
                if route.seconds > 0
                else "seen in both at once"
            )
            say(f"Route: {route.source} to {route.target}, {walk} ({route.walks} walks)")
        if learned.clock_notice:
            say(f"Clock: {learned.clock_notice}.")
    columns = "video", "start", "end", "frames", "size", "tracks", "finished", "path", "skipped_s"
    seconds = (None if v.skipped is None else round(sum(end - start for start, end in v.skipped)) for v in videos)
    print_records("videos", columns, [(*astuple(v)[:8], each) for v, each in zip(videos, seconds, strict=True)], output)
