"""A calibration as its source states it, before the open questions are settled."""

import json
import re
from dataclasses import asdict, dataclass, replace
from typing import Literal, cast, get_args

from camreid.errors import InputError

METRES_PER_UNIT = {"m": 1.0, "cm": 0.01, "mm": 0.001}

Direction = Literal["image-to-ground", "ground-to-image", "row-column-to-ground"]
type Matrix = list[list[float]]


@dataclass(frozen=True)
class StatedCalibration:
    source: str
    matrix: Matrix  # a 3×4 projection, or a 3×3 homography
    intrinsics: Matrix | None = None
    distortion: list[float] | None = None
    is_centred: bool = False  # pixel (0, 0) is the middle of the picture
    # None is left to the evidence.
    size: tuple[int, int] | None = None
    metres_per_unit: float | None = None
    direction: Direction | None = None
    has_own_origin: bool = False  # its coordinates mean nothing to any other camera

    @property
    def is_homography(self) -> bool:
        return len(self.matrix[0]) == 3

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> StatedCalibration:
        values = json.loads(text)
        return cls(**values | {"size": values["size"] and tuple(values["size"])})


def with_options(stated: StatedCalibration, unit: object, made_for: object, maps: object) -> StatedCalibration:
    """With a user's answers, as typed, to the questions that it leaves open."""
    if unit is not None:
        text = str(unit).strip().casefold()
        metres = METRES_PER_UNIT.get(text) or (float(text) if re.fullmatch(r"\d{0,6}\.?\d{1,12}", text) else 0)
        if not metres:
            raise InputError(f"the unit must be m, cm, mm or a number of metres, not '{unit}'")
        stated = replace(stated, metres_per_unit=metres)
    if made_for is not None:
        size = re.fullmatch(r"\s*([1-9]\d{1,4})\s*[xX×]\s*([1-9]\d{1,4})\s*", str(made_for))
        if not size:
            raise InputError(f"the resolution must be written as 1920x1080, not '{made_for}'")
        stated = replace(stated, size=(int(size[1]), int(size[2])))
    if maps is not None:
        if not stated.is_homography or maps not in get_args(Direction):
            raise InputError(f"--maps is for a homography, and is one of {', '.join(get_args(Direction))}")
        stated = replace(stated, direction=cast(Direction, maps))
    return stated
