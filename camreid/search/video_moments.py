"""A moment of a video file, a stored video or a camera, and who is stored there."""

import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.geometry.boxes import centres, interpolate, sizes
from camreid.store import audit, schema, tracks, videos
from camreid.store.database import Store
from camreid.store.moments import parse_moment
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.types import Boxes, Picture
from camreid.video.clock import format_offset

_ONE_VIEWING = 300  # seconds


@dataclass(frozen=True)
class VideoMoment:
    typed: str
    path: Path
    seconds: float  # into the video
    stored: StoredVideo | None = None
    tracks: list[Track] = field(default_factory=list)  # in view, from the left
    boxes: Boxes = field(default_factory=lambda: np.empty((0, 4)))

    def picture(self) -> Picture:
        from camreid.video.footage import open_video

        if self.stored and (self.stored.is_stream or self.stored.is_imported):
            kind = "a live stream keeps" if self.stored.is_stream else "imported crops have"
            listed = f"; in view then were tracks {', '.join(str(t.visit) for t in self.tracks)}" * bool(self.tracks)
            raise InputError(f"{self.stored.camera}: {kind} no frames, so use track:ID{listed}")
        video = self.stored.open() if self.stored else open_video(self.path)
        timeline = video.info.timeline.with_fps(self.stored.fps if self.stored else None)
        if self.seconds > timeline.duration:
            raise InputError(f"{self.path}: ends at {format_offset(timeline.duration)}, before {self.typed}")
        frame = next(video.read(np.array([timeline.frame_at(self.seconds)])), None)
        if frame is None:
            raise InputError(f"{self.path}: the frame at {self.typed} is too damaged to decode")
        return frame.picture


@dataclass(frozen=True)
class InView:
    track: int
    person: int | None
    box: list[float]  # left, top, width and height, in the picture as it is shown


def people_at(store: Store, video: int | str | Path, seconds: float) -> list[InView]:
    """Who is in view so many seconds into a stored video, from the left."""
    if not 0 <= seconds < 1e9:
        raise InputError(f"{seconds} is not a number of seconds into a video")
    with store.read() as db:
        moment = _stored_moment(db, str(seconds), videos.meant(db, video)[0], seconds)
    boxes = np.hstack([moment.boxes[:, :2], sizes(moment.boxes)]).round(1).tolist()
    return [InView(track.visit, track.person, box) for track, box in zip(moment.tracks, boxes, strict=True)]


def record_viewing(
    store: Store, *, track: int | None = None, video: int | str | Path | None = None, reason: str | None = None
) -> None:
    """Log that footage was shown. A player asks for it many times, so repeats within five minutes count once."""
    with store.read() as db:
        if track is not None:
            first = tracks.of_visit(db, track)[0]
            what = f"track {first.visit}, camera {first.camera}"
        else:
            stored = videos.meant(db, "" if video is None else video)[0]
            what = f"video {stored.name}, camera {stored.camera}"
    last_logged: dict[object, float] = store.kept("viewings", None, dict)
    if time.monotonic() - last_logged.get((what, reason), -np.inf) > _ONE_VIEWING:
        last_logged[what, reason] = time.monotonic()
        audit.record(store, "view", what, reason)


def find_moment(store: Store, source: str, typed_time: str) -> VideoMoment:
    path = Path(source).expanduser()
    with store.read() as db:
        dated, seconds = parse_moment(db, typed_time)
        files = videos.named(db, source)
        if len(files) > 1 or (files and path.is_file() and Path(files[0].path) != path.resolve()):
            files = []  # several videos, or another file, have this name
        if files and not dated:
            return _stored_moment(db, typed_time, files[0], seconds)
        if path.exists() and not dated:
            return VideoMoment(typed_time, path, seconds)
        candidates = files or videos.find(db, schema.cameras.c.name == source)
        if not candidates:
            raise InputError(f"{source}: no such file, and no video or camera of that name in the store")
        showing = [
            v for v in candidates if v.dated == dated and 0 <= seconds - v.start < v.duration + 1e-3 * v.is_imported
        ]
        if not showing:
            raise InputError(f"{source}: has no footage at {typed_time}")
        return _stored_moment(db, typed_time, showing[0], seconds - showing[0].start)


def _stored_moment(db: sa.Connection, typed: str, video: StoredVideo, seconds: float) -> VideoMoment:
    timeline, columns = videos.timeline(db, video), schema.tracks.c
    frame = timeline.frame_at(seconds)
    in_view = columns.first_frame <= frame, columns.last_frame >= frame, columns.person_id.is_not(None)
    found = tracks.find(db, columns.video_id == video.id, *in_view) if seconds <= timeline.duration else []
    paths = (tracks.trajectory(db, track.id) for track in found)
    boxes = np.array([interpolate(np.array([frame]), path.frames, path.boxes)[0] for path in paths]).reshape(-1, 4)
    order = np.argsort(centres(boxes)[:, 0])
    return VideoMoment(typed, Path(video.path), seconds, video, [found[at] for at in order], boxes[order])
