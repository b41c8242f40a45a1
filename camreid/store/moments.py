"""A time as a user gives it, on the store's clock."""

from datetime import datetime, time

import sqlalchemy as sa

from camreid.store import settings
from camreid.video.clock import parse_date, parse_offset, to_timestamp

type Moment = str | float | datetime
"""A date, or an offset in undated footage, as a value or as a user types it."""


def parse_moment(db: sa.Connection, moment: Moment, time_if_absent: time = time.min) -> tuple[bool, float]:
    """Whether a moment is a date, and its seconds."""
    if isinstance(moment, str):
        offset = parse_offset(moment)
        moment = parse_date(moment, time_if_absent) if offset is None else offset
    if isinstance(moment, datetime):
        return True, to_timestamp(moment, settings.time_zone(db))
    return False, moment
