"""Cutting a video into spans: runs of chunks that one worker decodes and tracks, apart from all the others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from camreid.appearance.embedder import Embedder
from camreid.detection.detector import Detector
from camreid.ingest.tuning import IngestTuning
from camreid.tracking.chunks import chunk_end, in_chunks, track_chunk
from camreid.types import Floats, Frame, Ints, Tracklet
from camreid.video.footage import Video


@dataclass(frozen=True)
class Remaining:
    """What is left to track of a video."""

    fps: float | None
    next_frame: int
    is_live: bool  # still being recorded, so only whole chunks are tracked
    skips_stillness: bool = True

    def chunk_seconds(self, tuning: IngestTuning) -> float:
        return tuning.tracking.live_chunk_seconds if self.is_live else tuning.tracking.chunk_seconds


@dataclass(frozen=True)
class Span:
    video: Video
    wanted: Ints
    remaining: Remaining
    uses_threads: bool  # to decode, because there are too few spans to keep the cores busy
    tuning: IngestTuning


@dataclass(frozen=True)
class Chunk:
    until: float  # seconds into the video
    tracklets: list[Tracklet]
    frames: list[int]  # those that decoded, or were skipped
    skipped: list[int]
    moving: list[int]


def wanted_frames(video: Video, remaining: Remaining, tuning: IngestTuning) -> tuple[Ints, Floats]:
    timeline = video.info.timeline.with_fps(remaining.fps)
    wanted = timeline.sample(tuning.tracking.sample_seconds)
    wanted = wanted[wanted >= remaining.next_frame]
    if remaining.is_live:  # the newest frames may be half written, or waiting for ones that come before them
        ends = chunk_end(timeline.times[wanted], remaining.chunk_seconds(tuning))
        wanted = wanted[ends <= timeline.times[-1] - 0.5]
    return wanted, timeline.times[wanted]


def cut_into_spans(video: Video, remaining: Remaining, workers: int, tuning: IngestTuning) -> list[Span]:
    """Where the cuts fall changes only the speed."""
    wanted, times = wanted_frames(video, remaining, tuning)
    if not len(wanted):
        return []
    starts = np.flatnonzero(np.diff(chunk_end(times, remaining.chunk_seconds(tuning)))) + 1
    entries = np.r_[0, video.entry_frames]
    lead_ins = wanted[starts] - entries[np.searchsorted(entries, wanted[starts], "right") - 1]
    cuts = [0]
    for start, lead_in in zip(starts.tolist(), lead_ins.tolist(), strict=True):
        # They shorten towards the end, so that the workers finish together.
        shortest = min(tuning.longest_span, (times[-1] - times[cuts[-1]]) / (tuning.spans_per_worker * workers))
        if times[start] - times[cuts[-1]] >= shortest and lead_in <= tuning.lead_in * (
            wanted[start] - wanted[cuts[-1]]
        ):
            cuts.append(start)
    return [Span(video, part, remaining, len(cuts) < workers, tuning) for part in np.split(wanted, cuts[1:])]


def track_span(span: Span, detector: Detector, embedder: Embedder) -> Iterator[Chunk]:
    def frames() -> Iterator[Frame]:
        latest = -1
        for frame in span.video.read(
            span.wanted, span.remaining.skips_stillness, span.uses_threads, span.remaining.fps
        ):
            if frame.index > latest:  # damage can bring frames out of order
                latest = frame.index
                yield frame

    def noted(chunk: Iterator[Frame], is_skipped: dict[int, bool]) -> Iterator[Frame]:
        for frame in chunk:
            is_skipped[frame.index] = frame.is_skipped
            yield frame

    for until, chunk in in_chunks(frames(), span.remaining.chunk_seconds(span.tuning)):
        read: dict[int, bool] = {}
        tracklets, moving = track_chunk(noted(chunk, read), detector, embedder, span.tuning.tracking)
        yield Chunk(until, tracklets, list(read), [index for index, is_skipped in read.items() if is_skipped], moving)
