"""Making a calibration where there is no file: from picked ground points, or from walking people."""

import cv2
import numpy as np

from camreid.errors import InputError
from camreid.geometry import boxes as geometry
from camreid.geometry import ground
from camreid.geometry.calibration.evidence import WALKING_SPEED, Walkers
from camreid.geometry.calibration.stated import StatedCalibration
from camreid.geometry.camera import CameraModel, mounted_camera
from camreid.types import Floats

_WORST_POINT = 0.05  # of the picture's width
_FEWEST_STRIDES = 20
_LEAST_DEPTH = 1.15  # the ratio of the largest people to the smallest
# The spread of each log ratio in the fit.
_HEIGHT_SPREAD, _PACE_SPREAD, _SPEED_SPREAD, _FOCAL_SPREAD = 0.05, 0.12, 0.25, 0.6
_PEOPLES_PACE_SPREAD = 0.15
_ROLL_SPREAD = 5.0  # degrees
_BOXES_PER_FACT = 8  # boxes a moment apart repeat each other's errors


def from_points(pixels: Floats, places: Floats, size: tuple[int, int]) -> StatedCalibration:
    """From four or more pixels on the ground, and their places in metres."""
    if len(pixels) < 4:
        raise InputError(f"a calibration needs at least four ground points, not {len(pixels)}")
    if ((pixels < 0) | (pixels > size)).any():
        raise InputError("a point lies outside the {}x{} picture; each is written PIXEL_X,PIXEL_Y=X,Y".format(*size))
    origin = places.mean(axis=0)  # OpenCV works in single precision, too coarse for survey coordinates
    homography = cv2.findHomography(places - origin, pixels)[0]
    if homography is None or min(_breadth(pixels), _breadth(places)) < 0.01:
        raise InputError("the points lie along one line; choose ones that surround an area")
    mapped = np.column_stack([places - origin, np.ones(len(places))]) @ homography.T
    if np.ptp(np.sign(mapped[:, 2])):
        raise InputError("the points cross over: two of them have each other's places")
    misses = np.linalg.norm(mapped[:, :2] / mapped[:, 2:] - pixels, axis=1)
    if misses.max() > _WORST_POINT * size[0]:
        raise InputError(
            f"the points do not fit one flat ground; point {misses.argmax() + 1} is {misses.max():.0f} pixels out"
        )
    matrix = homography @ [[1, 0, -origin[0]], [0, 1, -origin[1]], [0, 0, 1]]
    return StatedCalibration(
        "picked points", matrix.tolist(), size=size, metres_per_unit=1, direction="ground-to-image"
    )


def from_people(walkers: Walkers) -> StatedCalibration:
    """Fit a camera's height, tilt, roll and focal length.

    That people are equally tall everywhere fixes the horizon and the camera's height. It leaves the focal
    length, and so all depths, loose: those come from people walking equally fast whichever way they walk.
    """
    from scipy.optimize import least_squares

    if not walkers.are_enough or len(walkers.strides) < _FEWEST_STRIDES:
        raise InputError("too few whole people walk through this camera to calibrate from; pick points with --point")
    smallest, largest = np.percentile(geometry.sizes(walkers.boxes)[:, 1], [5, 95])
    if largest < _LEAST_DEPTH * smallest:
        raise InputError("everyone is at about one distance from this camera, which hides its tilt; use --point")
    _, owners, stride_counts = np.unique(walkers.stride_tracks, return_inverse=True, return_counts=True)

    def camera_of(unknowns: Floats) -> CameraModel:
        log_focal, log_height, tilt, roll = unknowns
        return mounted_camera(walkers.size, max(walkers.size) * np.exp(log_focal), np.exp(log_height), tilt, roll)

    def misfits(unknowns: Floats) -> Floats:
        camera = camera_of(unknowns)
        with np.errstate(all="ignore"):
            heights = np.log(ground.heights(camera, walkers.boxes) / ground.PERSON_HEIGHT)
            speeds = np.nan_to_num(np.log(walkers.speeds(camera) / WALKING_SPEED), nan=3, posinf=3, neginf=-3)
        paces = np.bincount(owners, speeds) / stride_counts
        repeated = np.r_[
            np.nan_to_num(heights, nan=3, posinf=3, neginf=-3) / _HEIGHT_SPREAD, (speeds - paces[owners]) / _PACE_SPREAD
        ]
        between_people = (
            (paces - np.median(paces)) / _PEOPLES_PACE_SPREAD * np.minimum(1, stride_counts / _BOXES_PER_FACT)
        )
        priors = np.median(speeds) / _SPEED_SPREAD, unknowns[0] / _FOCAL_SPREAD, unknowns[3] / _ROLL_SPREAD
        return np.r_[_softened(repeated) / np.sqrt(_BOXES_PER_FACT), _softened(between_people), priors]

    bounds = [-1.5, -0.7, -10, -45], [2.5, 4.5, 85, 45]
    starts = [(0, np.log(height), tilt, 0) for height, tilt in ((1.8, 5), (3, 20), (6, 20), (6, 45))]
    best = min(
        (least_squares(misfits, start, bounds=bounds, x_scale=[1, 1, 20, 20]) for start in starts),
        key=lambda fit: fit.cost,
    )
    matrix = camera_of(best.x).projection.tolist()
    return StatedCalibration("people in the footage", matrix, size=walkers.size, metres_per_unit=1, has_own_origin=True)


def _softened(misfits: Floats) -> Floats:
    """Outliers (children, half-hidden people, people who stop) must not pull hard."""
    return np.sign(misfits) * np.sqrt(4 * np.log1p(misfits**2 / 4))


def _breadth(points: Floats) -> float:
    """How far the points are from lying on a line, without whichever one strays from it most."""
    spreads = [
        np.linalg.svd(rest - rest.mean(axis=0), compute_uv=False)
        for rest in (np.delete(points, row, 0) for row in range(len(points)))
    ]
    return min(float(narrow / max(wide, 1e-12)) for wide, narrow in spreads)
