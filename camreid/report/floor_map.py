"""People's paths on the ground, laid out for drawing."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.geometry.camera import CameraModel
from camreid.geometry.paths import fit_locally
from camreid.identity.places import ground_path
from camreid.store import calibrations
from camreid.store.tracks import Track
from camreid.types import Floats

_WIDTH, _MOST_HEIGHT, _MARGIN = 760, 480, 60  # pixels
_MOST_POINTS = 300  # of one path
_SMOOTHING = 0.6  # seconds


@dataclass(frozen=True)
class MapPath:
    track: Track
    points: list[list[float]]


@dataclass(frozen=True)
class MapCamera:
    name: str
    point: list[float] | None
    heading: float  # degrees clockwise from the right


@dataclass(frozen=True)
class FloorMap:
    width: int
    height: int
    step: int  # metres between grid lines
    columns: list[float]
    rows: list[float]
    paths: list[MapPath]
    cameras: list[MapCamera]


def floor_maps(db: sa.Connection, shown: Sequence[Track]) -> list[FloorMap]:
    """One map for each set of cameras known to share their coordinates."""
    calibrated = calibrations.by_camera(db)
    paths: dict[object, dict[Track, Floats]] = defaultdict(dict)
    models: dict[object, dict[str, CameraModel]] = defaultdict(dict)
    for track in shown:
        calibration = calibrated.get(track.camera_id)
        if calibration and calibration.model and len((path := ground_path(db, track)).times):
            key = calibration.ground or calibration.found_ground or (track.camera_id,)
            smooth, _ = fit_locally(
                path.times, path.places, 1 / (0.05 + path.uncertainties.clip(max=99)) ** 2, _SMOOTHING
            )
            paths[key][track] = smooth[:: 1 + len(smooth) // _MOST_POINTS]
            models[key][track.camera] = calibration.model
    return [_lay_out(paths[key], models[key]) for key in paths]


def _lay_out(paths: dict[Track, Floats], models: dict[str, CameraModel]) -> FloorMap:
    mounts = {name: model.position[:2] for name, model in models.items() if model.knows_heights}
    flip = np.array([1, -next(iter(models.values())).handedness])  # so that the map is the view from above
    everything = np.vstack([*paths.values(), *mounts.values()]) * flip
    middle, extent = ((everything.min(axis=0) + everything.max(axis=0)) / 2, np.maximum(np.ptp(everything, axis=0), 2))
    scale = float(((np.array([_WIDTH, _MOST_HEIGHT]) - 2 * _MARGIN) / extent).min())
    height = round(extent[1] * scale + 2 * _MARGIN)

    def to_pixels(places: Floats) -> Floats:
        return np.round((places * flip - middle) * scale + (_WIDTH / 2, height / 2), 1)

    cameras = []
    for name, model in models.items():
        ahead = model.projection[2, :2] * flip
        point = to_pixels(mounts[name]).tolist() if name in mounts else None
        cameras.append(MapCamera(name, point, round(float(np.degrees(np.arctan2(ahead[1], ahead[0]))))))
    step = next(
        metres for power in range(12) for metres in (10**power, 2 * 10**power, 5 * 10**power) if metres * scale >= 25
    )
    origin = to_pixels(np.zeros(2)) % (step * scale)
    columns, rows = (
        np.arange(start, end, step * scale).round(1).tolist()
        for start, end in zip(origin, (_WIDTH, height), strict=True)
    )
    drawn = [MapPath(track, to_pixels(places).tolist()) for track, places in paths.items()]
    return FloorMap(_WIDTH, height, step, columns, rows, drawn, cameras)
