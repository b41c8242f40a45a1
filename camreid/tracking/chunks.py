"""The unit of ingest: a fixed stretch of one video's time, turned into embedded tracklets."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise
from typing import Any

import numpy as np

from camreid.appearance.describing import with_crop_parts
from camreid.appearance.embedder import Embedder
from camreid.detection.detector import Detector
from camreid.tracking.association import Chain, chain_detections
from camreid.tracking.motion_gating import FrameDetections, detect_gated
from camreid.tracking.scenery import is_steady
from camreid.tracking.shots import are_crossing, pick_shots
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Floats, Frame, Ints, Picture, Shot, Tracklet
from camreid.video.pictures import encode_jpeg

_UNSET = np.empty(0)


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


def track_chunk(
    frames: Iterable[Frame], detector: Detector, embedder: Embedder, tuning: TrackingTuning
) -> tuple[list[Tracklet], list[int]]:
    """The tracklets, and the frames with movement.

    Depends on these frames alone, so a chunk can be redone, or done elsewhere, with the same result.
    """
    seen = detect_gated(frames, detector, tuning)
    indexes, times = np.array([each.index for each in seen]), np.array([each.time for each in seen])
    chains = chain_detections(times.tolist(), [each.found for each in seen], tuning)
    crossing = [are_crossing(each.found, tuning) for each in seen]
    drafts = [draft for chain in chains if (draft := _draft(chain, indexes, times, seen, crossing, tuning))]

    looked_at = [(draft, row) for draft in drafts for row in draft.facing_rows]
    facings = embedder.bodies.facings(draft.crops[row] for draft, row in looked_at)
    for (draft, row), facing in zip(looked_at, facings, strict=True):
        draft.tracklet.looks[row] = facing
    picked = [
        Shot(int(each.frames[row]), float(draft.qualities[row]), encode_jpeg(draft.crops[row]), _UNSET, each.looks[row])
        for draft, each in ((draft, draft.tracklet) for draft in drafts)
        for row in draft.shot_rows
    ]
    shots = iter(with_crop_parts(embedder, picked))
    tracklets = [replace(draft.tracklet, shots=tuple(islice(shots, len(draft.shot_rows)))) for draft in drafts]
    return tracklets, [each.index for each in seen if each.changed > tuning.least_movement]


def _draft(
    chain: Chain,
    indexes: Ints,
    times: Floats,
    seen: list[FrameDetections],
    crossing: list[np.ndarray],
    tuning: TrackingTuning,
) -> _Draft | None:
    at = [position for position, _ in chain]
    scores = np.array([seen[position].found.scores[row] for position, row in chain])
    if scores.max() < tuning.faintest_tracklet:
        return None
    boxes = np.array([seen[position].found.boxes[row] for position, row in chain], np.float32)
    qualities = np.array([seen[position].qualities[row] for position, row in chain])
    crops = [seen[position].crops[row] for position, row in chain]
    # A crop that was carried over from the frame before has nothing new to tell.
    is_fresh = np.r_[True, [crop is not before for before, crop in pairwise(crops)]].astype(bool)
    fresh = np.flatnonzero(is_fresh)
    stir = float(max(seen[position].stirs[row] for position, row in chain))
    is_faint_but_steady = stir > tuning.least_stir and is_steady(times[at], scores, tuning)
    is_worth_embedding = (
        scores.max() >= tuning.confident_score or is_faint_but_steady
    ) and qualities.max() > tuning.poorest_shot
    shot_rows = []
    if is_worth_embedding:
        is_crossing = np.array([crossing[position][row] for position, row in chain])
        picks = pick_shots(
            times[at][fresh], qualities[fresh], [crops[row] for row in fresh], is_crossing[fresh], tuning
        )
        shot_rows = fresh[picks].tolist()
    tracklet = Tracklet(indexes[at], times[at], boxes, scores, np.zeros((len(at), 2), np.float32), (), stir)
    facing_rows = list(shot_rows)
    for row in np.flatnonzero(is_fresh & (qualities > tuning.poorest_facing)).tolist() if shot_rows else ():
        if np.abs(times[at][facing_rows] - times[at[row]]).min() > tuning.seconds_between_facings:
            facing_rows.append(row)
    return _Draft(tracklet, crops, qualities, shot_rows, facing_rows)
