"""People as measuring sticks: they are about 1.72 m tall, and walk at about 1.3 m/s."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.geometry import ground
from camreid.geometry.camera import CameraModel
from camreid.types import Boxes, Floats, Ints

WALKING_SPEED = 1.3
_FEWEST_BOXES = 15
_BOXES_PER_TRACK = 60
_STRIDE_SECONDS = 1.5
_WHOLE_PERSON_SCORE = 0.5


@dataclass(frozen=True)
class Walkers:
    """Boxes of whole people in one camera."""

    size: tuple[int, int]
    boxes: Boxes
    strides: Ints  # (m, 2): rows of one walking person, a moment apart
    stride_seconds: Floats
    stride_tracks: Ints

    @classmethod
    def of_tracks(cls, size: tuple[int, int], tracks: Iterable[tuple[Floats, Boxes, Floats]]) -> Walkers:
        """From each track's (times, boxes, scores)."""
        kept: list[Boxes] = [np.empty((0, 4))]
        strides: list[Ints] = [np.empty((0, 2), int)]
        seconds: list[Floats] = [np.empty(0)]
        owners: list[Ints] = [np.empty(0, int)]
        for number, (times, boxes, scores) in enumerate(tracks):
            rows = np.flatnonzero((scores >= _WHOLE_PERSON_SCORE) & ~geometry.cut_sides(boxes, *size).any(axis=1))
            rows = rows[:: 1 + len(rows) // _BOXES_PER_TRACK]
            times, boxes = times[rows], boxes[rows].astype(float)
            later = np.searchsorted(times, times + _STRIDE_SECONDS).clip(max=len(rows) - 1)
            elapsed = times[later] - times
            moved = np.abs(boxes[later] - boxes).max(axis=1, initial=0) / geometry.sizes(boxes)[:, 1]
            walks = np.flatnonzero((abs(elapsed - 1.5 * _STRIDE_SECONDS) <= _STRIDE_SECONDS) & (moved > 0.08 * elapsed))
            strides.append(sum(map(len, kept)) + np.stack([walks, later[walks]], axis=1))
            seconds.append(elapsed[walks])
            owners.append(np.full(len(walks), number))
            kept.append(boxes)
        return cls(size, np.vstack(kept), np.vstack(strides), np.hstack(seconds), np.hstack(owners))

    @property
    def are_enough(self) -> bool:
        return len(self.boxes) >= _FEWEST_BOXES

    def speeds(self, camera: CameraModel) -> Floats:
        places = ground.positions(camera, self.boxes)[self.strides]
        return np.linalg.norm(places[:, 1] - places[:, 0], axis=1) / self.stride_seconds
