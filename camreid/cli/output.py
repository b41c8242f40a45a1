"""Printing: results to stdout, notices to stderr. Names from users are never read as markup."""

import json
import logging
import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

import typer
from rich.console import Console
from rich.table import Table

from camreid import progress
from camreid.cli.options import Format

_PIPE_WIDTH = 10_000  # a table that goes to a file is not wrapped


def plain(value: object) -> str:
    """Text that cannot steer a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", str(value))


class _Notices(logging.Handler):
    def __init__(self, console: Console) -> None:
        super().__init__()
        self._console = console

    def emit(self, record: logging.LogRecord) -> None:
        prefix, style = {logging.ERROR: ("error: ", "red"), logging.WARNING: ("", "yellow")}.get(
            record.levelno, ("", "")
        )
        self._console.print(prefix + plain(record.getMessage()), style=style, soft_wrap=True)


def show_notices() -> None:
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    progress.log.handlers = [_Notices(console)]
    progress.log.setLevel(logging.INFO)
    progress.draw_bars_on(console)


def say(text: str) -> None:
    print(plain(text))


def agrees(question: str) -> bool:
    """No answer is a no."""
    try:
        return typer.confirm(question, err=True)
    except typer.Abort:
        progress.log.info("")
        return False


def print_json(value: Any) -> None:
    print(json.dumps(value, indent=2, default=asdict, allow_nan=False))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], to_stderr: bool = False) -> None:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for column in columns:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*("" if cell is None else plain(cell) for cell in row))
    file = sys.stderr if to_stderr else sys.stdout
    console = Console(
        file=file, markup=False, emoji=False, highlight=False, width=None if file.isatty() else _PIPE_WIDTH
    )
    console.print(table)


def print_csv(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from camreid.report.tables import as_text, write_csv

    write_csv(sys.stdout, columns, ([as_text(c) if isinstance(c, str) else c for c in row] for row in rows))


def print_records(
    name: str, columns: Sequence[str], rows: Sequence[Sequence[object]], output: Format, **also_in_json: object
) -> None:
    if output is Format.json:
        print_json({name: [dict(zip(columns, row, strict=True)) for row in rows], **also_in_json})
    else:
        (print_csv if output is Format.csv else print_table)(columns, rows)


def print_sightings(columns: Sequence[str], rows: Sequence[Sequence[Any]], output: Format) -> None:
    """As a table or as CSV. Each row is a sighting, and then a value for each of the columns."""
    own = ("track", "camera", "start", "end") if output is Format.csv else ("track", "camera", "span")
    cells = [(*(getattr(sighting, name) for name in own), *rest) for sighting, *rest in rows]
    print_records("sightings", [*("time" if name == "span" else name for name in own), *columns], cells, output)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def chance(probability: float) -> str:
    """Rounding never makes a doubt look like a certainty."""
    return f"{min(probability, 0.99) if probability < 1 else 1:.2f}"
