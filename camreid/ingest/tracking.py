"""Stitching one video's chunks into tracks and storing them, a chunk to a transaction."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from camreid import progress
from camreid.appearance.embedder import Embedder
from camreid.errors import StoreError
from camreid.ingest.calibrating import check_calibration
from camreid.ingest.chunks import SAMPLE_SECONDS
from camreid.ingest.handover import retire_superseded_tracks
from camreid.ingest.posing import posed
from camreid.ingest.spans import Chunk, Remaining, wanted_frames
from camreid.matching.linking import link_new_tracks
from camreid.matching.scoring import signature
from camreid.matching.stitching import stitch
from camreid.matching.stored import measure_videos
from camreid.matching.strangers import REFERENCES, Strangers
from camreid.matching.visits import join_visits
from camreid.store import calibrations, cameras, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.tracking.scenery import never_moves, stays_inside
from camreid.tracking.smoothing import smoothed
from camreid.types import Tracklet
from camreid.video.clock import format_offset
from camreid.video.footage import Video
from camreid.video.timeline import Timeline

_POSED_AT_ONCE = 4  # tracks; one has too few crops to keep the networks busy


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

        def complete(track: Tracklet) -> Tracklet:
            return posed(smoothed(track, size, timeline.times, step), self._camera, self._embedder)

        with ThreadPoolExecutor(_POSED_AT_ONCE, "pose") as threads:
            return list(threads.map(complete, stitched.finished))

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


def remaining_of(stored: StoredVideo) -> Remaining:
    return Remaining(stored.fps, stored.next_frame, stored.is_live)


def write_video(
    store: Store, stored: StoredVideo, video: Video, chunks: Iterable[Chunk], embedder: Embedder
) -> str | None:
    """Commit what remains of a video, with a notice for each stretch that would not decode. Returns as `finish`."""
    timeline = video.info.timeline.with_fps(stored.fps)
    wanted, times = wanted_frames(video, remaining_of(stored))
    writer, expected = TrackWriter(store, stored, embedder), 0

    if embedder.fusion:
        embedder.fusion.load()  # while the crew is at work and this thread would only wait

    def report_loss(first: int, after: int) -> None:
        if after > first:
            start, end = map(format_offset, times[[first, after - 1]])
            progress.log.warning("%s: lost from %s to %s (too damaged to decode)", video.path, start, end)

    resumed_at = float(times[0]) if len(wanted) else timeline.duration
    with progress.task(f"Tracking {stored.name}", timeline.duration, resumed_at) as show:
        for chunk in chunks:
            for position in np.searchsorted(wanted, chunk.frames).tolist():
                report_loss(expected, position)
                expected = position + 1
            writer.add(chunk.tracklets, chunk.until, timeline)
            show(min(chunk.until, timeline.duration))
    report_loss(expected, len(wanted))
    return None if stored.is_live else writer.finish(timeline)
