from typing import Annotated

import typer

import camreid
from camreid.cli.options import CameraFilter, Db, Format, OutputFormat, Reason, Since, Until, group
from camreid.cli.output import print_json, print_records, say

app = group("Name places on a camera's picture, and see who entered them.")

Camera = Annotated[str, typer.Argument(help="The camera's name.")]
Name = Annotated[str, typer.Argument(help="The zone's name.")]


@app.command()
def add(
    camera: Camera,
    name: Name,
    points: Annotated[
        list[str] | None, typer.Argument(metavar="X,Y", help="Its corners on the floor, in pixels.")
    ] = None,
    box: Annotated[str | None, typer.Option(metavar="L,T,W,H", help="A box of pixels, in place of corners.")] = None,
    db: Db = None,
) -> None:
    """Add a zone, or redraw one. It applies to stored tracks too."""
    with camreid.Store(db) as store:
        zone = camreid.set_zone(store, camera, name, points or (), box=box)
    say(f"Camera {zone.camera} has the zone {zone.name}.")


@app.command("list")
def list_(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List the zones."""
    with camreid.Store(db) as store:
        zones = camreid.list_zones(store)
    if output is Format.json:
        print_json({"zones": zones})
    else:
        rows = [(zone.camera, zone.name, " ".join(f"{x:g},{y:g}" for x, y in zone.points)) for zone in zones]
        print_records("zones", ("camera", "name", "points"), rows, output)


@app.command()
def entries(
    name: Name,
    camera: CameraFilter = None,
    since: Since = None,
    until: Until = None,
    output: OutputFormat = Format.table,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """List who entered a zone, when, and for how long."""
    with camreid.Store(db) as store:
        found = camreid.zone_entries(store, name, cameras=camera or (), since=since, until=until, reason=reason)
    rows = [(e.person, e.sighting.track, e.sighting.camera, e.entered, e.left, e.seconds) for e in found]
    print_records("entries", ("person", "track", "camera", "entered", "left", "seconds"), rows, output)


@app.command()
def remove(camera: Camera, name: Name, db: Db = None) -> None:
    """Remove a zone. No track is lost."""
    with camreid.Store(db) as store:
        camreid.remove_zone(store, camera, name)
    say(f"Removed the zone {name}.")
