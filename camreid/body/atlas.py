"""The UV map: each of six body parts is unrolled like a cylinder into its own cell of a square texture."""

from functools import cached_property

import cv2
import numpy as np

from camreid.body import skeleton
from camreid.body.mesh import Body
from camreid.body.raster import rasterise
from camreid.types import Floats, Ints

TEXTURE_SIZE = 96
TORSO, LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG, HEAD = range(6)
_CELLS = np.array([(0, 0, 4), (4, 0, 1), (5, 0, 1), (0, 3, 2), (2, 3, 2), (4, 3, 2)]) / 6  # left, top, width
_MIDDLES = np.radians([90, 90, -90, 90, -90, 0])  # opposite the seam, which lies where little is seen
_MARGINS = np.array([0.03, 0.08, 0.08, 0.05, 0.05, 0.05])  # for the faces that cross a seam
_PART_OF_JOINT = np.array([0, 3, 4, 0, 3, 4, 0, 3, 4, 0, 3, 4, 5, 0, 0, 5, 1, 2, 1, 2, 1, 2, 1, 2])
_SPINE_TO_MIDDLE = 0.03  # metres, in the neck and the head
_AXES = {
    TORSO: [skeleton.PELVIS, skeleton.NECK],
    LEFT_ARM: [skeleton.LEFT_HAND, skeleton.LEFT_WRIST, skeleton.LEFT_ELBOW, skeleton.LEFT_SHOULDER],
    RIGHT_ARM: [skeleton.RIGHT_HAND, skeleton.RIGHT_WRIST, skeleton.RIGHT_ELBOW, skeleton.RIGHT_SHOULDER],
    LEFT_LEG: [skeleton.LEFT_ANKLE, skeleton.LEFT_KNEE, skeleton.LEFT_HIP],
    RIGHT_LEG: [skeleton.RIGHT_ANKLE, skeleton.RIGHT_KNEE, skeleton.RIGHT_HIP],
    HEAD: [skeleton.NECK, skeleton.HEAD],
}


def unwrap(body: Body) -> Floats:
    """(faces, 3, 2), from 0 to 1. Any body gets the same layout, so a texture fits them all."""
    parts, across, forward = _around_axes(body)
    uv = np.zeros((len(body.faces), 3, 2), np.float32)
    for part in _AXES:
        y = body.standing[body.faces[parts == part], 1]
        around = np.exp(1j * (np.arctan2(across, forward)[parts == part] - _MIDDLES[part]))
        middle = around.sum(axis=1, keepdims=True)
        turns = (np.angle(middle) + np.angle(around * middle.conj())) / (2 * np.pi)
        u = (0.5 + turns * (1 - 2 * _MARGINS[part])).clip(_MARGINS[part] / 2, 1 - _MARGINS[part] / 2)
        v = 0.015 + 0.97 * (y.max() - y) / np.ptp(y)
        left, top, width = _CELLS[part]
        uv[parts == part] = np.stack([left + width * u, top + v / 2], axis=2)
    return uv


def _around_axes(body: Body) -> tuple[Ints, Floats, Floats]:
    """Each face's part, and how far each of its corners is to the left and in front of that part's axis."""
    joints = body.joint_regressor @ body.standing
    joints[[skeleton.NECK, skeleton.HEAD], 2] += _SPINE_TO_MIDDLE
    parts = (body.weights @ np.eye(len(_AXES))[_PART_OF_JOINT])[body.faces].sum(axis=1).argmax(axis=1)
    corners = body.standing[body.faces]
    for part, axis in _AXES.items():
        for side in (0, 2):
            corners[parts == part, :, side] -= np.interp(
                corners[parts == part, :, 1], joints[axis, 1], joints[axis, side]
            )
    return parts, corners[..., 0], corners[..., 2]


class Atlas:
    """Ties each texel to a point on a body's surface."""

    def __init__(self, body: Body, size: int = TEXTURE_SIZE) -> None:
        self.body, self.size = body, size
        self.uv = unwrap(body) if body.uv is None else body.uv
        # Where faces overlap, as the lips do the inside of the mouth, the texel goes to the outer one.
        drawn = rasterise(np.dstack([self.uv * size, -np.hypot(*_around_axes(body)[1:])]), (size, size))
        fragment = np.full((size, size), -1)
        fragment.flat[drawn.pixels] = np.arange(len(drawn.pixels))
        for cell in map(self._cell, _AXES):  # a texel that no face covers copies its part's nearest
            is_empty = (fragment[cell] < 0).astype(np.uint8)
            nearest = cv2.distanceTransformWithLabels(is_empty, cv2.DIST_L2, 3, labelType=cv2.DIST_LABEL_PIXEL)[1]
            fragment[cell] = fragment[cell][is_empty == 0][nearest - 1]
        self._vertices = np.ascontiguousarray(body.faces[drawn.faces[fragment.ravel()]].T)
        self._weights = np.ascontiguousarray(drawn.weights[fragment.ravel()].T)

    def at_texels(self, at_vertices: Floats) -> Floats:
        """(vertices, channels) → (channels, size, size)."""
        corners = np.ascontiguousarray(at_vertices.T).take(self._vertices, axis=1)
        return np.einsum("ckt,kt->ct", corners, self._weights).reshape(-1, self.size, self.size)

    @cached_property
    def parts(self) -> Ints:
        parts = np.zeros((self.size, self.size), np.uint8)
        for part in _AXES:
            parts[self._cell(part)] = part
        return parts

    def _cell(self, part: int) -> tuple[slice, slice]:
        left, top, width = np.round(_CELLS[part] * self.size).astype(int)
        return slice(top, top + self.size // 2), slice(left, left + width)
