"""Numbering and timing a video file's frames from its packets, without decoding them."""

import re
import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass

import av
import numpy as np

from camreid.types import Floats, Ints
from camreid.video.timeline import Timeline

ASSUMED_FPS = 25.0
_MOST_FAILURES = 20_000  # in a row; in MPEG-TS, over a gigabyte of damage
_LONGEST_REORDERING = 1.0  # seconds; a clock that steps back further has wrapped or restarted


@dataclass(frozen=True)
class PacketIndex:
    timeline: Timeline
    frames: Ints  # the frame that each packet holds, or -1 where an edit list hides it
    keyframes: Ints  # positions of the packets where decoding can start
    has_display_order: bool  # if not, only the decoder knows which packet holds which frame
    reorders: bool  # it may hold frames out of order
    has_timestamps: bool
    read_error: str | None
    first_stamp: float  # seconds on the stream's own clock
    checksums: Ints  # of each packet
    corrupt_frames: Ints
    sizes: Ints  # of each packet, in bytes
    offsets: Ints  # of each packet in the file, or -1
    stamps: Floats  # to seek to each packet by, or NaN

    @property
    def is_order_known(self) -> bool:
        return self.has_display_order or not self.reorders


def read_packets(stream: av.VideoStream) -> Iterator[av.Packet]:
    """Reads on past damage: each failed attempt moves the demuxer further through it."""
    assert isinstance(stream.container, av.container.InputContainer)
    failures = 0
    while True:
        try:
            for packet in stream.container.demux(stream):
                if packet.size:
                    failures = 0
                    yield packet
            return
        except av.error.BlockingIOError, av.InvalidDataError:
            failures += 1
            if failures > _MOST_FAILURES:
                raise


def index_packets(stream: av.VideoStream) -> PacketIndex:
    shown_at, decoded_at, keyframes, hidden = array("d"), array("d"), array("q"), []
    read_error, checksums, corrupt = None, array("I"), []
    sizes, offsets = array("i"), array("q")
    doubts_flags = stream.container.format.name == "dhav"  # its demuxer calls some predicted frames keyframes
    try:
        for position, packet in enumerate(read_packets(stream)):
            shown_at.append(np.nan if packet.pts is None else packet.pts)
            decoded_at.append(np.nan if packet.dts is None else packet.dts)
            if packet.is_keyframe and (not doubts_flags or _starts_afresh(packet, stream.codec_context.name)):
                keyframes.append(position)
            checksums.append(zlib.crc32(packet))
            sizes.append(packet.size)
            offsets.append(-1 if packet.pos is None else packet.pos)
            if packet.is_corrupt:
                corrupt.append(position)
            if packet.is_discard:
                hidden.append(position)
    except av.FFmpegError as error:
        read_error = error.strerror

    container_format = stream.container.format
    is_bare = av.format.Flags.no_timestamps in av.format.Flags(container_format.flags)
    # AVI stores decoding order only: its presentation times are the demuxer's guesses.
    has_display_order = not (is_bare or container_format.name == "avi" or np.isnan(shown_at).any())
    stamps = np.array(shown_at if has_display_order else decoded_at) * float(stream.time_base or 0)
    has_timestamps = not is_bare and not np.isnan(stamps).all()
    step = 1 / float(stream.codec_context.framerate or stream.average_rate or ASSUMED_FPS)
    times = _unwrap(_fill_missing(stamps, step), step) if has_timestamps else np.arange(len(stamps)) * step

    visible = np.delete(np.arange(len(times)), hidden)
    order = visible[np.argsort(times[visible], kind="stable")]
    frames = np.full(len(times), -1, np.int32)
    frames[order] = np.arange(len(order))
    timeline = Timeline(np.round(times[order] - times[order[:1]], 6))
    return PacketIndex(
        timeline,
        frames,
        np.array(keyframes, int),
        has_display_order,
        stream.codec_context.has_b_frames,
        has_timestamps,
        read_error,
        float(times[order[0]]) if len(order) else 0,
        np.array(checksums, np.uint32),
        frames[corrupt],
        np.array(sizes),
        np.array(offsets),
        np.fmin(decoded_at, shown_at) if has_timestamps else np.full(len(frames), np.nan),
    )


def _starts_afresh(packet: av.Packet, codec: str) -> bool:
    """Whether the units that open an H.264 or H.265 packet include a picture that needs no other."""
    firsts = [found[1][0] for found in re.finditer(rb"\0\0\x01(.)", memoryview(packet)[:4096], re.DOTALL)]
    if codec == "hevc":
        return any(16 <= first >> 1 <= 21 for first in firsts)
    return any(first & 31 == 5 for first in firsts) if codec == "h264" else codec == "mjpeg"


def _fill_missing(stamps: Floats, step: float) -> Floats:
    """Time each unstamped packet by counting frames from the stamped one before it."""
    positions = np.arange(len(stamps))
    stamped = ~np.isnan(stamps)
    anchor = np.maximum.accumulate(np.where(stamped, positions, stamped.argmax()))
    return stamps[anchor] + (positions - anchor) * step


def _unwrap(stamps: Floats, step: float) -> Floats:
    """Make footage after a backward jump of the clock follow the footage before it."""
    steps = np.diff(stamps)
    usual = np.median(np.abs(steps)) if len(steps) else step
    for jump in np.flatnonzero(steps < -max(_LONGEST_REORDERING, 16 * usual)) + 1:
        stamps[jump:] += stamps[:jump].max() + step - stamps[jump]
    return stamps
