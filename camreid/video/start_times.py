"""When a recording began, from its name and its tags."""

from datetime import UTC, datetime, tzinfo
from pathlib import Path

from camreid.errors import InputError
from camreid.progress import log
from camreid.video.footage import parts_of
from camreid.video.names import time_in_name

_AGREEMENT = 120  # seconds
_WRITING_DELAY = 600  # seconds after its end within which a recorder closes a file


def recording_start(
    path: Path, tagged: datetime | None, duration: float, zone: tzinfo | None, is_quiet: bool = False
) -> float | None:
    """Seconds since 1970, if anything says. A recorder's name outranks a tag, which an export rewrites."""
    by_tag = None if tagged is None else _timestamp(tagged, path, duration, zone, None)
    name, warn = time_in_name(path), log.debug if is_quiet else log.warning
    if not name.moments and path.is_dir():  # its first picture or segment may tell
        name = next((each for part in parts_of(path)[:2] if (each := time_in_name(Path(part.name))).moments), name)
    readings = {moment: _timestamp(moment, path, duration, zone, by_tag) for moment in name.moments}
    if len(readings) > 1:
        readings = {moment: at for moment, at in readings.items() if _was_written_then(path, at, duration)}
        if len(readings) != 1 and by_tag is None:
            warn("%s: its date could be day-first or month-first, so it is undated; --start dates it", path)
    if len(readings) != 1:
        return by_tag
    [(named, by_name)] = readings.items()
    if by_tag is None or abs(by_name - by_tag) <= duration + _AGREEMENT:
        return by_name
    # A name that is whole quarter-hours off was written in some other zone: any, if the site names none, or else UTC.
    difference = abs(by_name - by_tag)
    is_in_utc = abs(named.replace(tzinfo=UTC).timestamp() - by_tag) <= _AGREEMENT
    is_elsewhere = is_in_utc or (zone is None and difference < 15 * 3600 and abs((difference + 450) % 900 - 450) <= 5)
    tag_wins = name.is_bare_number or (
        is_elsewhere and not named.tzinfo and not _was_written_then(path, by_name, duration)
    )
    chosen = "tag" if tag_wins else "name"
    warn("%s: its name says %s and its tag %s; taking the %s, which --start corrects", path, named, tagged, chosen)
    return by_tag if tag_wins else by_name


def _was_written_then(path: Path, start: float, duration: float) -> bool:
    return path.exists() and -_AGREEMENT <= path.stat().st_mtime - start - duration <= _WRITING_DELAY


def _timestamp(moment: datetime, path: Path, duration: float, zone: tzinfo | None, by_tag: float | None) -> float:
    readings = {moment.replace(tzinfo=moment.tzinfo or zone, fold=fold).timestamp() for fold in (0, 1)}
    if len(readings) > 1:  # the hour that the end of daylight saving repeats
        by_file = {each for each in readings if _was_written_then(path, each, duration)}
        readings = {each for each in readings if by_tag and abs(each - by_tag) <= _AGREEMENT} or by_file
    if len(readings) != 1:
        raise InputError(f"{path}: {moment} falls in a change of daylight saving; give --start with its UTC offset")
    return readings.pop()
