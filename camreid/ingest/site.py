"""The site file: a site's cameras, their videos and their clocks."""

import glob
import tomllib
from dataclasses import dataclass
from datetime import date, datetime
from math import isfinite
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from camreid.errors import InputError
from camreid.files import read_text
from camreid.store.cameras import clean_name
from camreid.video.clock import parse_date, parse_offset, parse_zone
from camreid.video.footage import name_order

MAX_SITE_BYTES = 4 * 2**20


@dataclass(frozen=True)
class Recording:
    """A video, or a folder of them, and what the user says about it."""

    path: Path
    start: datetime | None = None
    fps: float | None = None


@dataclass(frozen=True)
class CameraFootage:
    name: str
    recordings: list[Recording]
    is_named_by_user: bool = True
    start: datetime | None = None  # of the first recording
    fps: float | None = None
    clock_offset: float | None = None


@dataclass(frozen=True)
class Site:
    cameras: list[CameraFootage]
    time_zone: ZoneInfo | None = None


def read_site(path: Path) -> Site:
    text = read_text(path, MAX_SITE_BYTES)
    try:
        table = _table(tomllib.loads(text), {"time_zone", "cameras"})
        zone = parse_zone(str(table["time_zone"])) if "time_zone" in table else None
        listed = table.get("cameras")
        if not isinstance(listed, list) or not listed:
            raise InputError("no cameras; start each with a line [[cameras]]")
        cameras = [_camera(entry, path.parent) for entry in listed]
    except tomllib.TOMLDecodeError as error:
        advice = "; write Windows paths in 'single quotes'" if "\\" in text else ""
        raise InputError(f"{path}: not valid TOML: {error}{advice}") from error
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    names = [camera.name for camera in cameras]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"{path}: the camera {repeated} is listed twice")
    return Site(cameras, zone)


def check_fps(fps: object) -> float | None:
    if fps is None:
        return None
    if isinstance(fps, bool) or not isinstance(fps, int | float) or not 0.001 <= fps <= 10_000:
        raise InputError(f"fps must be a number from 0.001 to 10000, not {fps!r}")
    return float(fps)


def _table(value: Any, known_keys: set[str]) -> dict[str, Any]:
    """A table with its keys in their documented spelling. A misspelt key must not pass unnoticed."""
    if not isinstance(value, dict):
        raise InputError(f"expected a table with the keys {', '.join(sorted(known_keys))}, not {value!r}")

    def stem(key: str) -> str:
        return "".join(filter(str.isalpha, key.casefold())).removesuffix("s")

    spelling = {stem(key): key for key in known_keys}
    table = {}
    for key, item in value.items():
        if stem(key) not in spelling:
            raise InputError(f"unknown key '{key}'; expected one of {', '.join(sorted(known_keys))}")
        if spelling[stem(key)] in table:
            raise InputError(f"the key '{key}' is given twice")
        table[spelling[stem(key)]] = item
    return table


def _camera(entry: Any, folder: Path) -> CameraFootage:
    table = _table(entry, {"name", "videos", "start", "fps", "clock_offset"})
    if "name" not in table:
        raise InputError("a camera has no name")
    name = clean_name(str(table["name"]))
    try:
        listed = table.get("videos", [])
        recordings = [
            r
            for item in (listed if isinstance(listed, list) else [listed])
            for r in _recordings(item, folder)
        ]
        offset = _seconds(table["clock_offset"]) if "clock_offset" in table else 0.0
        return CameraFootage(
            name, recordings, True, _date(table.get("start")), check_fps(table.get("fps")), offset
        )
    except InputError as error:
        raise InputError(f"camera {name}: {error}") from error


def _recordings(item: Any, folder: Path) -> list[Recording]:
    table = _table({"path": item} if isinstance(item, str) else item, {"path", "start", "fps"})
    if not isinstance(table.get("path"), str) or not table["path"].strip():
        raise InputError("a video has no path")
    typed = Path(table["path"].strip().replace("\\", "/")).expanduser()
    paths = [folder / typed]
    if not paths[0].exists():
        found = glob.glob(str(typed), root_dir=folder, recursive=True)  # noqa: PTH207 (patterns may be absolute)
        paths = sorted((folder / each for each in found), key=name_order) or paths
    start, fps = _date(table.get("start")), check_fps(table.get("fps"))
    return [Recording(path, start if path is paths[0] else None, fps) for path in paths]


def _date(value: Any) -> datetime | None:
    if value is None or isinstance(value, datetime):
        return value
    return parse_date(value.isoformat() if isinstance(value, date) else str(value))


def _seconds(value: Any) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value):
        return float(value)
    text = str(value).strip()
    size = parse_offset(text.removeprefix("-"))
    if size is None:
        raise InputError(f'clock_offset must be seconds, or text such as "-00:02:30", not {value!r}')
    return -size if text.startswith("-") else size
