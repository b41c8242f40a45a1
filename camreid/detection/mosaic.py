"""Fitting several patches of frames into one input of a detector."""

import numpy as np

from camreid.detection.tuning import DetectionTuning
from camreid.geometry import boxes as geometry
from camreid.types import Boxes, Detections, Ints, Picture
from camreid.video.pictures import resize

GUTTER = 8  # pixels between patches, so that a box does not run from one into the next
_GREY = 114


def room_for_frame(input_size: tuple[int, int], frame_size: tuple[int, int], tuning: DetectionTuning) -> Ints:
    """The width and height that each gets, when as many frames share an input as can with little loss."""
    room, frame = np.array(input_size) + GUTTER, np.array(frame_size)
    smallest = frame * tuning.smallest_shrink * min(*(input_size / frame), 1)
    return (room // (room // (smallest + GUTTER)) - GUTTER).astype(int)


class Mosaic:
    def __init__(self, input_size: tuple[int, int]) -> None:
        self.picture = np.full((input_size[1], input_size[0], 3), _GREY, np.uint8)
        self._filled_to = np.zeros(input_size[0] + GUTTER, np.int16)  # in each column
        self._places: list[tuple[Boxes, tuple[int, int]]] = []

    def add(self, patch: Picture, scale: float) -> bool:
        """Put it as high up as there is room, and say whether there was any."""
        size, room = patch.shape[1::-1], self.picture.shape[1::-1]
        width, height = (min(max(round(side * scale), 1), most) for side, most in zip(size, room, strict=True))
        skyline = self._filled_to
        lefts = [0, *(np.flatnonzero(skyline[1 : room[0] - width + 1] != skyline[: room[0] - width]) + 1).tolist()]
        top, left = min((int(skyline[each : each + width + GUTTER].max()), each) for each in lefts)
        if top + height > room[1]:
            return False
        self.picture[top : top + height, left : left + width] = resize(patch, width, height)
        self._filled_to[left : left + width + GUTTER] = top + height + GUTTER
        self._places.append((np.array([left, top, left + width, top + height]), (size[0], size[1])))
        return True

    def share_out(self, found: Detections) -> list[Detections]:
        """For each patch, the detections that are centred in it, in its own pixels."""
        shares, centres = [], geometry.centres(found.boxes)
        for place, size in self._places:
            inside = ((centres > place[:2]) & (centres < place[2:])).all(axis=1)
            boxes = (found.boxes[inside] - np.tile(place[:2], 2)) * np.tile(size / geometry.sizes(place), 2)
            shares.append(Detections(geometry.clip(boxes, *size), found.scores[inside]))
        return shares
