"""Where erased people walked, kept just well enough to leave them out when a file is tracked again."""

from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.geometry.boxes import interpolate, paired_iou
from camreid.store import blobs
from camreid.store.schema import erased_paths
from camreid.store.videos import StoredVideo
from camreid.types import Boxes, Ints

_STEPS = 255  # across the frame
_EVERY = 3  # of the detections, one in so many is kept
_SAME_BOX_IOU = 0.4
_SAME_PATH = 0.5  # share of either path; someone who only crosses it is kept


@dataclass(frozen=True)
class ErasedPaths:
    video: StoredVideo
    until: int  # everyone who had left by this frame
    paths: list[tuple[Ints, Boxes]]

    def covers(self, frames: Ints, boxes: Boxes) -> bool:
        shares = self.video.how_read.in_whole_frame(boxes, (self.video.width, self.video.height))
        for known, theirs in self.paths:
            during = (frames >= known[0]) & (frames <= known[-1])
            same = frames[during][
                paired_iou(shares[during], interpolate(frames[during], known, theirs)) > _SAME_BOX_IOU
            ]
            is_most_of_theirs = len(same) > _SAME_PATH * during.sum() and np.ptp(same) >= _SAME_PATH * np.ptp(known)
            if len(same) >= _SAME_PATH * len(frames) or is_most_of_theirs:
                return True
        return bool(frames[-1] <= self.until)


def of_video(db: sa.Connection, video: StoredVideo) -> ErasedPaths:
    rows = db.execute(sa.select(erased_paths).where(erased_paths.c.file == _file(video))).all()
    paths = (blobs.unpack_arrays(row.arrays) for row in rows if row.arrays)
    until = max((row.last_frame for row in rows if not row.arrays), default=-1)
    return ErasedPaths(video, until, [(each["frames"], each["boxes"] / _STEPS) for each in paths])


def add(db: sa.Connection, video: StoredVideo, frames: Ints, boxes: Boxes) -> None:
    rows = np.unique([*range(0, len(frames), _EVERY), len(frames) - 1])
    shares = video.how_read.in_whole_frame(boxes[rows], (video.width, video.height)).clip(0, 1)
    arrays = blobs.pack_arrays(frames=frames[rows], boxes=(shares * _STEPS).round().astype(np.uint8))
    db.execute(erased_paths.insert().values(file=_file(video), last_frame=int(frames[-1]), arrays=arrays))


def set_until(db: sa.Connection, video: StoredVideo, frame: int | None) -> None:
    """For erasure by age, which needs no boxes. None takes it back."""
    db.execute(erased_paths.delete().where(erased_paths.c.file == _file(video), erased_paths.c.arrays.is_(None)))
    if frame is not None:
        db.execute(erased_paths.insert().values(file=_file(video), last_frame=frame))


def follow(db: sa.Connection, before: StoredVideo, after: StoredVideo) -> None:
    """A file that has grown has another SHA-256."""
    db.execute(erased_paths.update().where(erased_paths.c.file == _file(before)).values(file=_file(after)))


def _file(video: StoredVideo) -> str:
    return video.file_sha256 + video.how_read.stream_key
