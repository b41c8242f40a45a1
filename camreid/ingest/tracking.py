"""Tracking one stored video from where it stopped, a chunk to a transaction."""

from collections.abc import Iterator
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
from camreid.ingest.chunks import CHUNK_SECONDS, SAMPLE_SECONDS, track_chunk
from camreid.ingest.handover import retire_superseded_tracks
from camreid.ingest.posing import posed
from camreid.ingest.prefetch import prefetched
from camreid.matching.linking import link_new_tracks
from camreid.matching.scoring import signature
from camreid.matching.stitching import Stitched, stitch
from camreid.matching.stored import measure_videos
from camreid.matching.strangers import REFERENCES, Strangers
from camreid.store import calibrations, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.tracking.detector import Detector
from camreid.types import Frame, Ints, Tracklet
from camreid.video.clock import format_offset
from camreid.video.footage import Video
from camreid.video.timeline import Timeline

_POSITION_SMOOTHING = 0.25  # seconds
_SIZE_SMOOTHING = 0.6  # longer, since a box's width swings with every stride


def track_video(
    store: Store, stored: StoredVideo, video: Video, detector: Detector, embedder: Embedder
) -> str | None:
    """Returns what is wrong with the camera's calibration, if this footage shows that something is."""
    timeline = video.info.timeline.with_fps(stored.fps)
    wanted = timeline.sample(SAMPLE_SECONDS)
    wanted = wanted[wanted >= stored.next_frame]
    size = stored.width, stored.height
    strangers = Strangers(REFERENCES.get(embedder.fingerprint))
    with store.read() as db:
        pending = videos.pending(db, stored.id)
        camera = calibrations.model_for(db, stored)

    def chunk_of(frame: Frame) -> int:
        return int((frame.time + 1e-3) // CHUNK_SECONDS)

    def polish(stitched: Stitched) -> Stitched:
        return replace(
            stitched, finished=[posed(_smoothed(t, size), camera, embedder) for t in stitched.finished]
        )

    resumed_at = float(timeline.times[wanted[0]]) if len(wanted) else timeline.duration
    with (
        prefetched(_frames(video, timeline, wanted), *size) as frames,
        progress.task(f"Tracking {stored.name}", timeline.duration, resumed_at) as show,
    ):
        for chunk, chunk_frames in groupby(frames, chunk_of):
            until = (chunk + 1) * CHUNK_SECONDS
            stitched = polish(
                stitch(pending, track_chunk(chunk_frames, detector, embedder), size, strangers, until)
            )
            with store.write() as db:
                stored = _commit(
                    db, stored, embedder, stitched, int(np.searchsorted(timeline.times, until - 1e-3))
                )
            pending = stitched.pending
            show(min(until, timeline.duration))
    stitched = polish(stitch(pending, [], size, strangers, np.inf))
    with store.write() as db:
        _commit(db, stored, embedder, stitched, stored.frame_count)
        videos.update(db, stored.id, finished=True)
        retire_superseded_tracks(db, stored, timeline)
        problem = check_calibration(db, stored.camera_id, lambda: embedder)
        measure_videos(db, [stored])
        link_new_tracks(db)
        measure_videos(db, [stored])  # again: the camera's mean counts people, who are known only now
    return problem


def _frames(video: Video, timeline: Timeline, wanted: Ints) -> Iterator[Frame]:
    """The wanted frames on this timeline, with a notice for each stretch that would not decode."""

    def report_loss(first: int, after: int) -> None:
        if after > first:
            start, end = map(format_offset, timeline.times[wanted[[first, after - 1]]])
            progress.log.warning("%s: damaged, and skipped, from %s to %s", video.path, start, end)

    expected = 0
    for frame in video.read(wanted):
        position = int(np.searchsorted(wanted, frame.index))
        if position >= expected:
            report_loss(expected, position)
            expected = position + 1
            yield replace(frame, time=float(timeline.times[frame.index]))
    report_loss(expected, len(wanted))


def _commit(
    db: sa.Connection, video: StoredVideo, embedder: Embedder, stitched: Stitched, next_frame: int
) -> StoredVideo:
    current, in_use = videos.find(db, id=video.id), settings.embedder(db)
    is_as_left = current and (current[0].next_frame, current[0].fps, current[0].finished) == (
        video.next_frame,
        video.fps,
        False,
    )
    if not is_as_left or not in_use or in_use.fingerprint != embedder.fingerprint:
        raise StoreError(
            f"{video.path}: another camreid command changed this video in the store; run this one again"
        )
    for track in stitched.finished:
        tracks.add(db, video.id, in_use.id, track, signature(track.shots))
    videos.set_pending(db, video.id, stitched.pending)
    videos.update(db, video.id, next_frame=next_frame)
    return replace(video, next_frame=next_frame)


def _smoothed(track: Tracklet, size: tuple[int, int]) -> Tracklet:
    weights = track.scores**2
    centres, _ = fit_locally(track.times, geometry.centres(track.boxes), weights, _POSITION_SMOOTHING)
    sizes, _ = fit_locally(track.times, geometry.sizes(track.boxes), weights, _SIZE_SMOOTHING)
    half = np.maximum(sizes, 2) / 2
    return replace(track, boxes=geometry.clip(np.hstack([centres - half, centres + half]), *size))
