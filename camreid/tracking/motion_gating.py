"""Finding the people in a run of frames, by looking only where something has moved.

The first frame is looked at whole. Anyone in a later frame either stands where that one had someone, or makes the
picture differ from it, so those regions are all that the detector needs; and only those that have changed again.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from camreid.detection.detector import NOBODY, Detector, combine
from camreid.detection.patches import Look, Patcher
from camreid.geometry import boxes as geometry
from camreid.tracking.shots import SHOT_HEIGHT, box_quality
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Detections, Floats, Frame, Picture
from camreid.video.change import brightened, brightening, cells_per_pixel, changed_cells, thumbnail_of
from camreid.video.pictures import crop, shrink_to_height

_STEADY = 1.5  # factor
_SAME_BOX_IOU = 0.5


@dataclass(frozen=True)
class FrameDetections:
    """What is kept of a frame. Someone who has not moved keeps the very same crop."""

    index: int
    time: float
    found: Detections
    qualities: Floats
    crops: list[Picture]
    stirs: Floats  # the share of each box that has changed since the last look, other people aside
    changed: float = 0  # the share of the whole frame


def detect_gated(frames: Iterable[Frame], detector: Detector, tuning: TrackingTuning) -> list[FrameDetections]:
    frames = lit(frames)
    if (first := next(frames, None)) is None:
        return []
    patcher = Patcher(detector.input_size, (first.picture.shape[1], first.picture.shape[0]), detector.tuning)
    nobody = FrameDetections(first.index, first.time, NOBODY, np.empty(0), [], np.empty(0))
    seen = [
        _updated(nobody, look, answers, detector, tuning)
        for look, answers in detector.examine([Look.at(first, patcher.whole())])
    ]
    for look, answers in detector.examine(_changes(first, seen[0].found, frames, patcher)):
        seen.append(_updated(seen[-1], look, answers, detector, tuning))
    return seen


def lit(frames: Iterable[Frame]) -> Iterator[Frame]:
    """With dark ones brightened. The gain is held while the light is steady, so that only people make a change."""
    source, levels = None, (0.0, 1.0)
    for frame in frames:
        if frame.picture is not source:
            source, small = frame.picture, thumbnail_of(frame)
            if not 1 / _STEADY < (now := brightening(small))[1] / levels[1] < _STEADY:
                levels = now
            picture, small = brightened(source, *levels), brightened(small, *levels)
        yield replace(frame, picture=picture, thumbnail=small)


def _changes(first: Frame, found: Detections, frames: Iterable[Frame], patcher: Patcher) -> Iterator[Look]:
    opening, previous = thumbnail_of(first), first.picture
    as_last_seen, had_people = opening.copy(), np.zeros(opening.shape[:2], np.uint8)
    to_cells = cells_per_pixel(opening, first.picture.shape[1::-1])
    for box in found.boxes:
        crop(had_people, box * to_cells)[:] = 255
    for frame in frames:
        patches, occupied, changed = [], None, None
        if frame.picture is not previous:
            now, previous = thumbnail_of(frame), frame.picture
            # Compared with the last look at each place, so that slow movement adds up.
            occupied = changed_cells(now, opening) | had_people
            patches = patcher.around(occupied, changed := changed_cells(now, as_last_seen))
            for patch in patches:
                crop(as_last_seen, patch.box * to_cells)[:] = crop(now, patch.box * to_cells)
        yield replace(Look.at(frame, patches), occupied=occupied, changed=changed)


def _updated(
    last: FrameDetections, look: Look, answers: list[Detections], detector: Detector, tuning: TrackingTuning
) -> FrameDetections:
    if not look.patches:
        return replace(last, index=look.index, time=look.time, stirs=0 * last.stirs, changed=0)
    outlines = np.array([patch.box for patch in look.patches])
    looked_at = geometry.intersections(last.found.boxes, outlines).max(axis=1) / geometry.areas(last.found.boxes)
    kept = np.flatnonzero((looked_at < tuning.looked_at_again) & (last.found.scores >= tuning.worth_carrying))
    unmoved = np.array([row for row in kept if _is_occupied(last.found.boxes[row], look, tuning)], int)
    found, sources = combine(
        look, answers, detector.tuning, Detections(last.found.boxes[unmoved], last.found.scores[unmoved])
    )

    def crop_of(box: Floats, source: int) -> Picture:
        if source < 0:
            return last.crops[unmoved[-1 - source]]
        return shrink_to_height(crop(look.pixels[source], box - np.tile(outlines[source, :2], 2)), SHOT_HEIGHT).copy()

    crops = list(map(crop_of, found.boxes, sources, strict=True))
    return FrameDetections(
        look.index, look.time, found, box_quality(found, look.frame_size), crops, *_stirs(found, last, look)
    )


def _stirs(found: Detections, last: FrameDetections, look: Look) -> tuple[Floats, float]:
    if look.changed is None:
        return np.zeros(len(found.scores)), 0
    to_cells, stirs = cells_per_pixel(look.changed, look.frame_size), []
    everyone = np.vstack([found.boxes, last.found.boxes])
    overlaps, around = geometry.iou(found.boxes, everyone), everyone * to_cells + (-2, -2, 2, 2)
    for box, are_others in zip(found.boxes * to_cells, (overlaps > 0) & (overlaps < _SAME_BOX_IOU), strict=True):
        own = look.changed.copy() if are_others.any() else look.changed
        for other in around[are_others]:
            crop(own, other)[:] = 0
        stirs.append(cv2.mean(crop(own, box))[0] / 255)
    return np.array(stirs), cv2.mean(look.changed)[0] / 255


def _is_occupied(box: Floats, look: Look, tuning: TrackingTuning) -> bool:
    """The last of someone who leaves can be too little to have their whole box looked at again."""
    assert look.occupied is not None
    cells = crop(look.occupied, box * cells_per_pixel(look.occupied, look.frame_size))
    return bool(np.count_nonzero(cells) > tuning.least_occupied * cells.size)
