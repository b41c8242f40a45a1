"""Cutting a video into spans: runs of chunks that one worker decodes and tracks, apart from all the others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from camreid.appearance.embedder import Embedder
from camreid.ingest.chunks import CHUNK_SECONDS, LIVE_CHUNK_SECONDS, SAMPLE_SECONDS, chunk_end, in_chunks, track_chunk
from camreid.tracking.detector import Detector
from camreid.types import Floats, Frame, Ints, Tracklet
from camreid.video.footage import Video

_LONGEST_SPAN = 60.0  # seconds, where keyframes allow
_SPANS_PER_WORKER = 3
_LEAD_IN = 0.2  # of a span's length may be spent on decoding from the keyframe before it


@dataclass(frozen=True)
class Remaining:
    """What is left to track of a video."""

    fps: float | None
    next_frame: int
    is_live: bool  # still being recorded, so only whole chunks are tracked

    @property
    def chunk_seconds(self) -> float:
        return LIVE_CHUNK_SECONDS if self.is_live else CHUNK_SECONDS


@dataclass(frozen=True)
class Span:
    video: Video
    wanted: Ints
    remaining: Remaining
    uses_threads: bool  # to decode, because there are too few spans to keep the cores busy


@dataclass(frozen=True)
class Chunk:
    until: float  # seconds into the video
    tracklets: list[Tracklet]
    frames: list[int]  # those that decoded


def wanted_frames(video: Video, remaining: Remaining) -> tuple[Ints, Floats]:
    timeline = video.info.timeline.with_fps(remaining.fps)
    wanted = timeline.sample(SAMPLE_SECONDS)
    wanted = wanted[wanted >= remaining.next_frame]
    if remaining.is_live:  # the newest frames may be half written, or waiting for ones that come before them
        ends = chunk_end(timeline.times[wanted], remaining.chunk_seconds)
        wanted = wanted[ends <= timeline.times[-1] - 0.5]
    return wanted, timeline.times[wanted]


def cut_into_spans(video: Video, remaining: Remaining, workers: int) -> list[Span]:
    """Where the cuts fall changes only the speed."""
    wanted, times = wanted_frames(video, remaining)
    if not len(wanted):
        return []
    starts = np.flatnonzero(np.diff(chunk_end(times, remaining.chunk_seconds))) + 1
    entries = np.r_[0, video.entry_frames]
    lead_ins = wanted[starts] - entries[np.searchsorted(entries, wanted[starts], "right") - 1]
    cuts = [0]
    for start, lead_in in zip(starts.tolist(), lead_ins.tolist(), strict=True):
        # They shorten towards the end, so that the workers finish together.
        shortest = min(_LONGEST_SPAN, (times[-1] - times[cuts[-1]]) / (_SPANS_PER_WORKER * workers))
        if times[start] - times[cuts[-1]] >= shortest and lead_in <= _LEAD_IN * (wanted[start] - wanted[cuts[-1]]):
            cuts.append(start)
    return [Span(video, part, remaining, len(cuts) < workers) for part in np.split(wanted, cuts[1:])]


def track_span(span: Span, detector: Detector, embedder: Embedder) -> Iterator[Chunk]:
    def frames() -> Iterator[Frame]:
        latest = -1
        for frame in span.video.read(span.wanted, True, span.uses_threads, span.remaining.fps):
            if frame.index > latest:  # damage can bring frames out of order
                latest = frame.index
                yield frame

    def noted(chunk: Iterator[Frame], indexes: list[int]) -> Iterator[Frame]:
        for frame in chunk:
            indexes.append(frame.index)
            yield frame

    for until, chunk in in_chunks(frames(), span.remaining.chunk_seconds):
        decoded: list[int] = []
        yield Chunk(until, track_chunk(noted(chunk, decoded), detector, embedder), decoded)
