from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Device, DeviceChoice
from camreid.cli.output import counted, say


def reembed(
    embedder: Annotated[
        str, typer.Option(metavar="NAME", help="A built-in name, a trained folder, or an ONNX or OpenVINO file.")
    ] = "0277",
    device: DeviceChoice = Device.auto,
    db: Db = None,
) -> None:
    """Move the store to another embedder, from its stored crops, and link people afresh."""
    with camreid.Store(db) as store:
        result = camreid.reembed(store, embedder, device=device.value)
    people = counted(result.people, "person", "people")
    say(f"Embedded {counted(result.shots, 'shot')}. {store} uses {result.embedder} and holds {people}.")
