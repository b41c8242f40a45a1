"""The unit of ingest: a fixed stretch of one video's time, turned into embedded tracklets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from camreid.appearance.embedder import Embedder
from camreid.body.estimator import estimate_facings
from camreid.geometry.alignment import facing_right
from camreid.tracking.association import Chain, chain_detections
from camreid.tracking.attention import Seen, watch
from camreid.tracking.detector import CONFIDENT_SCORE, Detector
from camreid.tracking.shots import pick_shots
from camreid.types import Floats, Frame, Ints, Picture, Shot, Tracklet
from camreid.video.pictures import encode_jpeg

CHUNK_SECONDS = 10.0
LIVE_CHUNK_SECONDS = 2.0  # with the stitcher's wait, a track is stored 8 s after its end at most
SAMPLE_SECONDS = 0.2  # between the frames that the detector sees
_POOREST_SHOT = 0.02  # quality
_FAINTEST_TRACKLET = 0.2  # its best score
_POOREST_FACING = 0.2
_SECONDS_BETWEEN_FACINGS = 0.7


@dataclass(frozen=True)
class _Draft:
    """A tracklet whose crops the networks have yet to see."""

    tracklet: Tracklet
    crops: list[Picture]
    qualities: Floats
    shot_rows: list[int]
    facing_rows: list[int]


def chunk_end(time: Any, seconds: float) -> Any:
    """Of the chunk that holds this time, or each of these."""
    return ((time + 1e-3) // seconds + 1) * seconds


def in_chunks(frames: Iterable[Frame], seconds: float) -> Iterator[tuple[float, Iterator[Frame]]]:
    """Each chunk's end and its frames."""
    return groupby(frames, lambda frame: chunk_end(frame.time, seconds))


def track_chunk(frames: Iterable[Frame], detector: Detector, embedder: Embedder) -> list[Tracklet]:
    """Depends on these frames alone, so a chunk can be redone, or done elsewhere, with the same result."""
    seen = watch(frames, detector)
    indexes, times = np.array([each.index for each in seen]), np.array([each.time for each in seen])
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


def _draft(chain: Chain, indexes: Ints, times: Floats, seen: list[Seen]) -> _Draft | None:
    at = [position for position, _ in chain]
    scores = np.array([seen[position].found.scores[row] for position, row in chain])
    if scores.max() < _FAINTEST_TRACKLET:
        return None
    boxes = np.array([seen[position].found.boxes[row] for position, row in chain], np.float32)
    qualities = np.array([seen[position].qualities[row] for position, row in chain])
    crops = [seen[position].crops[row] for position, row in chain]
    # A crop that was carried over from the frame before has nothing new to tell.
    is_fresh = np.r_[True, [crop is not before for before, crop in pairwise(crops)]].astype(bool)
    fresh = np.flatnonzero(is_fresh)
    is_worth_embedding = scores.max() >= CONFIDENT_SCORE and qualities.max() > _POOREST_SHOT
    shot_rows = []
    if is_worth_embedding:
        is_crossing = np.array([seen[position].are_crossing[row] for position, row in chain])
        picks = pick_shots(times[at][fresh], qualities[fresh], [crops[row] for row in fresh], is_crossing[fresh])
        shot_rows = fresh[picks].tolist()
    facing_rows = list(shot_rows)
    for row in np.flatnonzero(is_fresh & (qualities > _POOREST_FACING)).tolist() if shot_rows else ():
        if np.abs(times[at][facing_rows] - times[at[row]]).min() > _SECONDS_BETWEEN_FACINGS:
            facing_rows.append(row)
    tracklet = Tracklet(indexes[at], times[at], boxes, scores, np.zeros((len(at), 2), np.float32))
    return _Draft(tracklet, crops, qualities, shot_rows, facing_rows)
