"""The one camera model: a projection and a lens, over a ground plane at z = 0, with z up."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from camreid.types import Floats

_UNDISTORTION = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-3


@dataclass(frozen=True)
class CameraModel:
    projection: Floats  # (3, 4): world point → pixel of an ideal lens; what is in view has a positive depth
    size: tuple[int, int]  # of the pictures that the pixels refer to
    intrinsics: Floats = field(default_factory=lambda: np.eye(3))  # where the distortion is centred and scaled
    distortion: Floats = field(default_factory=lambda: np.zeros(5))  # OpenCV's k1, k2, p1, p2, k3, …
    knows_heights: bool = True  # False for a top-view homography, which says nothing of what is above the ground

    def project(self, points: Floats) -> Floats:
        """(n, 3) → (n, 2) pixels; NaN for what is behind the camera."""
        ideal = _dehomogenise(_homogeneous(points) @ self.projection.T)
        if not self.distortion.any() or not len(ideal):
            return ideal
        rays = _homogeneous(ideal) @ np.linalg.inv(self.intrinsics).T
        pixels = cv2.projectPoints(rays, np.zeros(3), np.zeros(3), self.intrinsics, self.distortion)[0][:, 0]
        # Far outside the picture the polynomial turns back, and would put such points inside it.
        return np.where(np.linalg.norm(rays[:, :2], axis=1, keepdims=True) < self._widest_ray, pixels, np.nan)

    def undistort(self, pixels: Floats) -> Floats:
        if not self.distortion.any() or not len(pixels):
            return pixels
        undistort = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)  # one function since OpenCV 5
        points = np.ascontiguousarray(pixels, float)[:, None]
        return undistort(points, self.intrinsics, self.distortion, R=None, P=self.intrinsics, criteria=_UNDISTORTION)[
            :, 0
        ]

    def to_ground(self, pixels: Floats, height: float = 0) -> Floats:
        """(n, 2): where each pixel's ray meets the level plane at `height`; NaN if it never does."""
        plane = self.projection[:, [0, 1, 3]] + np.outer(height * self.projection[:, 2], [0, 0, 1])
        return _dehomogenise(_homogeneous(self.undistort(pixels)) @ np.linalg.inv(plane).T)

    def height_of(self, ground: Floats, tops: Floats) -> Floats:
        """How far above each ground point something must be to reach the row of the pixel in `tops`."""
        base, up = _homogeneous(ground) @ self.projection[:, [0, 1, 3]].T, self.projection[:, 2]
        rows = self.undistort(tops)[:, 1]
        with np.errstate(divide="ignore", invalid="ignore"):
            return (rows * base[:, 2] - base[:, 1]) / (up[1] - rows * up[2])

    def towards_camera(self, ground: Floats) -> Floats:
        """(n, 2): level directions, not of unit length."""
        # The vertical's vanishing point is the image of the spot below the camera.
        below = np.linalg.solve(self.projection[:, [0, 1, 3]], -self.projection[:, 2])
        return below[:2] - ground * below[2]

    @property
    def handedness(self) -> float:
        """1 where, seen from above, y is a quarter turn anticlockwise from x; else -1."""
        return -float(np.sign(np.linalg.det(self.projection[:, [0, 1, 3]])))

    @property
    def position(self) -> Floats:
        return -np.linalg.solve(self.projection[:, :3], self.projection[:, 3])

    def resized(self, size: tuple[int, int]) -> CameraModel:
        scale = np.diag([size[0] / self.size[0], size[1] / self.size[1], 1])
        return replace(self, projection=scale @ self.projection, intrinsics=scale @ self.intrinsics, size=size)

    def in_metres(self, metres_per_unit: float) -> CameraModel:
        return replace(self, projection=self.projection * [1, 1, 1, metres_per_unit])

    def normalised(self) -> CameraModel:
        """With the signs that files leave open settled: the foreground is in front, and the camera above it."""
        foreground = np.linalg.solve(self.projection[:, [0, 1, 3]], [self.size[0] / 2, 0.95 * self.size[1], 1])
        camera = replace(self, projection=self.projection * np.sign(foreground[2]))
        if self.knows_heights and self.position[2] < 0:
            return replace(camera, projection=camera.projection * [1, 1, -1, 1])
        return camera

    @cached_property
    def _widest_ray(self) -> float:
        radii = np.linspace(0, 4, 400)
        rays = np.stack([radii, 0 * radii, 1 + 0 * radii], axis=1)
        reach = cv2.projectPoints(rays, np.zeros(3), np.zeros(3), np.eye(3), self.distortion)[0][:, 0, 0]
        return float(radii[np.argmax(np.append(np.diff(reach) <= 0, True))])


def pinhole(focal: float, size: tuple[int, int]) -> Floats:
    """Intrinsics with square pixels and the principal point in the middle."""
    return np.array([[focal, 0, size[0] / 2], [0, focal, size[1] / 2], [0, 0, 1]])


def mounted_camera(size: tuple[int, int], focal: float, height: float, tilt: float, roll: float = 0) -> CameraModel:
    """A camera above the origin that looks along y, `tilt` degrees below the horizon."""
    rotation = cv2.Rodrigues(np.radians([0.0, 0, roll]))[0] @ cv2.Rodrigues(np.radians([90.0 + tilt, 0, 0]))[0]
    return CameraModel(pinhole(focal, size) @ np.column_stack([rotation, -rotation[:, 2] * height]), size)


def from_homography(ground_to_image: Floats, size: tuple[int, int]) -> CameraModel:
    """The camera, with square pixels and a centred lens, that best explains a homography."""
    flat = CameraModel(np.insert(ground_to_image, 2, 0, axis=1), size, knows_heights=False).normalised()
    homography = flat.projection[:, [0, 1, 3]]
    focals = max(size) * np.geomspace(0.25, 8, 400)
    axes = np.linalg.inv([pinhole(focal, size) for focal in focals]) @ homography[:, :2]
    # With the right focal length, the ground's two axes are perpendicular and equally long.
    lengths = np.linalg.svd(axes, compute_uv=False)
    misfit = np.log(lengths[:, 0] / lengths[:, 1])
    best = int(np.argmin(misfit + 0.01 * np.log(focals / max(size)) ** 2))
    nearness = np.linalg.solve(homography, [[0, size[0], 0], [0, 0, size[1]], [1, 1, 1]])[2]  # of three corners
    has_perspective = np.ptp(nearness) > 0.02 * np.abs(nearness).max()
    if misfit[best] > 0.25 or not has_perspective:
        return replace(flat, projection=np.insert(homography, 2, [0, -1, 0], axis=1))
    up = pinhole(focals[best], size) @ np.cross(*axes[best].T) / np.sqrt(lengths[best].prod())
    return CameraModel(np.insert(homography, 2, up, axis=1), size).normalised()


def _homogeneous(points: Floats) -> Floats:
    return np.column_stack([points, np.ones(len(points))])


def _dehomogenise(points: Floats) -> Floats:
    return points[:, :2] / np.where(points[:, 2:] > 0, points[:, 2:], np.nan)
