"""Tracking one stored video from where it stopped, a chunk to a transaction."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

import numpy as np
import sqlalchemy as sa

from camreid import progress
from camreid.appearance.embedder import Embedder
from camreid.errors import StoreError
from camreid.geometry import boxes as geometry
from camreid.geometry.paths import fit_locally
from camreid.ingest.calibrating import check_calibration
from camreid.ingest.chunks import CHUNK_SECONDS, LIVE_CHUNK_SECONDS, SAMPLE_SECONDS, track_chunk
from camreid.ingest.handover import retire_superseded_tracks
from camreid.ingest.posing import posed
from camreid.ingest.prefetch import prefetched
from camreid.matching.linking import link_new_tracks
from camreid.matching.scoring import signature
from camreid.matching.stitching import stitch
from camreid.matching.stored import measure_videos
from camreid.matching.strangers import REFERENCES, Strangers
from camreid.matching.visits import join_visits
from camreid.store import calibrations, cameras, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.tracking.detector import Detector
from camreid.tracking.scenery import never_moves, stays_inside
from camreid.types import Frame, Ints, Tracklet
from camreid.video.clock import format_offset
from camreid.video.footage import Video
from camreid.video.timeline import Timeline

_POSITION_SMOOTHING = 0.25  # seconds
_SIZE_SMOOTHING = 0.6  # longer, since a box's width swings with every stride


class TrackWriter:
    """Stitches one video's chunks and commits each with the state needed to go on from it."""

    def __init__(self, store: Store, video: StoredVideo, embedder: Embedder) -> None:
        self.video = video
        self._store, self._embedder = store, embedder
        self._strangers = Strangers(REFERENCES.get(embedder.crop_fingerprint))
        with store.read() as db:
            self._pending = videos.pending(db, video.id)
            self._camera = calibrations.model_for(db, video)

    def add(self, tracklets: list[Tracklet], until: float, timeline: Timeline) -> None:
        """One chunk, which ends at `until` seconds into the video."""
        finished = self._stitch(tracklets, until, timeline)
        with self._store.write() as db:
            self._commit(db, finished, int(np.searchsorted(timeline.times, until - 1e-3)))
            if self.video.is_stream:
                videos.set_timeline(db, self.video.id, timeline)
                videos.update(db, self.video.id, duration=timeline.duration)
            if self.video.is_live and finished:
                join_visits(db, videos.get(db, self.video.id))
                link_new_tracks(db)

    def finish(self, timeline: Timeline) -> str | None:
        """Returns what is wrong with the camera's calibration, if this footage shows that something is."""
        finished = self._stitch([], np.inf, timeline)
        with self._store.write() as db:
            self._commit(db, finished, len(timeline.times))
            videos.update(db, self.video.id, finished=True, is_live=False)
            video = videos.get(db, self.video.id)
            retire_superseded_tracks(db, video, timeline)
            join_visits(db, video)
            problem = check_calibration(db, video.camera_id, lambda: self._embedder)
            measure_videos(db, [video])
            link_new_tracks(db)
            measure_videos(db, [video])  # again: the camera's mean counts people, who are known only now
        return problem

    def _stitch(self, tracklets: list[Tracklet], until: float, timeline: Timeline) -> list[Tracklet]:
        size = self.video.width, self.video.height
        step = max(SAMPLE_SECONDS, timeline.frame_interval)
        stitched = stitch(self._pending, tracklets, size, self._strangers, until, step)
        self._pending = stitched.pending
        return [posed(_smoothed(track, size), self._camera, self._embedder) for track in stitched.finished]

    def _commit(self, db: sa.Connection, finished: list[Tracklet], next_frame: int) -> None:
        video, in_use = self.video, settings.embedder(db)
        is_as_left = videos.find(db, id=video.id, next_frame=video.next_frame, fps=video.fps, finished=False)
        if not is_as_left or not in_use or in_use.fingerprint != self._embedder.fingerprint:
            raise StoreError(
                f"{video.path}: another camreid command changed this video in the store; run this one again"
            )
        zones = cameras.zones(db, video.camera_id)
        for track in finished:
            is_static = never_moves(track.times, track.boxes, is_as_left[0].duration)
            is_ignored = stays_inside(track.boxes * video.source_scale, zones)
            tracks.add(
                db, video.id, in_use.id, track, signature(track.shots), is_static=is_static, is_ignored=is_ignored
            )
        videos.set_pending(db, video.id, self._pending)
        videos.update(db, video.id, next_frame=next_frame)
        self.video = replace(video, next_frame=next_frame)


def track_video(store: Store, stored: StoredVideo, video: Video, detector: Detector, embedder: Embedder) -> str | None:
    """Of a file that is still being recorded, only whole chunks are tracked. Returns as `TrackWriter.finish`."""
    timeline = video.info.timeline.with_fps(stored.fps)
    chunk_seconds = LIVE_CHUNK_SECONDS if stored.is_live else CHUNK_SECONDS
    wanted = timeline.sample(SAMPLE_SECONDS)
    wanted = wanted[wanted >= stored.next_frame]
    if stored.is_live:  # the newest frames may be half written, or waiting for ones that come before them
        written = (timeline.times[-1] - 0.5) // chunk_seconds * chunk_seconds
        wanted = wanted[timeline.times[wanted] + 1e-3 < written]
    writer = TrackWriter(store, stored, embedder)
    resumed_at = float(timeline.times[wanted[0]]) if len(wanted) else timeline.duration
    with (
        prefetched(_frames(video, timeline, wanted), stored.width, stored.height) as frames,
        progress.task(f"Tracking {stored.name}", timeline.duration, resumed_at) as show,
    ):
        for until, chunk in in_chunks(frames, chunk_seconds):
            writer.add(track_chunk(chunk, detector, embedder), until, timeline)
            show(min(until, timeline.duration))
    return None if stored.is_live else writer.finish(timeline)


def in_chunks(frames: Iterable[Frame], seconds: float) -> Iterator[tuple[float, Iterator[Frame]]]:
    """Each chunk's end and its frames."""
    return groupby(frames, lambda frame: ((frame.time + 1e-3) // seconds + 1) * seconds)


def _frames(video: Video, timeline: Timeline, wanted: Ints) -> Iterator[Frame]:
    """The wanted frames on this timeline, with a notice for each stretch that would not decode."""

    def report_loss(first: int, after: int) -> None:
        if after > first:
            start, end = map(format_offset, timeline.times[wanted[[first, after - 1]]])
            progress.log.warning("%s: lost from %s to %s (too damaged to decode)", video.path, start, end)

    expected = 0
    for frame in video.read(wanted):
        position = int(np.searchsorted(wanted, frame.index))
        if position >= expected:
            report_loss(expected, position)
            expected = position + 1
            yield replace(frame, time=float(timeline.times[frame.index]))
    report_loss(expected, len(wanted))


def _smoothed(track: Tracklet, size: tuple[int, int]) -> Tracklet:
    weights = track.scores**2
    centres, _ = fit_locally(track.times, geometry.centres(track.boxes), weights, _POSITION_SMOOTHING)
    sizes, _ = fit_locally(track.times, geometry.sizes(track.boxes), weights, _SIZE_SMOOTHING)
    half = np.maximum(sizes, 2) / 2
    return replace(track, boxes=geometry.clip(np.hstack([centres - half, centres + half]), *size))
