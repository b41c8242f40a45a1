"""Stored tracks as a box on every source frame."""

from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.store import tracks, videos
from camreid.store.videos import StoredVideo
from camreid.types import Boxes, Floats, Ints


@dataclass(frozen=True)
class FrameBoxes:
    """One row per box, by frame and then by track."""

    frames: Ints  # from 0
    times: Floats  # on the camera's clock
    tracks: Ints
    people: Ints
    boxes: Boxes


def boxes_of_video(
    db: sa.Connection, video: StoredVideo, first_frame: int = 0, last_frame: int | None = None
) -> FrameBoxes:
    """The boxes of every linked track that touches this range of frames."""
    timeline = videos.timeline(db, video)
    last_frame = video.frame_count if last_frame is None else last_frame
    found = [
        t
        for t in tracks.linked_of_video(db, video.id)
        if t.first_frame <= last_frame and t.last_frame >= first_frame
    ]
    paths = [tracks.trajectory(db, track.id).on_every_frame(timeline) for track in found]
    frames = np.concatenate([np.empty(0, int), *(frames for frames, _ in paths)])
    boxes = np.concatenate([np.empty((0, 4)), *(boxes for _, boxes in paths)])
    ids = np.repeat(
        np.array([(t.id, t.person) for t in found], int).reshape(-1, 2), [len(f) for f, _ in paths], axis=0
    )
    order = np.lexsort((ids[:, 0], frames))
    return FrameBoxes(frames[order], video.start + timeline.times[frames[order]], *ids[order].T, boxes[order])
