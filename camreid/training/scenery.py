"""Backgrounds with nobody in them."""

from collections.abc import Sequence

import cv2
import numpy as np

from camreid.body.synthetic_textures import cloth_colour
from camreid.types import Picture
from camreid.video.pictures import resize


def margins_of(crop: Picture) -> Picture:
    """A picture of the crop's size, from the strips beside its person."""
    height, width = crop.shape[:2]
    margins = np.hstack([crop[:, : width // 8], crop[:, -width // 8 :]])
    return resize(np.hstack([margins, margins[:, ::-1]]), width, height)


def clutter(size: tuple[int, int], random: np.random.Generator, things: int) -> Picture:
    """A wall and a floor, with boxes, poles, tiles and blobs."""
    picture, reach = np.empty((size[1], size[0], 3), np.uint8), max(size)
    for top in (0, int(size[1] * random.uniform(-0.2, 0.8))):
        cv2.rectangle(picture, (0, top), size, cloth_colour(random, 0.25).tolist(), -1)
    for kind, x, y, extent, aspect in random.random((things, 5)).tolist():
        colour, centre = cloth_colour(random, 0.25).tolist(), np.array([x * size[0], y * size[1]])
        half = 0.03 * reach * 14**extent * np.array([0.12 * 14**aspect, 1])
        corners = (centre + np.outer((-1, 1), half)).astype(int).tolist()
        if kind < 0.4:
            cv2.rectangle(picture, *corners, colour, -1 if kind < 0.3 else 2)
        elif kind < 0.6:
            cv2.ellipse(picture, (centre.tolist(), (2 * half).tolist(), 900 * aspect), colour, -1, cv2.LINE_AA)
        else:
            ends, step = centre + random.normal(0, reach * extent, (2, 2)), random.normal(0, 0.04 * reach, 2)
            for number in range(1 if kind < 0.85 else 8):
                cv2.line(
                    picture, *(ends + number * step).astype(int).tolist(), colour, 1 + int(3 * aspect), cv2.LINE_AA
                )
    shade = sum(
        cv2.resize(
            random.normal(0, spread * random.random(), (size[1] // cell + 2, size[0] // cell + 2)).astype("f4"), size
        )
        for cell, spread in ((reach // 3, 35), (4, 14))
    )
    return cv2.GaussianBlur(cv2.add(picture, cv2.merge([shade] * 3), dtype=cv2.CV_8U), (3, 3), 0.7)


def behind_a_crop(crops: np.ndarray, rows: Sequence[int] | np.ndarray, random: np.random.Generator) -> Picture:
    crop = crops[random.choice(rows)]
    return margins_of(crop) if random.random() < 0.5 else clutter((crop.shape[1], crop.shape[0]), random, 5)
