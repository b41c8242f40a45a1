"""The API's notices and errors, as the app shows them."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from camreid.progress import log

UNEXPECTED = "Something went wrong. The terminal that runs camreid has the details."

_collected = ContextVar[list[str] | None]("notices", default=None)
_OPTIONS_AS_CONTROLS = {
    r"--since ": "From ",
    r"--until ": "To ",
    r"add --force": "tick “Merge them anyway”",
    r"the same ingest command resumes it": "adding it again resumes it",
}
# Other messages start with a name or a path, whose case must stay.
_ORDINARY_START = re.compile(
    r"^(an?|th(e|at|is|ose|ere)|people|person|track|video|case|correction|give|name|no)\b(?= )"
)


def for_the_app(message: object) -> str:
    """Where a message names an option of the command line, name the app's control for it."""
    text = str(message).encode(errors="replace").decode()
    for option, control in _OPTIONS_AS_CONTROLS.items():
        text = re.sub(option, control, text)
    return _ORDINARY_START.sub(lambda word: word[0].capitalize(), text)


@contextmanager
def collecting_notices() -> Iterator[list[str]]:
    """The warnings that this thread logs meanwhile. They go to the page, and not to the terminal."""
    log.addFilter(_divert)
    with _collected.set(notices := list[str]()):
        yield notices


def _divert(record: logging.LogRecord) -> bool:
    if (notices := _collected.get()) is None or record.levelno < logging.WARNING:
        return True
    if (text := for_the_app(record.getMessage())) not in notices:
        notices.append(text)
    return False
