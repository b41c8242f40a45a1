"""Spreading work over the cores with threads, which share one copy of each network."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import cv2
from threadpoolctl import threadpool_limits

_MOST_THREADS = 8  # more would only wait for Python's lock; the networks use every core regardless


def worker_count() -> int:
    return min(cv2.getNumberOfCPUs(), _MOST_THREADS)  # unlike Python's count, it heeds a container's quota


@contextmanager
def workers() -> Iterator[ThreadPoolExecutor]:
    """With every core busy, OpenCV's and BLAS's own threads only get in the way, so they are held to one."""
    pool, opencv_threads = ThreadPoolExecutor(worker_count(), "worker"), cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        with threadpool_limits(1, "blas"):
            yield pool
    finally:
        pool.shutdown(cancel_futures=True)
        cv2.setNumThreads(opencv_threads)
