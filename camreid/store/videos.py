"""Videos in the store, and their places in time."""

import os
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.store import blobs, schema, zones
from camreid.store.schema import cameras, pending_tracklets, skipped_frames, timelines, tracks, videos, zone_stays
from camreid.store.tracks import LARGEST_ID, trajectories_of
from camreid.types import Floats, Tracklet
from camreid.video.readings import Reading
from camreid.video.timeline import Timeline

if TYPE_CHECKING:
    from camreid.video.footage import Video

type Source = Literal["present", "missing", "stream", "crops"]


@dataclass(frozen=True)
class StoredVideo:
    id: int
    camera_id: int
    camera: str
    name: str
    path: str
    sha256: str
    width: int
    height: int
    source_width: int
    source_height: int
    opening: str
    is_live: bool
    seam: float | None
    frame_count: int
    fps: float | None
    dated: bool
    start: float
    duration: float
    detector: str
    tracked_rate: float
    next_frame: int
    finished: bool
    is_imported: bool
    reading: str
    reads_every_frame: bool | None

    @property
    def how_read(self) -> Reading:
        return Reading.from_text(self.reading)

    @property
    def file_sha256(self) -> str:
        return self.sha256.partition("#")[0]

    def open(self) -> Video:
        from camreid.video.footage import open_video  # a search by picture need not load FFmpeg

        return open_video(Path(self.path), self.how_read)

    @property
    def is_stream(self) -> bool:
        return "://" in self.path

    @property
    def source(self) -> Source:
        """Whether its footage can be had, as far as can be told without reading it."""
        if self.is_imported or self.is_stream:
            return "crops" if self.is_imported else "stream"
        return "present" if os.path.exists(self.path) else "missing"  # noqa: PTH110 (a locked folder is no error)

    @property
    def source_scale(self) -> Floats:
        """Multiplies a box into the file's own pixels."""
        return np.array([self.source_width / self.width, self.source_height / self.height] * 2)


def find(db: sa.Connection, *conditions: Any, **equal_to: object) -> list[StoredVideo]:
    """The videos whose columns have these values, by camera and time."""
    columns = (cameras.c.name if f.name == "camera" else videos.c[f.name] for f in fields(StoredVideo))
    query = sa.select(*columns).select_from(videos.join(cameras))
    query = query.where(*conditions, *(videos.c[name] == value for name, value in equal_to.items()))
    return [StoredVideo(*row) for row in db.execute(query.order_by(cameras.c.name, videos.c.start))]


def named(db: sa.Connection, name: str) -> list[StoredVideo]:
    """The videos that a user may mean: the one at this path, else those with this name, file name or SHA-256."""
    if at_path := find(db, path=str(Path(name).expanduser().resolve())):
        return at_path
    return [each for each in find(db) if name in (each.name, Path(each.path).name, each.sha256, each.file_sha256)]


def meant(db: sa.Connection, video: int | str | Path) -> list[StoredVideo]:
    """By id, or as `named`: one file, which may hold several cameras."""
    found = find(db, id=max(0, min(video, LARGEST_ID))) if isinstance(video, int) else named(db, str(video))
    if len({each.file_sha256 for each in found}) != 1:
        options = ", ".join(f"{each.path} ({each.sha256})" for each in found[:4])
        problem = f"could be {options}; give its path or SHA-256" if found else "no such video in the store"
        raise InputError(f"{video}: {problem}")
    return found


def track_counts(db: sa.Connection) -> Counter[int]:
    """By video."""
    query = sa.select(tracks.c.video_id, sa.func.count()).group_by(tracks.c.video_id)
    return Counter(dict(db.execute(query).all()))


def get(db: sa.Connection, video_id: int) -> StoredVideo:
    return find(db, id=video_id)[0]


def add(db: sa.Connection, own_timeline: Timeline, **values: object) -> int:
    insert = videos.insert().values(frame_count=0, ingested_at=time.time(), **values)
    video_id = db.execute(insert.returning(videos.c.id)).scalar_one()
    set_timeline(db, video_id, own_timeline)
    return video_id


