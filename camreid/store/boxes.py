"""Stored tracks as a box on every source frame."""

from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.geometry import facing, ground
from camreid.geometry.boxes import interpolate
from camreid.store import calibrations, tracks, videos
from camreid.store.videos import StoredVideo
from camreid.types import Boxes, Floats, Ints


@dataclass(frozen=True)
class FrameBoxes:
    """One row per box, by frame and then by track."""

    frames: Ints  # from 0
    times: Floats  # on the camera's clock
    tracks: Ints
    people: Ints
    boxes: Boxes  # in the file's own pixels
    places: Floats  # (n, 2) metres; NaN where unknown or not asked for
    facings: Floats  # (n, 2) arrows; likewise


def boxes_of_video(db: sa.Connection, video: StoredVideo, with_poses: bool = False) -> FrameBoxes:
    """The boxes of every linked track."""
    timeline = videos.timeline(db, video)
    camera = calibrations.model_for(db, video)
    tables = [np.empty((0, 11))]
    for track in tracks.linked_of_video(db, video.id):
        path = tracks.trajectory(db, track.id)
        frames, boxes = path.on_every_frame(timeline)
        poses = np.full((len(frames), 4), np.nan)
        if with_poses:
            times = timeline.times[path.frames]
            moving = facing.from_motion(camera, times, path.boxes) if camera else None
            arrows = facing.along_track(times, path.looks, moving)
            poses[:, 2:] = interpolate(timeline.times[frames], times, arrows)
            poses[:, :2] = ground.positions(camera, boxes) if camera else np.nan
        tables.append(
            np.column_stack(
                [frames, np.tile([track.visit, track.person or 0], (len(frames), 1)), boxes * video.source_scale, poses]
            )
        )
    table = np.concatenate(tables)
    table = table[~np.isnan(table[:, 3])]  # crops can be imported without their boxes
    table = table[np.lexsort((table[:, 1], table[:, 0]))]
    frames, track_ids, people = table[:, :3].astype(int).T
    times = video.start + timeline.times[frames]
    return FrameBoxes(frames, times, track_ids, people, table[:, 3:7], table[:, 7:9], table[:, 9:])
