"""The site file: a site's cameras, their videos and their clocks."""

import glob
import re
import tomllib
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from math import isfinite
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from camreid.errors import InputError, without_secrets
from camreid.files import read_text
from camreid.geometry.calibration.readers import read_calibration
from camreid.geometry.calibration.stated import StatedCalibration, with_options
from camreid.site.named_zones import Points, parse_shape
from camreid.site.zones import parse_zones
from camreid.store.names import clean_name, new_name
from camreid.types import Boxes
from camreid.video.certificates import Trust, parse_fingerprint
from camreid.video.clock import parse_date, parse_offset, parse_zone
from camreid.video.footage import name_order
from camreid.video.readings import parse_grid, parse_rotation

MAX_SITE_BYTES = 4 * 2**20
_ABOUT_CALIBRATION = {"unit", "made_for", "maps", "ground"}


@dataclass(frozen=True)
class Recording:
    """A video, or a folder of them, and what the user says about it."""

    path: Path
    start: datetime | None = None
    fps: float | None = None
    pattern: str | None = None  # under `path`

    def paths(self) -> list[Path]:
        """Looked up each time, since a watched pattern's files come and go."""
        if self.pattern is None:
            return [self.path]
        found = glob.glob(self.pattern, root_dir=self.path, recursive=True)  # noqa: PTH207 (patterns may be absolute)
        return sorted((self.path / each for each in found), key=name_order) or [self.path / self.pattern]


@dataclass(frozen=True)
class CameraFootage:
    name: str
    recordings: list[Recording]
    is_named_by_user: bool = True
    start: datetime | None = None  # of the first recording
    fps: float | None = None
    clock_offset: float | None = None
    calibration: StatedCalibration | None = None
    ground: str | None = None
    stream: str | None = field(default=None, repr=False)
    ignore: Boxes | None = None
    rotate: int | None = None
    grid: tuple[int, int] | None = None
    trust: Trust = field(default_factory=Trust)
    zones: dict[str, Points] = field(default_factory=dict)


@dataclass(frozen=True)
class Site:
    cameras: list[CameraFootage]
    time_zone: ZoneInfo | None = None
    travel_times: dict[tuple[str, str], float] = field(default_factory=dict)


def read_site(path: Path) -> Site:
    text = read_text(path, MAX_SITE_BYTES)
    try:
        table = _table(tomllib.loads(text), {"time_zone", "cameras", "travel"})
        zone = parse_zone(str(table["time_zone"])) if "time_zone" in table else None
        listed = table.get("cameras")
        if not isinstance(listed, list) or not listed:
            raise InputError("no cameras; start each with a line [[cameras]]")
        cameras = [_camera(entry, path.parent) for entry in listed]
        travel = dict(_travel(entry, cameras) for entry in _as_list(table.get("travel", [])))
    except tomllib.TOMLDecodeError as error:
        advice = "; write Windows paths in 'single quotes'" if "\\" in text else ""
        raise InputError(f"{path}: not valid TOML: {error}{advice}") from error
    except RecursionError:
        raise InputError(f"{path}: not a site file; its brackets nest too deeply") from None
    except InputError as error:
        raise InputError(f"{path}: {without_secrets(str(error))}") from None
    names = [camera.name for camera in cameras]
    if repeated := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"{path}: the camera {repeated} is listed twice")
    return Site(cameras, zone, travel)


def check_fps(fps: object) -> float | None:
    if fps is None:
        return None
    if isinstance(fps, str) and re.fullmatch(r"\s*[0-9]+(\.[0-9]+)?\s*", fps):
        fps = float(fps)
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
    table = _table(
        entry,
        {"name", "videos", "start", "fps", "clock_offset", "stream", "ignore", "calibration", *_ABOUT_CALIBRATION}
        | {"rotate", "grid", "ca_file", "fingerprint", "zones"},
    )
    if "name" not in table:
        raise InputError("a camera has no name")
    name = clean_name(str(table["name"]))
    try:
        recordings = [_recording(item, folder) for item in _as_list(table.get("videos", []))]
        offset = parse_seconds(table.get("clock_offset", 0), "clock_offset")
        camera = CameraFootage(name, recordings, True, _date(table.get("start")), check_fps(table.get("fps")), offset)
        trust = Trust(
            folder / _path(table["ca_file"]) if "ca_file" in table else None,
            parse_fingerprint(table.get("fingerprint")),
        )
        camera = replace(
            camera, rotate=parse_rotation(table.get("rotate")), grid=parse_grid(table.get("grid")), trust=trust
        )
        if "stream" in table:
            camera = replace(camera, stream=str(table["stream"]).strip())
        if "ignore" in table:
            camera = replace(camera, ignore=parse_zones(_as_list(table["ignore"])))
        camera = replace(camera, zones=_zones(table.get("zones", [])))
        if "calibration" not in table:
            if stray := sorted(table.keys() & _ABOUT_CALIBRATION):
                raise InputError(f"'{stray[0]}' describes a calibration, and there is none")
            return camera
        stated = read_calibration([folder / _path(file) for file in _as_list(table["calibration"])], name)
        stated = with_options(stated, table.get("unit"), table.get("made_for"), table.get("maps"))
        return replace(camera, calibration=stated, ground=str(table["ground"]) if "ground" in table else None)
    except InputError as error:
        raise InputError(f"camera {name}: {error}") from error


def _zones(listed: Any) -> dict[str, Points]:
    zones: dict[str, Points] = {}
    for table in (_table(entry, {"name", "points", "box"}) for entry in _as_list(listed)):
        if "name" not in table:
            raise InputError("a zone has no name")
        name = new_name(str(table["name"]), "zone")
        if name.casefold() in map(str.casefold, zones):
            raise InputError(f"the zone {name} is listed twice")
        zones[name] = parse_shape(table.get("points", ()), table.get("box"))
    return zones


def _travel(entry: Any, cameras: list[CameraFootage]) -> tuple[tuple[str, str], float]:
    table = _table(entry, {"between", "seconds"})
    names = [clean_name(str(name)) for name in _as_list(table.get("between", []))]
    if len(set(names)) != 2 or len(names) != 2 or not set(names) <= {camera.name for camera in cameras}:
        raise InputError(f"a travel time must be between two of this file's cameras, not {names}")
    return (names[0], names[1]), abs(parse_seconds(table.get("seconds"), "a travel time"))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _path(value: Any) -> Path:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"expected a path in quotes, not {value!r}")
    return Path(value.strip().replace("\\", "/")).expanduser()


def _recording(item: Any, folder: Path) -> Recording:
    table = _table({"path": item} if isinstance(item, str) else item, {"path", "start", "fps"})
    typed, start, fps = _path(table.get("path")), _date(table.get("start")), check_fps(table.get("fps"))
    is_pattern = not (folder / typed).exists() and re.search(r"[*?\[]", str(typed))
    return Recording(folder, start, fps, str(typed)) if is_pattern else Recording(folder / typed, start, fps)


def _date(value: Any) -> datetime | None:
    if value is None or isinstance(value, datetime):
        return value
    return parse_date(value.isoformat() if isinstance(value, date) else str(value))


def parse_seconds(value: Any, meaning: str) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value):
        return float(value)
    text = str(value).strip()
    size = parse_offset(text.removeprefix("-"))
    if size is None:
        raise InputError(f'{meaning} must be seconds, or text such as "-00:02:30", not {value!r}')
    return -size if text.startswith("-") else size
