"""MOTChallenge ground truth: reading it, and its rules for what is not scored."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment

from camreid.errors import InputError
from camreid.evaluation.track_scores import LabelledBoxes, overlaps_by_frame
from camreid.files import numeric_cells, read_text

_MAX_BYTES = 512 * 2**20
_LONGEST_LINE = 10_000
_PEDESTRIAN = 1
_DISTRACTORS = (2, 7, 8, 12)  # person on a vehicle, static person, distractor, reflection
_LAST_CLASS = 13
_PEOPLE_NAMES = {"person", "people", "pedestrian", "human"}
_DISTRACTOR_NAMES = {"person on vehicle", "static person", "distractor", "reflection"}


@dataclass(frozen=True)
class Truth:
    rows: LabelledBoxes
    is_scored: np.ndarray
    is_distractor: np.ndarray

    @property
    def scored(self) -> LabelledBoxes:
        return self.rows.select(self.is_scored)

    def without_distractors(self, found: LabelledBoxes) -> LabelledBoxes:
        """MOT16's rule: a box on a distractor is neither right nor wrong."""
        keep = np.ones(len(found.ids), bool)
        if self.is_distractor.any():
            for rows, columns, overlap in overlaps_by_frame(self.rows, found):
                overlap[overlap < 0.5] = 0
                row, column = linear_sum_assignment(overlap, maximize=True)
                keep[columns[column[self.is_distractor[rows[row]] & (overlap[row, column] > 0)]]] = False
        return found.select(keep)


def read_truth(path: Path) -> Truth:
    """Rows of frame, id, left, top, width, height and, optionally, flag, class and visibility."""
    rows: list[list[float]] = []
    for number, line in enumerate(read_text(path, _MAX_BYTES).splitlines(), 1):
        cells = numeric_cells(line[:_LONGEST_LINE])
        is_heading = not rows and not any(re.fullmatch(r"-?[\d.]+", cell) for cell in cells[:1])
        if is_heading or not cells or cells[0].startswith("#"):
            continue
        try:
            row = [float(cell) for cell in cells]
        except ValueError as error:
            raise InputError(f"{path}, line {number}: {error}") from error
        if len(row) < 6 or not np.isfinite(row[:6]).all() or row[0] < 1 or row[0] % 1 or row[1] % 1:
            raise InputError(f"{path}, line {number}: expected frame (from 1), id, left, top, width, height")
        if rows and len(row) != len(rows[0]):
            raise InputError(f"{path}, line {number}: {len(row)} values, where earlier lines have {len(rows[0])}")
        rows.append(row)
    if not rows:
        raise InputError(f"{path}: no rows of frame, id, left, top, width, height")

    table = np.array(rows)
    if len(np.unique(table[:, :2], axis=0)) < len(table):
        raise InputError(f"{path}: an id appears twice in one frame")
    boxes = np.concatenate([table[:, 2:4], table[:, 2:4] + table[:, 4:6]], axis=1)
    flags = table[:, 6] if table.shape[1] > 6 else np.ones(len(table))
    # Files in the older, ten-column layout hold a ground position where the class now is.
    has_classes = table.shape[1] in (8, 9) and np.isin(table[:, 7], range(1, _LAST_CLASS + 1)).all()
    classes = table[:, 7] if has_classes else np.full(len(table), _PEDESTRIAN)
    labelled = LabelledBoxes(table[:, 0].astype(int), table[:, 1].astype(int), boxes)
    people, distractors = [_PEDESTRIAN], list(_DISTRACTORS)
    if (names := path.with_name("labels.txt")).exists() and table.shape[1] in (8, 9):
        classes, (people, distractors) = table[:, 7], _named_classes(names)
    if not (is_scored := (flags != 0) & np.isin(classes, people)).any():
        raise InputError(f"{path}: no row is a person to score; a labels.txt beside it can name the classes")
    return Truth(labelled, is_scored, np.isin(classes, distractors))


def _named_classes(path: Path) -> tuple[list[int], list[int]]:
    """The numbers of the classes that are people, and of the distractors, from CVAT's list of their names."""
    names = [
        re.sub(r"[\W_]+", " ", line).strip().casefold() for line in read_text(path, 2**20).splitlines() if line.strip()
    ]
    people = [number for number, name in enumerate(names, 1) if name in _PEOPLE_NAMES or len(names) == 1]
    if not people:
        raise InputError(f"{path}: none of its classes ({', '.join(names[:8])}) is named person or pedestrian")
    return people, [number for number, name in enumerate(names, 1) if name in _DISTRACTOR_NAMES]
