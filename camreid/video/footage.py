"""From a path to a video that can be read."""

import re
from pathlib import Path

from camreid.errors import InputError
from camreid.files import require_file, sha256_of
from camreid.video.container import VideoFile
from camreid.video.decoding import StreamSource
from camreid.video.pictures import PICTURE_SUFFIXES
from camreid.video.pieces import pieces_among
from camreid.video.readings import Reading, Reframed
from camreid.video.sequence import PictureSequence

type Video = VideoFile | PictureSequence | Reframed

_AS_IT_COMES = Reading()
_CAPTURE = re.compile(r"\d+-capture\.jpg")  # ZoneMinder keeps marked-up copies beside these


def name_order(path: Path) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", str(path).casefold())
    return [int(part) if position % 2 else part for position, part in enumerate(parts)]


def video_name(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def open_video(path: Path, reading: Reading = _AS_IT_COMES) -> Video:
    if re.search(r"[\ud800-\udfff]", str(path.resolve())):
        raise InputError(f"{str(path)!a}: its path is not valid Unicode; rename it")
    pieces = pieces_among(files_in(path)) if path.is_dir() else ()
    is_pictures = path.is_dir() and not pieces
    whole = (
        PictureSequence(path, pictures_in(path))
        if is_pictures
        else VideoFile(StreamSource(path, reading.stream, pieces))
    )
    return Reframed(whole, reading) if reading.rotate or reading.grid != (1, 1) else whole


def parts_of(path: Path) -> list[Path]:
    """The files that hold a video."""
    return [*(pieces_among(files_in(path)) or pictures_in(path))] if path.is_dir() else [path]


def fingerprint(path: Path, first_parts: int | None = None) -> str:
    """The SHA-256 of a video's content, whatever its name."""
    if not path.is_dir():
        require_file(path)
    return sha256_of(*parts_of(path)[:first_parts])


def pictures_in(folder: Path) -> list[Path]:
    for place in (folder, folder / "img1"):
        files = files_in(place) if place.is_dir() else []
        if found := [file for file in files if file.suffix.lower() in PICTURE_SUFFIXES]:
            return [file for file in found if _CAPTURE.fullmatch(file.name)] or found
    return []


def files_in(folder: Path) -> list[Path]:
    return sorted((path for path in folder.iterdir() if path.name[0] != "." and path.is_file()), key=name_order)
