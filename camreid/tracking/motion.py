"""How well one box continues another's path.

Lengths are in body heights, so the same figures serve near and far people at any resolution.
A person walks about 0.8 of their height in a second.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from camreid.tracking.tuning import TrackingTuning
from camreid.types import Boxes, Floats


@dataclass
class Ends:
    """Where some paths stop, or start, and how they are moving there."""

    times: Floats  # (n,)
    points: Floats  # (n, 3): centre x, top, bottom
    velocities: Floats  # (n, 3), in pixels a second
    speed_variances: Floats  # (n, 3), in (heights a second)²

    def __getitem__(self, rows: np.ndarray) -> Ends:
        return Ends(*(column[rows] for column in vars(self).values()))

    def __setitem__(self, rows: list[int], other: Ends) -> None:
        for column, values in zip(vars(self).values(), vars(other).values(), strict=True):
            column[rows] = values

    @classmethod
    def at_rest(cls, time: float, boxes: Boxes, tuning: TrackingTuning) -> Ends:
        points = _points(boxes)
        unknown = np.broadcast_to(np.square(tuning.walking_speed), points.shape)
        return cls(np.full(len(boxes), time), points, np.zeros_like(points), unknown)

    @classmethod
    def of_paths(cls, paths: Sequence[tuple[Floats, Boxes]], tuning: TrackingTuning) -> Ends:
        """The last point of each (times, boxes). Give a path reversed to get its start."""
        length = 6
        times, boxes = np.full((len(paths), length), np.nan), np.zeros((len(paths), length, 4))
        for row, (path_times, path_boxes) in enumerate(paths):
            count = min(length, len(path_times))
            times[row, -count:], boxes[row, -count:] = path_times[-count:], path_boxes[-count:]
        points, ages = _points(boxes), times - times[:, -1:]
        recent = np.abs(ages) <= tuning.velocity_window
        recent[:, -2] = ~np.isnan(ages[:, -2])
        ages = np.where(recent, ages, 0)
        ages = np.where(recent, ages - (ages.sum(axis=1) / recent.sum(axis=1))[:, None], 0)
        # A line fit whose prior is "standing still", so that two noisy boxes do not make a sprinter.
        evidence = (ages**2).sum(axis=1)[:, None] + np.divide(tuning.box_noise, tuning.walking_speed) ** 2
        velocities = (ages[..., None] * points).sum(axis=1) / evidence
        return cls(times[:, -1], points[:, -1], velocities, np.square(tuning.box_noise) / evidence)


def continuity(before: Ends, after: Ends, tuning: TrackingTuning) -> Floats:
    """(n, m): the log odds, from motion alone, that each path in `after` continues each one in `before`."""
    gap = (after.times[None] - before.times[:, None])[..., None]
    height = (_heights(before)[:, None] + _heights(after)[None])[..., None] / 2
    drift = np.square(tuning.turning) * np.abs(gap) / 3
    variance_before, variance_after = (before.speed_variances[:, None] + drift, after.speed_variances[None] + drift)
    trust_before = variance_after / (variance_before + variance_after)
    velocity = trust_before * before.velocities[:, None] + (1 - trust_before) * after.velocities[None]
    miss = (after.points[None] - before.points[:, None] - velocity * gap) / height
    variance = (
        np.square(tuning.box_noise)
        + np.minimum(trust_before * variance_before * 2, np.square(tuning.walking_speed)) * gap**2
    )
    position = _log_odds(miss, variance, np.array(tuning.scene), tuning).sum(axis=-1)

    # People who cross are in one place, and only their headings tell them apart.
    turn = (after.velocities[None] - before.velocities[:, None])[..., 0] / height[..., 0]
    turn_variance = np.minimum((variance_before + variance_after + drift)[..., 0], 2 * tuning.walking_speed[0] ** 2)
    heading = _log_odds(turn, turn_variance, 1, tuning) - _log_odds(turn, 2 * tuning.walking_speed[0] ** 2, 1, tuning)
    return position + heading


def _log_odds(miss: Floats, variance: Floats | float, room: Floats | float, tuning: TrackingTuning) -> Floats:
    peak = 0.375 * room / np.sqrt(variance)
    return np.log(peak) - (tuning.tail + 1) / 2 * np.log1p(miss**2 / (tuning.tail * variance))


def _points(boxes: Boxes) -> Floats:
    return np.stack([(boxes[..., 0] + boxes[..., 2]) / 2, boxes[..., 1], boxes[..., 3]], axis=-1)


def _heights(ends: Ends) -> Floats:
    return np.maximum(ends.points[:, 2] - ends.points[:, 1], 1)
