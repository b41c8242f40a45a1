"""HOTA (Luiten et al., 2020) and IDF1 (Ristani et al., 2016), with the conventions of TrackEval."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from camreid.geometry.boxes import iou
from camreid.types import Boxes, Floats, Ints

_HOTA_THRESHOLDS = np.arange(1, 20) * 0.05
_EPSILON = np.finfo(float).eps


@dataclass(frozen=True)
class LabelledBoxes:
    """One row per box."""

    frames: Ints
    ids: Ints
    boxes: Boxes

    def select(self, which: np.ndarray) -> LabelledBoxes:
        return LabelledBoxes(self.frames[which], self.ids[which], self.boxes[which])


@dataclass(frozen=True)
class TrackScores:
    """In percent."""

    hota: float
    detection_accuracy: float
    association_accuracy: float
    idf1: float
    id_precision: float
    id_recall: float


def overlaps_by_frame(truth: LabelledBoxes, found: LabelledBoxes) -> Iterator[tuple[Ints, Ints, Floats]]:
    """For each frame that has both: the rows of `truth`, the rows of `found`, and their IoU."""
    truth_rows, found_rows = _rows_by_frame(truth.frames), _rows_by_frame(found.frames)
    for frame in sorted(truth_rows.keys() & found_rows.keys()):
        rows, columns = truth_rows[frame], found_rows[frame]
        yield rows, columns, iou(truth.boxes[rows], found.boxes[columns])


def score_tracks(truth: LabelledBoxes, found: LabelledBoxes, idf1_iou: float = 0.5) -> TrackScores:
    _, truth_ids, truth_lengths = np.unique(truth.ids, return_inverse=True, return_counts=True)
    _, found_ids, found_lengths = np.unique(found.ids, return_inverse=True, return_counts=True)
    frames = [(truth_ids[r], found_ids[c], overlap) for r, c, overlap in overlaps_by_frame(truth, found)]
    joint_lengths = truth_lengths[:, None] + found_lengths[None]
    box_count = len(truth.ids) + len(found.ids)

    agreeing_frames, soft_frames = np.zeros((2, *joint_lengths.shape))
    for rows, columns, overlap in frames:
        agreeing_frames[np.ix_(rows, columns)] += overlap >= idf1_iou
        rivals = overlap.sum(axis=0)[None] + overlap.sum(axis=1)[:, None] - overlap
        soft_frames[np.ix_(rows, columns)] += overlap / np.maximum(rivals, _EPSILON)
    id_hits = agreeing_frames[linear_sum_assignment(agreeing_frames, maximize=True)].sum()

    alignment = soft_frames / (joint_lengths - soft_frames)
    hits = np.zeros((len(_HOTA_THRESHOLDS), *joint_lengths.shape))
    for rows, columns, overlap in frames:
        row, column = linear_sum_assignment(alignment[np.ix_(rows, columns)] * overlap, maximize=True)
        hits[:, rows[row], columns[column]] += overlap[row, column] >= _HOTA_THRESHOLDS[:, None] - _EPSILON
    hit_counts = hits.sum(axis=(1, 2))
    detection = hit_counts / np.maximum(box_count - hit_counts, 1)
    association = (hits**2 / np.maximum(joint_lengths - hits, 1)).sum(axis=(1, 2)) / np.maximum(hit_counts, 1)
    return TrackScores(
        hota=100 * float(np.sqrt(detection * association).mean()),
        detection_accuracy=100 * float(detection.mean()),
        association_accuracy=100 * float(association.mean()),
        idf1=100 * float(2 * id_hits / max(box_count, 1)),
        id_precision=100 * float(id_hits / max(len(found.ids), 1)),
        id_recall=100 * float(id_hits / max(len(truth.ids), 1)),
    )


def join_sequences(
    sequences: list[tuple[LabelledBoxes, LabelledBoxes]], ids_are_shared: bool
) -> tuple[LabelledBoxes, LabelledBoxes]:
    """Play (truth, found) pairs one after another. Unless ids are shared, each pair's ids become its own."""
    frame_span = 1 + max(part.frames.max(initial=0) for pair in sequences for part in pair)

    def join(parts: tuple[LabelledBoxes, ...]) -> LabelledBoxes:
        ids = [p.ids if ids_are_shared else p.ids * len(parts) + n for n, p in enumerate(parts)]
        frames = [part.frames + n * frame_span for n, part in enumerate(parts)]
        return LabelledBoxes(*map(np.concatenate, (frames, ids, [part.boxes for part in parts])))

    truths, founds = zip(*sequences, strict=True)
    return join(truths), join(founds)


def _rows_by_frame(frames: Ints) -> dict[int, Ints]:
    order = np.argsort(frames, kind="stable")
    values, starts = np.unique(frames[order], return_index=True)
    return dict(zip(values.tolist(), np.split(order, starts[1:]), strict=False))
