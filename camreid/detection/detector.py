"""Finding people in pictures, whichever network does it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from camreid.detection.mosaic import Mosaic
from camreid.detection.patches import Look, Patcher
from camreid.detection.tuning import DETECTION, DetectionTuning
from camreid.geometry import boxes as geometry
from camreid.models.runtime import Network
from camreid.types import Detections, Floats, Frame, Ints, Picture

NOBODY = Detections(np.empty((0, 4)), np.empty(0))


@dataclass(frozen=True)
class Detector:
    name: str
    network: Network
    read_output: Callable[[Floats], Detections]  # the network's first output → people, in input pixels
    tuning: DetectionTuning = DETECTION

    @property
    def input_size(self) -> tuple[int, int]:
        return self.network.width, self.network.height

    def detect(self, pictures: Iterable[Picture], with_tiles: bool = False) -> Iterator[Detections]:
        """The people in each of some pictures. Tiles add the distant ones in a very large picture."""

        def look_at(picture: Picture) -> Look:
            patcher = Patcher(self.input_size, (picture.shape[1], picture.shape[0]), self.tuning)
            return Look.at(Frame(0, 0, picture), patcher.whole(may_enlarge=True, with_tiles=with_tiles))

        looks = map(look_at, pictures)
        return (combine(look, answers, self.tuning)[0] for look, answers in self.examine(looks))

    def examine(self, looks: Iterable[Look]) -> Iterator[tuple[Look, list[Detections]]]:
        """Each look, with what was found in each of its patches."""
        waiting: deque[Look] = deque()

        def shown() -> Iterator[tuple[Picture, float]]:
            for look in looks:
                waiting.append(look)
                yield from zip(look.pixels, (patch.scale for patch in look.patches), strict=True)

        answers, arrived = self.find(shown()), list[Detections]()
        while (answer := next(answers, None)) is not None or waiting:
            arrived += [] if answer is None else [answer]
            while waiting and (count := len(waiting[0].patches)) <= len(arrived):
                yield waiting.popleft(), arrived[:count]
                del arrived[:count]

    def find(self, patches: Iterable[tuple[Picture, float]]) -> Iterator[Detections]:
        """The boxes in each picture, seen at its scale. As many as fit share one input."""
        running: deque[tuple[Mosaic, list[int]]] = deque()

        def inputs() -> Iterator[Picture]:
            # A few stay open, so that small patches fill the gaps which large ones leave.
            filling: deque[tuple[Mosaic, list[int]]] = deque()
            for number, patch in enumerate(patches):
                if (taker := next((each for each in filling if each[0].add(*patch)), None)) is None:
                    filling.append(taker := (Mosaic(self.input_size), []))
                    taker[0].add(*patch)
                taker[1].append(number)
                if len(filling) > self.tuning.open_inputs:
                    running.append(filling.popleft())
                    yield running[-1][0].picture
            for each in filling:
                running.append(each)
                yield each[0].picture

        answers, due = dict[int, Detections](), 0
        for outputs in self.network.run(inputs()):
            found, (mosaic, numbers) = self.read_output(outputs[0]), running.popleft()
            shares = mosaic.share_out(_select(found, found.scores >= self.tuning.faintest_score))
            answers.update(zip(numbers, shares, strict=True))
            while due in answers:
                yield answers.pop(due)
                due += 1


def combine(
    look: Look, found: Sequence[Detections], tuning: DetectionTuning, unmoved: Detections = NOBODY
) -> tuple[Detections, Ints]:
    """One frame's people, from each of its patches and from those who are known to stand where they stood.

    Also where each came from: the number of a patch, or -1 - n for the nth of the unmoved.
    """
    sources = np.repeat(np.arange(len(found)), [len(each.scores) for each in found])
    outlines = np.array([patch.box for patch in look.patches])[sources]
    boxes = np.concatenate([each.boxes for each in found]) + np.tile(outlines[:, :2], 2)
    is_at_edge = np.abs(boxes - outlines) < tuning.near_edge * geometry.sizes(boxes)[:, 1:]
    is_cut = np.r_[
        (is_at_edge & (outlines != (0, 0, *look.frame_size))).any(axis=1), np.zeros(len(unmoved.scores), bool)
    ]
    boxes, scores = np.vstack([boxes, unmoved.boxes]), np.concatenate([each.scores for each in (*found, unmoved)])
    sources = np.r_[sources, -1 - np.arange(len(unmoved.scores))]
    rows = np.lexsort((-scores, is_cut))
    is_whole_or_sure = ~is_cut | (scores >= tuning.confident_score)
    rows = rows[(is_whole_or_sure & (geometry.sizes(boxes).min(axis=1) >= tuning.smallest_side))[rows]]

    share_inside = geometry.intersections(boxes[rows], boxes[rows]) / geometry.areas(boxes[rows])
    repeats = geometry.iou(boxes[rows], boxes[rows]) > tuning.same_body_iou
    repeats |= (share_inside > tuning.part_of_body) & (scores[rows] < tuning.confident_score / 2)
    # Patches overlap, so one may show a slice of someone whom another shows whole.
    repeats |= (share_inside > tuning.slice_of_body) & is_cut[rows] & (sources[rows, None] != sources[rows])
    keep = np.ones(len(rows), bool)
    for better in range(len(rows)):
        if keep[better]:
            keep[better + 1 :] &= ~repeats[better, better + 1 :]
    return Detections(boxes[rows[keep]], scores[rows[keep]]), sources[rows[keep]]


def _select(found: Detections, which: np.ndarray) -> Detections:
    return Detections(found.boxes[which], found.scores[which])
