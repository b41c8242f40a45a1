"""A Ray cluster as the executor. Its workers only read footage; the store is written by the command that they serve."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import cv2

from camreid.appearance.embedder import Embedder, load_embedder
from camreid.detection.detector import Detector
from camreid.detection.loading import load_detector
from camreid.errors import CamreidError, ClusterError, ModelError, first_line
from camreid.extras import import_extra
from camreid.ingest.executor import Executor, Job
from camreid.ingest.networks import Networks
from camreid.ingest.spans import Chunk, Remaining, Span, track_span
from camreid.ingest.tuning import IngestTuning
from camreid.models import runtime
from camreid.models.telemetry import silence_ray
from camreid.types import Ints
from camreid.video.footage import Video

_CONNECTION_SECONDS = 5


@contextmanager
def ray_executor(address: str, networks: Networks) -> Iterator[Executor]:
    silence_ray()
    ray = import_extra("ray", "ray", "--ray")
    is_ours = not ray.is_initialized()  # a program that has joined a cluster keeps its connection
    if is_ours:
        try:
            if address != "auto":
                _knock(address)
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
        except (OSError, ValueError, RuntimeError) as error:
            raise ClusterError(f"{address}: cannot join a Ray cluster here ({first_line(error)})") from error
    try:
        yield _RayExecutor(ray, networks)
    finally:
        if is_ours:
            ray.shutdown()


def _knock(address: str) -> None:
    """Ray itself keeps trying a wrong address for minutes."""
    parts = urlsplit(f"//{address}")
    if not parts.hostname or not parts.port:
        raise ValueError("give the head's HOST:PORT, or auto")
    socket.create_connection((parts.hostname, parts.port), _CONNECTION_SECONDS).close()


class _RayExecutor:
    def __init__(self, ray: Any, networks: Networks) -> None:
        self._ray, self._networks = ray, networks
        self._task = ray.remote(num_cpus=1)(_track)
        self.size = int(ray.cluster_resources().get("CPU", 0))
        if not self.size:
            raise ClusterError("this Ray cluster has no node with a CPU to work on")
        self._last_video: tuple[object, Any] = None, None

    def start(self, span: Span) -> Job:
        embedder, detector = self._networks.embedder, self._networks.detector_file
        if self._last_video[0] is not span.video:  # its index is sent once, not with each span
            self._last_video = span.video, self._ray.put(span.video)
        models = detector.source, detector.name, embedder.name, embedder.crop_fingerprint
        task = self._task.options(max_retries=span.tuning.ray_retries)
        return _RayJob(self._ray, task.remote(self._last_video[1], span.wanted, span.remaining, span.tuning, models))


class _RayJob:
    def __init__(self, ray: Any, result: Any) -> None:
        self._ray, self._result = ray, result

    def __iter__(self) -> Iterator[Chunk]:
        try:
            return iter(self._ray.get(self._result))
        except self._ray.exceptions.RayError as error:
            cause = getattr(error, "cause", error)
            kind = type(cause) if isinstance(cause, CamreidError) else ClusterError
            raise kind(f"on a Ray worker: {first_line(cause)}") from error

    def cancel(self) -> None:
        self._ray.cancel(self._result)


def _track(
    video: Video, wanted: Ints, remaining: Remaining, tuning: IngestTuning, models: tuple[str, str, str, str]
) -> list[Chunk]:
    return list(track_span(Span(video, wanted, remaining, False, tuning), *_load(*models)))


@cache
def _load(detector_source: str, detector_name: str, embedder_name: str, fingerprint: str) -> tuple[Detector, Embedder]:
    cv2.setNumThreads(1)
    runtime.use_one_core()
    detector, embedder = load_detector(detector_source), load_embedder(embedder_name)
    if (detector.name, embedder.crop_fingerprint) != (detector_name, fingerprint):
        raise ModelError(f"its copy of {detector_source} or {embedder_name} differs from this machine's")
    return detector, embedder
