"""Putting crops in a standard position before they are embedded."""

import cv2
import numpy as np

from camreid.types import Floats, Picture

SMALLEST_LEAN = 5.0  # degrees; below this, resampling costs more than it gains
_CLEARLY_SIDEWAYS = 0.25  # else noise would mirror someone who faces the camera in half their shots
PADDING = 128  # grey
_CLEARLY_CUT = 0.22  # share of a body; a box that only clips the feet is left alone
_LEAST_SHOWN = 0.25
_SLIMMEST = 0.3  # width over height


def facing_right(crop: Picture, facing: Floats) -> Picture:
    """Mirrored if the person faces left, so that one side pose serves for both."""
    return crop[:, ::-1] if facing[1] < -_CLEARLY_SIDEWAYS else crop


def whole_height(crop: np.ndarray, top: float, bottom: float, padding: int = PADDING) -> np.ndarray:
    """Padded to a whole body, whose ends lie at these shares of its height, so that a part is not stretched."""
    missing = (min(each, 1 / _LEAST_SHOWN - 1) for each in (-top, bottom - 1))
    above, below = (int(len(crop) * each) if each > _CLEARLY_CUT * (bottom - top) else 0 for each in missing)
    if not above and not below:
        return crop
    return cv2.copyMakeBorder(crop, above, below, 0, 0, cv2.BORDER_CONSTANT, value=(padding,) * 3)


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
