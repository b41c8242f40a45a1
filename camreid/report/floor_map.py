"""People's paths on the ground, laid out for drawing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.geometry.camera import CameraModel
from camreid.geometry.paths import fit_locally
from camreid.identity.constraints import pairs_near_in_time
from camreid.identity.places import GroundPath, compare_paths, ground_path
from camreid.identity.tuning import IDENTITY
from camreid.store import calibrations
from camreid.store.tracks import Track
from camreid.types import Floats

_WIDTH, _MOST_HEIGHT, _MARGIN = 760, 480, 60  # pixels
_MOST_POINTS = 300  # of one path
_SMOOTHING = 0.6  # seconds


@dataclass(frozen=True)
class MapPath:
    track: Track
    points: list[list[float]]  # a track has several paths where it jumps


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
    """One map for each set of cameras known to share their coordinates. No map shows a move that nobody could make."""
    calibrated = calibrations.by_camera(db)
    grounds: dict[object, dict[Track, GroundPath]] = defaultdict(dict)
    for track in sorted(shown, key=lambda track: track.start):
        calibration = calibrated.get(track.camera_id)
        if calibration and len((path := ground_path(db, track)).times):
            grounds[calibration.ground or calibration.found_ground or (track.camera_id,)][track] = path
    maps = []
    for paths in (each for on_ground in grounds.values() for each in _consistent(on_ground)):
        models = {track.camera: model for track in paths if (model := calibrated[track.camera_id].model)}
        if walks := [(track, walk) for track, path in paths.items() for walk in _walks(path)]:
            maps.append(_lay_out(walks, models))
    return maps


def _consistent(paths: dict[Track, GroundPath]) -> list[dict[Track, GroundPath]]:
    """Cameras that put one person in two places get a map each."""
    pairs = ((a, b) for a, b in pairs_near_in_time(paths, IDENTITY.furthest_ahead) if a.person == b.person)
    if not any(a.camera != b.camera and compare_paths(paths[a], paths[b]).is_impossible for a, b in pairs):
        return [paths]
    cameras = dict.fromkeys(track.camera for track in paths)
    return [{track: path for track, path in paths.items() if track.camera == camera} for camera in cameras]


def _walks(path: GroundPath) -> Iterator[Floats]:
    """The smoothed path, broken where it is faster than a run, as when feet are hidden or near the horizon."""
    places, _ = fit_locally(path.times, path.places, 1 / (0.05 + path.uncertainties.clip(max=99)) ** 2, _SMOOTHING)
    is_jump = np.linalg.norm(np.diff(places, axis=0), axis=1) > IDENTITY.fastest_run * np.diff(path.times)
    for walk in np.split(places, np.flatnonzero(is_jump) + 1):
        if len(walk) > 2 * is_jump.any():
            yield walk[:: 1 + len(walk) // _MOST_POINTS]


def _lay_out(paths: list[tuple[Track, Floats]], models: dict[str, CameraModel]) -> FloorMap:
    mounts = {name: model.position[:2] for name, model in models.items() if model.knows_heights}
    flip = np.array([1, -next(iter(models.values())).handedness])  # so that the map is the view from above
    everything = np.vstack([*(places for _, places in paths), *mounts.values()]) * flip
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
    drawn = [MapPath(track, to_pixels(places).tolist()) for track, places in paths]
    return FloorMap(_WIDTH, height, step, columns, rows, drawn, cameras)
