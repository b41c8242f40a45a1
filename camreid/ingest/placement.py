"""Putting a video in its camera and at its time, and correcting either later."""

from dataclasses import dataclass, field
from itertools import chain

import sqlalchemy as sa

from camreid.identity.relinking import Change, relink
from camreid.identity.visits import neighbours_of
from camreid.ingest.tuning import IngestTuning
from camreid.models.detector_files import STOOD_IN
from camreid.store import cameras, erased_paths, tracks, videos
from camreid.store.videos import StoredVideo
from camreid.video.footage import Video, fingerprint
from camreid.video.readings import Reading
from camreid.video.timeline import VideoInfo


@dataclass(frozen=True)
class Placement:
    """What is known of a video. For a stored one, None keeps what the store has."""

    camera: str | None
    start: float | None  # seconds since 1970
    fps: float | None
    is_live: bool = False  # still being recorded
    reading: Reading = field(default_factory=Reading)
    reads_every_frame: bool = False
    clock_is_doubted: bool = False


def find_stored(db: sa.Connection, video: Video, sha256: str | None, reading: Reading) -> StoredVideo | None:
    """The stored video with this content, or the one that this file or folder was before it grew."""

    def has_grown_from(earlier: StoredVideo) -> bool:
        if not len(video.info.checksums):  # a folder of pictures
            return fingerprint(video.path, earlier.frame_count) == earlier.file_sha256
        return video.info.begins_with(earlier.opening)

    same = videos.find(db, sha256=sha256) if sha256 else []
    here = (each for each in videos.find(db, path=str(video.path.resolve())) if each.how_read.key == reading.key)
    return next(chain(same, filter(has_grown_from, here)), None)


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
        **_sizes(info),
        opening=info.opening(),
        is_live=place.is_live,
        fps=place.fps,
        dated=place.start is not None,
        start=place.start or 0,
        duration=timeline.duration,
        detector=detector,
        tracked_rate=1 / timeline.frame_interval,
        reading=place.reading.to_text(),
        reads_every_frame=place.reads_every_frame,
        clock_is_doubted=place.clock_is_doubted,
    )
    relink(db, Change(retimed_cameras=[camera_id]), is_last=False)
    return videos.get(db, video_id)


def extend_video(db: sa.Connection, video: StoredVideo, info: VideoInfo, sha256: str | None, is_live: bool) -> None:
    """Take in what has been added to a file since it was last read."""
    timeline = info.timeline.with_fps(video.fps)
    videos.update(db, video.id, sha256=sha256 or video.sha256)
    erased_paths.follow(db, video, videos.get(db, video.id))
    if video.finished and len(timeline.times) <= video.frame_count:
        return
    videos.set_timeline(db, video.id, info.timeline)
    seam = video.duration if video.finished else video.seam
    videos.update(db, video.id, opening=info.opening(), duration=timeline.duration, seam=seam)
    videos.update(db, video.id, is_live=is_live, finished=False)
    relink(db, Change(retimed_cameras=[video.camera_id]), is_last=False)


def track_again_if_asked(
    db: sa.Connection, video: StoredVideo, info: VideoInfo, place: Placement, detector: str | None
) -> bool:
    """For another rotation, another detector, or the frames that were skipped. Says whether it will be."""
    if detector and video.detector == detector + STOOD_IN:  # the user has now chosen it
        videos.update(db, video.id, detector=detector)
    again = detector not in (None, video.detector, video.detector.removesuffix(STOOD_IN)) and video.finished
    if place.reading != video.how_read:
        videos.update(db, video.id, reading=place.reading.to_text(), **_sizes(info))
        again = True
    if place.reads_every_frame and not video.reads_every_frame:
        videos.update(db, video.id, reads_every_frame=True)
        again |= video.reads_every_frame is None or bool(videos.skipped(db, video.id))
    if again:
        restart_tracking(db, video.id)
    return again


def _sizes(info: VideoInfo) -> dict[str, int]:
    return {
        "width": info.width,
        "height": info.height,
        "source_width": info.source_size[0],
        "source_height": info.source_size[1],
    }


def correct_video(db: sa.Connection, video: StoredVideo, place: Placement, tuning: IngestTuning) -> bool:
    """Apply what differs from the store, and say whether anything did."""
    camera_id = cameras.ensure(db, place.camera) if place.camera else video.camera_id
    changes: dict[str, object] = {"camera_id": camera_id} if camera_id != video.camera_id else {}
    if place.start is not None and (not video.dated or abs(place.start - video.start) > 1e-4):
        changes |= {"dated": True, "start": place.start, "clock_is_doubted": place.clock_is_doubted}
        if place.start > video.start and erased_paths.of_video(db, video).until >= 0:  # erased for a wrong age
            erased_paths.set_until(db, video, None)
            restart_tracking(db, video.id)
    new_fps = place.fps if place.fps != video.fps else None
    if not changes and not new_fps:
        return False
    left_behind = [each.id for each in neighbours_of(db, video)]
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
    relink(db, Change(moved=[video.id, *left_behind], retimed_cameras={camera_id, video.camera_id}), is_last=False)
    if camera_id != video.camera_id:
        cameras.drop_if_unused(db, video.camera_id)
    return True


def restart_tracking(db: sa.Connection, video_id: int) -> None:
    """Start a video over. Tracks that users may have seen stay until their replacements are ready."""
    found = tracks.of_video(db, video_id)
    tracks.delete(db, (track.id for track in found if track.person is None))
    tracks.update(db, (track.id for track in found), superseded=True)
    videos.set_pending(db, video_id, [])
    videos.clear_skipped(db, video_id)
    videos.update(db, video_id, next_frame=0, finished=False)
