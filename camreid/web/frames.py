"""A stored video's frames for the player: each as a JPEG, with its time and the boxes of the people in it.

Browsers play few of the codecs that recorders use, and cannot step through a video by frames. So camreid decodes.
"""

import json
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import av
import cv2
import numpy as np
import sqlalchemy as sa

from camreid.errors import CamreidError, InputError
from camreid.geometry.boxes import interpolate
from camreid.store import schema, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.types import Frame, Ints, Picture
from camreid.video.clock import format_time
from camreid.video.footage import Video, open_video
from camreid.video.pictures import shrink_to_height
from camreid.video.readings import Reading, Reframed
from camreid.video.timeline import Timeline
from camreid.web.seeking import InexactError, SeekingVideo

LONG_FILE = 16 * 2**20  # bytes
_MOST_FRAMES = 300  # in one answer
_HEIGHT_WHILE_PLAYING = 720


def stored_video(db: sa.Connection, video_id: int) -> StoredVideo:
    if not (found := videos.find(db, id=video_id)):
        raise InputError(f"video {video_id}: no such video in the store")
    return found[0]


def why_unplayable(video: StoredVideo) -> str | None:
    if video.is_imported:
        return "This was imported as crops, so there is no footage to play."
    if video.is_stream:
        return "A live stream keeps no frames. Add the recorder's files to play them."
    if not Path(video.path).exists():
        return f"The source video has moved, or its disk is not connected. It was at {video.path}."
    return None


def read_frames(store: Store, video: StoredVideo, wanted: Ints) -> Iterator[Frame]:
    """Consecutive frames, less any that are damaged."""
    if problem := why_unplayable(video):
        raise InputError(problem)
    path, reading = Path(video.path), video.how_read
    state = path.stat()
    with store.read() as db:
        added = db.execute(sa.select(schema.videos.c.ingested_at).where(schema.videos.c.id == video.id)).scalar_one()
        may_seek = path.is_file() and state.st_size > LONG_FILE and state.st_mtime <= added  # else it is checked whole
        timeline = videos.timeline(db, replace(video, fps=None)) if may_seek else None
    if timeline:
        with suppress(InexactError, av.FFmpegError):
            for frame in Reframed(cast(Video, SeekingVideo(path, reading.stream, timeline)), reading).read(wanted):
                wanted = wanted[1:]
                yield frame
    if len(wanted):
        source = _indexed(path, reading, state.st_size, state.st_mtime_ns)
        if path.is_file() and video.opening and not source.info.begins_with(video.opening):
            raise InputError(f"The source video has changed since it was added: {video.path}.")
        yield from source.read(wanted[wanted < len(source.info.timeline.times)])


@lru_cache(32)
def _indexed(path: Path, reading: Reading, *_version: int) -> Video:
    return open_video(path, reading)


def one_picture(store: Store, video: StoredVideo, index: int) -> Picture:
    if index >= video.frame_count or not (frame := next(read_frames(store, video, np.array([index])), None)):
        raise InputError(f"{video.name}: frame {index + 1} cannot be read")
    return frame.picture


def frame_lines(store: Store, video: StoredVideo, first: int, count: int) -> Iterator[str]:
    """A line of JSON for each frame. A failure after the first frame is a line too, since the answer has begun."""
    wanted = np.arange(first, min(first + min(count, _MOST_FRAMES), video.frame_count))
    if not len(wanted):
        raise InputError(f"{video.name}: has no frame {first + 1}")
    with store.read() as db:
        timeline, zone = videos.timeline(db, video), settings.time_zone(db)
        people = _people_by_frame(db, video, timeline, wanted)
    has_begun = False
    try:
        for frame in read_frames(store, video, wanted):
            picture = shrink_to_height(frame.picture, _HEIGHT_WHILE_PLAYING)
            jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1]
            seconds, has_begun = float(timeline.times[frame.index]), True
            line = {"frame": frame.index, "seconds": seconds, "people": people[frame.index]}
            line["moment"] = format_time(video.start + seconds, video.dated, zone)
            yield json.dumps(line | {"jpeg": b64encode(jpeg.tobytes()).decode()}) + "\n"
    except (CamreidError, OSError) as error:
        if not has_begun:
            raise
        yield json.dumps({"error": str(error)}) + "\n"


def _people_by_frame(db: sa.Connection, video: StoredVideo, timeline: Timeline, wanted: Ints) -> dict[int, list[Any]]:
    """Boxes are shares of the picture: left, top, right, bottom."""
    columns, size = schema.tracks.c, (video.width, video.height) * 2
    during = columns.first_frame <= int(wanted[-1]), columns.last_frame >= int(wanted[0])
    people: dict[int, list[Any]] = {frame: [] for frame in wanted.tolist()}
    for track in tracks.find(db, columns.video_id == video.id, columns.person_id.is_not(None), *during):
        path = tracks.trajectory(db, track.id)
        frames = wanted[(wanted >= track.first_frame) & (wanted <= track.last_frame)]
        boxes = interpolate(timeline.times[frames], timeline.times[path.frames], path.boxes) / size
        for frame, box in zip(frames.tolist(), boxes.clip(0, 1).round(4).tolist(), strict=True):
            people[frame].append({"track": track.visit, "person": track.person, "box": box})
    return people
