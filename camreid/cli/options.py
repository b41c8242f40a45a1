"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

import typer


class Format(StrEnum):
    table = "table"
    json = "json"
    csv = "csv"


class Ids(StrEnum):
    track = "track"
    person = "person"


class Device(StrEnum):
    auto = "auto"
    cpu = "cpu"
    cuda = "cuda"


DeviceChoice = Annotated[Device, typer.Option(case_sensitive=False, help="Where the networks run; auto takes a GPU.")]
Db = Annotated[
    str | None, typer.Option("--db", metavar="PATH-or-URL", help="The store. Default: CAMREID_DB, else ./camreid.db.")
]
OutputFormat = Annotated[Format, typer.Option("--format", case_sensitive=False, help="How to print the result.")]
IdKind = Annotated[Ids, typer.Option("--ids", case_sensitive=False, help="What the id column means.")]
DetectorName = Annotated[
    str | None,
    typer.Option(
        "--detector", metavar="NAME", help="A built-in, Ultralytics or Hugging Face name, or a file. Default: yolo26n."
    ),
]
EmbedderName = Annotated[
    str | None,
    typer.Option(
        "--embedder",
        metavar="NAME",
        help="A built-in name, a trained folder, or an ONNX or OpenVINO file. Default: the store's, else 0277.",
    ),
]
Ground = Annotated[
    str | None, typer.Option(metavar="NAME", help="Cameras given one name share their coordinates and their clock.")
]
Reason = Annotated[str | None, typer.Option(metavar="TEXT", help="Why, for the audit log.")]
CameraFilter = Annotated[
    list[str] | None, typer.Option("--camera", metavar="NAME", help="Only this camera. May be repeated.")
]
Since = Annotated[str | None, typer.Option(metavar="TIME", help="A date, or an offset in undated footage.")]
Until = Annotated[str | None, typer.Option(metavar="TIME", help="As --since. A bare date includes that day.")]
ZoneFilter = Annotated[str | None, typer.Option("--zone", metavar="NAME", help="Only those who entered this zone.")]
WithCase = Annotated[
    str | None, typer.Option("--case", metavar="CASE", help="Use this case's confirmed and rejected sightings.")
]
Offset = Annotated[int, typer.Option(min=0, help="How many to skip.")]
TrackId = Annotated[str, typer.Argument(metavar="TRACK", help="A sighting's track id.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")]


def group(purpose: str) -> typer.Typer:
    return typer.Typer(description=purpose, no_args_is_help=True)


def stored_id(text: str, kind: str) -> int:
    """`12`, or `track:12` as queries write it."""
    number = text.strip().lower().removeprefix(f"{kind}:").strip()
    if not (number.isascii() and number.isdigit() and len(number) < 19):
        raise typer.BadParameter(f"'{text}' is not a {kind} id")
    return int(number)
