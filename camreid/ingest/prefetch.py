"""Decoding ahead, so that it overlaps with inference."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from camreid.types import Frame

_BUFFER_BYTES = 96 * 2**20
_MOST_FRAMES = 64


@contextmanager
def prefetched(frames: Iterator[Frame], width: int, height: int) -> Iterator[Iterator[Frame]]:
    """The same frames, read by another thread into a buffer of bounded size."""
    depth = min(_MOST_FRAMES, max(2, _BUFFER_BYTES // (3 * width * height)))
    reader = ThreadPoolExecutor(1, "decode")

    def in_order() -> Iterator[Frame]:
        ahead = deque(reader.submit(next, frames, None) for _ in range(depth))
        while (frame := ahead.popleft().result()) is not None:
            ahead.append(reader.submit(next, frames, None))
            yield frame

    try:
        yield in_order()
    finally:
        reader.shutdown(cancel_futures=True)
