"""Fitting several small frames into one input of a detector."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.types import Detections, Picture
from camreid.video.pictures import resize

_GUTTER = 8  # pixels between frames, so that a box does not run from one into the next
_SMALLEST_SCALE = 0.85  # shrinking a frame further to pack more of them costs distant people
_GREY = 114


@dataclass(frozen=True)
class Mosaic:
    input_size: tuple[int, int]  # width, height
    frame_size: tuple[int, int]
    columns: int
    rows: int
    scale: float

    @classmethod
    def plan(cls, input_size: tuple[int, int], frame_size: tuple[int, int], pack: bool) -> "Mosaic":
        room, frame = np.array(input_size) + _GUTTER, np.array(frame_size)
        grid = (room // (frame * _SMALLEST_SCALE + _GUTTER)).astype(int)
        if not pack or grid.min() == 0:
            grid = np.array([1, 1])
        scale = ((room // grid - _GUTTER) / frame).min()
        return cls(input_size, frame_size, int(grid[0]), int(grid[1]), float(scale))

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    def compose(self, pictures: Sequence[Picture]) -> Picture:
        canvas = np.full((self.input_size[1], self.input_size[0], 3), _GREY, np.uint8)
        width, height = self._tile_size()
        for tile, picture in enumerate(pictures):
            left, top = self._corner(tile)
            canvas[top : top + height, left : left + width] = resize(picture, width, height)
        return canvas

    def take(self, found: Detections, tile: int) -> Detections:
        """The detections centred in one tile, in its frame's pixels."""
        boxes = (found.boxes - np.tile(self._corner(tile), 2)) * np.tile(
            np.divide(self.frame_size, self._tile_size()), 2
        )
        centres = geometry.centres(boxes)
        inside = ((centres > 0) & (centres < self.frame_size)).all(axis=1)
        return Detections(geometry.clip(boxes[inside], *self.frame_size), found.scores[inside])

    def _tile_size(self) -> tuple[int, int]:
        width, height = (max(1, round(side * self.scale)) for side in self.frame_size)
        return width, height

    def _corner(self, tile: int) -> tuple[int, int]:
        width, height = self._tile_size()
        row, column = divmod(tile, self.columns)
        left = (self.input_size[0] + _GUTTER - self.columns * (width + _GUTTER)) // 2
        top = (self.input_size[1] + _GUTTER - self.rows * (height + _GUTTER)) // 2
        return left + column * (width + _GUTTER), top + row * (height + _GUTTER)
