"""Marking people in pictures."""

import cv2

from camreid.types import Boxes, Floats, Picture

_BOX_COLOUR = 0, 215, 255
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
