"""The canonical views: a texture on one walking pose, from four sides."""

from functools import lru_cache

import cv2
import numpy as np

from camreid.body.atlas import Atlas
from camreid.body.drawing import Sketch
from camreid.body.fit import CAMERA, PARAMETERS, POSE, SHAPE, Fit
from camreid.body.skeleton import walking_pose
from camreid.body.texture import Texture
from camreid.types import Floats, Picture

VIEWS = {"front": 0, "right": 90, "back": 180, "left": 270}  # the way the body faces in each
PARTS = 8  # bands of a view, from the head to the feet
CLOTHING = 0.02  # metres
BACKDROP = 128
_EVEN_LIGHT = np.array([0, 0.3, 1.0]), 0.85
_SHAPES_KEPT, _SHAPE_STEP = 3, 0.5  # a crop says no more of β than this, and so most people share a sketch
_SQUARE_ENOUGH = 0.25  # visibility
_SIZE_FOR_SHARES = 16, 32


def view_sketch(atlas: Atlas, number: int, size: tuple[int, int], shape: Floats | None = None) -> Sketch:
    """One of `VIEWS`: equation 3, worked out once for each build."""
    steps = () if shape is None else np.round(shape[:_SHAPES_KEPT].clip(-2, 2) / _SHAPE_STEP).astype(int).tolist()
    return _sketch(atlas, number, size, tuple(steps) if any(steps) else ())


@lru_cache(256)
def _sketch(atlas: Atlas, number: int, size: tuple[int, int], shape_steps: tuple[int, ...]) -> Sketch:
    walking = np.zeros(PARAMETERS, np.float32)
    walking[POSE], walking[CAMERA] = walking_pose(0.22, 0.8).ravel(), (0.25, 0.08, 0, -0.06, 0, 0)
    walking[SHAPE][: len(shape_steps)] = np.multiply(shape_steps, _SHAPE_STEP)
    return Fit(np.radians(list(VIEWS.values())[number]), walking).sketch(atlas, size, CLOTHING, _EVEN_LIGHT)


def seen_view(atlas: Atlas, texture: Texture, number: int, size: tuple[int, int]) -> np.ndarray:
    """(height, width, 4) bytes: the colours, which fade to the backdrop where they were not seen, and how far seen."""
    sketch = view_sketch(atlas, number, size, texture.shape)
    seen = _seen(sketch, texture)
    colours = BACKDROP + (sketch.look_up(texture.colours) - BACKDROP) * seen[..., None]
    return cv2.convertScaleAbs(cv2.merge([*cv2.split(colours), 255 * seen]))


def painted_view(atlas: Atlas, texture: Texture, number: int, size: tuple[int, int]) -> Picture:
    """As the paper draws it: lit, and with whatever R-Texformer filled in."""
    backdrop = np.full((size[1], size[0], 3), BACKDROP, np.uint8)
    return view_sketch(atlas, number, size).paint(cv2.convertScaleAbs(texture.colours), backdrop)


def seen_shares(atlas: Atlas, texture: Texture) -> Floats:
    """(views, parts): how much of each band of the body each view shows."""
    sketches = [view_sketch(atlas, number, _SIZE_FOR_SHARES) for number in range(len(VIEWS))]
    seen, body = (
        np.reshape([(_seen(s, texture), s.light > 0) for s in sketches], (len(VIEWS), 2, PARTS, -1))
        .sum(3)
        .T.swapaxes(0, 1)
    )
    return (seen / np.maximum(body, 1)).T.astype(np.float32)


def _seen(sketch: Sketch, texture: Texture) -> Floats:
    return np.minimum(sketch.look_up(texture.visibility) / _SQUARE_ENOUGH, sketch.light > 0)
