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
from camreid.progress import log
from camreid.types import Frame, Ints, Picture
from camreid.video.clock import format_offset
from camreid.video.packets import PacketIndex, index_packets, read_packets
from camreid.video.timeline import VideoInfo

# FFmpeg also "plays" text, still pictures and playlists. None of them is footage.
_NOT_FOOTAGE = {"tty", "bin", "xbin", "adf", "idf", "image2", "hls", "dash", "concat", "sdp"}
_CLOCK_NEVER_SET = datetime(2000, 1, 2, tzinfo=UTC)


class VideoFile:
    def __init__(self, path: Path) -> None:
        require_file(path)
        self.path = path
        with self._open() as stream:
            recorded_at = _recorded_at(stream)
            stated_duration = float((stream.duration or 0) * (stream.time_base or 0))
            self._index: PacketIndex = index_packets(stream)
        timeline = self._index.timeline
        first = next(self._decode(np.arange(len(timeline.times))), None) if len(timeline.times) else None
        if first is None:
            raise InputError(f"{path}: no frame of this video can be decoded")
        image = first[1]
        self._coded_size = image.width, image.height
        self._quarter_turns = round(image.rotation / 90) % 4
        width, height = self._coded_size[:: -1 if self._quarter_turns % 2 else 1]
        self.info = VideoInfo(width, height, timeline, recorded_at, self._index.has_timestamps)
        if self._index.read_error or stated_duration > 1.01 * timeline.duration + 1:
            cause = self._index.read_error or f"its header states {format_offset(stated_duration)}"
            log.warning("%s: unreadable after %s (%s)", path, format_offset(timeline.duration), cause)

    def read(self, wanted: Ints) -> Iterator[Frame]:
        """The frames with these ascending indexes, less any that are too damaged to decode."""
        converter = av.video.reformatter.VideoReformatter()
        for index, image in self._decode(wanted):
            pixels = converter.reformat(image, *self._coded_size, format="bgr24").to_ndarray()
            picture: Picture = np.ascontiguousarray(np.rot90(pixels, self._quarter_turns), np.uint8)
            yield Frame(index, float(self.info.timeline.times[index]), picture)

    def _decode(self, wanted: Ints) -> Iterator[tuple[int, av.VideoFrame]]:
        if not len(wanted):
            return
        frames = self._index.frames
        is_wanted = np.zeros(len(frames) + 1, bool)  # the spare slot answers for hidden frames, at -1
        is_wanted[wanted] = True
        # Demuxing up to a keyframe is exact in every container, which seeking is not.
        starts = self._index.keyframes[frames[self._index.keyframes.astype(int)] <= wanted[0]]
        start = int(starts[-1]) if len(starts) and self._index.has_display_order else 0
        with self._open() as stream:
            packets = zip(frames[start:].tolist(), islice(read_packets(stream), start, None), strict=False)
            decode = _decode_by_stamp if self._index.has_display_order else _decode_by_count
            for index, image in decode(stream.codec_context, packets, is_wanted):
                if is_wanted[index]:
                    yield index, image
                if index >= wanted[-1]:
                    return

    @contextmanager
    def _open(self) -> Iterator[av.VideoStream]:
        try:
            # An absolute path is never taken for a URL, and no file may pull in another protocol.
            container = av.open(
                str(self.path.absolute()), options={"protocol_whitelist": "file"}, metadata_errors="replace"
            )
        except av.FFmpegError as error:
            raise InputError(f"{self.path}: not a readable video ({error.strerror})") from error
        with container:
            stream = container.streams.best("video")
            name = container.format.name
            if not isinstance(stream, av.VideoStream) or name in _NOT_FOOTAGE or name.endswith("_pipe"):
                raise InputError(f"{self.path}: not a video (its format is {container.format.long_name})")
            if stream.codec_context is None:
                raise InputError(f"{self.path}: no decoder for this video's codec")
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
        while len(waiting) > codec.reorder_depth + 2:
            heapq.heappop(waiting)  # a damaged packet gave no frame; later ones keep their place
        yield from ((heapq.heappop(waiting), image) for image in _images(codec, packet) if waiting)
    yield from ((heapq.heappop(waiting), image) for image in _images(codec, None) if waiting)


def _images(codec: av.VideoCodecContext, packet: av.Packet | None) -> list[av.VideoFrame]:
    try:
        return codec.decode(packet)
    except av.FFmpegError:
        return []  # the caller sees which frames never came


def _recorded_at(stream: av.VideoStream) -> datetime | None:
    tags = {key.lower(): value for key, value in (stream.metadata | stream.container.metadata).items()}
    for key in ("com.apple.quicktime.creationdate", "creation_time"):
        with suppress(KeyError, ValueError):
            moment = datetime.fromisoformat(tags[key])
            if moment.replace(tzinfo=UTC) > _CLOCK_NEVER_SET:
                return moment
    return None
