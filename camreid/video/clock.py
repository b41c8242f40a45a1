"""Dates, offsets and time zones, as users type and read them."""

import re
import warnings
from contextlib import suppress
from datetime import datetime, time, tzinfo
from zoneinfo import ZoneInfo, available_timezones

from camreid.errors import InputError

_OFFSET = re.compile(r"\+?(?:(?:(\d+):)?(\d+):)?(\d{1,7}(?:\.\d+)?)\s*s?")


def parse_offset(text: str) -> float | None:
    """Seconds in `SS`, `MM:SS` or `HH:MM:SS`, each with an optional fraction. None for anything else."""
    found = _OFFSET.fullmatch(text.strip())
    if not found:
        return None
    hours, minutes, seconds = (float(part or 0) for part in found.groups())
    return 3600 * hours + 60 * minutes + seconds


def format_offset(seconds: float) -> str:
    minutes, milliseconds = divmod(round(abs(seconds) * 1000), 60_000)
    sign = "-" if seconds <= -0.0005 else ""
    return f"{sign}{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"


def parse_date(text: str, time_if_absent: time = time.min) -> datetime:
    """A full date in any spelling that can be read in only one way."""
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:", text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)  # a table has thousands, and this is a hundred times as fast
    from dateutil import parser

    # dateutil reads "UTC+1" the POSIX way, as an hour behind; people mean an hour ahead.
    text = re.sub(r"(?i)(UTC|GMT)(?=[+-])", "", text.strip())
    year_first = re.match(r"\d{4}(\D|\d{4})", text) is not None

    def read(year: int, month_and_day: int, day_first: bool, clock: time) -> datetime:
        default = datetime.combine(datetime(year, month_and_day, month_and_day), clock)
        return parser.parse(text, default=default, dayfirst=day_first and not year_first)

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error", parser.UnknownTimezoneWarning)
            moment = read(2000, 1, False, time.min)
            # Parsing against other defaults shows which parts the text really gave.
            if read(2004, 3, False, time.min) != moment:
                raise InputError(f"'{text}' lacks a year, month or day; write it as 2026-03-14 09:30:00")
            if read(2000, 1, True, time.min) != moment:
                raise InputError(f"'{text}' could be day-first or month-first; write it as YYYY-MM-DD")
            has_time = read(2000, 1, False, time(1)).hour == moment.hour
    except (ValueError, OverflowError, parser.UnknownTimezoneWarning) as error:
        raise InputError(f"'{text}' is not a date and time such as 2026-03-14 09:30:00+01:00") from error
    return moment if has_time else datetime.combine(moment, time_if_absent, moment.tzinfo)


def parse_zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except KeyError, ValueError, OSError:
        for known in available_timezones():
            if known.casefold() == name.strip().casefold():
                return ZoneInfo(known)
    raise InputError(f"'{name}' is not a time zone such as Europe/Paris or UTC")


def to_timestamp(moment: datetime, zone: tzinfo | None) -> float:
    """Seconds since 1970. A date with no offset is read in `zone`, else in this machine's zone."""
    if not 1 < moment.year < 9999:  # a time zone could carry it out of the calendar
        raise InputError(f"{moment} is not a usable date")
    if moment.tzinfo:
        return moment.timestamp()
    earlier, later = (moment.replace(tzinfo=zone, fold=fold).timestamp() for fold in (0, 1))
    if earlier != later:
        raise InputError(f"{moment} falls in a change of daylight saving; add its UTC offset, such as +02:00")
    return earlier


def format_time(seconds: float, dated: bool, zone: tzinfo | None) -> str:
    """ISO 8601 where the date is known, else an offset from the start of the footage."""
    if not dated:
        return format_offset(seconds)
    return datetime.fromtimestamp(round(seconds, 3), zone).astimezone(zone).isoformat(timespec="milliseconds")
