"""The stored crops that stand in for a sighting whose footage cannot be shown."""

from dataclasses import replace

import numpy as np
import sqlalchemy as sa

from camreid.geometry.boxes import interpolate, intersections, sizes
from camreid.report.bystanders import blur_overlapping
from camreid.store import schema, tracks
from camreid.store.tracks import Track
from camreid.types import Boxes, Shot
from camreid.video.pictures import decode_jpeg, encode_jpeg


def with_others_blurred(db: sa.Connection, track: Track, shot: Shot) -> Shot:
    """Without the frame, only those who were tracked can be found."""
    columns = schema.tracks.c
    during = columns.first_frame <= shot.frame, columns.last_frame >= shot.frame
    others = tracks.find(db, columns.video_id == track.video_id, columns.visit != track.visit, *during)
    boxes = _boxes_at(db, [track, *others], shot.frame)
    own, overlapping = boxes[0], boxes[1:][intersections(boxes[:1], boxes[1:])[0] > 0]
    if not len(overlapping):
        return shot
    original = decode_jpeg(shot.jpeg)
    picture, size = original.copy(), np.array(original.shape[1::-1])
    in_crop = (overlapping - np.tile(own[:2], 2)) * np.tile(size / sizes(own), 2)
    blur_overlapping(picture, original, np.r_[0, 0, size], list(in_crop))
    return replace(shot, jpeg=encode_jpeg(picture))


def _boxes_at(db: sa.Connection, found: list[Track], frame: int) -> Boxes:
    paths = (tracks.trajectory(db, track.id) for track in found)
    return np.vstack([interpolate(np.array([frame]), path.frames, path.boxes) for path in paths])
