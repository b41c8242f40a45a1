"""What is known of the body in each crop, from files of labels and from BlazePose as a teacher."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from camreid import progress
from camreid.body.estimator import ANGLES
from camreid.errors import InputError
from camreid.files import read_text
from camreid.geometry import facing
from camreid.models.runtime import UNIT_RGB, Network
from camreid.training.people import People
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

# Keypoints are in OpenPose's order: nose, neck, right arm, left arm, right leg, left leg, eyes, ears.
KEYPOINTS = 18
MIRRORED_KEYPOINTS = [0, 1, 5, 6, 7, 2, 3, 4, 11, 12, 13, 8, 9, 10, 15, 14, 17, 16]
_FROM_BLAZEPOSE = [0, 0, 12, 14, 16, 11, 13, 15, 24, 26, 28, 23, 25, 27, 5, 2, 8, 7]
_LEFT_SIDE, _RIGHT_SIDE = [5, 11], [2, 8]  # shoulders and hips
_LABELLED_SIZE = 64, 128
_ON_CANVAS = np.s_[20:236, 74:182]
_LABEL_ANGLES = {"front": 0, "front_side": 45, "side": 90, "back_side": 135, "back": 180}
_TEACHER_TRUST = 35  # degrees from the label within which the teacher refines it
_TARGET_SHARPNESS = 16  # von Mises concentration: about 14° of spread


@dataclass(frozen=True)
class BodyLabels:
    """One row for each crop, with NaN for what is unknown."""

    folded: Floats  # facing from 0 to 180
    chances: Floats  # of each of `ANGLES`
    keypoints: Floats  # (n, 18, 2), where a crop spans -1 to 1
    skeletons: Floats  # (n, 18, 3): right, up and out of the picture, in metres


def label_bodies(people: People, teacher: Path, facings: Path | None, keypoints: Path | None) -> BodyLabels:
    """A file's word comes first, then a store's facing, then the teacher's."""
    named_facings = _for_crops(facings, people, _read_facings(facings), np.nan) if facings else np.nan
    blank = np.full((KEYPOINTS, 2), np.nan)
    named_points = _for_crops(keypoints, people, read_keypoints(keypoints), blank) if keypoints else blank
    points, skeletons = _ask_teacher(teacher, people.crops)
    across = skeletons[:, :, _LEFT_SIDE].sum(axis=2) - skeletons[:, :, _RIGHT_SIDE].sum(axis=2)
    taught = np.degrees(np.arctan2(-across[..., 2], across[..., 0]))
    folded = np.where(np.isnan(named_facings), 180 - np.abs(facing.degrees(people.facings) - 180), named_facings)
    folded = np.where(np.isnan(folded), np.abs(taught).mean(axis=1), folded)
    is_trusted = (np.abs(np.abs(taught) - folded[:, None]) < 45).all(axis=1)[:, None, None]
    points, skeletons = (np.where(is_trusted, each.mean(axis=1), np.nan) for each in (points, skeletons))
    is_named = ~np.isnan(named_points).all(axis=(-2, -1), keepdims=True)
    return BodyLabels(folded, soft_targets(folded, taught), np.where(is_named, named_points, points), skeletons)


def _for_crops(path: Path, people: People, labels: dict, blank: Floats | float) -> Floats:
    if labels.keys().isdisjoint(people.names):
        raise InputError(f"{path}: labels none of the crops; it names each by its file name")
    return np.array([labels.get(name, blank) for name in people.names], float)


def _read_facings(path: Path) -> dict[str, float]:
    text = read_text(path, 2**28).strip()
    rows = [
        [cell.strip() for cell in row] for row in csv.reader(io.StringIO(text), delimiter=max(",;\t", key=text.count))
    ]
    header = [name.casefold() for name in rows[0]] if rows else []
    if not {"file", "label"} <= set(header):
        raise InputError(f"{path}: needs the columns file and label")
    labels = {}
    for number, row in enumerate(rows[1:], 2):
        cells = dict(zip(header, row, strict=False))
        label = cells.get("label", "").casefold().replace(" ", "_").replace("-", "_")
        if label not in ("", "noise"):  # VA-ReID's word for a crop with no clear facing
            if label not in _LABEL_ANGLES:
                raise InputError(f"{path}, line {number}: '{label}' is not one of {', '.join(_LABEL_ANGLES)}")
            labels[cells.get("file", "")] = float(_LABEL_ANGLES[label])
    return labels


