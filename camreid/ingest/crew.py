"""The workers that track spans. On one machine they are threads, which share one copy of each network."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from typing import Protocol

import cv2
from threadpoolctl import threadpool_limits

from camreid.appearance.embedder import Embedder
from camreid.ingest.spans import Chunk, Span, track_span
from camreid.tracking.detector import Detector

_MOST_THREADS = 8  # more would only wait for Python's lock; the networks use every core regardless
_CHUNKS_AHEAD = 32


class Job(Protocol):
    def __iter__(self) -> Iterator[Chunk]: ...

    def cancel(self) -> None: ...


class Crew(Protocol):
    size: int

    def start(self, span: Span, detector: Detector, embedder: Embedder) -> Job: ...


@contextmanager
def local_crew() -> Iterator[Crew]:
    cores = cv2.getNumberOfCPUs()  # unlike Python's count, it heeds a container's quota
    crew, opencv_threads = _Threads(min(cores, _MOST_THREADS)), cv2.getNumThreads()
    cv2.setNumThreads(1)  # with every core busy, the libraries' own threads only get in the way
    try:
        with threadpool_limits(1, "blas"), crew.pool:
            yield crew
    finally:
        cv2.setNumThreads(opencv_threads)


class _Threads:
    def __init__(self, size: int) -> None:
        self.size, self.pool = size, ThreadPoolExecutor(size, "track")

    def start(self, span: Span, detector: Detector, embedder: Embedder) -> Job:
        return _ThreadJob(self.pool, track_span(span, detector, embedder))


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
