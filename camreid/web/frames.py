"""A stored video's frames for the player: each as a JPEG, with its time and the boxes of the people in it.

Browsers play few of the codecs that recorders use, and cannot step through a video by frames. So camreid decodes.
"""

import json
from base64 import b64encode
from collections.abc import Iterator
from typing import Any

import cv2
import numpy as np
import sqlalchemy as sa

from camreid.errors import CamreidError, InputError
from camreid.geometry.boxes import interpolate
from camreid.store import schema, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.types import Ints
from camreid.video.clock import format_time
from camreid.video.pictures import shrink_to_height
from camreid.video.timeline import Timeline
from camreid.web.sources import read_frames

_MOST_FRAMES = 300  # in one answer
_HEIGHT_WHILE_PLAYING = 720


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
