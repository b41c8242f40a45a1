"""Drawing a body. A `Sketch` holds all that depends on the pose, so any texture goes on with one lookup."""

from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from camreid.body.atlas import Atlas
from camreid.body.raster import rasterise
from camreid.types import Floats, Picture


@dataclass(frozen=True)
class Sketch:
    uv: Floats  # (height, width, 2)
    light: Floats  # (height, width); zero off the body
    _texels: dict[int, Floats] = field(default_factory=dict, init=False)  # `uv`, for each size of texture

    @classmethod
    def of(
        cls, atlas: Atlas, points: Floats, light: Floats, size: tuple[int, int], in_perspective: bool = False
    ) -> Sketch:
        """From each vertex's pixel and depth, and the light on it."""
        triangles = points.take(atlas.body.faces, axis=0)
        first, second = (triangles[:, corner, :2] - triangles[:, 0, :2] for corner in (1, 2))
        facing_us = np.flatnonzero(first[:, 0] * second[:, 1] < first[:, 1] * second[:, 0])
        values = np.dstack([atlas.uv[facing_us], light[atlas.body.faces[facing_us]]])
        drawn = rasterise(triangles[facing_us], size, in_perspective).interpolate(values)
        return cls(np.ascontiguousarray(drawn[..., :2]), np.ascontiguousarray(drawn[..., 2]))

    def look_up(self, texture: np.ndarray) -> np.ndarray:
        if len(texture) not in self._texels:
            self._texels[len(texture)] = self.uv * len(texture) - 0.5
        return cv2.remap(texture, self._texels[len(texture)], None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)

    def paint(self, texture: Picture, background: Picture) -> Picture:
        light, is_body = self._shading
        return cv2.copyTo(cv2.multiply(self.look_up(texture), light, dtype=cv2.CV_8U), is_body, background.copy())

    @cached_property
    def _shading(self) -> tuple[Floats, np.ndarray]:
        return cv2.merge([self.light] * 3), (self.light > 0).view(np.uint8)


def sunlight(normals: Floats, towards_sun: Floats, ambient: float) -> Floats:
    return ambient + (1.15 - ambient) * np.maximum(normals @ (towards_sun / np.linalg.norm(towards_sun)), 0)
