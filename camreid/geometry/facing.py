"""Which way a person faces, relative to the camera.

0° faces the camera, 90° faces the picture's right, 180° shows the back and 270° faces left.
An estimate is an arrow, (cos, sin) times a confidence from 0 to 1, so estimates can be added and smoothed.
"""

import numpy as np

from camreid.geometry import ground
from camreid.geometry.camera import CameraModel
from camreid.types import Boxes, Floats

UNKNOWN_BELOW = 0.4  # confidence
_STANDING_SPEED, _WALKING_SPEED = 0.2, 0.8  # metres a second
_SUREST_MOTION, _SUREST_PICTURE = 20.0, 8.0  # von Mises concentrations
_LOOK_SMOOTHING = 0.7  # seconds


def degrees(arrows: Floats) -> Floats:
    """From 0 to 360; NaN where the facing is unknown."""
    angles = np.degrees(np.arctan2(arrows[..., 1], arrows[..., 0])) % 360
    return np.where(confidence(arrows) >= UNKNOWN_BELOW, angles, np.nan)


def confidence(arrows: Floats) -> Floats:
    return np.linalg.norm(arrows, axis=-1)


def from_motion(camera: CameraModel, times: Floats, boxes: Boxes) -> Floats:
    """(n, 2): the signed angle from the direction of the camera to the direction of travel.

    Someone standing still has no heading, and gets an arrow of no length.
    """
    places = ground.positions(camera, boxes)
    velocity, towards = ground.velocities(times, places), camera.towards_camera(places)
    along = (velocity * towards).sum(axis=1)
    across = camera.handedness * (towards[:, 0] * velocity[:, 1] - towards[:, 1] * velocity[:, 0])
    # Far from the camera, a box's jitter alone looks like walking.
    speed = np.linalg.norm(velocity, axis=1) / np.maximum(1, ground.uncertainties(camera, boxes) / 0.35)
    sureness = np.clip((speed - _STANDING_SPEED) / (_WALKING_SPEED - _STANDING_SPEED), 0, 1) ** 2
    return _to_arrows(np.nan_to_num(_direction(np.stack([along, across], axis=1)) * _SUREST_MOTION * sureness[:, None]))


def along_track(times: Floats, pictured: Floats, moving: Floats | None = None) -> Floats:
    """(n, 2): the facing at each time, from the crops that were looked at nearby and from the motion."""
    evidence = np.zeros((len(times), 2))
    looked = np.flatnonzero(confidence(pictured) > 0)
    if len(looked):
        near = np.searchsorted(times[looked], times)[:, None] + np.arange(-4, 4)
        rows = looked[near.clip(0, len(looked) - 1)]
        weights = (near >= 0) & (near < len(looked))
        weights = weights * np.exp(-0.5 * ((times[rows] - times[:, None]) / _LOOK_SMOOTHING) ** 2)
        # Looks a moment apart share their errors, so they are averaged and not added.
        weights /= np.maximum(weights.sum(axis=1, keepdims=True), 0.3)
        evidence += np.einsum("nr,nrk->nk", weights, _to_evidence(pictured, _SUREST_PICTURE)[rows])
    return _to_arrows(evidence if moving is None else evidence + _to_evidence(moving, _SUREST_MOTION))


def combine(pictured: Floats, moving: Floats) -> Floats:
    return _to_arrows(_to_evidence(pictured, _SUREST_PICTURE) + _to_evidence(moving, _SUREST_MOTION))


def pose_bins(arrows: Floats, count: int) -> np.ndarray:
    """The nearest of `count` poses from front to back, left and right mirrored. Unknown is bin `count`."""
    angles = degrees(arrows)
    folded = np.minimum(angles, 360 - angles)
    return np.where(np.isnan(angles), count, np.round(np.nan_to_num(folded) / 180 * (count - 1))).astype(int)


def bin_names(count: int) -> list[str]:
    named = {1: ["any"], 2: ["front", "back"], 3: ["front", "side", "back"]}
    return [*named.get(count, [f"{angle:.0f}°" for angle in np.linspace(0, 180, count)]), "unknown"]


def _direction(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def _to_evidence(arrows: Floats, most: float) -> Floats:
    """Von Mises parameters, which add up. Concentration 2r / (1 - r²) has a mean cosine of about r."""
    length = np.minimum(confidence(arrows), 0.999)[..., None]
    return _direction(arrows) * np.minimum(2 * length / (1 - length**2), most)


def _to_arrows(evidence: Floats) -> Floats:
    return evidence / (1 + np.hypot(1, confidence(evidence)))[..., None]
