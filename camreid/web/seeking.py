"""Reading a long file from the middle at once, by the frame times that the store already has.

`open_video` first goes through every packet, which takes seconds for an hour of footage.
"""

from collections.abc import Iterator
from pathlib import Path

import av
from av.video.reformatter import VideoReformatter

from camreid.types import Frame, Ints
from camreid.video.decoding import StreamSource, open_stream
from camreid.video.display import Display
from camreid.video.timeline import Timeline, VideoInfo

_TIMED_FORMATS = {"mov", "matroska", "mpegts", "mpeg", "flv", "asf"}
_STEPS_BACK = 0, 2, 15  # seconds; some formats seek to a packet that is no keyframe


class InexactError(Exception):
    """The file's timestamps do not say for certain which frame is which."""


class SeekingVideo:
    def __init__(self, path: Path, stream_index: int | None, timeline: Timeline) -> None:
        """`timeline` is the file's own, without a user's frame rate."""
        self.path, self._source = path, StreamSource(path, stream_index)
        with open_stream(self._source) as stream:
            container = stream.container
            assert isinstance(container, av.container.InputContainer)
            kind = container.format.name.partition(",")[0]
            is_timed = kind in _TIMED_FORMATS or (kind == "avi" and not stream.codec_context.has_b_frames)
            packet = next(container.demux(stream), None) if is_timed else None
            # A clock that jumps changes the length, and a file cut between keyframes hides its first frames.
            if not (packet and packet.is_keyframe) or abs((container.duration or 0) / 1e6 - timeline.duration) > 1:
                raise InexactError
            images = (image for each in (packet, None) for image in stream.codec_context.decode(each))
            if packet.is_discard or packet.pts is None or not (first := next(images, None)):
                raise InexactError
            self._origin, self._display = packet.pts, Display.of(first, stream.sample_aspect_ratio)
            # In an open group of pictures, frames that follow the first keyframe are shown before it.
            following = (each.pts for each, _ in zip(container.demux(stream), range(16), strict=False))
            if any(pts is not None and pts < self._origin for pts in following):
                raise InexactError
        self.info = VideoInfo(*self._display.size, self._display.source_size, timeline)

    def read(self, wanted: Ints, *_: object) -> Iterator[Frame]:
        """Consecutive frames. Raises `InexactError` at the first one that is not where the store has it."""
        timeline, first, last = self.info.timeline, int(wanted[0]), int(wanted[-1])
        converter, expected = VideoReformatter(), first
        for step in _STEPS_BACK:
            for seconds, image in self._decode_from(max(0, timeline.times[first] - step), timeline.times[first]):
                if abs(seconds - timeline.times[expected]) > 1e-3:
                    break
                yield Frame(expected, seconds, self._display.picture(image, converter))
                if (expected := expected + 1) > last:
                    return
            if expected > first:
                break
        raise InexactError

    def _decode_from(self, sought: float, first_wanted: float) -> Iterator[tuple[float, av.VideoFrame]]:
        with open_stream(self._source) as stream:
            assert isinstance(stream.container, av.container.InputContainer) and stream.time_base
            tick, codec, has_keyframe = float(stream.time_base), stream.codec_context, False
            codec.thread_type = "AUTO"
            if sought:
                stream.container.seek(self._origin + round(sought / tick), stream=stream)
            for packet in stream.container.demux(stream):
                has_keyframe |= packet.is_keyframe
                is_early = packet.pts is not None and (packet.pts - self._origin) * tick < first_wanted - 1e-3
                codec.skip_frame = "NONREF" if is_early else "DEFAULT"
                for image in codec.decode(packet) if has_keyframe else ():
                    if image.pts is None:
                        raise InexactError
                    if (seconds := (image.pts - self._origin) * tick) > first_wanted - 1e-3:
                        yield seconds, image
