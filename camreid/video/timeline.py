"""When each frame of a video was taken."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime

import numpy as np

from camreid.types import Floats, Ints


@dataclass(frozen=True)
class Timeline:
    times: Floats  # seconds since the first frame, one per frame, never decreasing

    @classmethod
    def constant(cls, frame_count: int, fps: float) -> Timeline:
        return cls(np.arange(frame_count) / fps)

    def with_fps(self, fps: float | None) -> Timeline:
        """The same frames at the rate that a user vouches for, if they gave one."""
        return Timeline.constant(len(self.times), fps) if fps else self

    @property
    def frame_interval(self) -> float:
        """The usual time between frames, which gaps in the recording do not change."""
        return float(np.median(np.diff(self.times))) if len(self.times) > 1 else 0.04

    @property
    def duration(self) -> float:
        return float(self.times[-1]) + self.frame_interval

    def gaps(self) -> list[tuple[float, float]]:
        """The stretches with no frames, as in motion-triggered recording."""
        before = np.flatnonzero(np.diff(self.times) > max(1.0, 4 * self.frame_interval))
        return list(zip(self.times[before].tolist(), self.times[before + 1].tolist(), strict=True))

    def frame_at(self, time: float) -> int:
        """The frame on screen at `time`."""
        return max(0, int(np.searchsorted(self.times, time + 1e-3, side="right")) - 1)

    def sample(self, interval: float) -> Ints:
        """The first frame in each `interval` seconds, and the last frame."""
        ticks = np.floor((self.times + 1e-3) / interval)
        is_first = np.diff(ticks, prepend=-1) > 0
        is_first[-1] = True
        return np.flatnonzero(is_first)


@dataclass(frozen=True)
class VideoInfo:
    width: int  # of the frames as read: upright, with square pixels
    height: int
    source_size: tuple[int, int]  # upright, in the file's own pixels
    timeline: Timeline
    recorded_at: datetime | None = None  # from the file's metadata
    states_its_rate: bool = True
    checksums: Ints = field(default_factory=lambda: np.empty(0, np.uint32))  # of each packet
    lead_in: float = 0  # seconds of sound before the first frame
    losses: tuple[str, ...] = ()  # what is missing from the file, for the user

    def opening(self, packets: int | None = None) -> str:
        """A hash of the first so many packets, by default all but a last one that may be half written.

        It stays the same while a file grows, and when a recorder rewrites the header to close it.
        """
        kept = self.checksums[: packets or max(1, len(self.checksums) - 1)]
        return f"{len(kept)}:{hashlib.sha256(kept.astype('<u4').tobytes()).hexdigest()}"

    def begins_with(self, opening: str) -> bool:
        return len(self.checksums) > 0 and self.opening(int(opening.partition(":")[0])) == opening
