"""From the paths that users give to videos that can be read."""

import re
from pathlib import Path

from camreid.errors import InputError
from camreid.files import require_file, sha256_of
from camreid.video.container import VideoFile, is_video
from camreid.video.pictures import PICTURE_SUFFIXES
from camreid.video.sequence import SEQUENCE_INFO, PictureSequence

type Video = VideoFile | PictureSequence

VIDEO_SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".3gp", ".mkv", ".webm", ".avi", ".asf", ".wmv", ".flv", ".ogv", ".mxf"),
    *(".ts", ".mts", ".m2ts", ".mpg", ".mpeg", ".ps", ".vob", ".dav"),
    *(".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg"),
}
_COMPANION_SUFFIXES = {".txt", ".csv", ".xml", ".json", ".ini", ".toml", ".log", ".db", ".gif", ".part", ".tmp"}


def name_order(path: Path) -> list[str | int]:
    """A sort key that puts 2 before 10."""
    parts = re.split(r"([0-9]+)", str(path).casefold())
    return [int(part) if position % 2 else part for position, part in enumerate(parts)]


def find_videos(path: Path) -> list[Path]:
    """The videos at `path`, in name order. A folder of pictures is one video."""
    if not path.is_dir() or (path / SEQUENCE_INFO).exists():
        return [path]
    if path.name == "img1" and (path.parent / SEQUENCE_INFO).exists():
        return [path.parent]
    found = [file for file in _files(path, "**/*") if file.suffix.lower() in VIDEO_SUFFIXES or _is_misnamed_video(file)]
    return found or [path]


def video_name(path: Path) -> str:
    return path.resolve().name if path.is_dir() else path.stem


def open_video(path: Path) -> Video:
    if re.search(r"[\ud800-\udfff]", str(path.resolve())):
        raise InputError(f"{str(path)!a}: its path is not valid Unicode; rename it")
    return PictureSequence(path, _pictures(path)) if path.is_dir() else VideoFile(path)


def fingerprint(path: Path) -> str:
    """The SHA-256 of a video's content, whatever its name."""
    if path.is_dir():
        return sha256_of(*_pictures(path))
    require_file(path)
    return sha256_of(path)


def _is_misnamed_video(path: Path) -> bool:
    return path.suffix.lower() not in PICTURE_SUFFIXES | _COMPANION_SUFFIXES and is_video(path)


def _pictures(folder: Path) -> list[Path]:
    for pattern in ("*", "img1/*"):
        if found := [file for file in _files(folder, pattern) if file.suffix.lower() in PICTURE_SUFFIXES]:
            return found
    return []


def _files(folder: Path, pattern: str) -> list[Path]:
    found = (path for path in folder.glob(pattern) if path.is_file())
    visible = (path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    return sorted(visible, key=name_order)
