"""From a track's noisy detections to the path that is stored."""

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.geometry.paths import fit_locally
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Floats, Tracklet


def smoothed(
    track: Tracklet, size: tuple[int, int], frame_times: Floats, step: float, tuning: TrackingTuning
) -> Tracklet:
    """On average a visit begins half a step before it is first seen, and ends as long after; so it is extended."""
    weights = track.scores**2
    centres, velocities = fit_locally(track.times, geometry.centres(track.boxes), weights, tuning.position_smoothing)
    sizes, _ = fit_locally(track.times, geometry.sizes(track.boxes), weights, tuning.size_smoothing)
    first, after = np.searchsorted(frame_times, track.times[[0, -1]] + np.array([-1, 1]) * tuning.unseen_steps * step)
    frames = np.unique(np.r_[min(first, track.frames[0]), track.frames, max(after - 1, track.frames[-1])])
    rows = np.searchsorted(track.frames, frames).clip(max=len(track.frames) - 1)
    is_seen = frames == track.frames[rows]
    times = np.where(is_seen, track.times[rows], frame_times[frames])
    centres = centres[rows] + velocities[rows] * (times - track.times[rows])[:, None]
    half = np.maximum(sizes[rows], 2) / 2
    boxes = geometry.clip(np.hstack([centres - half, centres + half]), *size)
    return Tracklet(frames, times, boxes, track.scores[rows], track.looks[rows] * is_seen[:, None], track.shots)
