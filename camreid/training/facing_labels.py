"""Facing targets for crops: a person's label says front, side or back, and BlazePose says left or right."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from camreid import progress
from camreid.body.facing import ANGLES
from camreid.errors import InputError
from camreid.files import read_text
from camreid.models.runtime import UNIT_RGB, Network
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

_LABEL_ANGLES = {"front": 0, "front_side": 45, "side": 90, "back_side": 135, "back": 180}
_TEACHER_TRUST = 35  # degrees from the label within which the teacher refines it
_TARGET_SHARPNESS = 16  # von Mises concentration: about 14° of spread
_LEFT_JOINTS, _RIGHT_JOINTS = [11, 23], [12, 24]  # BlazePose's shoulders and hips


def read_labels(path: Path, folder: Path) -> dict[Path, float]:
    """The folded facing, from 0 to 180, of each labelled picture that is in `folder`."""
    rows = csv.DictReader(io.StringIO(read_text(path, 2**28)))
    if not {"file", "label"} <= set(rows.fieldnames or ()):
        raise InputError(f"{path}: needs the columns file and label")
    labelled = {folder / row["file"]: _LABEL_ANGLES[row["label"]] for row in rows if row["label"] in _LABEL_ANGLES}
    found = {picture: float(angle) for picture, angle in labelled.items() if picture.is_file()}
    if not found:
        raise InputError(f"{path}: labels no picture in {folder} as one of {', '.join(_LABEL_ANGLES)}")
    return found


def teacher_angles(teacher: Path, crops: Sequence[Picture]) -> Floats:
    """(n, 2): BlazePose's facing from -180 to 180, read from each crop and from its mirror image."""
    network = Network(teacher, UNIT_RGB, (256, 256))

    def framed(crop: Picture) -> Picture:
        canvas = np.full((256, 256, 3), 128, np.uint8)
        canvas[20:236, 74:182] = resize(crop, 108, 216)
        return canvas

    angles = []
    with progress.task("Asking the teacher", 2 * len(crops)) as show:
        for outputs in network.run(framed(view) for crop in crops for view in (crop, crop[:, ::-1])):
            joints = next(output for output in outputs if output.size == 39 * 3).reshape(39, 3)
            across = joints[_LEFT_JOINTS].sum(axis=0) - joints[_RIGHT_JOINTS].sum(axis=0)
            angles.append(np.degrees(np.arctan2(across[2], across[0])))
            show(len(angles))
    return np.reshape(angles, (-1, 2)) * [1, -1]


def soft_targets(labels: Floats, taught: Floats) -> Floats:
    """(n, len(ANGLES)) chances. The teacher often takes a back for a front, but seldom left for right."""
    sideways = np.sin(np.radians(taught))
    turn = np.degrees(np.arcsin(np.abs(sideways))).mean(axis=1)
    refined = np.where(labels > 90, 180 - turn, np.where(labels < 90, turn, np.abs(taught).mean(axis=1)))
    folded = np.where(np.abs(refined - labels) < _TEACHER_TRUST, (refined + labels) / 2, labels)
    rightwards = 1 / (1 + np.exp(-6 * sideways.sum(axis=1, keepdims=True)))
    right, left = (np.exp(_TARGET_SHARPNESS * np.cos(np.radians(ANGLES - side * folded[:, None]))) for side in (1, -1))
    chances = rightwards * right + (1 - rightwards) * left
    return (chances / chances.sum(axis=1, keepdims=True)).astype(np.float32)
