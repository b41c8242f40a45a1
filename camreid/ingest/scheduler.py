"""Keeping the executor busy with the footage that comes next, while the store is written in strict order.

Looking ahead only reads. What it guesses is left to do of a video is checked when that video's turn comes, so
the store is the same whatever the size of the executor.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from camreid.errors import InputError
from camreid.ingest.executor import Executor, Job
from camreid.ingest.spans import Chunk, Remaining, Span, cut_into_spans
from camreid.ingest.tuning import IngestTuning
from camreid.video.footage import Video
from camreid.video.readings import Reading


@dataclass
class Upcoming:
    sha256: str | None = None  # None while it is being recorded
    video: Video | None = None
    reading: Reading = field(default_factory=Reading)
    error: InputError | OSError | None = None
    remaining: Remaining | None = None  # None if nothing is
    waiting: deque[Span] = field(default_factory=deque)
    started: deque[Job] = field(default_factory=deque)


class Scheduler:
    def __init__(self, executor: Executor, upcoming: Iterable[Upcoming], tuning: IngestTuning) -> None:
        self._executor, self._unopened, self._tuning = executor, iter(upcoming), tuning
        self._queue: deque[Upcoming] = deque()
        self._has_begun = False

    def next_video(self) -> Upcoming:
        """Drops whatever is left of the one before."""
        if self._has_begun:
            self._plan(self._queue.popleft(), None)
        self._has_begun = True
        if not self._queue:
            self._open_another()
        self._top_up(may_open=False)
        return self._queue[0]

    def chunks(self, remaining: Remaining) -> Iterator[Chunk]:
        """The current video's, in order."""
        current = self._queue[0]
        if remaining != current.remaining:
            for each in self._queue:  # later videos' jobs must not be ahead of this one's
                self._plan(each, remaining if each is current else each.remaining)
        while current.waiting or current.started:
            self._top_up(may_open=True)
            yield from current.started[0]
            current.started.popleft()

    def close(self) -> None:
        for each in self._queue:
            self._plan(each, None)

    def _plan(self, upcoming: Upcoming, remaining: Remaining | None) -> None:
        while upcoming.started:
            upcoming.started.pop().cancel()
        spans = (
            cut_into_spans(upcoming.video, remaining, self._executor.size, self._tuning)
            if upcoming.video and remaining
            else []
        )
        upcoming.remaining, upcoming.waiting = remaining, deque(spans)

    def _open_another(self) -> bool:
        if another := next(self._unopened, None):
            self._plan(another, another.remaining)
            self._queue.append(another)
        return another is not None

    def _top_up(self, may_open: bool) -> None:
        room = self._tuning.jobs_per_worker * self._executor.size
        while sum(len(each.started) for each in self._queue) < room:
            if first := next((each for each in self._queue if each.waiting), None):
                first.started.append(self._executor.start(first.waiting.popleft()))
            elif not may_open or len(self._queue) >= room or not self._open_another():
                return
