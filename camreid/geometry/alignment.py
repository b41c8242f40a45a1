"""Putting crops in a standard position before they are embedded."""

import cv2
import numpy as np

from camreid.types import Floats, Picture

SMALLEST_LEAN = 5.0  # degrees; below this, resampling costs more than it gains
_CLEARLY_SIDEWAYS = 0.25  # else noise would mirror someone who faces the camera in half their shots
_SLIMMEST = 0.3  # width over height


def facing_right(crop: Picture, facing: Floats) -> Picture:
    """Mirrored if the person faces left, so that one side pose serves for both."""
    return crop[:, ::-1] if facing[1] < -_CLEARLY_SIDEWAYS else crop


def upright(crop: Picture, lean: float) -> Picture:
    """`crop` is the level box around a person who leans `lean` degrees clockwise."""
    if abs(lean) < SMALLEST_LEAN:
        return crop
    height, width = crop.shape[:2]
    sine, cosine = abs(np.sin(np.radians(lean))), abs(np.cos(np.radians(lean)))
    # The ellipse with this bounding box, which fits a body better than a rectangle does.
    reach = min(height / max(cosine, 1e-9), width / max(sine, 1e-9))
    if abs(cosine - sine) > 0.3:
        breadth = np.sqrt(max(0, ((width * cosine) ** 2 - (height * sine) ** 2) / (cosine**2 - sine**2)))
    else:
        breadth = 0.4 * reach  # near 45°, every breadth gives much the same box
    size = max(1, round(np.clip(breadth, _SLIMMEST * reach, reach))), max(1, round(reach))
    move = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), lean, 1)
    move[:, 2] += (size[0] - width) / 2, (size[1] - height) / 2
    return cv2.warpAffine(crop, move, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
