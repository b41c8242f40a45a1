"""Reading another tracker's table of crops."""

import hashlib
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import time, tzinfo
from functools import cache
from pathlib import Path

import numpy as np

from camreid.errors import InputError
from camreid.files import require_file, sha256_of
from camreid.geometry import boxes as geometry
from camreid.store.cameras import clean_name
from camreid.tables import BOX_COLUMNS, Row, parse_number, read_table
from camreid.types import Picture
from camreid.video.clock import parse_date, parse_offset, to_timestamp
from camreid.video.pictures import crop, read_picture

_COLUMNS = "file", "camera", "time", "track"
_UNIX_TIMES = 1e9, 1e10  # seconds; no recording has run for the 31 years that the first would take
_PICTURES_SAMPLED = 20  # of a camera, to tell whole frames from crops


@dataclass(frozen=True, slots=True)
class CropRow:
    row: Row
    file: Path
    dated: bool
    time: float
    box: tuple[float, float, float, float] | None  # in the camera's frame
    digest: bytes  # equal for the same row in any file, anywhere
    is_whole_frame: bool = False

    def whole_picture(self) -> Picture:
        try:
            return read_picture(self.file)
        except InputError as error:
            raise self.row.error(error) from error

    def picture(self) -> Picture:
        whole = self.whole_picture()
        return crop(whole, np.array(self.box)) if self.is_whole_frame and self.box else whole


type CropTracks = dict[str, dict[str, list[CropRow]]]
"""By camera and then by track name, each in time order."""


def read_crop_table(path: Path, zone: tzinfo | None) -> CropTracks:
    table = read_table(path)
    table.require(_COLUMNS)
    if set(BOX_COLUMNS[:2]) & set(table.columns):
        table.require(_COLUMNS + BOX_COLUMNS)
    if not table.rows:
        raise InputError(f"{path}: has a header and no rows")
    content_of, by_camera = cache(sha256_of), defaultdict[str, dict[bytes, CropRow]](dict)
    for row in table.rows:
        file, camera, typed_time, track = map(row.text, _COLUMNS)
        box = row.box() if any(row.cells.get(name) for name in BOX_COLUMNS[:2]) else None
        try:
            camera, picture, (dated, seconds) = clean_name(camera), _locate(file, path.parent), _time(typed_time, zone)
            if "\0" in track:
                raise InputError("a track's name cannot hold a NUL character")
            identity = ascii((camera, track, round(seconds, 3), box, content_of(picture)))
        except InputError as error:
            raise row.error(error) from error
        except OSError as error:
            raise row.error(f"{file}: {error.strerror}") from error
        first = next(iter(by_camera[camera].values()), None)
        if first and first.dated != dated:
            raise row.error(f"camera {camera} has both dates and seconds for its times; see row {first.row.line}")
        digest = hashlib.sha256(identity.encode()).digest()[:16]
        by_camera[camera].setdefault(digest, CropRow(row, picture, dated, seconds, box, digest))
    return {camera: _tracks(list(rows.values())) for camera, rows in by_camera.items()}


def _locate(name: str, folder: Path) -> Path:
    spellings = (unicodedata.normalize(form, name).replace("\\", "/") for form in ("NFC", "NFD"))
    path = next((folder / each for each in (name, *spellings) if (folder / each).exists()), folder / name)
    require_file(path)
    return path


def _time(text: str, zone: tzinfo | None) -> tuple[bool, float]:
    """Whether it is a date, and its seconds."""
    seconds = parse_number(text)
    seconds = parse_offset(text) if seconds is None else seconds
    if seconds is None:
        moment = parse_date(text, time.max)
        if moment.time() == time.max:
            raise InputError(f"'{text}' has no time of day")
        return True, to_timestamp(moment, zone)
    if not 0 <= seconds < _UNIX_TIMES[1]:
        raise InputError(f"'{text}' is not a time in seconds" + "; is it in milliseconds?" * (seconds > 0))
    return seconds >= _UNIX_TIMES[0], seconds


def _tracks(rows: list[CropRow]) -> dict[str, list[CropRow]]:
    tracks, are_frames = defaultdict(list), _are_whole_frames(rows)
    for each in sorted(rows, key=lambda each: (each.time, each.digest)):
        tracks[each.row.text("track")].append(replace(each, is_whole_frame=are_frames))
    return dict(tracks)


def _are_whole_frames(rows: list[CropRow]) -> bool:
    """A frame holds its box and is far larger. A crop's box says where it came from, and seldom fits in it."""
    boxed = [each for each in rows if each.box]
    holds_box = []
    for each in boxed[:: 1 + len(boxed) // _PICTURES_SAMPLED]:
        height, width = each.whole_picture().shape[:2]
        box = np.array([each.box])
        inside = geometry.intersections(box, np.array([[0, 0, width, height]])).item()
        holds_box.append(0.7 * geometry.areas(box).item() < inside < 0.6 * width * height)
    return sum(holds_box) > 0.7 * len(holds_box)
