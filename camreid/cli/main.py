"""The `camreid` command."""

import gc
import io
import sys
from typing import Annotated

import typer

from camreid.cli import (
    audit,
    calibrate,
    camera,
    demo,
    evaluate,
    export,
    forget,
    ingest,
    match,
    models,
    people,
    pool,
    reembed,
    train,
    views,
)
from camreid.cli.output import show_notices
from camreid.errors import CamreidError
from camreid.progress import log

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks would print local variables
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(demo.demo)
app.command()(match.match)
app.command()(views.views)
app.command()(calibrate.calibrate)
app.command()(pool.train_metric_pool)
app.command()(forget.forget)
app.command()(forget.retention)
app.command()(audit.audit)
app.command()(reembed.reembed)
app.add_typer(ingest.app, name="ingest")
app.add_typer(people.app, name="people")
app.add_typer(camera.app, name="camera")
app.add_typer(export.app, name="export")
app.add_typer(evaluate.app, name="eval")
app.add_typer(pool.app, name="pool")
app.add_typer(train.app, name="train")
app.add_typer(models.app, name="models")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"camreid {version('camreid')}")
        raise typer.Exit


@app.callback()
def _camreid(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Find a person in the footage of a camera network."""


def main(arguments: list[str] | None = None) -> None:
    show_notices()
    try:
        app(arguments, prog_name="camreid")
    except CamreidError as error:
        log.error("%s", error)
        sys.exit(1)
    except OSError as error:
        log.error("%s%s", f"{error.filename}: " if error.filename else "", error.strerror or error)
        sys.exit(1)


def run() -> None:
    """As a process of its own, where Python's collector would spend a third of a second on imported modules."""
    gc.set_threshold(5000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a console that lacks some letter
    try:
        main()
    finally:
        gc.freeze()
