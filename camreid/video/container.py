"""A video file: what it says of itself, and its frames."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, cached_property
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import VideoReformatter

from camreid.errors import InputError
from camreid.files import require_file
from camreid.types import Frame, Ints, Picture
from camreid.video.change import thumbnail
from camreid.video.clock import format_offset, parse_offset
from camreid.video.decoding import Demuxer, StreamSource, decode, decode_alone, open_demuxer, open_stream
from camreid.video.display import Display, check_frame_size
from camreid.video.packets import PacketIndex, index_packets
from camreid.video.stillness import CLOSE_KEYFRAMES, Clock, Stretch, find_clock, find_stillness
from camreid.video.timeline import VideoInfo

_COSTLY_TO_DECODE = 1280 * 720  # pixels
_LEAD_INS = 0.1, 60  # seconds; less is an encoder's padding, and more is two unrelated clocks
_CLOCK_NEVER_SET = datetime(2000, 1, 2, tzinfo=UTC)


class VideoFile:
    def __init__(self, source: StreamSource) -> None:
        path = self.path = source.path
        require_file(source.pieces[0] if source.pieces else path)
        # Another machine may be the one to read it.
        self._source = StreamSource(path.absolute(), source.stream, tuple(each.absolute() for each in source.pieces))
        with open_stream(source) as stream:
            check_frame_size(path, stream.codec_context.width, stream.codec_context.height)
            self._index: PacketIndex = index_packets(stream)
            recorded_at, stated_duration = _recorded_at(stream, self._index), _stated_duration(stream)
            pixel_aspect, lead_in = stream.sample_aspect_ratio, _lead_in(stream)
        timeline = self._index.timeline
        with open_demuxer(source, self._index, 0) as demuxer:
            every = np.arange(len(timeline.times))
            first = next(decode(demuxer, self._index, 0, every), None) if len(every) else None
        if first is None:
            raise InputError(f"{path}: no frame of this video can be decoded")
        self._display = Display.of(first[1], pixel_aspect)
        self._entries = self._find_entries()

        losses = []
        if self._index.read_error or stated_duration > 1.01 * timeline.duration + 0.5:
            end = format_offset(stated_duration) if stated_duration > timeline.duration else "its end"
            cause = self._index.read_error or "the file is cut short"
            losses.append(f"lost from {format_offset(timeline.duration)} to {end} ({cause})")
        if len(corrupt := timeline.times[self._index.corrupt_frames]):
            losses.append(f"damaged between {format_offset(min(corrupt))} and {format_offset(max(corrupt))}")
        self.info = VideoInfo(
            *self._display.size,
            self._display.source_size,
            timeline,
            recorded_at,
            self._index.has_timestamps,
            self._index.checksums,
            lead_in,
            tuple(losses),
        )

    @property
    def entry_frames(self) -> Ints:
        """Those at which reading can start without first going through the file up to there."""
        return self._index.frames[self._entries[: None if self._index.has_timestamps else 1]]

    def read(
        self, wanted: Ints, skips_stillness: bool = False, uses_threads: bool = True, fps: float | None = None
    ) -> Iterator[Frame]:
        """The frames with these ascending indexes, less any that are too damaged to decode.

        With `skips_stillness`, the frames of a stretch in which nothing happens may share one picture.
        `fps` replaces the file's own timing.
        """
        if not len(wanted):
            return
        index, converter = replace(self._index, timeline=self._index.timeline.with_fps(fps)), VideoReformatter()
        is_costly = self.info.width * self.info.height >= _COSTLY_TO_DECODE
        first, last = int(wanted[0]), int(wanted[-1])
        with ExitStack() as stack:

            @cache
            def demuxer() -> Demuxer:
                opened = stack.enter_context(open_demuxer(self._source, index, self._entry_before(first)))
                # Threads delay the decoder's output, which counting frames cannot allow for.
                opened.codec.thread_type = "AUTO" if uses_threads and is_costly and index.has_display_order else "NONE"
                return opened

            stretches = iter([Stretch(first, last + 1)])
            if skips_stillness and is_costly and len(self._entries) > 1:
                earlier = self._entry_before(index.timeline.frame_at(index.timeline.times[first] - CLOSE_KEYFRAMES))
                scout = stack.enter_context(open_demuxer(self._source, index, earlier))
                stretches = find_stillness(scout, index, self._display, self._clock, first, last)
            for stretch in stretches:
                if len(some := wanted[(wanted >= stretch.first) & (wanted < stretch.after)]):
                    for at, picture in self._pictures(stretch, some, demuxer, converter):
                        is_skipped = picture is stretch.picture
                        known = stretch.thumbnail if is_skipped else None
                        yield Frame(at, float(index.timeline.times[at]), picture, known, is_skipped)

    @cached_property
    def _clock(self) -> Clock:
        return find_clock(self._source, self._index, self._display)

    def _pictures(
        self, stretch: Stretch, wanted: Ints, demuxer: Callable[[], Demuxer], converter: VideoReformatter
    ) -> Iterator[tuple[int, Picture]]:
        still = stretch.picture if stretch.calm <= wanted[-1] else None
        if still is None or stretch.calm > stretch.first:
            needed = wanted if still is None else np.union1d(wanted, [stretch.calm])
            for at, image in decode(demuxer(), self._index, self._entry_before(needed[0]), needed):
                picture = self._display.picture(image, converter)
                if (
                    at == stretch.calm
                    and stretch.thumbnail is not None
                    and self._clock.look_alike(thumbnail(picture), stretch.thumbnail)
                ):
                    break
                if at != stretch.calm or at in wanted:
                    yield at, picture
            else:
                return
        assert still is not None
        yield from ((at, still) for at in wanted[wanted >= stretch.calm].tolist())

    def _entry_before(self, frame: int) -> int:
        return int(self._entries[self._index.frames[self._entries] <= frame].max(initial=0))

    def _find_entries(self) -> Ints:
        """Positions of the packets at which decoding can start."""
        index = self._index
        later = index.keyframes[(index.keyframes > 0) & (index.frames[index.keyframes] > 0)]
        if not index.is_order_known or not len(later):
            return np.zeros(1, int)
        # Some encoders refresh the picture a strip at a time, and call the first strip's frame a keyframe.
        with open_demuxer(self._source, index, int(later[0])) as demuxer:
            image = decode_alone(demuxer.codec, demuxer.pick([int(later[0])]).values())
        return np.r_[0, later] if image else np.zeros(1, int)


def is_video(path: Path) -> bool:
    """By its content, whatever its name."""
    try:
        with open_stream(StreamSource(path)):
            return True
    except InputError:
        return False


def glance_at(path: Path) -> tuple[datetime | None, float]:
    """A video's tagged time and rough length, from its header alone."""
    if path.is_dir():
        return None, 0
    with open_stream(StreamSource(path)) as stream:
        assert isinstance(stream.container, av.container.InputContainer)
        return _tagged_time(stream), (stream.container.duration or 0) / av.time_base


def _lead_in(stream: av.VideoStream) -> float:
    """A name or a tag tells when the recording began, which is when its sound did if that came first."""
    timed = (
        each for each in (stream, *stream.container.streams.audio) if each.start_time is not None and each.time_base
    )
    starts = {each.index: float((each.start_time or 0) * (each.time_base or 0)) for each in timed}
    lead = starts[stream.index] - min(starts.values()) if stream.index in starts else 0
    return lead if _LEAD_INS[0] < lead < _LEAD_INS[1] and stream.container.format.name != "dhav" else 0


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
    return _tagged_time(stream)


def _tagged_time(stream: av.VideoStream) -> datetime | None:
    tags = {key.lower(): value for key, value in (stream.metadata | stream.container.metadata).items()}
    for key in ("com.apple.quicktime.creationdate", "creation_time"):
        with suppress(KeyError, ValueError):
            moment = datetime.fromisoformat(tags[key])
            if moment.replace(tzinfo=UTC) > _CLOCK_NEVER_SET:
                return moment
    return None
