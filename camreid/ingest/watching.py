"""Noticing which of a folder's files are new, and which a recorder is still writing."""

import time
from pathlib import Path
from typing import Literal


class FolderWatch:
    def __init__(self, quiet_seconds: float) -> None:
        self.quiet_seconds = quiet_seconds  # a file that has not changed for this long is complete
        self._changes: dict[Path, tuple[tuple[int, int], float]] = {}  # size and date, and when they last changed
        self._done: set[Path] = set()

    def look(self, path: Path) -> Literal["growing", "complete"] | None:
        """None if there is nothing new to do with this file."""
        if not path.is_file():
            return None
        stat = path.stat()
        state, now = (stat.st_size, stat.st_mtime_ns), time.time()
        before = self._changes.get(path)
        is_changed = before is None or before[0] != state
        if is_changed:
            # A copy keeps its old date while it grows, so only a file's first date is believed.
            self._changes[path] = state, now if before else min(now, stat.st_mtime)
            self._done.discard(path)
        if now - self._changes[path][1] < self.quiet_seconds:
            return "growing" if is_changed else None
        if path in self._done:
            return None
        self._done.add(path)
        return "complete"
