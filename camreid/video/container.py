"""Decoding a video file with PyAV."""

import heapq
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

import av
import numpy as np

from camreid.errors import InputError
from camreid.files import require_file
from camreid.types import Frame, Ints
from camreid.video.clock import format_offset, parse_offset
from camreid.video.display import Display, check_frame_size
from camreid.video.packets import PacketIndex, index_packets, read_packets
from camreid.video.timeline import VideoInfo

# FFmpeg also "plays" text, still pictures and playlists. None of them is footage.
_NOT_FOOTAGE = {"tty", "bin", "xbin", "adf", "idf", "image2", "hls", "dash", "concat", "sdp"}
_OPTIONS = {
    "protocol_whitelist": "file",
    "fflags": "+sortdts",  # read an AVI by its index; counting its frames shifts all times after any damage
}
_WORTH_THREADS = 720  # pixels of height
_CLOCK_NEVER_SET = datetime(2000, 1, 2, tzinfo=UTC)


class VideoFile:
    def __init__(self, path: Path) -> None:
        require_file(path)
        self.path = path
        with _open(path) as stream:
            check_frame_size(path, stream.codec_context.width, stream.codec_context.height)
            self._index: PacketIndex = index_packets(stream)
            recorded_at, stated_duration = _recorded_at(stream, self._index), _stated_duration(stream)
            pixel_aspect = stream.sample_aspect_ratio
        timeline = self._index.timeline
        first = next(self._decode(np.arange(len(timeline.times))), None) if len(timeline.times) else None
        if first is None:
            raise InputError(f"{path}: no frame of this video can be decoded")
        self._display = Display.of(first[1], pixel_aspect)

        losses = []
        if self._index.read_error or stated_duration > 1.01 * timeline.duration + 0.5:
            end = format_offset(stated_duration) if stated_duration > timeline.duration else "its end"
            cause = self._index.read_error or "the file is cut short"
            losses.append(f"lost from {format_offset(timeline.duration)} to {end} ({cause})")
        if len(corrupt := timeline.times[self._index.corrupt_frames]):
            losses.append(f"damaged between {format_offset(corrupt.min())} and {format_offset(corrupt.max())}")
        self.info = VideoInfo(
            *self._display.size,
            self._display.source_size,
            timeline,
            recorded_at,
            self._index.has_timestamps,
            self._index.checksums,
            tuple(losses),
        )

    def read(self, wanted: Ints) -> Iterator[Frame]:
        """The frames with these ascending indexes, less any that are too damaged to decode."""
        for index, image in self._decode(wanted):
            yield Frame(index, float(self.info.timeline.times[index]), self._display.picture(image))

    def _decode(self, wanted: Ints) -> Iterator[tuple[int, av.VideoFrame]]:
        if not len(wanted):
            return
        frames = self._index.frames
        is_wanted = np.zeros(len(frames) + 1, bool)  # the spare slot answers for hidden frames, at -1
        is_wanted[wanted] = True
        # Demuxing up to a keyframe is exact in every container, which seeking is not.
        starts = self._index.keyframes[frames[self._index.keyframes.astype(int)] <= wanted[0]]
        start = int(starts[-1]) if len(starts) and self._index.has_display_order else 0
        with _open(self.path) as stream:
            packets = zip(frames[start:].tolist(), islice(read_packets(stream), start, None), strict=False)
            # Threads delay the decoder's output, which counting frames cannot allow for.
            if self._index.has_display_order and stream.codec_context.height >= _WORTH_THREADS:
                stream.codec_context.thread_type = "AUTO"
            decode = _decode_by_stamp if self._index.has_display_order else _decode_by_count
            for index, image in decode(stream.codec_context, packets, is_wanted):
                if is_wanted[index]:
                    yield index, image
                if index >= wanted[-1]:
                    return


def is_video(path: Path) -> bool:
    """By its content, whatever its name."""
    try:
        with _open(path):
            return True
    except InputError:
        return False


@contextmanager
def _open(path: Path) -> Iterator[av.VideoStream]:
    try:
        container = av.open(str(path.absolute()), options=_OPTIONS)  # absolute: never a URL
    except av.FFmpegError as error:
        raise InputError(f"{path}: not a readable video ({error.strerror})") from error
    with container:
        stream = container.streams.best("video")
        name = container.format.name
        is_still = name.endswith("_pipe") and path.suffix.lower() not in (".mjpeg", ".mjpg")
        if not isinstance(stream, av.VideoStream) or name in _NOT_FOOTAGE or is_still:
            raise InputError(f"{path}: not a video (its format is {container.format.long_name})")
        if stream.codec_context is None:
            raise InputError(f"{path}: no decoder for this video's codec")
        yield stream


NumberedPackets = Iterator[tuple[int, av.Packet]]


def _decode_by_stamp(
    codec: av.VideoCodecContext, packets: NumberedPackets, is_wanted: np.ndarray
) -> Iterator[tuple[int, av.VideoFrame]]:
    """Carry each frame's index through the decoder, which skips what no wanted frame depends on."""
    for index, packet in packets:
        packet.pts = index
        codec.skip_frame = "DEFAULT" if is_wanted[index] else "NONREF"
        yield from ((image.pts, image) for image in _images(codec, packet) if image.pts is not None)
    yield from ((image.pts, image) for image in _images(codec, None) if image.pts is not None)


def _decode_by_count(
    codec: av.VideoCodecContext, packets: NumberedPackets, _: np.ndarray
) -> Iterator[tuple[int, av.VideoFrame]]:
    """Give each frame that leaves the decoder the earliest index that has gone in."""
    waiting: list[int] = []
    for index, packet in packets:
        heapq.heappush(waiting, index)
        yield from ((heapq.heappop(waiting), image) for image in _images(codec, packet) if waiting)
        while len(waiting) > codec.reorder_depth:
            heapq.heappop(waiting)  # a damaged packet gave no frame; later ones keep their place
    yield from ((heapq.heappop(waiting), image) for image in _images(codec, None) if waiting)


def _images(codec: av.VideoCodecContext, packet: av.Packet | None) -> list[av.VideoFrame]:
    try:
        return codec.decode(packet)
    except av.FFmpegError:
        return []  # the caller sees which frames never came


def _stated_duration(stream: av.VideoStream) -> float:
    container = stream.container
    assert isinstance(container, av.container.InputContainer)
    if container.format.name == "avi":
        return float(stream.frames * (stream.time_base or 0))
    if container.format.name.startswith("matroska"):  # its length is counted from zero, not from the first frame
        end = parse_offset(stream.metadata.get("DURATION", "")) or (container.duration or 0) / av.time_base * (
            len(container.streams) == 1
        )
        return end - float((stream.start_time or 0) * (stream.time_base or 0))
    # Other formats state no length: FFmpeg only estimates one from the last timestamp.
    return float((stream.duration or 0) * (stream.time_base or 0)) if "mp4" in container.format.name else 0


def _recorded_at(stream: av.VideoStream, index: PacketIndex) -> datetime | None:
    if stream.container.format.name == "dhav" and index.first_stamp > _CLOCK_NEVER_SET.timestamp():
        return datetime.fromtimestamp(index.first_stamp, UTC).replace(tzinfo=None)  # Dahua stamps local time
    tags = {key.lower(): value for key, value in (stream.metadata | stream.container.metadata).items()}
    for key in ("com.apple.quicktime.creationdate", "creation_time"):
        with suppress(KeyError, ValueError):
            moment = datetime.fromisoformat(tags[key])
            if moment.replace(tzinfo=UTC) > _CLOCK_NEVER_SET:
                return moment
    return None
