"""The unit of ingest: a fixed stretch of one video's time, turned into embedded tracklets."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from camreid.appearance.embedder import Embedder
from camreid.tracking.association import chain_detections
from camreid.tracking.change import ChangeWatch
from camreid.tracking.detector import CONFIDENT_SCORE, Detector
from camreid.tracking.shots import SHOT_HEIGHT, box_quality, pick_shots
from camreid.types import Detections, Floats, Frame, Picture, Shot, Tracklet
from camreid.video.pictures import crop, encode_jpeg, shrink_to_height

CHUNK_SECONDS = 10.0
SAMPLE_SECONDS = 0.2  # between the frames that the detector sees
_POOREST_SHOT = 0.1


@dataclass(frozen=True)
class _Look:
    """What is kept of a frame once the detector has seen it."""

    found: Detections
    qualities: Floats
    crops: list[Picture]


def track_chunk(frames: Iterable[Frame], detector: Detector, embedder: Embedder) -> list[Tracklet]:
    """Depends on nothing but these frames, so chunks can be redone, or done elsewhere, with the same result."""
    indexes, times, looks = _look_at(frames, detector)
    paths, picked = [], []
    for chain in chain_detections(times.tolist(), [look.found for look in looks]):
        at = [position for position, _ in chain]
        scores = np.array([looks[position].found.scores[row] for position, row in chain])
        if scores.max() < CONFIDENT_SCORE / 2:
            continue
        boxes = np.array([looks[position].found.boxes[row] for position, row in chain], np.float32)
        qualities = np.array([looks[position].qualities[row] for position, row in chain])
        crops = [looks[position].crops[row] for position, row in chain]
        is_worth_embedding = scores.max() >= CONFIDENT_SCORE and qualities.max() > _POOREST_SHOT
        picks = pick_shots(times[at], qualities, crops) if is_worth_embedding else []
        paths.append((indexes[at], times[at], boxes, scores))
        picked.append([(int(indexes[at[pick]]), float(qualities[pick]), crops[pick]) for pick in picks])

    vectors = iter(embedder.embed(each for picks in picked for _, _, each in picks))
    return [
        Tracklet(
            *path,
            tuple(Shot(frame, quality, encode_jpeg(each), next(vectors)) for frame, quality, each in picks),
        )
        for path, picks in zip(paths, picked, strict=True)
    ]


def _look_at(frames: Iterable[Frame], detector: Detector) -> tuple[np.ndarray, Floats, list[_Look]]:
    """Each frame's index, time and people. A frame in which nothing has moved shares the look before it."""
    indexes, times, look_numbers = [], [], []
    in_flight: deque[Picture] = deque()

    def changed_pictures() -> Iterator[Picture]:
        watch, number = ChangeWatch(), -1
        for frame in frames:
            if watch.has_changed(frame.picture):
                number += 1
                in_flight.append(frame.picture)
                yield frame.picture
            indexes.append(frame.index)
            times.append(frame.time)
            look_numbers.append(number)

    looks = []
    for found in detector.detect(changed_pictures()):
        picture = in_flight.popleft()
        crops = [shrink_to_height(crop(picture, box), SHOT_HEIGHT).copy() for box in found.boxes]
        looks.append(_Look(found, box_quality(found, (picture.shape[1], picture.shape[0])), crops))
    return np.array(indexes), np.array(times), [looks[number] for number in look_numbers]
