"""Which part of a file is a camera, and which way up."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from camreid.errors import InputError
from camreid.types import Boxes, Frame, Ints
from camreid.video.timeline import VideoInfo

if TYPE_CHECKING:
    from camreid.video.footage import Video

_MOST_TILES = 8  # a side


@dataclass(frozen=True)
class Reading:
    stream: int | None = None  # by its index in the file; None is the one that a player would show
    grid: tuple[int, int] = 1, 1  # columns and rows of a split screen
    tile: int = 0  # from the top left, row by row
    rotate: int = 0  # degrees clockwise

    @property
    def stream_key(self) -> str:
        return f"#stream-{self.stream}" * (self.stream is not None)

    @property
    def key(self) -> str:
        """Follows a file's SHA-256 to tell its cameras apart."""
        return self.stream_key + f"#tile-{self.tile + 1}-of-{self.grid[0]}x{self.grid[1]}" * (self.grid != (1, 1))

    def to_text(self) -> str:
        return "" if self == Reading() else json.dumps(asdict(self))

    @classmethod
    def from_text(cls, text: str) -> Reading:
        values = json.loads(text or "{}")
        return cls(**values | {"grid": tuple(values.get("grid", (1, 1)))})

    def in_whole_frame(self, boxes: Boxes, size: tuple[int, int]) -> Boxes:
        """From pixels as read to shares of the file's own frame, which no other reading changes."""
        shares = boxes / (*size, *size)
        for _ in range(self.rotate // 90):
            shares = np.column_stack([shares[:, 1], 1 - shares[:, 2], shares[:, 3], 1 - shares[:, 0]])
        return (shares + 2 * divmod(self.tile, self.grid[0])[::-1]) / (2 * self.grid)


def parse_rotation(typed: object) -> int | None:
    if typed is None:
        return None
    found = re.fullmatch(r"\s*([-+]?(?:0|90|180|270))\s*°?\s*", str(typed))
    if not found:
        raise InputError(f"a rotation is 0, 90, 180 or 270 degrees clockwise, not {typed!r}")
    return int(found[1]) % 360


def parse_grid(typed: object) -> tuple[int, int] | None:
    if typed is None:
        return None
    found = re.fullmatch(rf"\s*([1-{_MOST_TILES}])\s*[xX×*]\s*([1-{_MOST_TILES}])\s*", str(typed))
    if not found:
        raise InputError(f"a grid is columns by rows, such as 2x2, with up to {_MOST_TILES} of each, not {typed!r}")
    return int(found[1]), int(found[2])


class Reframed:
    """One tile of a video, turned."""

    def __init__(self, whole: Video, reading: Reading) -> None:
        self._whole, self._turns = whole, -reading.rotate // 90
        self.path: Path = whole.path
        (columns, rows), (row, column), info = reading.grid, divmod(reading.tile, reading.grid[0]), whole.info
        width, height = info.width // columns, info.height // rows
        self._window = np.s_[row * height : (row + 1) * height, column * width : (column + 1) * width]
        sizes = (width, height), (info.source_size[0] // columns, info.source_size[1] // rows)
        (width, height), (source_width, source_height) = (size[::-1] if self._turns % 2 else size for size in sizes)
        self.info: VideoInfo = replace(info, width=width, height=height, source_size=(source_width, source_height))

    @property
    def entry_frames(self) -> Ints:
        return self._whole.entry_frames

    def read(
        self, wanted: Ints, skips_stillness: bool = False, uses_threads: bool = True, fps: float | None = None
    ) -> Iterator[Frame]:
        shared = None
        for frame in self._whole.read(wanted, skips_stillness, uses_threads, fps):
            if frame.picture is not shared:
                shared, picture = (
                    frame.picture,
                    np.ascontiguousarray(np.rot90(frame.picture[self._window], self._turns)),
                )
            yield replace(frame, picture=picture, thumbnail=None)
