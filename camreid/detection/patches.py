"""The parts of a frame that the detector is shown, each at a scale that suits the people who could be in it."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from camreid.detection.mosaic import GUTTER, room_for_frame
from camreid.detection.tuning import DetectionTuning
from camreid.geometry import boxes as geometry
from camreid.types import Boxes, Frame, Picture
from camreid.video.change import is_more_than_noise
from camreid.video.pictures import crop

_UPRIGHT = np.ones((3, 1), np.uint8)  # cells; a flatter change is a wire or a flicker
_JOINED = np.ones((5, 3), np.uint8)  # a coat that matches the wall leaves a gap between head and legs


@dataclass(frozen=True, eq=False)
class Patch:
    box: Boxes  # (4,), in whole pixels of the frame
    scale: float


@dataclass(frozen=True)
class Look:
    """What the detector is to see of one frame."""

    index: int
    time: float
    frame_size: tuple[int, int]
    patches: list[Patch]
    pixels: list[Picture]  # of each patch
    occupied: np.ndarray | None = None  # cells in which someone may be
    changed: np.ndarray | None = None  # cells, since each was last looked at

    @classmethod
    def at(cls, frame: Frame, patches: list[Patch]) -> Look:
        pixels = [crop(frame.picture, patch.box) for patch in patches]
        if pixels and pixels[0].shape != frame.picture.shape:
            pixels = [each.copy() for each in pixels]  # dozens may wait for one input, each holding a whole frame
        return cls(frame.index, frame.time, (frame.picture.shape[1], frame.picture.shape[0]), patches, pixels)


class Patcher:
    """For frames of one size."""

    def __init__(self, input_size: tuple[int, int], frame_size: tuple[int, int], tuning: DetectionTuning) -> None:
        self._frame, self._room = np.array(frame_size), room_for_frame(input_size, frame_size, tuning)
        self._input, self._tuning = np.array(input_size), tuning
        self._tiles: list[Patch] = []
        # The scale of a frame that has an input to itself, and of one that shares it.
        self._full_scale, self._least_scale = ((room / self._frame).min() for room in (self._input, self._room))
        if (count := round(1 / self._full_scale / tuning.widest_tile)) > 1:
            width, height = (self._frame * (1 + tuning.tile_overlap * (count - 1)) / count).astype(int).tolist()
            lefts, tops = np.linspace(0, self._frame - (width, height), count).astype(int).T
            scale = (room_for_frame(input_size, (width, height), tuning) / (width, height)).min()
            self._tiles = [Patch(np.array([x, y, x + width, y + height]), scale) for x, y in product(lefts, tops)]

    def whole(self, may_enlarge: bool = False, with_tiles: bool = True) -> list[Patch]:
        scale = self._full_scale if may_enlarge else max(min(self._full_scale, 1), self._least_scale)
        return [*self._at_all_sizes(np.r_[0, 0, self._frame], scale), *(self._tiles if with_tiles else ())]

    def around(self, occupied: np.ndarray, changed: np.ndarray) -> list[Patch]:
        """Patches for the regions of occupied cells in which some have changed."""
        changed = cv2.morphologyEx(changed, cv2.MORPH_OPEN, _UPRIGHT)
        if not is_more_than_noise(changed):
            return []
        cells = cv2.dilate(cv2.morphologyEx(occupied, cv2.MORPH_OPEN, _UPRIGHT) | changed, _JOINED)
        _, labels, blobs, _ = cv2.connectedComponentsWithStats(cells)
        corners, sizes = np.hsplit(blobs[np.unique(labels[changed > 0]), :4], 2)
        margins = (self._tuning.margin * sizes[:, 1:]).clip(*self._tuning.margin_cells) * (0.6, 1)
        boxes = np.hstack([corners - margins, corners + sizes + margins]) * np.tile(self._frame / cells.shape[::-1], 2)
        boxes = geometry.clip(boxes, *self._frame).round().astype(int)
        together = self._patches(np.r_[boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])
        if len(boxes) > self._tuning.most_regions:
            return together
        apart = list(dict.fromkeys(patch for box in _merged(boxes, self._tuning) for patch in self._patches(box)))
        return apart if _cost(apart) < self._tuning.worth_cutting * _cost(together) else together

    def _patches(self, box: Boxes) -> list[Patch]:
        """A small region is enlarged, as far as its own pixels go: whoever is in it must be small too."""
        size = geometry.sizes(box)
        usual = self._tiles[0].scale if self._tiles else min(self._full_scale, 1)
        scale = max(min(max(self._tuning.good_height / size[1], usual), 1, *(self._room / size)), self._least_scale)
        needs_tiles = self._tiles and scale < usual
        tiles = [tile for tile in self._tiles if needs_tiles and geometry.intersections(tile.box[None], box[None])]
        return [*self._at_all_sizes(box, scale), *tiles]

    def _at_all_sizes(self, box: Boxes, scale: float) -> list[Patch]:
        is_tall = (box[3] - box[1]) * scale > self._tuning.tallest_person
        return [Patch(box, scale), *[Patch(box, scale * self._tuning.smaller)] * bool(is_tall)]


def _cost(patches: list[Patch]) -> float:
    return sum(float(np.prod(geometry.sizes(patch.box) * patch.scale + GUTTER)) for patch in patches)


def _merged(boxes: Boxes, tuning: DetectionTuning) -> Boxes:
    """Two become one wherever that is little more to look at."""
    while len(boxes) > 1:
        unions = np.dstack([np.minimum(boxes[:, None, :2], boxes[:, :2]), np.maximum(boxes[:, None, 2:], boxes[:, 2:])])
        growth = geometry.areas(unions) / np.add.outer(*[geometry.areas(boxes)] * 2)
        np.fill_diagonal(growth, np.inf)
        pair = np.unravel_index(growth.argmin(), growth.shape)
        if growth[pair] > tuning.worth_joining:
            break
        boxes = np.vstack([np.delete(boxes, pair, axis=0), unions[pair]])
    return boxes
