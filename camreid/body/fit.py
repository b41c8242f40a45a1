"""A body placed in a crop, and the crop's place on that body's texture."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from camreid.body.atlas import Atlas
from camreid.body.drawing import Sketch, sunlight
from camreid.body.mesh import SHAPES
from camreid.body.skeleton import JOINTS, rotation_matrices
from camreid.types import Floats

POSE = slice(0, 3 * JOINTS)  # θ; the pelvis's own turn is left to the facing and the camera
SHAPE = slice(POSE.stop, POSE.stop + SHAPES)  # β
CAMERA = slice(SHAPE.stop, SHAPE.stop + 6)  # log scale in x and in y, shift in x and in y, pitch, roll
PARAMETERS = CAMERA.stop
_SCALE = 1.05  # half heights of a crop in a metre, at a log scale of zero
_DEPTH_GRID = 32, 64
_HIDDEN_BEHIND = 0.09  # metres
_CROWN, _SOLES = 0.8, -0.9  # metres above the pelvis
_LAMP = np.array([-0.4, 0.6, 1.0])


def towards_camera(facing: Any, camera: Any, xp: Any = np) -> Any:
    """(..., 3, 3): from the body's axes to right, up and out of the picture. `facing` is in radians."""
    zero = 0 * facing
    turns = [(zero, zero, camera[..., 5]), (camera[..., 4], zero, zero), (zero, facing, zero)]
    roll, pitch, yaw = (rotation_matrices(xp.stack(turn, -1), xp) for turn in turns)
    return roll @ pitch @ yaw


def project(turned: Any, camera: Any, xp: Any = np) -> Any:
    """Weak perspective: (..., n, 3) → (..., n, 2), where the crop spans -1 to 1 each way."""
    flat = xp.stack([2 * turned[..., 0], -turned[..., 1]], -1)
    return flat * _SCALE * xp.exp(camera[..., None, :2]) + camera[..., None, 2:4]


@dataclass(frozen=True)
class Fit:
    facing: float  # radians
    parameters: Floats

    @property
    def pelvis(self) -> Floats:
        """Its place in the crop, which spans -1 to 1 each way."""
        return self.parameters[CAMERA][2:4]

    @property
    def extent(self) -> tuple[float, float]:
        """Where the head's top and the soles lie, as shares of the crop's height. Either may be outside it."""
        camera = self.parameters[CAMERA]
        ends = np.array([(0, height * np.cos(camera[4]), 0) for height in (_CROWN, _SOLES)])
        top, bottom = ((project(ends, camera)[:, 1] + 1) / 2).tolist()
        return top, bottom

    def sketch(self, atlas: Atlas, size: tuple[int, int], padding: Floats | float = 0, light: Any = None) -> Sketch:
        """`padding` is metres of clothing at each vertex; `light` is `sunlight`'s last two arguments."""
        turned, normals = self._surface(atlas)
        turned += normals * np.reshape(padding, (-1, 1)).astype(np.float32)
        pixels = (project(turned, self.parameters[CAMERA]) + 1) / 2 * size
        return Sketch.of(
            atlas, np.column_stack([pixels, -turned[:, 2]]), sunlight(normals, *light or (_LAMP, 0.45)), size
        )

    def texels(self, atlas: Atlas, padding: float = 0) -> Floats:
        """(3, size, size): each texel's x and y in the crop, and from 0 to 1 how well the crop shows it."""
        turned, normals = self._surface(atlas)
        turned += normals * padding
        flat = project(turned, self.parameters[CAMERA].astype(np.float32))
        x, y, nearness, squareness = atlas.at_texels(np.column_stack([flat, turned[:, 2], normals[:, 2]]))
        columns, rows = (
            ((each + 1) * (n / 2)).astype(np.int32).clip(0, n - 1) for each, n in zip((x, y), _DEPTH_GRID, strict=True)
        )
        cells = (rows * _DEPTH_GRID[0] + columns).ravel()
        nearest = np.full(np.prod(_DEPTH_GRID), -np.inf, np.float32)
        np.maximum.at(nearest, cells, nearness.ravel())
        unhidden = (2 - (nearest[cells].reshape(x.shape) - nearness) / (_HIDDEN_BEHIND / 2)).clip(0, 1)
        return np.stack([x, y, squareness.clip(0, 1) * unhidden * (np.maximum(np.abs(x), np.abs(y)) < 1)])

    def _surface(self, atlas: Atlas) -> tuple[Floats, Floats]:
        vertices = atlas.body.vertices(self.parameters[SHAPE], self.parameters[POSE].reshape(JOINTS, 3))
        turned = vertices @ towards_camera(np.float64(self.facing), self.parameters[CAMERA]).T.astype(np.float32)
        return turned, atlas.body.normals(turned)
