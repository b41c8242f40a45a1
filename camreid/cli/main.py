"""The `camreid` command."""

import gc
import io
import os
import sys
from importlib import import_module
from typing import Annotated, Any

import typer

from camreid.cli.help import complete_help
from camreid.cli.output import show_notices
from camreid.errors import CamreidError
from camreid.progress import log

# In the order that people use them. Each is a function, or a group's `app`, in a module of this package.
COMMANDS = {
    "Start here": {"demo": "demo.demo", "ingest": "ingest.app", "serve": "serve.serve"},
    "Find someone": {
        "match": "match.match",
        "review": "review.review",
        "follow": "review.follow",
        "browse": "review.browse",
        "people": "people.app",
    },
    "Hand over": {"case": "case.app", "export": "export.app"},
    "Set up the site": {
        "camera": "camera.app",
        "video": "video.app",
        "zone": "zone.app",
        "calibrate": "calibrate.calibrate",
    },
    "Keep it running": {
        "status": "upkeep.status",
        "backup": "upkeep.backup",
        "retention": "forget.retention",
        "forget": "forget.forget",
        "audit": "audit.audit",
    },
    "Models and research": {
        "models": "models.app",
        "reembed": "reembed.reembed",
        "train-metric-pool": "pool.train_metric_pool",
        "pool": "pool.app",
        "views": "views.views",
        "eval": "evaluate.app",
        "train": "train.app",
    },
}


def command_line(first_word: str | None = None) -> Any:
    """All the commands; or only the one that `first_word` names, which starts sooner."""
    listed = [(name, panel, source) for panel, commands in COMMANDS.items() for name, source in commands.items()]
    wanted = [each for each in listed if each[0] == first_word] or listed
    app = typer.Typer(
        no_args_is_help=True,
        pretty_exceptions_enable=False,  # its tracebacks would print local variables
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_camreid)
    for name, panel, source in wanted:
        module, attribute = source.split(".")
        command = getattr(import_module(f"camreid.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=panel)
        else:
            app.command(name, rich_help_panel=panel)(command)
    root: Any = typer.main.get_command(app)
    root.commands = {name: root.commands[name] for name, *_ in wanted}  # Typer would put the groups last
    complete_help(root)
    return root


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"camreid {version('camreid')}")
        raise typer.Exit


def _camreid(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Find a person in the footage of a camera network."""


def main(arguments: list[str] | None = None) -> None:
    show_notices()
    try:
        command_line(next(iter(sys.argv[1:] if arguments is None else arguments), None))(arguments, prog_name="camreid")
    except CamreidError as error:
        log.error("%s", error)
        sys.exit(1)
    except OSError as error:
        log.error("%s%s", f"{error.filename}: " if error.filename else "", error.strerror or error)
        sys.exit(1)


def run() -> None:
    """As a process of its own, where Python's collector would spend a third of a second on imported modules."""
    gc.set_threshold(5000)
    if sys.argv[1:2] and sys.argv[1] in COMMANDS["Find someone"].keys() - {"people"}:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, for a quarter of a search's time
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a console that lacks some letter
    try:
        main()
    finally:
        gc.freeze()
