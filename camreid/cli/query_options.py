"""What `match` and `review` share: saying who is sought."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.output import print_table
from camreid.progress import log

if TYPE_CHECKING:
    from camreid.description.parsing import Description

Queries = Annotated[
    list[str] | None,
    typer.Option(
        "--query",
        "-q",
        metavar="WHO",
        help="A picture, track:ID, person:ID, VIDEO@TIME or CAMERA@TIME. Repeat for more views.",
    ),
]
Text = Annotated[
    str | None, typer.Option("--text", metavar="WORDS", help="Their clothes, bag and hat, as a witness would say it.")
]
Picks = Annotated[
    list[int] | None, typer.Option(min=1, help="Who is meant in a photo of several people, from the left.")
]
Box = Annotated[str | None, typer.Option(metavar="L,T,W,H", help="Who is meant in a photo, as a box of pixels.")]
IsCrop = Annotated[
    bool | None, typer.Option("--crop/--photo", help="Whether pictures are crops of one person. Default: work it out.")
]


def require_someone(*given: object) -> None:
    if all(each is None for each in given):
        raise typer.BadParameter("say who is sought with --query, --text or --case")


def tell_what_was_understood(description: Description | None) -> None:
    if description:
        log.info("Understood: %s", "; ".join(description.understood))
        if description.ignored:
            log.warning("Ignored: %s", "; ".join(description.ignored))


def described(description: Description | None) -> dict[str, object]:
    """For JSON."""
    return {"description": description and {"understood": description.understood, "ignored": description.ignored}}


def picker(store: camreid.Store, picks: list[int], report: Path | None) -> Callable[[camreid.SeveralPeopleError], int]:
    def choose(question: camreid.SeveralPeopleError) -> int:
        if picks:
            return picks.pop(0)
        boxes = question.boxes.round().astype(int).tolist()
        rows = [(n, left, top, right - left, bottom - top) for n, (left, top, right, bottom) in enumerate(boxes, 1)]
        print_table(("pick", "left", "top", "width", "height"), rows, to_stderr=True)
        if report:
            from camreid.report.html import write_choice_page

            log.info("%s shows them numbered", write_choice_page(store, question, report))
        if not sys.stdin.isatty():
            raise question
        return int(typer.prompt("Which person", type=int, err=True))

    return choose
