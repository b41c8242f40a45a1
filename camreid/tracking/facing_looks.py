"""Reading a tracklet's facings from few of its crops. Between two that agree, nobody has turned."""

from itertools import pairwise

import numpy as np

from camreid.tracking.tuning import TrackingTuning
from camreid.types import Floats


def facing_rows(times: Floats, qualities: Floats, shot_rows: list[int], tuning: TrackingTuning) -> list[int]:
    """The rows that should have a facing, ascending. A crop that is not new has a quality of zero."""
    rows = list(shot_rows)
    for row in np.flatnonzero(qualities > tuning.poorest_facing).tolist() if shot_rows else ():
        if np.abs(times[rows] - times[row]).min() > tuning.seconds_between_facings:
            rows.append(row)
    return sorted(rows)


def next_looks(times: Floats, looks: Floats, rows: list[int], tuning: TrackingTuning) -> list[int]:
    """Of `rows`, those to look at next. The ones between two looks that agree are filled in, in `looks`."""
    known, wanted = [at for at, row in enumerate(rows) if looks[row].any()], []
    if not known:
        return []
    for before, after in pairwise([-1, *known, len(rows)]):
        if not (between := rows[before + 1 : after]):
            continue
        if before < 0 or after == len(rows):
            nearest, end = (rows[after], between[0]) if before < 0 else (rows[before], between[-1])
            if abs(times[end] - times[nearest]) > tuning.seconds_between_facings:
                wanted.append(end)
            else:
                looks[between] = looks[nearest]
            continue
        ends = [rows[before], rows[after]]
        if np.dot(*looks[ends]) < tuning.same_facing or np.ptp(times[ends]) > tuning.longest_unturned:
            wanted.append(between[len(between) // 2])
        else:
            looks[between] = np.column_stack([np.interp(times[between], times[ends], each) for each in looks[ends].T])
    return wanted
