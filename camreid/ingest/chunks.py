"""The unit of ingest: a fixed stretch of one video's time, turned into embedded tracklets."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from camreid.appearance.embedder import Embedder
from camreid.body.estimator import estimate_facings
from camreid.geometry.alignment import facing_right
from camreid.tracking.association import Chain, chain_detections
from camreid.tracking.change import ChangeWatch
from camreid.tracking.detector import CONFIDENT_SCORE, Detector
from camreid.tracking.shots import SHOT_HEIGHT, box_quality, pick_shots
from camreid.types import Detections, Floats, Frame, Ints, Picture, Shot, Tracklet
from camreid.video.pictures import crop, encode_jpeg, shrink_to_height

CHUNK_SECONDS = 10.0
LIVE_CHUNK_SECONDS = 2.0  # with the stitcher's wait, a track is stored 8 s after its end at most
SAMPLE_SECONDS = 0.2  # between the frames that the detector sees
_POOREST_SHOT = 0.1
_SECONDS_BETWEEN_FACINGS = 0.7


@dataclass(frozen=True)
class _Seen:
    """What is kept of a frame once the detector has seen it."""

    found: Detections
    qualities: Floats
    crops: list[Picture]


@dataclass(frozen=True)
class _Draft:
    """A tracklet whose crops the networks have yet to see."""

    tracklet: Tracklet
    crops: list[Picture]
    qualities: Floats
    shot_rows: list[int]
    facing_rows: list[int]


def track_chunk(frames: Iterable[Frame], detector: Detector, embedder: Embedder) -> list[Tracklet]:
    """Depends on these frames alone, so a chunk can be redone, or done elsewhere, with the same result."""
    indexes, times, seen = _detect(frames, detector)
    chains = chain_detections(times.tolist(), [each.found for each in seen])
    drafts = [draft for chain in chains if (draft := _draft(chain, indexes, times, seen))]

    facings = iter(estimate_facings(draft.crops[row] for draft in drafts for row in draft.facing_rows))
    for draft in drafts:
        for row in draft.facing_rows:
            draft.tracklet.looks[row] = next(facings)
    picked = [(draft.crops[row], draft.tracklet.looks[row]) for draft in drafts for row in draft.shot_rows]
    vectors = iter(embedder.embed(facing_right(*each) for each in picked))

    def shot(draft: _Draft, row: int) -> Shot:
        frame, quality = int(draft.tracklet.frames[row]), float(draft.qualities[row])
        return Shot(frame, quality, encode_jpeg(draft.crops[row]), next(vectors), draft.tracklet.looks[row])

    return [replace(draft.tracklet, shots=tuple(shot(draft, row) for row in draft.shot_rows)) for draft in drafts]


def _draft(chain: Chain, indexes: Ints, times: Floats, seen: list[_Seen]) -> _Draft | None:
    at = [position for position, _ in chain]
    scores = np.array([seen[position].found.scores[row] for position, row in chain])
    if scores.max() < CONFIDENT_SCORE / 2:
        return None
    boxes = np.array([seen[position].found.boxes[row] for position, row in chain], np.float32)
    qualities = np.array([seen[position].qualities[row] for position, row in chain])
    crops = [seen[position].crops[row] for position, row in chain]
    is_worth_embedding = scores.max() >= CONFIDENT_SCORE and qualities.max() > _POOREST_SHOT
    shot_rows = pick_shots(times[at], qualities, crops) if is_worth_embedding else []
    facing_rows = list(shot_rows)
    for row in np.flatnonzero(qualities > 2 * _POOREST_SHOT).tolist() if shot_rows else ():
        if np.abs(times[at][facing_rows] - times[at[row]]).min() > _SECONDS_BETWEEN_FACINGS:
            facing_rows.append(row)
    tracklet = Tracklet(indexes[at], times[at], boxes, scores, np.zeros((len(at), 2), np.float32))
    return _Draft(tracklet, crops, qualities, shot_rows, facing_rows)


def _detect(frames: Iterable[Frame], detector: Detector) -> tuple[Ints, Floats, list[_Seen]]:
    """Each frame's index, time and people. A frame in which nothing has moved shares the one before it."""
    indexes, times, numbers = [], [], []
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
            numbers.append(number)

    seen = []
    for found in detector.detect(changed_pictures()):
        picture = in_flight.popleft()
        crops = [shrink_to_height(crop(picture, box), SHOT_HEIGHT).copy() for box in found.boxes]
        seen.append(_Seen(found, box_quality(found, (picture.shape[1], picture.shape[0])), crops))
    return np.array(indexes), np.array(times), [seen[number] for number in numbers]
