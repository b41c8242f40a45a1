"""What recorders say in the names of their files and folders: when, and which camera."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from pathlib import Path

_MONTHS = "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"
_MONTH_NAME = rf"(?:{'|'.join(_MONTHS)})[a-z]*"
_DATES = (
    r"(?P<year>20\d\d)[-_./]?(?P<month>[01]\d)[-_./]?(?P<day>[0-3]\d)",
    r"(?P<year>20\d\d)[-_.](?P<month>\d\d?)[-_.](?P<day>\d\d?)(?!\d)",
    r"(?P<first>\d\d?)[-_.](?P<second>\d\d?)[-_.](?P<year>20\d\d)",
    r"(?P<first>[0-3]\d)(?P<second>[0-3]\d)(?P<year>20\d\d)(?!\d)",
    rf"(?P<day>\d\d?)[-_ .]?(?P<name>{_MONTH_NAME})[-_ .]?(?P<year>20\d\d)",
    rf"(?P<name>{_MONTH_NAME})[-_ .](?P<day>\d\d?),?[-_ .](?P<year>20\d\d)",
)
_TIMES = (
    r"(?P<hour>\d\d?)[-_.:h ](?P<minute>\d\d)[-_.:m ](?P<seconds>\d\d)s?(?:[-_.](?P<fraction>\d{6}|\d{3})(?![\d:]))?",
    r"(?P<hour>[0-2]\d)(?P<minute>[0-5]\d)(?P<seconds>[0-5]\d)(?:\.(?P<fraction>\d{3,6})|\d{3})?",
    r"(?P<hour>\d\d?)[.:h](?P<minute>\d\d)(?=\W?[ap]m|[^.:\dm]|\.[a-z])",
)
_BETWEEN = r"(?P<between>[-_ T.]|[ _]at[ _]|,[ _]?| - |__)?"
_HALF = r"(?:[\s_-]?(?P<half>[ap])\.?m(?![a-z]))?"
_OFFSET = r"(?P<sign>[-+])(?P<hours>[01]?\d)(?:[:_]?(?P<minutes>00|30|45))?(?![.:_-]?\d\d)"
_NAMED_ZONE = re.compile(rf"[\s_(-]*(?:UTC|GMT|Z)(?![a-z])(?:{_OFFSET})?", re.IGNORECASE)
_BARE_ZONE = re.compile(_OFFSET)
_MOMENTS = [re.compile(rf"(?<!\d){day}{_BETWEEN}{at}(?!\d){_HALF}", re.IGNORECASE) for day in _DATES for at in _TIMES]
_UNIX = re.compile(r"(?<![\dA-Za-z])(1\d{9})(\d{3}|\.\d{1,6})?(?![\dA-Za-z])")
_EARLIEST_UNIX = 1.42e9  # 2015; a smaller number is more likely a counter

_DAY = r"/(20\d\d)[-_./]?([01]\d)[-_./]?([0-3]\d)"
_FRIGATE = re.compile(rf"{_DAY}/(\d\d)/(?P<camera>[^/]+)/(\d\d)\.(\d\d)\.mp4$")
_TIME_UNDER_DAY = re.compile(
    rf"{_DAY}/(?:[^/]+/){{0,4}}([0-2]\d)[-_.:h]?([0-5]\d)[-_.:m]?([0-5]\d)(?!-video)[-.\[_][^/]*$"
)
_DAHUA = re.compile(r"/(?P<camera>[^/]+)/20\d\d-\d\d-\d\d/(?P<channel>\d{3})/dav/")
_ZONEMINDER_DEEP = re.compile(
    r"/(?P<camera>\d+)/(\d\d)/([01]\d)/([0-3]\d)/([0-2]\d)/([0-5]\d)/([0-5]\d)(?:/\d+-video\.\w+)?$"
)
_ZONEMINDER = re.compile(
    r"/(?P<camera>\d+)/(?:20\d\d-\d\d-\d\d/(?P<event>\d+)|(?P<flat>\d+)(?=/))(?:/\d+-video\.\w+)?$"
)
_MEDIAMTX = re.compile(r"/(?P<camera>[^/]+)/20\d\d-\d\d-\d\d_\d\d-\d\d-\d\d-\d{6}\.(?:mp4|ts)$")
_UNIFI = re.compile(r"/(?P<camera>[^/]+?)(?: -)? \d\d?-\d\d?-20\d\d, \d\d?\.\d\d\.\d\d[^/]*$")
_CHANNEL = re.compile(r"(?<![a-z])(?:ch|chn|channel|cam|camera)[-_ ]?\d{1,3}(?!\d)|^[AD]\d\d?(?=_)", re.IGNORECASE)
# Reolink's own names tell the stream and a version, and Dahua's add the stream.
_NOT_A_CAMERA = re.compile(r"(?:Mp4Record_[\d-]+_)?Rec[MS]\d\w_(?:DST)?|_(?:main|sub|extra\d?)_?$")


@dataclass(frozen=True)
class Named:
    moments: tuple[datetime, ...] = ()  # two where a date could be day-first or month-first
    is_bare_number: bool = False  # read as Unix time, which a serial number can pass for
    label: str = ""  # what stands before the time


def time_in_name(path: Path) -> Named:
    for stated in sorted(filter(None, (each.search(path.name) for each in _MOMENTS)), key=re.Match.start):
        zone = UTC if path.name.startswith("PXL_") else _zone(stated)  # Pixel phones name files in UTC
        if moments := tuple(_moments(stated, zone)):
            return Named(moments, label=_label(path.name[: stated.start()]))
    whole = path.absolute().as_posix()
    for pattern, zone, century in ((_FRIGATE, UTC, 0), (_TIME_UNDER_DAY, None, 0), (_ZONEMINDER_DEEP, None, 2000)):
        if (found := pattern.search(whole)) and path.stem != path.parent.name:
            camera = found.re.groupindex.get("camera")
            year, month, day, hour, minute, second = (int(v) for n, v in enumerate(found.groups(), 1) if n != camera)
            with suppress(ValueError):
                return Named((datetime(century + year, month, day, hour, minute, second, tzinfo=zone),))
    if (found := _UNIX.search(path.name)) and _EARLIEST_UNIX < int(found[1]) < time.time() + 86400:
        seconds = float(f"{found[1]}.{(found[2] or '0').lstrip('.')}")
        return Named((datetime.fromtimestamp(seconds, UTC),), True, _label(path.name[: found.start()]))
    return Named()


def camera_in_layout(path: Path) -> tuple[str, bool] | None:
    """The camera, where a recorder's layout or a channel's number tells it, and whether a person chose that name."""
    whole = path.absolute().as_posix()
    if found := _FRIGATE.search(whole) or _MEDIAMTX.search(whole) or _UNIFI.search(whole):
        return found["camera"], True
    if found := _DAHUA.search(whole):
        return f"{found['camera']}-{found['channel']}", False
    if found := _ZONEMINDER_DEEP.search(whole) or _ZONEMINDER.search(whole):
        return f"monitor-{found['camera']}", False
    label = time_in_name(path).label
    if found := _CHANNEL.search(label):
        return label[: found.end()], False
    found = _CHANNEL.search(path.stem)
    return (found[0], False) if found else None


def _label(text: str) -> str:
    return _NOT_A_CAMERA.sub("", text).strip(" -_.,([")


def _moments(found: re.Match[str], zone: tzinfo | None) -> list[datetime]:
    parts = found.groupdict()
    if parts.get("name"):
        dates = {(_MONTHS.index(parts["name"][:3].lower()) + 1, int(parts["day"]))}
    elif "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        is_unifi = parts["between"] == ", " and "-" in found[0][:3]  # which always puts the month first
        dates = {(first, second)} if is_unifi and first <= 12 else {(first, second), (second, first)}
    else:
        dates = {(int(parts["month"]), int(parts["day"]))}
    hour, microsecond = int(parts["hour"]), int((parts.get("fraction") or "").ljust(6, "0"))
    if parts["half"] and hour <= 12:
        hour = hour % 12 + 12 * (parts["half"].lower() == "p")
    moments, clock = [], (hour, int(parts["minute"]), int(parts.get("seconds") or 0), microsecond)
    for month, day in sorted(dates):
        with suppress(ValueError):  # a serial number that only looks like a date
            moments.append(datetime(int(parts["year"]), month, day, *clock, zone))
    return moments


def _zone(moment: re.Match[str]) -> tzinfo | None:
    found = _NAMED_ZONE.match(moment.string, moment.end())
    if not found and (found := _BARE_ZONE.match(moment.string, moment.end())):
        # After a dash there is more often an end time or a counter, unless the name follows ISO 8601.
        is_spaced = not moment[0][-6:].isdigit()
        is_plain = moment["between"] == "T" or (is_spaced and found[0][1:].isdigit() and int(found[0]))
        if not found["minutes"] or not (found["sign"] == "+" or is_plain):
            return None
    if not found or not found["sign"] or int(found["hours"]) > 14:
        return UTC if found and not found["sign"] else None
    return timezone(int(f"{found['sign']}1") * timedelta(hours=int(found["hours"]), minutes=int(found["minutes"] or 0)))
