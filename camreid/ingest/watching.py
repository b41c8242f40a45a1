"""Noticing which of a folder's files are new, and which a recorder is still writing."""

import time
from pathlib import Path
from typing import Literal

from camreid.video.footage import parts_of


class FolderWatch:
    def __init__(self, quiet_seconds: float) -> None:
        self.quiet_seconds = quiet_seconds  # a file that has not changed for this long is complete
        self._changes: dict[Path, tuple[tuple[int, int], float]] = {}  # size and date, and when they last changed
        self._read_at: dict[Path, float] = {}
        self._done: set[Path] = set()

    def look(self, path: Path) -> Literal["growing", "complete"] | None:
        """None if there is nothing new to do with this file."""
        try:
            parts = parts_of(path)
            stat = parts[-1].stat()
        except OSError, IndexError:
            return None
        state, now = (stat.st_size + len(parts), stat.st_mtime_ns), time.time()
        before = self._changes.get(path)
        is_changed = before is None or before[0] != state
        if is_changed:
            # A copy keeps its old date while it grows, so only a file's first date is believed.
            self._changes[path] = state, now if before else min(now, stat.st_mtime)
            self._done.discard(path)
        if path.is_dir() and is_changed and before and now - self._read_at.get(path, 0) > self.quiet_seconds:
            self._read_at[path] = now  # a folder that a recorder keeps filling is never quiet, and is read on
            return "complete"
        if now - self._changes[path][1] < self.quiet_seconds:
            return "growing" if is_changed and not path.is_dir() else None
        if path in self._done:
            return None
        self._done.add(path)
        return "complete"
