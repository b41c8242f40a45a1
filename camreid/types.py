"""What the layers hand to each other."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

type Picture = NDArray[np.uint8]
"""(height, width, 3), BGR."""

type Floats = NDArray[np.floating]
type Ints = NDArray[np.integer]

type Boxes = Floats
"""(n, 4): left, top, right, bottom, in source pixels and display orientation."""


@dataclass(frozen=True)
class Frame:
    index: int  # from 0, in display order; users see it from 1
    time: float  # seconds since the video's first frame
    picture: Picture
    thumbnail: Picture | None = None  # where the decoder has already made one
    is_skipped: bool = False  # never decoded: the picture is that of a keyframe nearby


@dataclass(frozen=True)
class Detections:
    boxes: Boxes
    scores: Floats


@dataclass(frozen=True)
class Shot:
    """One crop of a person, with its embedding."""

    frame: int
    quality: float  # 0 to 1: whole, unoccluded, confidently detected and sharp
    jpeg: bytes
    vector: Floats  # unit length
    facing: Floats = field(default_factory=lambda: np.zeros(2))  # an arrow; see `camreid.geometry.facing`
    lean: float = 0.0  # degrees by which the crop was turned upright before it was embedded


@dataclass(frozen=True)
class Tracklet:
    """One person in one video, on the frames where they were detected. A track is stitched from these."""

    frames: Ints
    times: Floats
    boxes: Boxes
    scores: Floats
    looks: Floats  # (n, 2): the facing read from each crop, or zero where it was not looked at
    shots: tuple[Shot, ...] = ()
    stir: float = 0  # the largest share of its box that changed in one step, while nobody else was in it
