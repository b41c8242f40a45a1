"""Blurring everyone but a clip's subject, on every frame."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from camreid.detection.detector import Detector
from camreid.geometry.boxes import iou
from camreid.report.drawing import blur
from camreid.tracking.motion_gating import lit
from camreid.types import Boxes, Floats, Frame, Ints, Picture
from camreid.video.change import brightened, brightening, cells_per_pixel, changed_cells, thumbnail
from camreid.video.footage import Video
from camreid.video.pictures import crop

_DETECTION_SECONDS = 0.2
_IS_THE_SUBJECT = 0.5  # IoU
_BACKGROUND_FRAMES = 40
_SUBJECT_MARGIN = 0.12  # of its height; what moves this near is its own limbs
_SMALLEST_MOVER = 6  # cells


class Bystanders:
    """Those who are tracked, those whom the detector sees now and then, and in between whatever else moves."""

    def __init__(
        self,
        source: Video,
        frames: Ints,
        times: Floats,
        subject: Mapping[int, Floats],
        others: Sequence[Mapping[int, Floats]],
        detector: Detector,
    ) -> None:
        self._subject, self._others, self._detected = subject, others, dict[int, Boxes]()
        looked = frames[np.diff(times // _DETECTION_SECONDS, prepend=-np.inf) > 0]
        indexes, backdrops, stride = list[int](), list[Picture](), 1 + len(looked) // _BACKGROUND_FRAMES

        def noted(frame: Frame) -> Frame:
            backdrops.extend([thumbnail(frame.picture)] if len(indexes) % stride == 0 else [])
            indexes.append(frame.index)
            return frame

        pictures = (frame.picture for frame in lit(map(noted, source.read(looked))))
        for number, found in enumerate(detector.detect(pictures, with_tiles=True)):
            own = subject.get(indexes[number])
            is_other = slice(None) if own is None else iou(own[None], found.boxes)[0] < _IS_THE_SUBJECT
            self._detected[indexes[number]] = found.boxes[is_other]
        self._looked = np.array(indexes)
        self._background = np.median(backdrops, axis=0).astype(np.uint8) if backdrops else None
        if self._background is not None:
            self._levels = brightening(self._background)
            self._background = brightened(self._background, *self._levels)

    def blurred(self, frame: Frame) -> Picture:
        picture, own = frame.picture.copy(), self._subject.get(frame.index)
        at = int(np.searchsorted(self._looked, frame.index))
        detected = [box for index in self._looked[max(0, at - 1) : at + 1].tolist() for box in self._detected[index]]
        tracked = [other[frame.index] for other in self._others if frame.index in other]
        for box in (*detected, *tracked, *self._movers(frame.picture, own)):
            blur(picture, box)
        if own is not None:
            crop(picture, own)[:] = crop(frame.picture, own)
            blur_overlapping(picture, frame.picture, own, tracked)
        return picture

    def _movers(self, picture: Picture, own: Floats | None) -> Boxes:
        if self._background is None:
            return np.empty((0, 4))
        cells = changed_cells(brightened(thumbnail(picture), *self._levels), self._background)
        to_cells = cells_per_pixel(cells, picture.shape[1::-1])
        if own is not None:
            crop(cells, (own + _SUBJECT_MARGIN * (own[3] - own[1]) * np.array([-1, -1, 1, 1])) * to_cells)[:] = 0
        blobs = cv2.connectedComponentsWithStats(cv2.morphologyEx(cells, cv2.MORPH_CLOSE, np.ones((7, 3))))[2][1:]
        corners, sizes = np.hsplit(blobs[blobs[:, 4] >= _SMALLEST_MOVER, :4], 2)
        return np.hstack([corners, corners + sizes]) / to_cells


def blur_overlapping(picture: Picture, original: Picture, own: Floats, others: Sequence[Floats]) -> None:
    """The heads of those behind the subject, and all of those in front, whose feet are lower in the picture."""
    for box in others:
        if box[3] <= own[3]:
            blur(picture, _head(box, width_share=1), rows=2)
    crop(picture, _head(own))[:] = crop(original, _head(own))
    for box in others:
        if box[3] > own[3]:
            blur(picture, box)


def _head(box: Floats, width_share: float = 0.6) -> Floats:
    """Generously: a box that the frame cuts off shows less than a whole body."""
    (width, height), middle = box[2:] - box[:2], (box[0] + box[2]) / 2
    reach, depth = width_share * width / 2, min(height, max(0.2 * height, 0.5 * width))
    return np.array([middle - reach, box[1], middle + reach, box[1] + depth])
