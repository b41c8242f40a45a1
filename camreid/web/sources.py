"""Reaching the frames of a stored video as quickly as its file allows, or saying why they cannot be had."""

import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import cast

import av
import numpy as np
import sqlalchemy as sa

from camreid.errors import CamreidError, InputError
from camreid.store import schema, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.types import Frame, Ints, Picture
from camreid.video.footage import Video, open_video
from camreid.video.readings import Reading, Reframed
from camreid.web.seeking import InexactError, SeekingVideo

LONG_FILE = 16 * 2**20  # bytes

_indexing = defaultdict[Path, threading.Lock](threading.Lock)
_preparing = threading.Lock()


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
    if seeking := _seeking(store, video):
        with suppress(InexactError, av.FFmpegError):
            for frame in seeking.read(wanted):
                wanted = wanted[1:]
                yield frame
    if len(wanted):
        source = _checked_whole(video)
        yield from source.read(wanted[wanted < len(source.info.timeline.times)])


def one_picture(store: Store, video: StoredVideo, index: int) -> Picture:
    if index >= video.frame_count or not (frame := next(read_frames(store, video, np.array([index])), None)):
        raise InputError(f"{video.name}: frame {index + 1} cannot be read")
    return frame.picture


def prepare(store: Store, video: StoredVideo) -> None:
    """Go through a file that cannot be entered in the middle, before it is asked for. One at a time is enough."""
    if why_unplayable(video) or not _preparing.acquire(blocking=False):
        return
    try:
        with suppress(CamreidError, OSError):  # the player will say what is wrong
            if not _seeking(store, video):
                _checked_whole(video)
    finally:
        _preparing.release()


def _seeking(store: Store, video: StoredVideo) -> Video | None:
    """For a long file that has not been written to since its ingest."""
    path, reading = Path(video.path), video.how_read
    if not path.is_file() or path.stat().st_size <= LONG_FILE:
        return None
    with store.read() as db:
        added = db.execute(sa.select(schema.videos.c.ingested_at).where(schema.videos.c.id == video.id)).scalar_one()
        timeline = videos.timeline(db, replace(video, fps=None))
    if path.stat().st_mtime <= added:
        with suppress(InexactError, av.FFmpegError):
            return Reframed(cast(Video, SeekingVideo(path, reading.stream, timeline)), reading)
    return None


def _checked_whole(video: StoredVideo) -> Video:
    path = Path(video.path)
    with _indexing[path]:
        source = _indexed(path, video.how_read, path.stat().st_size, path.stat().st_mtime_ns)
    if path.is_file() and video.opening and not source.info.begins_with(video.opening):
        raise InputError(f"The source video has changed since it was added: {video.path}.")
    return source


@lru_cache(32)
def _indexed(path: Path, reading: Reading, *_version: int) -> Video:
    return open_video(path, reading)
