"""Settling what a calibration leaves open: its unit, the resolution it was made for, and which way it maps.

Every reading is tried, and scored by how ordinary it makes the camera and the people look.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf, log
from typing import get_args

import numpy as np

from camreid.errors import InputError
from camreid.geometry import ground
from camreid.geometry.calibration.evidence import WALKING_SPEED, Walkers
from camreid.geometry.calibration.stated import METRES_PER_UNIT, Direction, StatedCalibration
from camreid.geometry.camera import CameraModel, from_homography

type Size = tuple[int, int]

_COMMON_SIZES = [(352, 288), (640, 360), (640, 480), (704, 576), (720, 576), (768, 576), (1024, 768), (1280, 720)]
_COMMON_SIZES += [(1280, 960), (1920, 1080), (2560, 1440), (2688, 1520), (3840, 2160)]
_CLEAR_LEAD = 1.4  # in log likelihood: four to one
_PEOPLE_HEIGHTS = 1.25, 2.35  # metres; a median outside this is no crowd of people
_CAMERA_HEIGHTS = 0.5, 100.0
_OWN_UNIT_COST = 4.0  # of a homography to a map's pixels, where the people must give the scale


class UnsettledError(InputError):
    """Several readings fit; an option, or footage of people, would choose one."""


@dataclass(frozen=True)
class Reading:
    camera: CameraModel  # in metres, for the footage's size if that is known
    made_for: Size
    metres_per_unit: float
    direction: Direction | None
    people_height: float | None = None
    cost: float = 0  # the negative log likelihood
    flaw: str | None = None  # why it cannot be right

    def __str__(self) -> str:
        units = {metres: name for name, metres in METRES_PER_UNIT.items()}
        parts = [
            f"unit {units.get(self.metres_per_unit) or f'{self.metres_per_unit:.4g} m'}",
            "made for {}x{}".format(*self.made_for),
            self.direction and f"maps {self.direction}",
            self.camera.knows_heights and f"camera {self.camera.position[2]:.1f} m above the ground",
            self.people_height and f"people {self.people_height:.2f} m tall",
        ]
        return ", ".join(part for part in parts if part)


def settle(stated: StatedCalibration, walkers: Walkers | None, known_units: Sequence[float] = ()) -> Reading:
    """The one reading that fits. `known_units` are those of the site's other cameras, which may share a map."""
    footage_size = walkers.size if walkers else None
    people = walkers if walkers and walkers.are_enough else None
    if stated.is_homography and not people and not (stated.direction and stated.metres_per_unit and stated.size):
        raise UnsettledError(
            f"{stated.source}: a homography does not say its direction, unit or resolution; ingest footage with "
            "people in it, or give --maps, --unit and --made-for"
        )
    with np.errstate(all="ignore"):
        readings = [
            _judge(
                replace(shape, camera=shape.camera.in_metres(unit), metres_per_unit=unit, cost=shape.cost + cost),
                people,
            )
            for shape in _shapes(stated, footage_size)
            for unit, cost in _units(stated, shape.camera, people, known_units)
        ]
    readings.sort(key=lambda reading: (reading.flaw is not None, reading.cost))
    if not readings:
        raise UnsettledError(
            f"{stated.source}: it fits no usual resolution; give the one it was made for with --made-for"
        )
    best = readings[0]
    if best.flaw:
        raise InputError(
            f"{stated.source}: {best.flaw} ({best}); check that it is this camera's, and --unit and --made-for"
        )
    for rival in readings[1:]:
        if not rival.flaw and rival.cost < best.cost + _CLEAR_LEAD and (option := _option_between(best, rival)):
            raise UnsettledError(f"{stated.source}: could mean ({best}) or ({rival}); choose with {option}")
    return best


def _shapes(stated: StatedCalibration, footage_size: Size | None) -> Iterator[Reading]:
    """Each resolution and direction that could be meant, still in the file's own unit."""
    matrix = np.array(stated.matrix)
    for size, cost in _sizes(stated, footage_size):
        if stated.is_homography:
            for direction in [stated.direction] if stated.direction else get_args(Direction):
                to_image = matrix if direction == "ground-to-image" else np.linalg.inv(matrix)
                is_swapped = direction == "row-column-to-ground"
                camera = from_homography(to_image[[1, 0, 2]] if is_swapped else to_image, size)
                penalty = 2 * is_swapped + 12 * (not camera.knows_heights)  # it escapes the other tests
                yield Reading(camera.resized(footage_size or size), size, 1, direction, cost=cost + penalty)
            continue
        shift = np.array([[1, 0, size[0] / 2], [0, 1, size[1] / 2], [0, 0, 1]]) if stated.is_centred else np.eye(3)
        camera = CameraModel(shift @ matrix, size)
        if stated.intrinsics and stated.distortion:
            camera = replace(camera, intrinsics=np.array(stated.intrinsics), distortion=np.array(stated.distortion))
        yield Reading(camera.normalised().resized(footage_size or size), size, 1, None, cost=cost)


