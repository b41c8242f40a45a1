"""Finding the videos under a folder, and accounting for everything else there."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from camreid.video.container import is_video
from camreid.video.footage import name_order, pictures_in
from camreid.video.pictures import PICTURE_SUFFIXES
from camreid.video.pieces import pieces_among
from camreid.video.sequence import SEQUENCE_INFO

VIDEO_SUFFIXES = {
    *(".mp4", ".m4v", ".mov", ".3gp", ".mkv", ".webm", ".avi", ".asf", ".wmv", ".flv", ".ogv", ".mxf"),
    *(".ts", ".mts", ".m2ts", ".mpg", ".mpeg", ".ps", ".vob", ".dav"),
    *(".h264", ".264", ".h265", ".265", ".hevc", ".mjpeg", ".mjpg"),
}
_NOTES = {".txt", ".csv", ".xml", ".json", ".ini", ".toml", ".yml", ".yaml", ".md", ".log", ".db", ".m3u8", ".idx"}
_UNFINISHED = {".part", ".tmp", ".crdownload"}
_SYSTEM_FOLDERS = {"$recycle.bin", "system volume information", "lost+found", "@eadir", "__macosx"}
_FEWEST_FRAMES = 5


@dataclass
class Contents:
    videos: list[Path] = field(default_factory=list)  # in name order; a folder of pictures or of segments is one
    left_out: dict[Path, str] = field(default_factory=dict)  # and why
    unreadable: dict[Path, str] = field(default_factory=dict)


def find_videos(path: Path) -> Contents:
    if path.name == "img1" and (path.parent / SEQUENCE_INFO).exists():
        return Contents([path.parent])
    found, waiting, visited = Contents(), [path] if path.is_dir() else [], set[Path]()
    while waiting:
        folder = waiting.pop()
        if folder.resolve() not in visited:
            visited.add(folder.resolve())
            # Links come last, so that a folder that is reached twice goes by its own name.
            waiting = sorted(
                [*waiting, *_take_in(folder, folder == path, found)], key=lambda each: not each.is_symlink()
            )
    found.videos = sorted(found.videos or [path] * (not found.unreadable), key=name_order)
    return found


def _take_in(folder: Path, is_given: bool, found: Contents) -> list[Path]:
    """Sort one folder's own entries into `found`, and return its subfolders."""
    try:
        entries = sorted(folder.iterdir(), key=name_order)
        hidden = [each for each in entries if each.name[0] == "." or each.name.casefold() in _SYSTEM_FOLDERS]
        visible = [each for each in entries if each not in hidden]
        files, folders = ([each for each in visible if is_kind(each)] for is_kind in (Path.is_file, Path.is_dir))
    except OSError as error:
        found.unreadable[folder] = error.strerror or "cannot be read"
        return []
    for each in hidden:
        if (each.is_dir() or each.suffix.lower() in VIDEO_SUFFIXES) and not each.name.startswith("._"):
            found.left_out[each] = "it is hidden"
    for each in set(visible) - {*files, *folders}:
        found.unreadable[each] = "a link to nothing; is its disk mounted?" if each.is_symlink() else "not a plain file"
    if (folder / SEQUENCE_INFO).exists():
        found.videos.append(folder)
        return []
    pieces, before = set(pieces_among(files)), len(found.videos)
    found.videos += [folder] * bool(pieces)
    for file in (each for each in files if each not in pieces and each.suffix.lower() not in PICTURE_SUFFIXES | _NOTES):
        if file.suffix.lower() in _UNFINISHED:
            found.left_out[file] = "it is still being copied"
        elif file.suffix.lower() in VIDEO_SUFFIXES or (file.suffix.lower() != ".gif" and is_video(file)):
            found.videos.append(file)
        else:
            found.left_out[file] = "not a video that can be read"
    if any(each.suffix.lower() in PICTURE_SUFFIXES for each in files):
        pictures, has_videos = pictures_in(folder), len(found.videos) > before
        if not has_videos and ((is_given and not folders) or _is_series(pictures)):
            found.videos.append(folder)
        else:
            cause = "lie beside videos" if has_videos else "are not a numbered series"
            found.left_out[folder / "*"] = f"its {len(pictures)} pictures {cause}"
    return folders


def _is_series(pictures: list[Path]) -> bool:
    shapes = Counter(re.sub(r"\d+", "#", each.name) for each in pictures if "[" not in each.name)  # Dahua's snapshots
    return max(shapes.values(), default=0) >= max(_FEWEST_FRAMES, 0.8 * len(pictures))
