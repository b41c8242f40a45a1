"""What height in metres says about whether two tracks show one person. It needs a calibration, and no colour."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import sqlalchemy as sa

from camreid.geometry import boxes as geometry
from camreid.geometry import ground
from camreid.geometry.camera import CameraModel
from camreid.identity.tuning import IDENTITY
from camreid.store import calibrations, tracks, videos
from camreid.store.tracks import Track
from camreid.types import Floats

_FEWEST_BOXES = 8
_UPRIGHT = 1.8  # height over width; a squatter box is of someone who sits, bends or is half hidden


def stature_odds(db: sa.Connection, found: Sequence[Track]) -> Floats | float:
    """(n, n) log odds, or 0 where no camera is calibrated."""
    if not (calibrated := calibrations.by_camera(db)):
        return 0
    camera_of = cache(lambda video_id: calibrations.model_for(db, videos.get(db, video_id)))
    heights = np.full(len(found), np.nan, np.float32)
    for row, track in enumerate(found):
        if track.camera_id in calibrated and (camera := camera_of(track.video_id)) and camera.knows_heights:
            heights[row] = stature(camera, tracks.trajectory(db, track.id).boxes)
    return odds_between(heights, np.array([track.camera_id for track in found]))


def stature(camera: CameraModel, boxes: Floats) -> float:
    """Metres, or NaN. Whatever hides a part of someone shortens their box, so the taller boxes are believed."""
    widths, heights = geometry.sizes(boxes).T
    whole = boxes[~geometry.cut_sides(boxes, *camera.size).any(axis=1) & (heights > _UPRIGHT * widths)]
    metres = ground.heights(camera, whole) if len(whole) >= _FEWEST_BOXES else np.empty(0)
    return float(np.percentile(metres[metres > 0], 60)) if (metres > 0).sum() >= _FEWEST_BOXES else np.nan


def odds_between(heights: Floats, cameras: np.ndarray) -> Floats:
    """Zero where either height is unknown. Two cameras' scales differ a little, so they say less."""
    differences = np.subtract.outer(np.log(heights), np.log(heights))
    same = np.where(cameras[:, None] == cameras, *np.square(IDENTITY.stature_errors, dtype=np.float32))
    other = same + 2 * IDENTITY.stature_spread**2
    ratio = np.sqrt(other / same) * np.exp(differences**2 * (1 / other - 1 / same) / 2)
    return np.nan_to_num(np.log(IDENTITY.stature_slips + (1 - IDENTITY.stature_slips) * ratio))
