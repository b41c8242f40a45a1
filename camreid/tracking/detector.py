"""Finding people in pictures, whichever network does it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.models.runtime import Network
from camreid.tracking.mosaic import Mosaic
from camreid.types import Detections, Floats, Picture

FAINTEST_SCORE = 0.1  # a box this faint can continue a tracklet
CONFIDENT_SCORE = 0.4  # a box this good is a person on its own evidence
_SAME_BODY_IOU = 0.65
_PART_OF_BODY = 0.9  # share of a box that lies inside a better one
_SMALLEST_SIDE = 4  # pixels


@dataclass(frozen=True)
class Detector:
    name: str
    network: Network
    read_output: Callable[[Floats], Detections]  # the network's first output → people, in input pixels

    def detect(self, pictures: Iterable[Picture], pack: bool = True) -> Iterator[Detections]:
        """The people in each of some pictures of one size, best first."""
        pictures = iter(pictures)
        first = next(pictures, None)
        if first is None:
            return
        input_size = self.network.width, self.network.height
        mosaic = Mosaic.plan(input_size, (first.shape[1], first.shape[0]), pack)
        remaining = chain([first], pictures)
        tiles_used: deque[int] = deque()

        def inputs() -> Iterator[Picture]:
            while group := list(islice(remaining, mosaic.capacity)):
                tiles_used.append(len(group))
                yield mosaic.compose(group)

        for outputs in self.network.run(inputs()):
            found = self.read_output(outputs[0])
            found = _select(found, found.scores >= FAINTEST_SCORE)
            for tile in range(tiles_used.popleft()):
                yield suppress_duplicates(mosaic.take(found, tile))


def suppress_duplicates(found: Detections) -> Detections:
    """Drop each box that repeats a better one, and each faint box that is only a part of one."""
    found = _select(found, geometry.sizes(found.boxes).min(axis=1) >= _SMALLEST_SIDE)
    found = _select(found, np.argsort(-found.scores, kind="stable"))
    share_inside = geometry.intersections(found.boxes, found.boxes) / geometry.areas(found.boxes)
    repeats = geometry.iou(found.boxes, found.boxes) > _SAME_BODY_IOU
    repeats |= (share_inside > _PART_OF_BODY) & (found.scores < CONFIDENT_SCORE / 2)
    keep = np.ones(len(found.scores), bool)
    for better in range(len(keep)):
        if keep[better]:
            keep[better + 1 :] &= ~repeats[better, better + 1 :]
    return _select(found, keep)


def _select(found: Detections, which: np.ndarray) -> Detections:
    return Detections(found.boxes[which], found.scores[which])
