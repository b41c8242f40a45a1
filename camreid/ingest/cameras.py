"""Adding cameras, and listing what each one holds."""

from dataclasses import dataclass

from camreid.store import cameras, settings, tracks, videos
from camreid.store.cameras import Camera
from camreid.store.database import Store
from camreid.video.clock import format_time


@dataclass(frozen=True)
class VideoSummary:
    video: str
    start: str
    end: str
    frames: int
    size: str
    tracks: int
    finished: bool
    path: str


def add_camera(store: Store, name: str) -> None:
    name = cameras.clean_name(name)
    store.create()
    with store.write() as db:
        cameras.ensure(db, name)


def list_cameras(store: Store) -> list[Camera]:
    with store.read() as db:
        return cameras.all_cameras(db)


def list_videos(store: Store, camera: str) -> list[VideoSummary]:
    with store.read() as db:
        zone = settings.time_zone(db)
        return [
            VideoSummary(
                video.name,
                format_time(video.start, video.dated, zone),
                format_time(video.start + video.duration, video.dated, zone),
                video.frame_count,
                f"{video.width}x{video.height}",
                len(tracks.of_video(db, video.id)),
                video.finished,
                video.path,
            )
            for video in videos.find(db, camera_id=cameras.id_of(db, camera))
        ]
