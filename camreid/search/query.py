"""From what a user gives as a query to shots of one person."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from camreid.errors import InputError, ModelUnavailableError
from camreid.geometry import boxes as geometry
from camreid.progress import log
from camreid.scoring.shot_sets import Capture
from camreid.scoring.stored import capture_of
from camreid.search.judgements import Judgements
from camreid.search.networks import describe_crop, detect_people
from camreid.search.video_moments import VideoMoment, find_moment
from camreid.store import people, tracks
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.store.typed_boxes import parse_box
from camreid.types import Boxes, Floats, Picture, Shot
from camreid.video.change import brightened, brightening
from camreid.video.pictures import crop, read_picture

if TYPE_CHECKING:
    from camreid.description.parsing import Description

type QueryPart = str | Path | Picture
type Pick = Sequence[int] | Callable[[SeveralPeopleError], int]
type Box = str | Sequence[float]
"""Left, top, width and height in pixels."""

_SMALL, _TINY, _SMALLEST_BOX = 420, 160, 4  # pixels
_FILLS = 0.4, 0.62  # shares of a crop's width and height that its person takes at least
_STORED_ID = re.compile(r"\s*(track|person)\s*:\s*([0-9]{1,18})\s*", re.IGNORECASE)


class SeveralPeopleError(InputError):
    """A photo shows several people, and nobody said which is meant. They are numbered from the left."""

    def __init__(self, label: str, picture: Picture, boxes: Boxes) -> None:
        super().__init__(f"{label}: shows {len(boxes)} people; choose one with --pick or --box")
        self.label, self.picture, self.boxes = label, picture, boxes


@dataclass(frozen=True)
class Query:
    labels: list[str]
    sets: list[tuple[list[Shot], Capture]]  # each stored track, then each picture; none for a description alone
    tracks: list[Track]  # the stored ones, with those that were confirmed
    description: Description | None = None
    judgements: Judgements = field(default_factory=Judgements)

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


def find_people(store: Store, picture: str | Path | Picture, detector: str | None = None) -> list[list[float]]:
    """The left, top, width and height of everyone in a photo, from the left. Any of them serves as a `box`."""
    pixels = picture if isinstance(picture, np.ndarray) else read_picture(Path(picture).expanduser())
    boxes = QueryReader(store, detector_name=detector).people_in(pixels)
    return np.hstack([boxes[:, :2], geometry.sizes(boxes)]).round(1).tolist()


@dataclass
class QueryReader:
    store: Store
    pick: Pick = ()  # the number of the person meant, from 1
    is_crop: bool | None = None  # None: tell crops from whole photos by looking
    detector_name: str | None = None
    box: Box | None = None

    def read(self, query: QueryPart | Sequence[QueryPart], text: str | None, judgements: Judgements) -> Query:
        parts: list[Any] = list(query) if isinstance(query, list | tuple) else [query]
        description = None if text is None else _parse(text)
        self._picks = [] if callable(self.pick) else list(self.pick)
        labels = ["picture" if isinstance(part, np.ndarray) else str(part) for part in parts]
        found = [self._read_part(part, label) for part, label in zip(parts, labels, strict=True)]
        crops = [each for each in found if isinstance(each, np.ndarray)]
        if self.box is not None and len(crops) != 1:
            raise InputError("--box marks a person in one picture, so give exactly one")
        named = (track for each in found if isinstance(each, list) for track in each)
        unique = {track.id: track for track in (*named, *judgements.confirmed)}
        members = [track for track in unique.values() if judgements.by_track.get(track.id) != "rejected"]
        if not (crops or members or description):
            if judgements.case:
                raise InputError(f"{judgements.case} has no confirmed sighting yet, so give a query or a description")
            raise InputError("a search needs a query or a description")
        with self.store.read() as db:
            stored_shots = tracks.shots_of(db, (track.id for track in members))
        sets = [(stored_shots[track.id], capture_of(track)) for track in members]
        sets += [([shot], capture) for shot, capture in (describe_crop(self.store, each) for each in crops)]
        labels += [f"'{text}'"] if description else []
        return Query([*labels, *judgements.labels], sets, members, description, judgements)

    def _read_part(self, part: QueryPart, label: str) -> Picture | list[Track]:
        if isinstance(part, np.ndarray):
            return self._person_in_picture(label, part)
        if named_tracks := stored_tracks(self.store, label):
            return named_tracks
        if "@" not in label or Path(label).exists():
            return self._person_in_picture(label, read_picture(Path(label).expanduser()))
        moment = find_moment(self.store, *label.rsplit("@", 1))
        if self.box is not None:
            return _inside(label, moment.picture(), self.box, moment.stored.source_scale if moment.stored else 1)
        return self._track_at(label, moment) if moment.tracks else self._person_in_photo(label, moment.picture())

    def _track_at(self, label: str, moment: VideoMoment) -> list[Track]:
        chosen = self._choose(label, moment.picture, moment.boxes)
        with self.store.read() as db:
            return tracks.of_visit(db, moment.tracks[chosen].id)

    def _choose(self, label: str, picture: Callable[[], Picture], boxes: Boxes) -> int:
        number = 1
        if len(boxes) > 1 and self._picks:
            number = self._picks.pop(0)
        elif len(boxes) > 1:
            question = SeveralPeopleError(label, picture(), boxes)
            if not callable(self.pick):
                raise question
            number = self.pick(question)
        if not 1 <= number <= len(boxes):
            raise InputError(f"{label}: has no person {number}; pick one from 1 to {len(boxes)}")
        return number - 1

    def _person_in_picture(self, label: str, picture: Picture) -> Picture:
        if self.box is not None:
            return _inside(label, picture, self.box)
        if self.is_crop is not None:
            return picture if self.is_crop else self._person_in_photo(label, picture)
        height, width = picture.shape[:2]
        if 1.9 * width <= height <= _TINY:
            return picture  # it has a person's shape and no room for margins, so the detector need not be loaded
        # No camera takes pictures this narrow or this small, but a screenshot with margins can be either.
        is_small = max(height, width) <= _SMALL
        if not (is_small or height >= 1.5 * width):
            return self._person_in_photo(label, picture)
        try:
            boxes = self.people_in(picture, margin=height // 3)  # a detector expects room around a person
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
        if not len(boxes := self.people_in(picture)):
            raise InputError(f"{label}: no person found in it; if it is a crop of one, add --crop")
        return crop(picture, boxes[self._choose(label, lambda: picture, boxes)])

    def people_in(self, picture: Picture, margin: int = 0) -> Boxes:
        """From the left."""
        shown = np.pad(
            brightened(picture, *brightening(picture)), ((margin,) * 2, (margin,) * 2, (0, 0)), constant_values=114
        )
        boxes = geometry.clip(detect_people(self.store, self.detector_name, shown) - margin, *picture.shape[1::-1])
        return boxes[np.argsort(geometry.centres(boxes)[:, 0])]


def _inside(label: str, picture: Picture, box: Box, source_scale: Floats | float = 1) -> Picture:
    corners = parse_box(box, "--box") / source_scale
    height, width = picture.shape[:2]
    if geometry.sizes(geometry.clip(corners, width, height)).min() < _SMALLEST_BOX:
        raise InputError(f"{label}: that box holds too little of the picture, which is {width}x{height}")
    return crop(picture, corners)


def _parse(text: str) -> Description:
    from camreid.description.parsing import parse_description

    return parse_description(text)
