"""Adding footage in a process of its own, so that pages stay quick and the work can be stopped."""

import json
import os
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from camreid.store import videos
from camreid.store.database import Store
from camreid.video.folders import find_videos

COMMAND = [sys.executable, "-P", "-m", "camreid"]  # -P: a folder named camreid, where the server runs, is not code
_KEPT_NOTICES = 200


class IngestJob:
    def __init__(self, store: Store, paths: Sequence[Path], options: Mapping[str, str | None]) -> None:
        self._store, self.paths = store, paths
        self._files: set[str] = set()
        self.notices = deque[str](maxlen=_KEPT_NOTICES)
        self.outcomes: list[dict[str, Any]] = []
        self.was_stopped = False
        given = [f"--{name}={value}" for name, value in options.items() if value]
        self._process = subprocess.Popen(
            [*COMMAND, "ingest", "video", "--format=json", *given, "--", *map(str, paths)],
            env=os.environ | {"CAMREID_DB": store.location, "PYTHONIOENCODING": "utf-8"},  # a URL may hold a password
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        self._readers = [threading.Thread(target=read, daemon=True) for read in (self._read_notices, self._read_result)]
        for reader in self._readers:
            reader.start()

    @property
    def is_running(self) -> bool:
        return any(reader.is_alive() for reader in self._readers)

    @property
    def has_failed(self) -> bool:
        return bool(self._process.returncode) and not self.was_stopped

    def progress(self) -> tuple[float, int]:
        """How many videos are done, counting parts of them, and of how many."""
        if not self._store.exists():
            return 0, len(self._files)
        with self._store.read() as db:
            stored = [video for video in videos.find(db) if video.path in self._files]
        shares = {video.path: 1 if video.finished else video.next_frame / video.frame_count for video in stored}
        return sum(shares.values()), len(self._files)

    def stop(self) -> None:
        """What is done stays, and the same footage resumes from there."""
        if self.is_running:
            self.was_stopped = True
            self._process.terminate()
            for reader in self._readers:
                reader.join()

    def _read_notices(self) -> None:
        assert self._process.stderr
        with self._process.stderr as lines:
            for line in lines:
                if not line.rstrip().endswith(" left"):  # the bar shows that
                    self.notices.append(line.strip())

    def _read_result(self) -> None:
        assert self._process.stdout
        self._files = {str(video.resolve()) for path in self.paths for video in find_videos(path).videos}
        with self._process.stdout as output, suppress(ValueError):
            self.outcomes = json.load(output)["videos"]
        self._process.wait()
