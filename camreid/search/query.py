"""From what a user gives as a query to shots of one person."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from camreid.appearance.describing import describe_stills
from camreid.detection.detector import Detector
from camreid.detection.loading import load_detector
from camreid.errors import InputError
from camreid.geometry import boxes as geometry
from camreid.progress import log
from camreid.scoring.scorer import NO_CAMERA
from camreid.scoring.stored import embedder_for
from camreid.search.filters import parse_moment
from camreid.store import people, schema, tracks, videos
from camreid.store.database import Store
from camreid.tracking.shots import SHOT_HEIGHT
from camreid.types import Boxes, Picture, Shot
from camreid.video.clock import format_offset
from camreid.video.footage import open_video
from camreid.video.pictures import crop, encode_jpeg, read_picture, shrink_to_height

type QueryPart = str | Path | Picture

_STORED_ID = re.compile(r"\s*(track|person)\s*:\s*([0-9]{1,18})\s*", re.IGNORECASE)


class SeveralPeopleError(InputError):
    """A photo shows several people, and nobody said which is meant. They are numbered from the left."""

    def __init__(self, label: str, picture: Picture, boxes: Boxes) -> None:
        super().__init__(f"{label}: shows {len(boxes)} people; choose one with --pick")
        self.label, self.picture, self.boxes = label, picture, boxes


@dataclass(frozen=True)
class Query:
    labels: list[str]
    shots: list[Shot]
    cameras: list[int]  # of each shot
    people: set[int]  # stored people whom the query names outright


def stored_tracks(store: Store, label: str) -> list[tracks.Track]:
    """Those that `track:ID` or `person:ID` names; none for any other text."""
    if not (named := _STORED_ID.fullmatch(label)):
        return []
    with store.read() as db:
        if named[1].lower() == "track":
            return tracks.of_visit(db, int(named[2]))
        person = people.resolve(db, int(named[2]))
        return tracks.of_people(db, [person])[person]


@dataclass
class QueryReader:
    store: Store
    choose: Callable[[SeveralPeopleError], int]  # the number of the person meant, from 1
    is_crop: bool | None = None  # None: tell crops from whole photos by their shape and content
    detector_name: str | None = None

    def read(self, parts: Sequence[QueryPart]) -> Query:
        labels, crops, members = [], [], []
        for part in parts:
            label = "picture" if isinstance(part, np.ndarray) else str(part)
            labels.append(label)
            if isinstance(part, np.ndarray):
                crops.append(self._person_in_picture(label, part))
            elif named_tracks := stored_tracks(self.store, label):
                members += named_tracks
            elif "@" in label and not Path(label).exists():
                crops.append(self._person_in_photo(label, self._frame_at(*label.rsplit("@", 1))))
            else:
                crops.append(self._person_in_picture(label, read_picture(Path(label).expanduser())))
        with self.store.read() as db:
            stored_shots = tracks.shots_of(db, (track.id for track in members))
        shots = [(shot, track.camera_id) for track in members for shot in stored_shots[track.id]]
        if crops:
            crops = [shrink_to_height(each, SHOT_HEIGHT) for each in crops]
            for each, vector, facing in zip(crops, *describe_stills(embedder_for(self.store), crops), strict=True):
                shots.append((Shot(0, 1.0, encode_jpeg(each), vector, facing), NO_CAMERA))
        named = {track.person for track in members if track.person}
        return Query(labels, [shot for shot, _ in shots], [camera for _, camera in shots], named)

    @cached_property
    def _detector(self) -> Detector:
        return load_detector(self.detector_name)

    def _person_in_picture(self, label: str, picture: Picture) -> Picture:
        height, width = picture.shape[:2]
        # No camera takes pictures this narrow, or upright ones this small.
        looks_cropped = (height >= 2.25 * width) or (height >= 1.2 * width and height <= 420)
        if self.is_crop or (self.is_crop is None and looks_cropped):
            return picture
        return self._person_in_photo(label, picture, may_be_crop=self.is_crop is None and height > width)

    def _person_in_photo(self, label: str, picture: Picture, may_be_crop: bool = False) -> Picture:
        found = next(self._detector.detect([picture]))
        boxes = found.boxes[found.scores >= self._detector.tuning.confident_score]
        boxes = boxes[np.argsort(geometry.centres(boxes)[:, 0])]
        height, width = picture.shape[:2]
        if may_be_crop and not len(boxes) and height >= 1.5 * width:
            log.warning("%s: the detector finds nobody, so the whole picture is taken as the person", label)
            return picture
        if not len(boxes):
            raise InputError(f"{label}: no person found in it; if it is a crop of one, add --crop")
        fills_picture = (geometry.sizes(boxes) > (0.6 * width, 0.8 * height)).all(axis=1)
        if may_be_crop and fills_picture.sum() == 1:
            boxes = boxes[fills_picture]
        number = 1 if len(boxes) == 1 else self.choose(SeveralPeopleError(label, picture, boxes))
        if not 1 <= number <= len(boxes):
            raise InputError(f"{label}: has no person {number}; pick one from 1 to {len(boxes)}")
        return crop(picture, boxes[number - 1])

    def _frame_at(self, source: str, typed_time: str) -> Picture:
        """The frame at a moment of a video file, a stored video or a camera."""
        path = Path(source).expanduser()
        with self.store.read() as db:
            dated, time = parse_moment(db, typed_time)
            files = videos.named(db, source)
            of_camera = videos.find(db, schema.cameras.c.name == source)
        if len(files) > 1 or (files and path.is_file() and Path(files[0].path) != path.resolve()):
            files = []  # several videos, or another file, have this name
        if files and not dated:
            path, fps = Path(files[0].path), files[0].fps
        elif path.exists() and not dated:
            fps = None
        else:
            candidates = files or of_camera
            if not candidates:
                raise InputError(f"{source}: no such file, and no video or camera of that name in the store")
            showing = [v for v in candidates if v.dated == dated and 0 <= time - v.start < v.duration]
            if not showing:
                raise InputError(f"{source}: has no footage at {typed_time}")
            path, fps, time = Path(showing[0].path), showing[0].fps, time - showing[0].start
        if ":/" in str(path) and not path.exists():
            raise InputError(f"{source}: a live stream keeps no frames; use track:ID")
        video = open_video(path)
        timeline = video.info.timeline.with_fps(fps)
        if time > timeline.duration:
            raise InputError(f"{path}: ends at {format_offset(timeline.duration)}, before {typed_time}")
        frame = next(video.read(np.array([timeline.frame_at(time)])), None)
        if frame is None:
            raise InputError(f"{path}: the frame at {typed_time} is too damaged to decode")
        return frame.picture
