"""When a recording began, from its name and its tags."""

import re
from datetime import UTC, datetime, tzinfo
from pathlib import Path

from camreid.errors import InputError
from camreid.progress import log

_DATE = r"(?<!\d)(20\d\d)[-_./]?([01]\d)[-_./]?([0-3]\d)"
_TIME = r"([0-2]\d)[-_.:h]?([0-5]\d)[-_.:m]?([0-5]\d)"
_IN_NAME = re.compile(rf"{_DATE}(?:[-_ T.]|[ _]at[ _])?{_TIME}(?:\d{{3}})?(?!\d)(Z\b)?")
_IN_FOLDERS = re.compile(rf"/{_DATE}/(?:[^/]+/){{0,4}}{_TIME}[-.\[_][^/]*$")  # Dahua: DATE/001/dav/09/09.30.00-…
_AGREEMENT = 120  # seconds
_WRITING_DELAY = 600  # seconds after its end within which a recorder closes a file


def recording_start(path: Path, tagged: datetime | None, duration: float, zone: tzinfo | None) -> float | None:
    """Seconds since 1970, if anything says. A recorder's name outranks a tag, which an export rewrites."""
    by_tag = None if tagged is None else _timestamp(tagged, path, duration, zone, None)
    named = _time_in_name(path)
    if named is None:
        return by_tag
    by_name = _timestamp(named, path, duration, zone, by_tag)
    if by_tag is None or abs(by_name - by_tag) <= duration + _AGREEMENT:
        return by_name
    # With no zone given, a name that is whole quarter-hours off was written in some other zone.
    difference = abs(by_name - by_tag)
    tag_wins = zone is None and difference < 15 * 3600 and abs((difference + 450) % 900 - 450) <= 5
    chosen = "tag" if tag_wins else "name"
    log.warning(
        "%s: its name says %s and its tag %s; taking the %s, which --start corrects", path, named, tagged, chosen
    )
    return by_tag if tag_wins else by_name


def _time_in_name(path: Path) -> datetime | None:
    found = _IN_NAME.search(path.name) or _IN_FOLDERS.search(path.absolute().as_posix())
    if not found:
        return None
    is_utc = found[0].endswith("Z") or path.name.startswith("PXL_")  # Pixel phones name files in UTC
    year, month, day, hour, minute, second = map(int, found.groups()[:6])
    try:
        return datetime(year, month, day, hour, minute, second, tzinfo=UTC if is_utc else None)
    except ValueError:
        return None  # a serial number that only looks like a date


def _timestamp(moment: datetime, path: Path, duration: float, zone: tzinfo | None, by_tag: float | None) -> float:
    readings = {moment.replace(tzinfo=moment.tzinfo or zone, fold=fold).timestamp() for fold in (0, 1)}
    if len(readings) > 1:  # the hour that the end of daylight saving repeats
        written = path.stat().st_mtime
        by_file = {each for each in readings if -_AGREEMENT <= written - each - duration <= _WRITING_DELAY}
        readings = {each for each in readings if by_tag and abs(each - by_tag) <= _AGREEMENT} or by_file
    if len(readings) != 1:
        raise InputError(f"{path}: {moment} falls in a change of daylight saving; give --start with its UTC offset")
    return readings.pop()
