"""The workers that track spans. On one machine they are threads."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, Queue
from typing import Protocol

from camreid.appearance.embedder import Embedder
from camreid.ingest.spans import Chunk, Span, track_span
from camreid.threads import worker_count
from camreid.tracking.detector import Detector

_CHUNKS_AHEAD = 32


class Job(Protocol):
    def __iter__(self) -> Iterator[Chunk]: ...

    def cancel(self) -> None: ...


class Crew(Protocol):
    size: int

    def start(self, span: Span, detector: Detector, embedder: Embedder) -> Job: ...


class LocalCrew:
    def __init__(self, pool: ThreadPoolExecutor) -> None:
        self.size, self._pool = worker_count(), pool

    def start(self, span: Span, detector: Detector, embedder: Embedder) -> Job:
        return _ThreadJob(self._pool, track_span(span, detector, embedder))


class _ThreadJob:
    def __init__(self, pool: ThreadPoolExecutor, chunks: Iterator[Chunk]) -> None:
        self._done: Queue[Chunk | None] = Queue(_CHUNKS_AHEAD)
        self._is_cancelled = threading.Event()
        self._future = pool.submit(self._run, chunks)

    def __iter__(self) -> Iterator[Chunk]:
        yield from iter(self._done.get, None)
        self._future.result()

    def cancel(self) -> None:
        self._is_cancelled.set()
        with suppress(Empty):
            while True:
                self._done.get_nowait()

    def _run(self, chunks: Iterator[Chunk]) -> None:
        try:
            while not self._is_cancelled.is_set() and (chunk := next(chunks, None)):
                self._done.put(chunk)
        finally:
            self._done.put(None)
