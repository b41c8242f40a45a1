"""Putting a video in its camera and at its time, and correcting either later."""

from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa

from camreid.ingest.chunks import SAMPLE_SECONDS
from camreid.matching.linking import relink
from camreid.matching.stored import measure_camera
from camreid.store import cameras, tracks, videos
from camreid.store.videos import StoredVideo
from camreid.video.footage import video_name
from camreid.video.timeline import VideoInfo

_LONGEST_USEFUL_STEP = 2.5 * SAMPLE_SECONDS


@dataclass(frozen=True)
class Placement:
    """What is known of a video. For a stored one, None keeps what the store has."""

    camera: str | None
    start: float | None  # seconds since 1970
    fps: float | None


def add_video(
    db: sa.Connection, path: Path, sha256: str, info: VideoInfo, place: Placement, detector: str
) -> StoredVideo:
    assert place.camera
    camera_id = cameras.ensure(db, place.camera)
    timeline = info.timeline.with_fps(place.fps)
    video_id = videos.add(
        db,
        info.timeline,
        camera_id=camera_id,
        name=video_name(path),
        path=str(path.resolve()),
        sha256=sha256,
        width=info.width,
        height=info.height,
        fps=place.fps,
        dated=place.start is not None,
        start=place.start or 0,
        duration=timeline.duration,
        detector=detector,
        tracked_rate=len(timeline.times) / timeline.duration,
    )
    settle_camera(db, camera_id, moved=[])
    return videos.get(db, video_id)


def correct_video(db: sa.Connection, video: StoredVideo, place: Placement) -> bool:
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
        frames_per_step = SAMPLE_SECONDS * video.tracked_rate
        if not video.finished or (frames_per_step > 1 and frames_per_step / new_fps > _LONGEST_USEFUL_STEP):
            restart_tracking(db, video.id)
            videos.update(db, video.id, tracked_rate=new_fps)
    settle_camera(db, camera_id, moved=[video.id])
    if camera_id != video.camera_id:
        settle_camera(db, video.camera_id, moved=[])
        measure_camera(db, video.camera_id)
        measure_camera(db, camera_id)
        cameras.drop_if_unused(db, video.camera_id)
    return True


def restart_tracking(db: sa.Connection, video_id: int) -> None:
    """Start a video over. Tracks that users may have seen stay until their replacements are ready."""
    found = tracks.of_video(db, video_id)
    tracks.delete(db, (track.id for track in found if track.person is None))
    tracks.update(db, (track.id for track in found), superseded=True)
    videos.set_pending(db, video_id, [])
    videos.update(db, video_id, next_frame=0, finished=False)


def settle_camera(db: sa.Connection, camera_id: int, moved: list[int]) -> None:
    """Lay out a camera's undated videos, and relink the people in any video whose time has changed."""
    moved = [*moved, *videos.lay_undated_end_to_end(db, camera_id)]
    if affected := {
        track.person for video_id in moved for track in tracks.of_video(db, video_id) if track.person
    }:
        relink(db, affected)
