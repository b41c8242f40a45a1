from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import group
from camreid.cli.output import say

app = group("Train the project's own networks.")


@app.command()
def facing(
    pictures: Annotated[Path, typer.Argument(help="A folder of crops named PERSON_anything.jpg.")],
    labels: Annotated[
        Path, typer.Option(metavar="FILE", help="CSV with file and label: front, front_side, side, back_side or back.")
    ],
    teacher: Annotated[Path, typer.Option(metavar="FILE", help="BlazePose's pose_landmark_lite.tflite.")],
    output: Annotated[Path, typer.Option(metavar="FOLDER", help="For the network and its checkpoint.")],
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the crops.")] = 20,
    seed: Annotated[int, typer.Option(min=0, help="For the held-out people, the order and the augmentation.")] = 0,
) -> None:
    """Train the network that reads facing from a crop. The same command resumes a stopped run."""
    trained = camreid.train_facing(pictures, labels, teacher, output, epochs, seed)
    say(f"{trained.network}: {trained.held_out_within_45:.1f}% of held-out crops within 45°.")
