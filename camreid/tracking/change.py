"""Noticing whether anything in a fixed camera's view has moved."""

import cv2

from camreid.types import Picture
from camreid.video.pictures import resize

_WIDTH = 160  # pixels; averaging down to this removes sensor noise and keeps the smallest detectable person
_CHANGED_LEVEL = 10  # of 255
_CHANGED_PIXELS = 2


class ChangeWatch:
    def __init__(self) -> None:
        self._reference: Picture | None = None

    def has_changed(self, picture: Picture) -> bool:
        """Compared with the last picture that had changed, so that slow movement adds up."""
        small = resize(picture, _WIDTH, max(1, _WIDTH * picture.shape[0] // picture.shape[1]))
        if self._reference is not None:
            still = cv2.inRange(cv2.absdiff(small, self._reference), (0,) * 3, (_CHANGED_LEVEL,) * 3)
            if still.size - cv2.countNonZero(still) < _CHANGED_PIXELS:
                return False
        self._reference = small
        return True
