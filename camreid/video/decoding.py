"""Opening a video file with PyAV, reaching a packet, and decoding from there."""

import heapq
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from zlib import crc32

import av
import numpy as np

from camreid.errors import InputError
from camreid.types import Ints
from camreid.video.packets import PacketIndex, read_packets
from camreid.video.pictures import PHONE_SUFFIXES
from camreid.video.pieces import JoinedFiles

# FFmpeg also "plays" text, still pictures and playlists. None of them is footage.
_NOT_FOOTAGE = {"tty", "bin", "xbin", "adf", "idf", "image2", "hls", "dash", "concat", "sdp"}
_OPTIONS = {
    "protocol_whitelist": "file",
    "fflags": "+sortdts",  # read an AVI by its index; counting its frames shifts all times after any damage
}
_LONGEST_OVERLAP = 20  # packets
_WORTH_SEEKING = 300  # packets
_TRIES_AFTER_SEEKING = 30  # packets; the first ones may be fragments


@dataclass(frozen=True)
class StreamSource:
    path: Path
    stream: int | None = None  # its index; None is the one that a player would show
    pieces: tuple[Path, ...] = ()  # of a fragmented MP4, whose folder is `path`


@contextmanager
def open_container(source: StreamSource) -> Iterator[av.container.InputContainer]:
    with ExitStack() as stack:
        try:
            # A path is made absolute so that it is never taken for a URL.
            file = stack.enter_context(JoinedFiles(source.pieces)) if source.pieces else str(source.path.absolute())
            container = stack.enter_context(av.open(file, "r", options=_OPTIONS))
        except av.FFmpegError as error:
            raise InputError(f"{source.path}: not a readable video ({error.strerror})") from error
        yield container


@contextmanager
def open_stream(source: StreamSource) -> Iterator[av.VideoStream]:
    with open_container(source) as container:
        path, chosen = source.path, (each for each in container.streams.video if each.index == source.stream)
        stream = container.streams.best("video") if source.stream is None else next(chosen, None)
        name = container.format.name
        is_still = name.endswith("_pipe") and path.suffix.lower() not in (".mjpeg", ".mjpg")
        is_still |= path.suffix.lower() in PHONE_SUFFIXES
        if not isinstance(stream, av.VideoStream) or name in _NOT_FOOTAGE or is_still:
            raise InputError(f"{path}: not a video (its format is {container.format.long_name})")
        if stream.codec_context is None:
            raise InputError(f"{path}: no decoder for this video's codec")
        yield stream


class Demuxer:
    """Goes forward through a file's packets, each known by its position in the index."""

    def __init__(self, path: Path, stream: av.VideoStream, index: PacketIndex) -> None:
        self.codec = stream.codec_context
        self._path, self._stream, self._index = path, stream, index
        self._position, self._packets = 0, read_packets(stream)
        # The frames shown just before a keyframe can be stored after it, so one run may read into the next.
        self._recent: deque[tuple[int, av.Packet]] = deque(maxlen=_LONGEST_OVERLAP)

    def seek_before(self, position: int) -> bool:
        """Seeking is inexact in many containers, so this fails unless it lands on a packet that the index knows."""
        assert isinstance(self._stream.container, av.container.InputContainer)
        with suppress(av.FFmpegError):
            self._stream.container.seek(int(self._index.stamps[position]), stream=self._stream)
            for packet in islice(self._packets, _TRIES_AFTER_SEEKING):
                found = np.flatnonzero((self._index.offsets == packet.pos) & (self._index.checksums == crc32(packet)))
                if len(found) == 1:
                    self._position, self._packets = int(found[0]), chain([packet], self._packets)
                    return self._position <= position
        return False

    def between(self, start: int, stop: int) -> Iterator[tuple[int, av.Packet]]:
        yield from [(position, packet) for position, packet in self._recent if start <= position < stop]
        while self._position < stop and (packet := next(self._packets, None)) is not None:
            position, self._position = self._position, self._position + 1
            self._recent.append((position, packet))
            # The last packet of a growing file may have been half written.
            if position == start < len(self._index.frames) - 1 and crc32(packet) != self._index.checksums[start]:
                raise InputError(f"{self._path}: the file has changed since it was opened")
            if position >= start:
                yield position, packet

    def pick(self, positions: Collection[int]) -> dict[int, av.Packet]:
        return {at: packet for at, packet in self.between(min(positions), max(positions) + 1) if at in positions}


@contextmanager
def open_demuxer(source: StreamSource, index: PacketIndex, first_needed: int) -> Iterator[Demuxer]:
    if first_needed > _WORTH_SEEKING and not np.isnan(index.stamps[first_needed]):
        with open_stream(source) as stream:
            if (demuxer := Demuxer(source.path, stream, index)).seek_before(first_needed):
                yield demuxer
                return
    with open_stream(source) as stream:
        yield Demuxer(source.path, stream, index)


def decode(demuxer: Demuxer, index: PacketIndex, start: int, wanted: Ints) -> Iterator[tuple[int, av.VideoFrame]]:
    """The frames with these ascending indexes, from the keyframe at `start`."""
    is_wanted = np.zeros(len(index.frames) + 1, bool)  # the spare slot answers for hidden frames, at -1
    is_wanted[wanted] = True
    stop = int(np.flatnonzero(is_wanted[index.frames])[-1]) + 1 if index.is_order_known else len(index.frames)
    packets = ((int(index.frames[position]), packet) for position, packet in demuxer.between(start, stop))
    demuxer.codec.flush_buffers()  # of an earlier run
    method = _decode_by_stamp if index.has_display_order else _decode_by_count
    for number, image in method(demuxer.codec, packets, is_wanted):
        if is_wanted[number]:
            yield number, image
        if number >= wanted[-1]:
            return


def decode_alone(codec: av.VideoCodecContext, packets: Iterable[av.Packet]) -> av.VideoFrame | None:
    """The last frame that these packets give, with no memory of any others."""
    images = [image for packet in (*packets, None) for image in _images(codec, packet)]
    codec.flush_buffers()
    return images[-1] if images else None


type NumberedPackets = Iterator[tuple[int, av.Packet]]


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
