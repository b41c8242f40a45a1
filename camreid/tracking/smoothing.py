"""From a track's noisy detections to the path that is stored."""

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.geometry.paths import fit_locally
from camreid.types import Floats, Tracklet

_POSITION_SMOOTHING = 0.25  # seconds
_SIZE_SMOOTHING = 0.6  # longer, since a box's width swings with every stride
_UNSEEN = 0.49  # of a step; under a half, so that two tracks a step apart never share a frame


def smoothed(track: Tracklet, size: tuple[int, int], frame_times: Floats, step: float) -> Tracklet:
    """On average a visit begins half a step before it is first seen, and ends as long after; so it is extended."""
    weights = track.scores**2
    centres, velocities = fit_locally(track.times, geometry.centres(track.boxes), weights, _POSITION_SMOOTHING)
    sizes, _ = fit_locally(track.times, geometry.sizes(track.boxes), weights, _SIZE_SMOOTHING)
    first, after = np.searchsorted(frame_times, track.times[[0, -1]] + np.array([-1, 1]) * _UNSEEN * step)
    frames = np.unique(np.r_[min(first, track.frames[0]), track.frames, max(after - 1, track.frames[-1])])
    rows = np.searchsorted(track.frames, frames).clip(max=len(track.frames) - 1)
    is_seen = frames == track.frames[rows]
    times = np.where(is_seen, track.times[rows], frame_times[frames])
    centres = centres[rows] + velocities[rows] * (times - track.times[rows])[:, None]
    half = np.maximum(sizes[rows], 2) / 2
    boxes = geometry.clip(np.hstack([centres - half, centres + half]), *size)
    return Tracklet(frames, times, boxes, track.scores[rows], track.looks[rows] * is_seen[:, None], track.shots)
