"""Storing one video's tracks, a chunk to a transaction."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from camreid import progress
from camreid.appearance.embedder import Embedder
from camreid.errors import StoreError
from camreid.identity.relinking import Change, relink
from camreid.identity.retrack import retire_superseded_tracks
from camreid.ingest.spans import Chunk, Remaining, wanted_frames
from camreid.ingest.tuning import IngestTuning
from camreid.site.calibrating import check_calibration
from camreid.store import calibrations, cameras, erased_paths, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.tracking.scenery import never_moves, stays_inside
from camreid.tracking.tracker import VideoTracker
from camreid.types import Ints, Tracklet
from camreid.video.clock import format_offset
from camreid.video.footage import Video
from camreid.video.timeline import Timeline


class TrackWriter:
    """Commits each chunk's finished tracks with the state needed to go on from it."""

    def __init__(self, store: Store, video: StoredVideo, embedder: Embedder, tuning: IngestTuning) -> None:
        self.video, self.moving_frames, self.erased_tracks = video, list[int](), 0
        self._store, self._embedder, self._tuning = store, embedder, tuning
        with store.read() as db:
            camera, pending = calibrations.model_for(db, video), videos.pending(db, video.id)
        self._tracker = VideoTracker((video.width, video.height), camera, embedder, tuning.tracking, pending)

    def add(
        self, tracklets: list[Tracklet], until: float, timeline: Timeline, skipped: Sequence[tuple[int, int]] = ()
    ) -> None:
        """One chunk, which ends at `until` seconds into the video."""
        finished = self._tracker.advance(tracklets, until, timeline)
        with self._store.write() as db:
            self._commit(db, finished, int(np.searchsorted(timeline.times, until - 1e-3)))
            videos.add_skipped(db, self.video.id, skipped)
            if self.video.is_stream:
                videos.set_timeline(db, self.video.id, timeline)
                videos.update(db, self.video.id, duration=timeline.duration)
            if self.video.is_live and finished:
                relink(db, Change(growing=[self.video.id]), is_last=False, is_live=True)

    def finish(self, timeline: Timeline) -> str | None:
        """Returns what is wrong with the camera's calibration, if this footage shows that something is."""
        finished = self._tracker.advance([], np.inf, timeline)
        with self._store.write() as db:
            self._commit(db, finished, len(timeline.times))
            videos.update(db, self.video.id, finished=True, is_live=False)
            video = videos.get(db, self.video.id)
            retire_superseded_tracks(db, video, timeline, self._embedder)
            relink(db, Change(tracked=[video.id]), is_last=False, is_live=video.is_stream)
            return check_calibration(db, video.camera_id, lambda: self._embedder)

    def write_video(self, video: Video, chunks: Iterable[Chunk]) -> str | None:
        """Commit what remains of a video, with a notice for each stretch that would not decode."""
        stored, expected = self.video, 0
        timeline = video.info.timeline.with_fps(stored.fps)
        wanted, times = wanted_frames(video, remaining_of(stored), self._tuning)

        if self._embedder.fusion:
            self._embedder.fusion.load()  # while the executor is at work and this thread would only wait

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
                self.add(chunk.tracklets, chunk.until, timeline, _runs(chunk.skipped, wanted))
                self.moving_frames += chunk.moving
                show(min(chunk.until, timeline.duration))
        report_loss(expected, len(wanted))
        return None if stored.is_live else self.finish(timeline)

    def _commit(self, db: sa.Connection, finished: list[Tracklet], next_frame: int) -> None:
        video, in_use = self.video, settings.embedder(db)
        is_as_left = videos.find(db, id=video.id, next_frame=video.next_frame, fps=video.fps, finished=False)
        if not is_as_left or not in_use or in_use.fingerprint != self._embedder.fingerprint:
            raise StoreError(
                f"{video.path}: another camreid command changed this video in the store; run this one again"
            )
        zones, erased = cameras.zones(db, video.camera_id), erased_paths.of_video(db, is_as_left[0])
        for track in finished:
            if erased.covers(track.frames, track.boxes):
                self.erased_tracks += 1
                continue
            is_static = never_moves(track, is_as_left[0].duration, self._tuning.tracking)
            is_ignored = stays_inside(track.boxes * video.source_scale, zones, self._tuning.tracking)
            tracks.add(db, video.id, in_use.id, track, is_static=is_static, is_ignored=is_ignored)
        videos.set_pending(db, video.id, [t for t in self._tracker.pending if not erased.covers(t.frames, t.boxes)])
        videos.update(db, video.id, next_frame=next_frame)
        self.video = replace(video, next_frame=next_frame)


def remaining_of(stored: StoredVideo) -> Remaining:
    return Remaining(stored.fps, stored.next_frame, stored.is_live, not stored.reads_every_frame)


def _runs(frames: list[int], wanted: Ints) -> list[tuple[int, int]]:
    """Each of some wanted frames stands for all those up to the next."""
    places, lasts = np.searchsorted(wanted, frames), np.r_[wanted[1:] - 1, wanted[-1:]]
    runs = np.split(places, np.flatnonzero(np.diff(places) > 1) + 1) if frames else []
    return [(int(wanted[run[0]]), int(lasts[run[-1]])) for run in runs]
