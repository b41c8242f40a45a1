"""Reading the calibration files that people have."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from camreid.errors import InputError
from camreid.geometry.calibration.documents import numbers, plain_key, read_document
from camreid.geometry.calibration.stated import StatedCalibration
from camreid.types import Floats

_INTRINSICS = "cameramatrix", "intrinsicmatrix", "intrinsics", "k"
_DISTORTION = "distortioncoefficients", "distcoeffs", "distortion", "dist", "d"
_ROTATION = "rvec", "rotationvector", "rotationmatrix", "rotation", "r"
_TRANSLATION = "tvec", "translationvector", "translation", "t"
_PROJECTION = ("projectionmatrix3x4w2p", "projectionmatrix3x4", "projectionmatrix", "projection", "cameramatrix", "p")
_HOMOGRAPHY = "homography", "homographymatrix", "matrix", "h"
_ANY_MATRIX = {*_INTRINSICS, *_ROTATION, *_PROJECTION, *_HOMOGRAPHY}


def read_calibration(files: Sequence[str | Path], camera: str = "") -> StatedCalibration:
    """One file, or an intrinsic and an extrinsic one. `FILE#NAME` picks a camera from a file that has several."""
    source = " + ".join(map(str, files))
    fields: dict[str, Any] = {}
    for file in files:
        fields |= _one_camera(str(file), camera)
    if len(files) == 1 and (partner := _partner(Path(files[0]))):
        fields, source = read_document(partner) | fields, f"{source} + {partner}"
    try:
        with np.errstate(all="ignore"):
            stated = _interpret(fields, source)
    except InputError as error:
        raise InputError(f"{source}: {error}") from error
    matrix = np.array(stated.matrix)
    squares = [matrix] if stated.is_homography else [matrix[:, :3], matrix[:, [0, 1, 3]]]
    is_finite = np.isfinite(matrix).all() and np.isfinite(stated.distortion or 0).all()
    if not is_finite or any(np.linalg.cond(square) > 1e15 for square in squares):
        raise InputError(f"{source}: cannot place the ground; its matrix is singular, or the camera lies in the ground")
    return stated


def _one_camera(file: str, camera: str) -> dict[str, Any]:
    location, _, wanted = (file, "", "") if Path(file).exists() or "#" not in file else file.rpartition("#")
    document = read_document(Path(location).expanduser())
    if isinstance(document.get("sensors"), list):
        document = {plain_key(each.get("id")): each for each in document["sensors"] if isinstance(each, dict)}
    cameras = {name: each for name, each in document.items() if isinstance(each, dict) and _ANY_MATRIX & each.keys()}
    if not cameras or _ANY_MATRIX & document.keys():
        return document
    if len(cameras) == 1 and not wanted:
        return next(iter(cameras.values()))
    if plain_key(wanted or camera) not in cameras:
        raise InputError(
            f"{location}: holds the cameras {', '.join(cameras)}; choose one, as in {location}#{min(cameras)}"
        )
    return cameras[plain_key(wanted or camera)]


def _partner(path: Path) -> Path | None:
    """The other half of a pair in WILDTRACK's layout, where there is only one that it could be."""
    for own, other in (("extr", "intr"), ("intr", "extr")):
        if path.name.startswith(f"{own}_"):
            name = other + path.name.removeprefix(own)
            folders = [path.parent, *path.resolve().parent.parent.glob(f"{other}insic*")]
            found = sorted({(folder / name).resolve() for folder in folders if (folder / name).is_file()})
            if len(found) > 1:
                options = " or ".join(map(str, found))
                raise InputError(f"{path}: its {other}insics are missing; give {options} as a second --calibration")
            return next(iter(found), None)
    return None


def _interpret(fields: dict[str, Any], source: str) -> StatedCalibration:
    if {"geometry", "intrinsic"} <= fields.keys():
        return _tsai(fields, source)
    size = _size(fields, "imagewidth", "imageheight") or _size(fields, "width", "height")
    intrinsics, distortion = _lens(fields)
    pose = _pose(fields)
    if intrinsics is not None and pose is not None:
        lens = None if distortion is None else distortion.tolist()
        return StatedCalibration(source, (intrinsics @ pose).tolist(), intrinsics.tolist(), lens, size=size)
    # In a ROS file, the "projection" only rectifies: it holds no pose.
    projection = None if "rectificationmatrix" in fields else _find(fields, _PROJECTION, (12,), others=(2, 9))
    if projection is not None:
        is_centred = "projectionmatrix3x4" in fields and "projectionmatrix3x4w2p" not in fields
        return StatedCalibration(source, projection.reshape(3, 4).tolist(), is_centred=is_centred, size=size)
    if (homography := _find(fields, _HOMOGRAPHY, (9,))) is not None:
        return StatedCalibration(source, homography.reshape(3, 3).tolist(), size=size)
    if intrinsics is not None:
        raise InputError(
            "holds intrinsics alone, which cannot place the ground; the camera's rotation and translation are "
            "missing. Add them as a second --calibration, or use `camreid calibrate`"
        )
    if pose is not None:
        raise InputError(
            "holds a pose alone; the intrinsics (camera_matrix) are missing. Add them as a second --calibration"
        )
    raise InputError("no camera matrix, projection matrix or homography in it")


