"""Choosing the few crops of a person that are worth embedding and keeping."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from camreid.geometry import boxes as geometry
from camreid.tracking.tuning import TRACKING, TrackingTuning
from camreid.types import Detections, Floats, Picture, Shot, Tracklet

SHOT_HEIGHT = 256  # pixels; no embedder looks at more
CLEAR_SHOT = 0.3  # quality; a poorer shot is partly someone else


def box_quality(found: Detections, frame_size: tuple[int, int]) -> Floats:
    """From 0 to 1: how surely each box shows one whole person and nobody else."""
    boxes = found.boxes
    covered = geometry.intersections(boxes, boxes) / geometry.areas(boxes)[:, None]
    np.fill_diagonal(covered, 0)
    # Whoever's feet are lower in the picture is nearer. Someone behind only clutters the background.
    width, height = geometry.sizes(boxes).T
    is_behind = boxes[None, :, 3] < (boxes[:, 3] - 0.05 * height)[:, None]
    weights = np.where(is_behind, 0.35, 1) * np.minimum(1, 2 * found.scores)
    clear = np.prod(1 - covered * weights, axis=1)
    cut = geometry.cut_sides(boxes, *frame_size)
    whole = np.where(cut[:, [0, 2]].any(axis=1), np.clip(2.2 * width / height, 0.1, 0.8), 1)
    return found.scores * clear**2 * (whole * wholeness(width, height))


def wholeness(width: Floats | float, height: Floats | float) -> Floats:
    """A squat box shows only part of a body."""
    return np.clip(0.6 * height / width, 0.3, 1)


def are_crossing(found: Detections, tuning: TrackingTuning) -> np.ndarray:
    """Whether each box overlaps another by enough for the two people to be swapped."""
    return (geometry.iou(found.boxes, found.boxes) > tuning.crossing_iou).sum(axis=1) > 1


def pick_shots(
    times: Floats, qualities: Floats, crops: Sequence[Picture], is_crossing: np.ndarray, tuning: TrackingTuning
) -> list[int]:
    """Positions of a tracklet's best crops, one from each stretch of it. Stretches are short where people cross."""
    pace = np.where(is_crossing[1:] | is_crossing[:-1], tuning.seconds_per_shot_crossing, tuning.seconds_per_shot_alone)
    due = np.r_[0, np.cumsum(np.diff(times) / pace)]
    for_variety = min(1 + (times[-1] - times[0]) // tuning.seconds_per_view, tuning.enough_views)
    count, picks = int(max(1 + due[-1], for_variety)), []
    numbers = np.minimum(count * due // max(due[-1], 1e-9), count - 1)
    for stretch in np.split(np.arange(len(times)), np.flatnonzero(np.diff(numbers)) + 1):
        best = stretch[np.argsort(-qualities[stretch], kind="stable")[: tuning.sharpness_candidates]]
        clear = best[qualities[best] >= 0.9 * qualities[best[0]]]
        picks.append(int(max(clear, key=lambda position: _sharpness(crops[position]))))
    return picks


def keep_varied(shots: Sequence[Shot], count: int, tuning: TrackingTuning = TRACKING) -> tuple[Shot, ...]:
    """The best shots that are least like each other in looks and in facing, in time order."""
    if len(shots) > count:
        vectors = np.array([shot.vector for shot in shots])
        facings = np.array([shot.facing for shot in shots])
        qualities = np.array([shot.quality for shot in shots])
        novelty, kept = np.full(len(shots), 2.0), []
        for _ in range(count):
            kept.append(int(np.argmax(qualities**2 * novelty)))
            unlike = np.sqrt(np.maximum(1 - vectors @ vectors[kept[-1]], 1e-6))
            turned = np.linalg.norm(facings - facings[kept[-1]], axis=1)
            novelty = np.minimum(novelty, unlike + tuning.facing_weight * turned)
            novelty[kept] = -1
        shots = [shots[position] for position in kept]
    return tuple(sorted(shots, key=lambda shot: shot.frame))


def favouring_whole(track: Tracklet, frame_size: tuple[int, int], tuning: TrackingTuning) -> Tracklet:
    """Where a track has clear shots of a whole person, the rest count for less: strangers' heads and legs are alike."""
    rows = np.searchsorted(track.frames, [shot.frame for shot in track.shots]).clip(max=len(track.frames) - 1)
    are_cut = geometry.cut_sides(track.boxes[rows], *frame_size).any(axis=1).tolist()
    marked = list(zip(track.shots, are_cut, strict=True))
    if sum(shot.quality >= tuning.clear_quality and not is_cut for shot, is_cut in marked) < tuning.enough_whole_shots:
        return track
    shots = (
        replace(shot, quality=shot.quality * tuning.cut_shot_weight) if is_cut else shot for shot, is_cut in marked
    )
    return replace(track, shots=tuple(shots))


def _sharpness(crop: Picture) -> float:
    grey = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY)
    return float(cv2.meanStdDev(cv2.Laplacian(grey, cv2.CV_16S))[1][0, 0])
