"""Figures for the demo: cut-outs, made at run time, from the sample photo that ultralytics installs."""

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np

from camreid.errors import InputError
from camreid.types import Floats, Picture
from camreid.video.pictures import read_picture

# Outlines of the photo's two whole figures, as x, y pairs, and the row where each one's jacket ends.
_OUTLINES = (
    "112,404 140,398 160,412 160,452 172,470 192,492 204,545 200,590 192,612 200,690 192,720 212,790 222,858 "
    "246,872 242,888 192,892 184,862 168,790 138,735 128,790 104,850 106,880 112,902 66,902 54,868 68,830 86,770 "
    "84,705 60,690 72,600 60,560 60,510 80,478 112,458",
    "272,410 296,404 312,420 310,462 330,480 344,540 334,585 330,660 318,680 316,740 300,820 304,858 276,860 "
    "262,846 228,850 224,830 238,770 244,690 232,660 240,580 228,540 238,492 272,468",
)
_COLLARS = 468, 472
_HEMS = 700, 668


@dataclass(frozen=True)
class Walker:
    picture: Picture
    opacity: Floats  # (height, width)


def sample_photo() -> Picture:
    package = find_spec("ultralytics")  # found, not imported
    if not package or not package.origin:
        raise InputError("the demo needs the sample photo that the ultralytics package installs")
    return read_picture(Path(package.origin).parent / "assets" / "bus.jpg")


def cut_out(figure: int, jacket: tuple[int, int, int], trousers: tuple[int, int, int]) -> Walker:
    """One of the two figures, with their clothes dyed these BGR colours."""
    photo = sample_photo()
    outline = np.array([point.split(",") for point in _OUTLINES[figure].split()], np.int32)
    mask = cv2.fillPoly(np.zeros(photo.shape[:2], np.uint8), [outline], 255)
    shading = cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY).astype(np.float32) + 25
    for rows, colour in ((slice(_COLLARS[figure], _HEMS[figure]), jacket), (slice(_HEMS[figure], 840), trousers)):
        folds = (shading[rows] / np.median(shading[rows][mask[rows] > 0])) ** 0.6
        photo[rows] = np.clip(folds[..., None] * colour, 0, 255)
    left, top, width, height = cv2.boundingRect(outline)
    window = slice(top, top + height), slice(left, left + width)
    return Walker(photo[window], cv2.blur(mask, (3, 3))[window].astype(np.float32) / 255)


def paste(scene: Picture, walker: Walker, feet: tuple[float, float], height: float, mirrored: bool) -> None:
    scale = height / walker.picture.shape[0]
    size = max(1, round(walker.picture.shape[1] * scale)), round(height)
    layers = cv2.resize(np.dstack([walker.picture, walker.opacity]), size, interpolation=cv2.INTER_AREA)
    move = np.array([[-1 if mirrored else 1, 0, feet[0] + size[0] / (2 if mirrored else -2)], [0, 1, feet[1] - height]])
    placed = cv2.warpAffine(layers, move, (scene.shape[1], scene.shape[0]))
    scene[:] = scene * (1 - placed[..., 3:]) + placed[..., :3] * placed[..., 3:]
