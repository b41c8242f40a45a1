"""A decoded frame as a viewer would see it."""

from dataclasses import dataclass

import av
import numpy as np

from camreid.errors import InputError
from camreid.types import Picture
from camreid.video.pictures import resize

MAX_FRAME_SIDE = 10_000  # pixels; 8K is 7,680 wide


def check_frame_size(source: object, width: int, height: int) -> None:
    if max(width, height) > MAX_FRAME_SIDE:
        raise InputError(f"{source}: its {width}x{height} frames are over the limit of {MAX_FRAME_SIDE} pixels a side")


@dataclass(frozen=True)
class Display:
    """Set by a video's first frame, so that a change of resolution later does not move anybody."""

    coded_size: tuple[int, int]
    square_size: tuple[int, int]
    quarter_turns: int

    @classmethod
    def of(cls, first: av.VideoFrame, pixel_aspect: av.AVRational, more_turns: int = 0) -> Display:
        aspect = float(pixel_aspect) if pixel_aspect and 0.25 <= pixel_aspect <= 4 else 1.0
        square = round(first.width * max(aspect, 1)), round(first.height / min(aspect, 1))
        return cls((first.width, first.height), square, (round(first.rotation / 90) + more_turns) % 4)

    @property
    def size(self) -> tuple[int, int]:
        return self._turned(self.square_size)

    @property
    def source_size(self) -> tuple[int, int]:
        return self._turned(self.coded_size)

    def picture(self, image: av.VideoFrame, converter: av.video.reformatter.VideoReformatter) -> Picture:
        """Setting up a converter is slow, so each reader keeps one."""
        if image.interlaced_frame:  # its two fields are different moments, which comb anyone who moves
            pixels = resize(
                converter.reformat(image, format="bgr24").to_ndarray()[::2].astype(np.uint8), *self.square_size
            )
        else:
            pixels = np.asarray(converter.reformat(image, *self.square_size, format="bgr24").to_ndarray(), np.uint8)
        return np.ascontiguousarray(np.rot90(pixels, self.quarter_turns))

    def _turned(self, size: tuple[int, int]) -> tuple[int, int]:
        return (size[1], size[0]) if self.quarter_turns % 2 else size
