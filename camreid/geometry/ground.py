"""People's boxes as places, heights and leans in the world."""

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.geometry.camera import CameraModel
from camreid.geometry.paths import fit_locally
from camreid.types import Boxes, Floats

PERSON_HEIGHT = 1.72  # metres: a typical adult, in shoes
_VELOCITY_SMOOTHING = 0.4  # seconds
_BOX_JITTER = 0.03  # of a box's height


def leans(camera: CameraModel, boxes: Boxes) -> Floats:
    """Degrees by which the world's vertical leans clockwise in the picture at each box."""
    if not camera.knows_heights:
        return np.zeros(len(boxes))
    ground = camera.to_ground(geometry.centres(boxes), PERSON_HEIGHT / 2)
    # A camera at waist height sees that plane edge-on; the feet are then the better guide.
    ground = np.where(
        np.isnan(ground) | (camera.position[2] < PERSON_HEIGHT), camera.to_ground(_ends(boxes, 0)[0]), ground
    )
    foot, head = (camera.project(np.insert(ground, 2, height, axis=1)) for height in (0, PERSON_HEIGHT))
    return np.nan_to_num(np.degrees(np.arctan2(head[:, 0] - foot[:, 0], foot[:, 1] - head[:, 1])))


def feet_and_heads(camera: CameraModel, boxes: Boxes) -> tuple[Floats, Floats]:
    """Pixels. A leaning person's feet are not below the middle of their box."""
    return _ends(boxes, leans(camera, boxes))


def positions(camera: CameraModel, boxes: Boxes) -> Floats:
    """(n, 2) metres; NaN above the horizon. Where the frame cuts off the feet, the head places the person."""
    feet, heads = feet_and_heads(camera, boxes)
    ground = camera.to_ground(feet)
    cut = geometry.cut_sides(boxes, *camera.size)
    by_head = cut[:, 3] & ~cut[:, 1]
    if camera.knows_heights and camera.position[2] > PERSON_HEIGHT + 0.8 and by_head.any():
        ground[by_head] = camera.to_ground(heads[by_head], PERSON_HEIGHT)
    return ground


def uncertainties(camera: CameraModel, boxes: Boxes) -> Floats:
    """Metres by which the jitter of each box moves its position."""
    feet, _ = _ends(boxes, 0)
    nudged = feet + _BOX_JITTER * geometry.sizes(boxes)[:, 1:] * [0, 1]
    spread = np.linalg.norm(camera.to_ground(nudged) - camera.to_ground(feet), axis=1)
    return np.nan_to_num(spread, nan=np.inf) + 0.5 * geometry.cut_sides(boxes, *camera.size)[:, [0, 2, 3]].any(axis=1)


def heights(camera: CameraModel, boxes: Boxes) -> Floats:
    feet, heads = feet_and_heads(camera, boxes)
    return camera.height_of(camera.to_ground(feet), heads)


def velocities(times: Floats, ground: Floats) -> Floats:
    """(n, 2) metres a second along the smoothed path; NaN where the position is unknown."""
    known = ~np.isnan(ground).any(axis=1)
    found = np.full_like(ground, np.nan)
    if known.any():
        found[known] = fit_locally(times[known], ground[known], np.ones(known.sum()), _VELOCITY_SMOOTHING)[1]
    return found


def _ends(boxes: Boxes, lean: Floats | float) -> tuple[Floats, Floats]:
    half = geometry.sizes(boxes) / 2
    sine, cosine = np.sin(np.radians(lean)), np.cos(np.radians(lean))
    reach = np.minimum(half[:, 0] / np.maximum(np.abs(sine), 1e-9), half[:, 1] / np.maximum(np.abs(cosine), 1e-9))
    up = np.stack([reach * sine, -reach * cosine], axis=1)
    return geometry.centres(boxes) - up, geometry.centres(boxes) + up