def _sizes(stated: StatedCalibration, footage_size: Size | None) -> Iterator[tuple[Size, float]]:
    if stated.size:
        yield stated.size, 0
        return
    sizes = dict.fromkeys(_COMMON_SIZES, 2.0)
    if footage_size:
        width, height = footage_size
        sizes = {size: cost for size, cost in sizes.items() if abs(log(size[0] * height / size[1] / width)) < 0.01}
        sizes |= {(width * 2, height * 2): 2.0, footage_size: 0}
    elif stated.is_centred:
        sizes[1920, 1080] = 0  # the frame size that DeepStream's own samples use
    rows = np.array(stated.matrix)[:, :3]
    principal_point = rows[:2] @ rows[2] / (rows[2] @ rows[2])
    if stated.is_homography or stated.is_centred:
        yield from sizes.items()
        return
    if not footage_size:  # any size will do for now, as long as it is about right
        sizes = {(max(8, round(2 * principal_point[0])), max(8, round(2 * principal_point[1]))): 4.0, **sizes}
    for size, cost in sizes.items():
        off_centre = np.abs(principal_point / size - 0.5)
        if off_centre.max() < 0.22:
            yield size, cost + float(np.sum((off_centre / 0.06) ** 2) / 2)


def _units(
    stated: StatedCalibration, camera: CameraModel, people: Walkers | None, known_units: Sequence[float]
) -> list[tuple[float, float]]:
    if stated.metres_per_unit:
        return [(stated.metres_per_unit, 0)]
    units = [(unit, 0.0) for unit in METRES_PER_UNIT.values()]
    if stated.is_homography and people and camera.knows_heights:
        own = ground.PERSON_HEIGHT / _median(ground.heights(camera, people.boxes))
        shared = [unit for unit in (*METRES_PER_UNIT.values(), *known_units) if 0.87 < unit / own < 1.15]
        if 0 < own < inf:
            units.append((shared[0] if shared else own, _OWN_UNIT_COST))
    return units


def _judge(reading: Reading, people: Walkers | None) -> Reading:
    camera, cost, flaw, people_height = reading.camera, reading.cost, None, None
    if camera.knows_heights:
        altitude = float(camera.position[2])
        cost += _surprise(altitude, 4.0, 0.8)
        if not _CAMERA_HEIGHTS[0] <= altitude <= _CAMERA_HEIGHTS[1]:
            flaw = f"it puts the camera {altitude:.3g} m above the ground"
    if people:
        on_ground = ~np.isnan(ground.positions(camera, people.boxes)).any(axis=1)
        cost += 30 * (1 - on_ground.mean())
        if len(people.strides):
            speed = _median(people.speeds(camera))
            cost += _surprise(speed, WALKING_SPEED, 0.6)
            if not camera.knows_heights and not 0.15 < speed < 5:
                flaw = f"it makes people walk at {speed:.3g} m/s"
        if camera.knows_heights:
            heights = ground.heights(camera, people.boxes)
            people_height = _median(heights)
            # Under a wrong reading, people grow and shrink as they walk.
            unevenness = _median(np.abs(heights / people_height - 1))
            cost += _surprise(people_height, ground.PERSON_HEIGHT, 0.1) + 60 * min(unevenness, 1)
            if not _PEOPLE_HEIGHTS[0] <= people_height <= _PEOPLE_HEIGHTS[1]:
                flaw = f"it makes people {people_height:.3g} m tall"
            elif unevenness > 0.2:
                flaw = f"it makes people's heights vary by {100 * unevenness:.0f}% across the picture"
        if on_ground.mean() < 0.8:
            flaw = "it puts people above the horizon"
    return replace(reading, cost=cost, flaw=flaw, people_height=people_height)


def _option_between(first: Reading, second: Reading) -> str | None:
    """The option that would tell two readings apart, if they differ by enough to matter."""
    if first.direction != second.direction:
        return "--maps"
    if first.camera.size == second.camera.size and abs(log(first.made_for[0] / second.made_for[0])) > 0.08:
        return "--made-for"
    return "--unit" if abs(log(first.metres_per_unit / second.metres_per_unit)) > 0.2 else None


def _surprise(value: float, typical: float, spread: float) -> float:
    return (log(value / typical) / spread) ** 2 / 2 if 0 < value < inf else 1e9


def _median(values: np.ndarray) -> np.float64:
    finite = values[np.isfinite(values)]
    return np.median(finite) if len(finite) else np.float64(inf)
