"""Putting a video in its camera and at its time, and correcting either later."""

from dataclasses import dataclass
from itertools import chain

import sqlalchemy as sa

from camreid.identity.relinking import Change, relink
from camreid.ingest.tuning import IngestTuning
from camreid.store import cameras, tracks, videos
from camreid.store.videos import StoredVideo
from camreid.video.footage import Video
from camreid.video.timeline import VideoInfo


@dataclass(frozen=True)
class Placement:
    """What is known of a video. For a stored one, None keeps what the store has."""

    camera: str | None
    start: float | None  # seconds since 1970
    fps: float | None
    is_live: bool = False  # still being recorded


def find_stored(db: sa.Connection, video: Video, sha256: str | None) -> StoredVideo | None:
    """The stored video with this content, or the one that this file was before it grew."""
    same = videos.find(db, sha256=sha256) if sha256 else []
    earlier = (each for each in videos.find(db, path=str(video.path.resolve())) if video.info.begins_with(each.opening))
    return next(chain(same, earlier), None)


def add_video(
    db: sa.Connection, name: str, path: str, sha256: str, info: VideoInfo, place: Placement, detector: str
) -> StoredVideo:
    assert place.camera
    camera_id = cameras.ensure(db, place.camera)
    timeline = info.timeline.with_fps(place.fps)
    video_id = videos.add(
        db,
        info.timeline,
        camera_id=camera_id,
        name=name,
        path=path,
        sha256=sha256,
        width=info.width,
        height=info.height,
        source_width=info.source_size[0],
        source_height=info.source_size[1],
        opening=info.opening(),
        is_live=place.is_live,
        fps=place.fps,
        dated=place.start is not None,
        start=place.start or 0,
        duration=timeline.duration,
        detector=detector,
        tracked_rate=1 / timeline.frame_interval,
    )
    relink(db, Change(retimed_cameras=[camera_id]), is_last=False)
    return videos.get(db, video_id)


def extend_video(db: sa.Connection, video: StoredVideo, info: VideoInfo, sha256: str | None, is_live: bool) -> None:
    """Take in what has been added to a file since it was last read."""
    timeline = info.timeline.with_fps(video.fps)
    videos.update(db, video.id, sha256=sha256 or video.sha256)
    if video.finished and len(timeline.times) <= video.frame_count:
        return
    videos.set_timeline(db, video.id, info.timeline)
    seam = video.duration if video.finished else video.seam
    videos.update(db, video.id, opening=info.opening(), duration=timeline.duration, seam=seam)
    videos.update(db, video.id, is_live=is_live, finished=False)
    relink(db, Change(retimed_cameras=[video.camera_id]), is_last=False)


def correct_video(db: sa.Connection, video: StoredVideo, place: Placement, tuning: IngestTuning) -> bool:
    """Apply what differs from the store, and say whether anything did."""
    camera_id = cameras.ensure(db, place.camera) if place.camera else video.camera_id
    changes: dict[str, object] = {"camera_id": camera_id} if camera_id != video.camera_id else {}
    if place.start is not None and (not video.dated or abs(place.start - video.start) > 1e-4):
        changes |= {"dated": True, "start": place.start}
    new_fps = place.fps if place.fps != video.fps else None
    if not changes and not new_fps:
        return False
    if changes:
        videos.update(db, video.id, **changes)
    if new_fps:
        videos.set_fps(db, video.id, new_fps)
        # A container that claimed a far higher rate made the detector skip too many frames.
        step = tuning.tracking.sample_seconds
        frames_per_step = step * video.tracked_rate
        if not video.finished or (
            frames_per_step > 1.01 and frames_per_step / new_fps > tuning.longest_useful_step * step
        ):
            restart_tracking(db, video.id)
            videos.update(db, video.id, tracked_rate=new_fps)
    relink(db, Change(moved=[video.id], retimed_cameras={camera_id, video.camera_id}), is_last=False)
    if camera_id != video.camera_id:
        cameras.drop_if_unused(db, video.camera_id)
    return True


def restart_tracking(db: sa.Connection, video_id: int) -> None:
    """Start a video over. Tracks that users may have seen stay until their replacements are ready."""
    found = tracks.of_video(db, video_id)
    tracks.delete(db, (track.id for track in found if track.person is None))
    tracks.update(db, (track.id for track in found), superseded=True)
    videos.set_pending(db, video_id, [])
    videos.update(db, video_id, next_frame=0, finished=False)
