"""Encoding pictures as H.264 in MP4."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path

import av
import cv2

from camreid.types import Picture

_TICK = Fraction(1, 90_000)


def write_video(path: Path, frames: Iterable[tuple[float, Picture]], fps: float, tags: dict[str, str]) -> int:
    """Write (seconds, picture) pairs, and return how many there were."""
    count, last_tick = 0, -1
    with av.open(str(path.absolute()), "w", format="mp4", options={"movflags": "+faststart"}) as container:
        container.metadata.update(tags)
        rate = Fraction(fps).limit_denominator(1001)
        stream = container.add_stream("libx264", rate, {"crf": "20", "preset": "veryfast"})
        assert isinstance(stream, av.VideoStream)
        stream.time_base = stream.codec_context.time_base = _TICK
        for time, picture in frames:
            # H.264 needs even sides.
            even = cv2.copyMakeBorder(picture, 0, picture.shape[0] % 2, 0, picture.shape[1] % 2, cv2.BORDER_REPLICATE)
            if not count:
                stream.codec_context.height, stream.codec_context.width = even.shape[:2]
            frame = av.VideoFrame.from_ndarray(even, format="bgr24")
            last_tick = max(last_tick + 1, round(time / _TICK))
            frame.pts, frame.time_base = last_tick, _TICK
            container.mux(stream.encode(frame))
            count += 1
        if count:
            container.mux(stream.encode())
    return count
