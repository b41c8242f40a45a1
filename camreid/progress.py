"""Notices and progress. Both go to the `camreid` logger; the command line adds bars on a terminal."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

log = logging.getLogger("camreid")

# Where set, it takes each task's label and the share that is done, in place of bars and lines.
listener = ContextVar[Callable[[str, float], None] | None]("listener", default=None)

_SECONDS_BETWEEN_LINES = 10.0
_terminal: Console | None = None


def draw_bars_on(console: Console) -> None:
    global _terminal
    _terminal = console if console.is_terminal else None


@contextmanager
def task(label: str, total: float, done: float = 0) -> Iterator[Callable[[float], None]]:
    """Show a piece of long work and its time left. Yields a function that takes the amount done so far."""
    if listen := listener.get():
        yield lambda amount: listen(label, amount / total if total else 0)
        return
    if _terminal is None:
        yield _line_reporter(label, total, done)
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(*columns, TimeRemainingColumn(), "left", console=_terminal, transient=True) as bars:
        bar = bars.add_task(label, total=total or None, completed=int(done))
        yield lambda amount: bars.update(bar, completed=amount)


def _line_reporter(label: str, total: float, done_before: float) -> Callable[[float], None]:
    started = last_line = time.monotonic()

    def report(done: float) -> None:
        nonlocal last_line
        now = time.monotonic()
        if now - last_line >= _SECONDS_BETWEEN_LINES and done_before < done < total:
            last_line = now
            left = timedelta(seconds=round((now - started) * (total - done) / (done - done_before)))
            log.info("%s: %.0f%%, %s left", label, 100 * done / total, left)

    return report
