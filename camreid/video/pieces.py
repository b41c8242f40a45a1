"""A fragmented MP4: one file with the header, and segments that cannot be read without it."""

import io
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any


def pieces_among(files: Sequence[Path]) -> tuple[Path, ...]:
    """The header and then the segments, of one folder's files in name order. Empty if that is not what they are."""
    headers = [each for each in files if each.suffix.lower() in (".mp4", ".m4s") and "init" in each.stem.casefold()]
    segments = [each for each in files if each.suffix.lower() == ".m4s" and each not in headers]
    return (headers[0], *segments) if len(headers) == 1 and segments else ()


class JoinedFiles(io.RawIOBase):
    """Some files, read as one."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._paths, self._starts = paths, [0, *accumulate(path.stat().st_size for path in paths)]
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._starts[-1])[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._starts[-1]:
            return 0
        number = bisect_right(self._starts, self._position) - 1
        with self._paths[number].open("rb") as file:
            file.seek(self._position - self._starts[number])
            count = file.readinto(memoryview(buffer)[: self._starts[number + 1] - self._position])
        self._position += count
        return count