def set_timeline(db: sa.Connection, video_id: int, own_timeline: Timeline) -> None:
    steps = np.diff(np.round(own_timeline.times * 1e6).astype(np.int64), prepend=0)
    db.execute(timelines.delete().where(timelines.c.video_id == video_id))
    db.execute(timelines.insert(), {"video_id": video_id, "times": blobs.pack_arrays(microseconds=steps)})
    update(db, video_id, frame_count=len(steps))


def delete(db: sa.Connection, video_id: int) -> None:
    db.execute(videos.delete().where(videos.c.id == video_id))


def update(db: sa.Connection, video_id: int, **values: object) -> None:
    db.execute(videos.update().where(videos.c.id == video_id).values(values))


def timeline(db: sa.Connection, video: StoredVideo) -> Timeline:
    blob = db.execute(sa.select(timelines.c.times).where(timelines.c.video_id == video.id)).scalar_one()
    return Timeline(np.cumsum(blobs.unpack_arrays(blob)["microseconds"]) / 1e6).with_fps(video.fps)


def set_fps(db: sa.Connection, video_id: int, fps: float) -> None:
    update(db, video_id, fps=fps, duration=videos.c.frame_count / fps)
    retimed = {"start": tracks.c.first_frame / fps, "end": tracks.c.last_frame / fps}
    db.execute(tracks.update().where(tracks.c.video_id == video_id).values(retimed))


def find_zone_stays(db: sa.Connection, video: StoredVideo, *zone_conditions: Any) -> None:
    """Afresh, for a new zone, or a video that has another camera or rate."""
    own = sa.select(tracks.c.id).where(tracks.c.video_id == video.id)
    concerned = zone_stays.c.zone_id.in_(sa.select(schema.zones.c.id).where(*zone_conditions))
    db.execute(zone_stays.delete().where(zone_stays.c.track_id.in_(own), concerned))
    polygons = zones.in_video(db, video.id, *zone_conditions)
    if polygons and (paths := trajectories_of(db, tracks.c.video_id == video.id)):
        times = timeline(db, video).times
        for track_id, path in paths.items():
            zones.note_stays(db, polygons, track_id, times[path.frames], path.boxes)


def lay_undated_end_to_end(db: sa.Connection, camera_id: int) -> list[int]:
    """Put a camera's undated videos one after another, in name order. Returns those that moved."""
    from camreid.video.footage import name_order

    start = db.execute(sa.select(cameras.c.clock_offset).where(cameras.c.id == camera_id)).scalar_one()
    moved = []
    for video in sorted(
        find(db, camera_id=camera_id, dated=False, is_imported=False), key=lambda v: name_order(Path(v.path))
    ):
        if video.start != start:
            update(db, video.id, start=start)
            moved.append(video.id)
        start += video.duration
    return moved


def pending(db: sa.Connection, video_id: int) -> list[Tracklet]:
    """Tracklets that an unfinished ingest has yet to stitch."""
    blob = db.scalar(sa.select(pending_tracklets.c.arrays).where(pending_tracklets.c.video_id == video_id))
    return blobs.unpack_tracklets(blob) if blob else []


def set_pending(db: sa.Connection, video_id: int, tracklets: Sequence[Tracklet]) -> None:
    db.execute(pending_tracklets.delete().where(pending_tracklets.c.video_id == video_id))
    if tracklets:
        db.execute(pending_tracklets.insert().values(video_id=video_id, arrays=blobs.pack_tracklets(tracklets)))


def add_skipped(db: sa.Connection, video_id: int, runs: Sequence[tuple[int, int]]) -> None:
    if runs:
        db.execute(
            skipped_frames.insert(), [{"video_id": video_id, "first_frame": a, "last_frame": b} for a, b in runs]
        )


def skipped(db: sa.Connection, video_id: int) -> list[tuple[int, int]]:
    """The first and last frame of each run, with those that meet joined."""
    query = sa.select(skipped_frames.c.first_frame, skipped_frames.c.last_frame).order_by(skipped_frames.c.first_frame)
    runs: list[tuple[int, int]] = []
    for first, last in db.execute(query.where(skipped_frames.c.video_id == video_id)):
        runs.append((runs.pop()[0] if runs and runs[-1][1] + 1 >= first else first, last))
    return runs


def clear_skipped(db: sa.Connection, video_id: int) -> None:
    db.execute(skipped_frames.delete().where(skipped_frames.c.video_id == video_id))
