"""How well one box continues another's path.

Lengths are in body heights, so the same figures serve near and far people at any resolution.
A person walks about 0.8 of their height in a second.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from camreid.types import Boxes, Floats

UNWALKABLE = -5.0  # log odds; no likeness makes up for motion this unlikely

# Each triple is for a box's centre x, its top and its bottom. Feet are the first thing to be hidden.
_BOX_NOISE = np.array([0.04, 0.025, 0.045])
_WALKING_SPEED = np.array([0.6, 0.12, 0.2])  # per second, when nothing is known of the person's motion
_TURNING = np.array([0.22, 0.05, 0.09])  # how far the velocity drifts in a second
_SCENE = np.array([4.0, 0.7, 1.0])  # the room in which an unrelated box could have turned up
_TAIL = 4.0  # degrees of freedom of Student's t: detectors do make gross errors
_VELOCITY_WINDOW = 0.9  # seconds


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
    def at_rest(cls, time: float, boxes: Boxes) -> Ends:
        points = _points(boxes)
        unknown = np.broadcast_to(_WALKING_SPEED**2, points.shape)
        return cls(np.full(len(boxes), time), points, np.zeros_like(points), unknown)

    @classmethod
    def of_paths(cls, paths: Sequence[tuple[Floats, Boxes]]) -> Ends:
        """The last point of each (times, boxes). Give a path reversed to get its start."""
        length = 6
        times, boxes = np.full((len(paths), length), np.nan), np.zeros((len(paths), length, 4))
        for row, (path_times, path_boxes) in enumerate(paths):
            count = min(length, len(path_times))
            times[row, -count:], boxes[row, -count:] = path_times[-count:], path_boxes[-count:]
        points, ages = _points(boxes), times - times[:, -1:]
        recent = np.abs(ages) <= _VELOCITY_WINDOW
        recent[:, -2] = ~np.isnan(ages[:, -2])
        ages = np.where(recent, ages, 0)
        ages = np.where(recent, ages - (ages.sum(axis=1) / recent.sum(axis=1))[:, None], 0)
        # A line fit whose prior is "standing still", so that two noisy boxes do not make a sprinter.
        evidence = (ages**2).sum(axis=1)[:, None] + (_BOX_NOISE / _WALKING_SPEED) ** 2
        velocities = (ages[..., None] * points).sum(axis=1) / evidence
        return cls(times[:, -1], points[:, -1], velocities, _BOX_NOISE**2 / evidence)


def continuity(before: Ends, after: Ends) -> Floats:
    """(n, m): the log odds, from motion alone, that each path in `after` continues each one in `before`."""
    gap = (after.times[None] - before.times[:, None])[..., None]
    height = (_heights(before)[:, None] + _heights(after)[None])[..., None] / 2
    drift = _TURNING**2 * np.abs(gap) / 3
    variance_before, variance_after = (before.speed_variances[:, None] + drift, after.speed_variances[None] + drift)
    trust_before = variance_after / (variance_before + variance_after)
    velocity = trust_before * before.velocities[:, None] + (1 - trust_before) * after.velocities[None]
    miss = (after.points[None] - before.points[:, None] - velocity * gap) / height
    variance = _BOX_NOISE**2 + np.minimum(trust_before * variance_before * 2, _WALKING_SPEED**2) * gap**2
    position = _log_odds(miss, variance, _SCENE).sum(axis=-1)

    # People who cross are in one place, and only their headings tell them apart.
    turn = (after.velocities[None] - before.velocities[:, None])[..., 0] / height[..., 0]
    turn_variance = np.minimum((variance_before + variance_after + drift)[..., 0], 2 * _WALKING_SPEED[0] ** 2)
    heading = _log_odds(turn, turn_variance, 1) - _log_odds(turn, 2 * _WALKING_SPEED[0] ** 2, 1)
    return position + heading


def _log_odds(miss: Floats, variance: Floats | float, room: Floats | float) -> Floats:
    peak = 0.375 * room / np.sqrt(variance)
    return np.log(peak) - (_TAIL + 1) / 2 * np.log1p(miss**2 / (_TAIL * variance))


def _points(boxes: Boxes) -> Floats:
    return np.stack([(boxes[..., 0] + boxes[..., 2]) / 2, boxes[..., 1], boxes[..., 3]], axis=-1)


def _heights(ends: Ends) -> Floats:
    return np.maximum(ends.points[:, 2] - ends.points[:, 1], 1)
