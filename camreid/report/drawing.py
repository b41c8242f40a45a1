"""Marking people in pictures."""

import re
import textwrap
from collections.abc import Sequence

import cv2
import numpy as np

from camreid.types import Boxes, Floats, Picture
from camreid.video.pictures import crop, resize

_BOX_COLOUR = 0, 215, 255
_BLUR_ROWS = 8  # blocks from head to foot: a face is about one
_BLUR_MARGIN = 0.12  # of a box's height
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def draw_box(picture: Picture, box: Floats, label: str) -> None:
    scale = max(0.4, picture.shape[0] / 900)
    thickness = max(1, round(2 * scale))
    left, top, right, bottom = (round(float(side)) for side in box)
    cv2.rectangle(picture, (left, top), (right, bottom), _BOX_COLOUR, thickness + 1)
    (width, height), _ = cv2.getTextSize(label, _FONT, scale, thickness)
    left, top = max(0, min(left, picture.shape[1] - width - 6)), max(top, height + 6)
    cv2.rectangle(picture, (left, top - height - 6), (left + width + 6, top), _BOX_COLOUR, cv2.FILLED)
    cv2.putText(picture, label, (left + 3, top - 4), _FONT, scale, (0, 0, 0), thickness, cv2.LINE_AA)


def numbered(picture: Picture, boxes: Boxes) -> Picture:
    marked = picture.copy()
    for number, box in enumerate(boxes, 1):
        draw_box(marked, box, str(number))
    return marked


def blur(picture: Picture, box: Floats, rows: int = _BLUR_ROWS) -> None:
    """Beyond recognition, with a margin for someone who has moved since they were detected."""
    margin = _BLUR_MARGIN * (box[3] - box[1])
    region = crop(picture, box + margin * np.array([-1, -0.5, 1, 0.5]))
    height, width = region.shape[:2]
    blocks = cv2.resize(region, (max(1, rows * width // height), rows), interpolation=cv2.INTER_AREA)
    region[:] = cv2.resize(blocks, (width, height))


def caption(lines: Sequence[str], width: int) -> Picture:
    """A dark strip of text, wrapped to this width."""
    scale = max(0.36, width / 2600)
    (letter_width, letter_height), _ = cv2.getTextSize("0", _FONT, scale, 1)
    wrapped = [part for line in lines for part in textwrap.wrap(line, max(8, (width - 8) // letter_width))]
    pitch = round(1.35 * letter_height)
    strip = np.full((pitch * len(wrapped) + 8, width, 3), 24, np.uint8)
    for row, line in enumerate(wrapped, 1):
        cv2.putText(strip, line, (4, pitch * row), _FONT, scale, (235, 235, 235), 1, cv2.LINE_AA)
    return strip


def banner(left: str, right: str, width: int) -> Picture:
    """A dark strip with large text at each end. The left is shortened to fit."""
    scale = max(0.6, width / 1400)

    def size(text: str) -> tuple[int, int]:
        return cv2.getTextSize(text, _FONT, scale, 1)[0]

    # Measured on zeros, so that a running clock does not jitter.
    right_width, height = size(re.sub(r"\d", "0", right))
    while len(left) > 2 and size(left)[0] > width - right_width - 30:
        left = left[:-2] + "…"
    strip = np.full((2 * round(0.9 * height), width, 3), 24, np.uint8)
    for text, x in ((left, 8), (right, width - right_width - 8)):
        cv2.putText(strip, text, (x, round(1.25 * height)), _FONT, scale, (255, 255, 255), 1, cv2.LINE_AA)
    return strip


def fitted(picture: Picture, width: int, height: int) -> Picture:
    """As large as fits in this size, in the middle of a dark ground."""
    scale = min(width / picture.shape[1], height / len(picture))
    scaled = resize(picture, *(max(1, round(scale * side)) for side in picture.shape[1::-1]))
    rows, columns = height - len(scaled), width - scaled.shape[1]
    sides = rows // 2, rows - rows // 2, columns // 2, columns - columns // 2
    return cv2.copyMakeBorder(scaled, *sides, cv2.BORDER_CONSTANT, value=(24, 24, 24))
