from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.match import print_matches
from camreid.cli.output import say
from camreid.extras import shell_line


def demo(folder: Annotated[Path, typer.Argument(help="Where its files go.")] = Path("camreid-demo")) -> None:
    """Make footage, ingest it, search it and write a report."""
    result = camreid.run_demo(folder)
    print_matches(result.matches)
    say(f"Report: {result.report}")
    say("To search and review it in the browser, run:")
    say(shell_line(["camreid", "serve", "--db", str(result.store)]))
