"""The workers that track spans. On one machine they are threads."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, Queue
from typing import Protocol

from camreid.ingest.networks import Networks
from camreid.ingest.spans import Chunk, Span, track_span
from camreid.threads import worker_count


class Job(Protocol):
    def __iter__(self) -> Iterator[Chunk]: ...

    def cancel(self) -> None: ...


class Executor(Protocol):
    size: int

    def start(self, span: Span) -> Job: ...


class ThreadExecutor:
    def __init__(self, pool: ThreadPoolExecutor, networks: Networks) -> None:
        self.size, self._pool, self._networks = worker_count(), pool, networks

    def start(self, span: Span) -> Job:
        embedder = self._networks.embedder  # first, so that a mistyped name costs no download
        return _ThreadJob(self._pool, track_span(span, self._networks.detector, embedder), span.tuning.chunks_ahead)


class _ThreadJob:
    def __init__(self, pool: ThreadPoolExecutor, chunks: Iterator[Chunk], room: int) -> None:
        self._done: Queue[Chunk | None] = Queue(room)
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
