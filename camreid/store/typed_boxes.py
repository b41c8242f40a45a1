"""A box as a user gives it."""

import numpy as np

from camreid.errors import InputError
from camreid.types import Floats


def parse_box(typed: object, what: str) -> Floats:
    """From left, top, width and height, as text or as numbers, to left, top, right and bottom."""
    try:
        left, top, width, height = np.array(typed.split(",") if isinstance(typed, str) else typed, float)
    except (ValueError, TypeError) as error:
        raise InputError(f"{what} is left, top, width and height in pixels, not {typed!r}") from error
    if not (0 < width < 1e6 and 0 < height < 1e6 and abs(left) + abs(top) < 1e6):
        raise InputError(f"{what} such as {typed!r} has no area")
    return np.array([left, top, left + width, top + height])
