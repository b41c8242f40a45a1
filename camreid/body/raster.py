"""A small triangle rasteriser."""

from dataclasses import dataclass

import numpy as np

from camreid.types import Floats, Ints

_PIXEL_CENTRE = np.array([0.5, 0.5, 0], np.float32)[:, None, None]


@dataclass(frozen=True)
class Fragments:
    """The nearest triangle at each pixel that has one."""

    size: tuple[int, int]  # width, height
    pixels: Ints  # row × width + column
    faces: Ints
    weights: Floats  # (pixels, 3): barycentric

    def interpolate(self, at_corners: Floats, elsewhere: float = 0) -> Floats:
        """(faces, 3, channels) → (height, width, channels)."""
        width, height = self.size
        picture = np.full((height * width, at_corners.shape[2]), elsewhere, np.float32)
        picture[self.pixels] = (self.weights[:, None] @ at_corners.take(self.faces, axis=0))[:, 0]
        return picture.reshape(height, width, -1)


def rasterise(triangles: Floats, size: tuple[int, int], in_perspective: bool = False) -> Fragments:
    """`triangles` is (faces, 3, 3): each corner's x, y and depth. Pixel (0, 0) spans 0 to 1."""
    x, y, depth = np.ascontiguousarray(triangles.transpose(2, 1, 0), np.float32) - _PIXEL_CENTRE
    left, top = (np.ceil(each.min(axis=0)).clip(0, side).astype(int) for each, side in zip((x, y), size, strict=True))
    right, bottom = (
        np.floor(each.max(axis=0) + 1).clip(0, side).astype(int) for each, side in zip((x, y), size, strict=True)
    )
    area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])
    counts = (right - left) * (bottom - top) * (np.abs(area) > 1e-9)

    # Every pixel of every triangle's bounding box, in one flat array.
    faces = np.repeat(np.arange(len(counts)), counts)
    rows, columns = np.divmod(np.arange(len(faces)) - (np.cumsum(counts) - counts)[faces], (right - left)[faces])
    rows, columns = rows + top[faces], columns + left[faces]
    dx, dy = x.take(faces, axis=1) - columns.astype(np.float32), y.take(faces, axis=1) - rows.astype(np.float32)
    weights = (dx[[1, 2, 0]] * dy[[2, 0, 1]] - dx[[2, 0, 1]] * dy[[1, 2, 0]]) / area[faces]
    inside = np.flatnonzero(weights.min(axis=0, initial=1) >= 0)
    faces, weights, pixels = faces[inside], weights.take(inside, axis=1), (rows * size[0] + columns)[inside]

    if in_perspective:
        weights /= depth.take(faces, axis=1)
        weights /= weights.sum(axis=0)
    depths = (weights * depth.take(faces, axis=1)).sum(axis=0)
    nearest = np.full(size[0] * size[1], np.inf, np.float32)
    np.minimum.at(nearest, pixels, depths)
    seen = np.flatnonzero(depths == nearest[pixels])
    return Fragments(size, pixels[seen], faces[seen], weights.take(seen, axis=1).T)
