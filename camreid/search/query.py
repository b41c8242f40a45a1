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
from camreid.errors import InputError, ModelUnavailableError
from camreid.geometry import boxes as geometry
from camreid.progress import log
from camreid.scoring.shot_sets import NO_CAMERA, Capture
from camreid.scoring.stored import capture_of, embedder_for
from camreid.search.video_moments import VideoMoment, find_moment
from camreid.store import people, tracks
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.tracking.shots import SHOT_HEIGHT, wholeness
from camreid.types import Boxes, Picture, Shot
from camreid.video.change import brightened, brightening
from camreid.video.pictures import crop, encode_jpeg, is_grey, read_picture, shrink_to_height

type QueryPart = str | Path | Picture

_SMALL = 420  # pixels
_FILLS = 0.4, 0.62  # shares of a crop's width and height that its person takes at least
_STORED_ID = re.compile(r"\s*(track|person)\s*:\s*([0-9]{1,18})\s*", re.IGNORECASE)


class SeveralPeopleError(InputError):
    """A photo shows several people, and nobody said which is meant. They are numbered from the left."""

    def __init__(self, label: str, picture: Picture, boxes: Boxes) -> None:
        super().__init__(f"{label}: shows {len(boxes)} people; choose one with --pick")
        self.label, self.picture, self.boxes = label, picture, boxes


@dataclass(frozen=True)
class Query:
    labels: list[str]
    sets: list[tuple[list[Shot], Capture]]  # each stored track, then each picture
    tracks: list[Track]  # the stored ones

    @property
    def shots(self) -> list[Shot]:
        return [shot for shots, _ in self.sets for shot in shots]

    @property
    def people(self) -> set[int]:
        """Stored people whom the query names outright."""
        return {track.person for track in self.tracks if track.person}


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
    is_crop: bool | None = None  # None: tell crops from whole photos by looking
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
                moment = find_moment(self.store, *label.rsplit("@", 1))
                if len(moment.tracks):
                    members += self._track_at(label, moment)
                else:
                    crops.append(self._person_in_photo(label, moment.picture()))
            else:
                crops.append(self._person_in_picture(label, read_picture(Path(label).expanduser())))
        with self.store.read() as db:
            stored_shots = tracks.shots_of(db, (track.id for track in members))
        sets = [(stored_shots[track.id], capture_of(track)) for track in members]
        if crops:
            crops = [shrink_to_height(each, SHOT_HEIGHT) for each in crops]
            for each, vector, facing in zip(crops, *describe_stills(embedder_for(self.store), crops), strict=True):
                shot = Shot(0, float(wholeness(each.shape[1], len(each))), encode_jpeg(each), vector, facing)
                sets.append(([shot], Capture(NO_CAMERA, is_grey(each), len(each))))
        return Query(labels, sets, members)

    def _track_at(self, label: str, moment: VideoMoment) -> list[Track]:
        chosen = self._choose(label, moment.picture, moment.boxes)
        with self.store.read() as db:
            return tracks.of_visit(db, moment.tracks[chosen].id)

    def _choose(self, label: str, picture: Callable[[], Picture], boxes: Boxes) -> int:
        number = 1 if len(boxes) == 1 else self.choose(SeveralPeopleError(label, picture(), boxes))
        if not 1 <= number <= len(boxes):
            raise InputError(f"{label}: has no person {number}; pick one from 1 to {len(boxes)}")
        return number - 1

    @cached_property
    def _detector(self) -> Detector:
        return load_detector(self.detector_name)

    def _person_in_picture(self, label: str, picture: Picture) -> Picture:
        if self.is_crop is not None:
            return picture if self.is_crop else self._person_in_photo(label, picture)
        height, width = picture.shape[:2]
        # No camera takes pictures this narrow or this small, but a screenshot with margins can be either.
        is_small = max(height, width) <= _SMALL
        if not (is_small or height >= 1.5 * width):
            return self._person_in_photo(label, picture)
        try:
            boxes = self._people_in(picture, margin=height // 3)  # a detector expects room around a person
        except ModelUnavailableError:
            boxes = np.empty((0, 4))
        shares = geometry.sizes(boxes) / (width, height)
        if not len(boxes) or (shares > _FILLS).all(axis=1).any():
            if not len(boxes) and not is_small:
                log.warning("%s: the detector finds nobody, so the whole picture is taken as the person", label)
            return picture
        is_tight = is_small and height >= 1.8 * width  # then whoever is found off centre is in the background
        is_central = np.abs(geometry.centres(boxes) / (width, height) - 0.5).max(axis=1) < 0.2
        meant = boxes[(shares[:, 1] > 0.7 * shares[:, 1].max()) & (is_central | (not is_tight))]
        return crop(picture, meant[self._choose(label, lambda: picture, meant)]) if len(meant) else picture

    def _person_in_photo(self, label: str, picture: Picture) -> Picture:
        if not len(boxes := self._people_in(picture)):
            raise InputError(f"{label}: no person found in it; if it is a crop of one, add --crop")
        return crop(picture, boxes[self._choose(label, lambda: picture, boxes)])

    def _people_in(self, picture: Picture, margin: int = 0) -> Boxes:
        """From the left."""
        shown = np.pad(
            brightened(picture, *brightening(picture)), ((margin,) * 2, (margin,) * 2, (0, 0)), constant_values=114
        )
        found = next(self._detector.detect([shown]))
        boxes = geometry.clip(
            found.boxes[found.scores >= self._detector.tuning.confident_score] - margin, *picture.shape[1::-1]
        )
        return boxes[np.argsort(geometry.centres(boxes)[:, 0])]
