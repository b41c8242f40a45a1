import re
from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Ground
from camreid.cli.output import say

_NUMBER = r"\s*([-+]?\d{1,9}(?:\.\d*)?|[-+]?\.\d+)\s*"


def calibrate(
    camera: Annotated[str, typer.Argument(help="A camera with footage in the store.")],
    point: Annotated[
        list[str] | None,
        typer.Option(metavar="PX,PY=X,Y", help="A pixel on the ground, and its place in metres. Give four or more."),
    ] = None,
    picker: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Only write an HTML page for clicking points.")
    ] = None,
    picture: Annotated[Path | None, typer.Option(metavar="FILE", help="Default: CAMERA-calibration.jpg.")] = None,
    ground: Ground = None,
    remove: Annotated[bool, typer.Option("--remove", help="Only remove the camera's calibration.")] = False,
    db: Db = None,
) -> None:
    """Calibrate a camera from ground points or, with none, from its people; then draw the result."""
    from camreid.store.file_names import safe_name

    points = [_parse_point(text) for text in point or ()]
    with camreid.Store(db) as store:
        if picker:
            say(str(camreid.write_point_picker(store, camera, picker)))
        elif remove:
            camreid.remove_calibration(store, camera)
            say(f"Camera {camera} has no calibration now.")
        else:
            say(f"Camera {camera}: {camreid.calibrate(store, camera, points, ground)}.")
            drawn = camreid.draw_calibration(store, camera, picture or f"{safe_name(camera)}-calibration.jpg")
            say(f"Check that the grid lies on the ground and the posts are as tall as people: {drawn}")


def _parse_point(text: str) -> list[float]:
    found = re.fullmatch(f"{_NUMBER},{_NUMBER}[=:,]{_NUMBER},{_NUMBER}", text)
    if not found:
        raise typer.BadParameter(f"'{text}' is not a point such as 412,530=0,2.5")
    return [float(number) for number in found.groups()]
