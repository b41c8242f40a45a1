"""Reading the `builtin` detector, which gives a box and a score for every cell of its input."""

from dataclasses import replace

import cv2
import numpy as np

from camreid.detection.tuning import DETECTION
from camreid.geometry import boxes as geometry
from camreid.types import Detections, Floats

INPUT_SIZE = 640
TUNING = replace(DETECTION, tallest_person=300)  # the tallest that it was trained on
_MOST_CELLS = 3000
_SAME_PERSON_IOU, _VOTING_IOU = 0.45, 0.6
# Its scores say how well a box fits, and lie closer together than the tracker's thresholds expect.
_OWN_SCORES, _USUAL_SCORES = (0.3, 0.45, 0.7, 1), (DETECTION.faintest_score, DETECTION.confident_score, 0.8, 1)


def read_cells(cells: Floats) -> Detections:
    """Several cells fire for each person. Their mean box is steadier from frame to frame than the best one."""
    cells = cells[cells[:, 4] >= _OWN_SCORES[0]]
    cells = cells[np.argsort(-cells[:, 4])[:_MOST_CELLS]]
    boxes, scores = cells[:, :4], cells[:, 4]
    sized = np.hstack([boxes[:, :2], geometry.sizes(boxes)])
    kept = np.array(cv2.dnn.NMSBoxes(sized.tolist(), scores.tolist(), 0, _SAME_PERSON_IOU), int)
    votes = (geometry.iou(boxes[kept], boxes) > _VOTING_IOU) * scores**2
    return Detections(
        votes @ boxes / np.maximum(votes.sum(axis=1, keepdims=True), 1e-9),
        np.interp(scores[kept], _OWN_SCORES, _USUAL_SCORES),
    )