def read_keypoints(path: Path) -> dict[str, Floats]:
    labels = {}
    for number, line in enumerate(read_text(path, 2**28).splitlines(), 1):
        if line.strip() and "keypoints_y" not in line:
            try:
                name, rows, columns = line.split(":")
                pixels = np.array([json.loads(columns), json.loads(rows)], float).reshape(2, KEYPOINTS).T
            except (ValueError, TypeError) as error:
                raise InputError(f"{path}, line {number}: expected NAME: [18 rows]: [18 columns]") from error
            is_missing = (pixels < 0).any(axis=1, keepdims=True)
            labels[name.strip()] = np.where(is_missing, np.nan, (pixels + 0.5) / _LABELLED_SIZE * 2 - 1)
    return labels


def _ask_teacher(teacher: Path, crops: Sequence[Picture] | np.ndarray) -> tuple[Floats, Floats]:
    """(n, 2, 18, 2) and (n, 2, 18, 3): read from each crop and, mirrored back, from its mirror image."""
    found = []
    with progress.task("Asking the teacher", 2 * len(crops)) as show:
        for by_size in _blazepose(teacher, (view for crop in crops for view in (crop, crop[:, ::-1]))):
            points = (by_size[39 * 5].reshape(39, 5)[:, :2] - 128) / (54, 108)
            found.append(np.hstack([points, by_size[39 * 3].reshape(39, 3) * (1, -1, -1)])[_FROM_BLAZEPOSE])
            show(len(found))
    both = np.reshape(found, (-1, 2, KEYPOINTS, 5))
    both[:, :, 1] = both[:, :, [2, 5]].mean(axis=2)
    both[:, 1] = both[:, 1, MIRRORED_KEYPOINTS] * (-1, 1, -1, 1, 1)
    return both[..., :2], both[..., 2:]


def label_masks(teacher: Path, crops: Sequence[Picture] | np.ndarray) -> np.ndarray:
    """(n, height, width): from 0 to 255, how surely each pixel is the person."""
    masks = []
    with progress.task("Asking the teacher", len(crops)) as show:
        for by_size in _blazepose(teacher, crops):
            logits = cv2.resize(by_size[256 * 256].reshape(256, 256)[_ON_CANVAS], _LABELLED_SIZE)
            masks.append((127.5 * (1 + np.tanh(logits / 2))).astype(np.uint8))
            show(len(masks))
    return np.array(masks)


def _blazepose(teacher: Path, crops: Iterable[Picture]) -> Iterator[dict[int, Floats]]:
    """Each crop's outputs, by their sizes."""

    def framed(crop: Picture) -> Picture:
        canvas = np.full((256, 256, 3), 128, np.uint8)
        canvas[_ON_CANVAS] = resize(crop, 108, 216)
        return canvas

    for outputs in Network(teacher, UNIT_RGB, (256, 256)).run(map(framed, crops)):
        by_size = {output.size: output for output in outputs}
        if not {39 * 5, 39 * 3, 256 * 256} <= by_size.keys():
            raise InputError(f"{teacher}: not BlazePose's landmark model")
        yield by_size


def soft_targets(labels: Floats, taught: Floats) -> Floats:
    """(n, len(ANGLES)) chances. The teacher often takes a back for a front, but seldom left for right."""
    sideways = np.sin(np.radians(taught))
    turn = np.degrees(np.arcsin(np.abs(sideways))).mean(axis=1)
    refined = np.where(labels > 90, 180 - turn, np.where(labels < 90, turn, np.abs(taught).mean(axis=1)))
    folded = np.where(np.abs(refined - labels) < _TEACHER_TRUST, (refined + labels) / 2, labels)
    rightwards = 1 / (1 + np.exp(-6 * sideways.sum(axis=1, keepdims=True)))
    return rightwards * chances_around(folded) + (1 - rightwards) * chances_around(-folded)


def chances_around(degrees: Floats) -> Floats:
    chances = np.exp(_TARGET_SHARPNESS * np.cos(np.radians(ANGLES - degrees[..., None])))
    return (chances / chances.sum(axis=-1, keepdims=True)).astype(np.float32)
