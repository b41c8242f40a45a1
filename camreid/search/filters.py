"""Narrowing a search to some cameras, a stretch of time and a zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import time
from typing import Any

import sqlalchemy as sa

from camreid.errors import InputError
from camreid.progress import log
from camreid.store import cameras, zones
from camreid.store.moments import Moment, parse_moment
from camreid.store.schema import tracks, videos, zone_stays


@dataclass(frozen=True)
class Filters:
    cameras: Sequence[str] = ()
    since: Moment | None = None
    until: Moment | None = None
    zone: str | None = None

    def conditions(self, db: sa.Connection) -> list[Any]:
        if self.zone is None:
            return track_conditions(db, self.cameras, self.since, self.until)
        stays = sa.select(zone_stays.c.track_id).select_from(zone_stays.join(tracks).join(videos)).correlate(None)
        return [tracks.c.id.in_(stays.where(*self.stay_conditions(db)))]

    def stay_conditions(self, db: sa.Connection) -> list[Any]:
        """The times apply to the stay in the zone, and not to its whole track."""
        in_zone = zone_stays.c.zone_id.in_(zones.ids_named(db, self.zone or ""))
        return [in_zone, *track_conditions(db, self.cameras, self.since, self.until, zone_stays)]

    def described(self, subject: str) -> str:
        """For the audit log."""
        given = vars(self) | {"cameras": ", ".join(self.cameras)}
        return "; ".join([subject, *(f"{name} {value}" for name, value in given.items() if value)])


def track_conditions(
    db: sa.Connection, camera_names: Sequence[str], since: Moment | None, until: Moment | None, timed: sa.Table = tracks
) -> list[Any]:
    """SQL conditions for the tracks that are in these cameras at some time from `since` to `until`."""
    conditions: list[Any] = []
    if camera_names:
        conditions.append(videos.c.camera_id.in_([cameras.id_of(db, name) for name in camera_names]))
    first = None if since is None else parse_moment(db, since)
    last = None if until is None else parse_moment(db, until, time.max)
    if first and last and (first[0] != last[0] or first > last):
        raise InputError(f"--since {since} and --until {until} must be two dates or two offsets, in order")
    if bound := first or last:
        _check_clock(db, conditions, dated=bound[0], typed=until if since is None else since)
        conditions.append(videos.c.dated == bound[0])
    if first:
        conditions.append(videos.c.start + timed.c.end >= first[1])
    if last:
        conditions.append(videos.c.start + timed.c.start <= last[1])
    return conditions


def _check_clock(db: sa.Connection, conditions: Sequence[Any], dated: bool, typed: Moment | None) -> None:
    """A date says nothing about undated footage, nor an offset about dated footage."""
    clocks = set(db.scalars(sa.select(videos.c.dated).distinct().where(*conditions)))
    if clocks == {not dated}:
        advice = "has no date; give an offset such as 00:01:30" if dated else "is dated; give a date and time"
        raise InputError(f"'{typed}': this footage {advice}")
    if len(clocks) > 1:
        log.warning("The time filter leaves out all %s footage", "undated" if dated else "dated")


def check_paging(limit: int | None, offset: int = 0) -> None:
    if not (0 <= offset < 2**31 and (limit is None or 1 <= limit < 2**31)):
        raise InputError("ask for 1 or more results, from an offset of 0 or more")
