"""`ingest stream`: following live cameras.

A stream is stored as a row of short videos, so memory stays flat and an outage falls between two of them.
"""

import secrets
import threading
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain
from pathlib import Path

import numpy as np

from camreid.appearance.embedder import Embedder
from camreid.detection.detector import Detector
from camreid.errors import InputError
from camreid.identity.relinking import Change, relink
from camreid.ingest.networks import Networks
from camreid.ingest.placement import Placement, add_video
from camreid.ingest.reembed import update_embedder
from camreid.ingest.tuning import INGEST, IngestTuning
from camreid.ingest.writer import TrackWriter
from camreid.models.devices import running_on
from camreid.privacy.retention import apply_retention
from camreid.progress import log
from camreid.scoring.stored import adopt_embedder
from camreid.site.setup import apply_site
from camreid.site.site_file import CameraFootage, read_site
from camreid.store import cameras, tracks, videos
from camreid.store.database import Store
from camreid.tracking.chunks import in_chunks, track_chunk
from camreid.types import Frame
from camreid.video.live import LiveFrame, LiveSource, Outage
from camreid.video.timeline import Timeline, VideoInfo


@dataclass
class Followed:
    camera: str
    seconds: float = 0  # of footage
    tracks: int = 0
    outages: int = 0
    dropped_frames: int = 0  # that the detector should have seen


def ingest_streams(
    store: Store,
    urls: Mapping[str, str] | None = None,
    *,
    site: str | Path | None = None,
    duration: float | None = None,
    stop: threading.Event | None = None,
    detector: str | Detector | None = None,
    embedder: str | None = None,
    device: str = "auto",
    _tuning: IngestTuning = INGEST,
) -> list[Followed]:
    """Follow each camera's URL until `duration` seconds have passed, `stop` is set, or Ctrl-C."""
    described = read_site(Path(site)) if site else None
    listed = {camera.name: camera for camera in described.cameras} if described else {}
    addresses = {name: camera.stream for name, camera in listed.items() if camera.stream}
    stop, sources = stop or threading.Event(), {}
    for name, url in (addresses | {cameras.clean_name(name): url for name, url in (urls or {}).items()}).items():
        camera = listed.get(name, CameraFootage(name, []))
        if camera.grid not in (None, (1, 1)):
            raise InputError(f"camera {name}: a live split screen cannot be cut up; follow each channel's own stream")
        sources[name] = LiveSource(url, _tuning.tracking.sample_seconds, stop, camera.trust, camera.rotate or 0)
    if not sources:
        raise InputError("no streams to follow; give a URL, or a site file whose cameras have one")
    with running_on(device):
        update_embedder(store, embedder)
        networks = Networks(store, detector, embedder)
        models = networks.detector, networks.embedder
        if described:
            apply_site(store, described)
        store.create()
        with store.write() as db:
            adopt_embedder(db, models[1])
        return _follow(
            [_Follower(store, name, source, *models, _tuning) for name, source in sources.items()], duration, stop
        )


def _follow(followers: list[_Follower], duration: float | None, stop: threading.Event) -> list[Followed]:
    with ThreadPoolExecutor(len(followers), "camera") as threads:
        running = [threads.submit(follower.run) for follower in followers]
        try:
            wait(running, duration, FIRST_EXCEPTION)
        except KeyboardInterrupt:
            log.info("Stopping; storing the tracks in view")
        finally:
            stop.set()
    return [each.result() for each in running]


class _Follower:
    def __init__(
        self,
        store: Store,
        camera: str,
        source: LiveSource,
        detector: Detector,
        embedder: Embedder,
        tuning: IngestTuning,
    ) -> None:
        self._tuning = tuning
        self._store, self._source, self._detector, self._embedder = store, source, detector, embedder
        self._totals = Followed(camera)
        self._events = source.events()
        self._carried: LiveFrame | Outage | None = None  # the event that ended the last segment
        self._watched_until = time.time()
        with store.write() as db:
            self._camera_id = cameras.ensure(db, camera)

    def run(self) -> Followed:
        self._recover()
        cause = None
        while event := self._carried or next(self._events, None):
            self._carried = None
            if isinstance(event, Outage):
                if event.cause != cause:
                    log.warning("%s: %s; reconnecting to %s", self._totals.camera, event.cause, self._source.address)
                self._totals.outages += cause is None
                cause = event.cause
                self._record_gap(time.time(), cause)
                continue
            if cause or not self._totals.seconds:
                log.info("%s: following %s", self._totals.camera, self._source.address)
            if cause:
                self._record_gap(event.times[0], cause)
            cause = None
            self._track_segment(event)
            apply_retention(self._store)
        if cause:
            self._record_gap(time.time(), cause)
        return self._totals

    def _recover(self) -> None:
        """Finish what a killed run left, and record the time since the last run."""
        with self._store.read() as db:
            earlier = [video for video in videos.find(db, camera_id=self._camera_id) if video.is_stream]
            unfinished = [(video, videos.timeline(db, video)) for video in earlier if not video.finished]
        for video, timeline in unfinished:
            TrackWriter(self._store, video, self._embedder, self._tuning).finish(timeline)
        if earlier:
            with self._store.write() as db:
                end = max(
                    [
                        earlier[-1].start + earlier[-1].duration,
                        *(gap[1] for gap in cameras.gaps_of(db, self._camera_id)),
                    ]
                )
                cameras.record_gap(db, self._camera_id, end, max(end, self._watched_until), "camreid was not running")

    def _record_gap(self, end: float, cause: str) -> None:
        with self._store.write() as db:
            cameras.record_gap(db, self._camera_id, self._watched_until, end, cause)

    def _track_segment(self, first: LiveFrame) -> None:
        start, times = first.times[0], list[float]()
        height, width = first.picture.shape[:2]
        info = VideoInfo(width, height, first.source_size, Timeline(np.zeros(1)))
        with self._store.write() as db:
            name = f"{self._totals.camera}-{datetime.fromtimestamp(start, UTC):%Y%m%dT%H%M%SZ}"
            place = Placement(self._totals.camera, start, None, is_live=True)
            # No file holds a stream, so a random key stands where a file's SHA-256 would.
            video = add_video(
                db, name, self._source.address, f"live-{secrets.token_hex(8)}", info, place, self._detector.name
            )

        def frames() -> Iterator[Frame]:
            for event in chain([first], self._events):
                if isinstance(event, Outage) or event.times[-1] - start >= self._tuning.segment_seconds:
                    self._carried = event
                    return
                times.extend(moment - start for moment in event.times)
                yield Frame(len(times) - 1, times[-1], event.picture)

        writer, timeline = TrackWriter(self._store, video, self._embedder, self._tuning), info.timeline
        for until, chunk in in_chunks(frames(), self._tuning.tracking.live_chunk_seconds):
            tracklets, _ = track_chunk(chunk, self._detector, self._embedder, self._tuning.tracking)
            timeline = Timeline(np.array(times))
            writer.add(tracklets, until, timeline)
            if self._source.dropped and not self._totals.dropped_frames:
                log.warning("%s: this machine cannot keep up, and is skipping frames", self._totals.camera)
            self._totals.dropped_frames = self._source.dropped
        if problem := writer.finish(timeline):
            log.error("%s", problem)
        with self._store.write() as db:
            relink(db, Change(), is_live=True)
        self._watched_until = start + timeline.duration
        self._totals.seconds += timeline.duration
        with self._store.read() as db:
            self._totals.tracks += sum(track.visit == track.id for track in tracks.of_video(db, video.id))