def _find(
    fields: dict[str, Any], names: Sequence[str], counts: tuple[int, ...], others: tuple[int, ...] = ()
) -> Floats | None:
    """The first of these fields with a fitting count of numbers. One of the `others` means something else."""
    for name in names:
        if name in fields and len(found := numbers(fields[name], name, counts + others)) in counts:
            return found
    return None


def _scalars(fields: Any, *names: str) -> list[float]:
    if missing := [name for name in names if not isinstance(fields, dict) or name not in fields]:
        raise InputError(f"{', '.join(missing)} missing")
    return [numbers(fields[name], name, (1,))[0] for name in names]


def _size(fields: Any, width: str, height: str) -> tuple[int, int] | None:
    if width not in fields or height not in fields:
        return None
    sides = _scalars(fields, width, height)
    if not all(8 <= side <= 100_000 for side in sides):
        raise InputError(f"the picture size {sides[0]:g}x{sides[1]:g} is not plausible")
    return round(sides[0]), round(sides[1])


def _lens(fields: dict[str, Any]) -> tuple[Floats | None, Floats | None]:
    if (
        str(fields.get("distortionmodel", "")).casefold() in ("equidistant", "fisheye")
        or fields.get("fisheyemodel") == "1"
    ):
        raise InputError("the fisheye lens model is not supported; undistort the footage, or use `camreid calibrate`")
    if "fx" in fields:
        fx, fy, cx, cy = _scalars(fields, "fx", "fy", "cx", "cy")
        radial, tangential = (
            numbers(fields.get("k", [0] * 3), "k", (3,)),
            numbers(fields.get("p", [0] * 2), "p", (2,)),
        )
        return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]]), np.r_[radial[:2], tangential, radial[2]]
    intrinsics = _find(fields, _INTRINSICS, (9,), others=(12,))
    return None if intrinsics is None else intrinsics.reshape(3, 3), _find(fields, _DISTORTION, (4, 5, 8, 12, 14))


def _pose(fields: dict[str, Any]) -> Floats | None:
    """(3, 4): world point → camera point."""
    if (extrinsics := _find(fields, ("extrinsicmatrix", "extrinsics"), (12, 16))) is not None:
        return extrinsics.reshape(-1, 4)[:3]
    rotation, translation = _find(fields, _ROTATION, (3, 9)), _find(fields, (*_TRANSLATION, "cameraposition"), (3,))
    if rotation is None or translation is None:
        return None
    rotation = cv2.Rodrigues(rotation)[0] if len(rotation) == 3 else rotation.reshape(3, 3)
    if not np.allclose(rotation @ rotation.T, np.eye(3), atol=0.02):
        raise InputError("its rotation matrix is not a rotation")
    is_position = not fields.keys() & set(_TRANSLATION)
    return np.column_stack([rotation, -rotation @ translation if is_position else translation])


def _tsai(fields: dict[str, Any], source: str) -> StatedCalibration:
    if "extrinsic" not in fields:
        raise InputError("holds intrinsics alone, which cannot place the ground; its Extrinsic element is missing")
    dpx, dpy = _scalars(fields["geometry"], "dpx", "dpy")
    focal, kappa, cx, cy, sx = _scalars(fields["intrinsic"], "focal", "kappa1", "cx", "cy", "sx")
    *translation, rx, ry, rz = _scalars(fields["extrinsic"], "tx", "ty", "tz", "rx", "ry", "rz")
    if min(dpx, dpy, focal, sx) < 1e-9:
        raise InputError("dpx, dpy, focal and sx must be above zero")
    size = _size(fields["geometry"], "width", "height")
    turn_z, turn_y, turn_x = (cv2.Rodrigues(axis)[0] for axis in np.diag([rx, ry, rz])[::-1])
    intrinsics = np.array([[focal * sx / dpx, 0, cx], [0, focal / dpy, cy], [0, 0, 1]])
    projection = intrinsics @ np.column_stack([turn_z @ turn_y @ turn_x, translation])
    stated = StatedCalibration(source, projection.tolist(), intrinsics.tolist(), size=size)

    # Tsai's polynomial runs from distorted to ideal, and OpenCV's the other way: fit one to the other.
    width, height = size or (2 * cx, 2 * cy)
    corner = np.hypot(max(cx, width - cx) * dpx / sx, max(cy, height - cy) * dpy) / focal
    fold = 1 / (focal * np.sqrt(-3 * kappa)) if kappa < 0 else np.inf  # where it turns back on itself
    distorted = np.linspace(0.02, 1, 60) * min(1.05 * corner, 0.75 * fold)
    ideal = distorted * (1 + kappa * (focal * distorted) ** 2)
    powers = ideal[:, None] ** [2, 4, 6]
    if not np.isfinite(powers).all():
        raise InputError("kappa1 is far too large")
    k1, k2, k3 = np.linalg.lstsq(powers, distorted / ideal - 1)[0].tolist()
    return replace(stated, distortion=[k1, k2, 0, 0, k3])
