"""Cameras in the store."""

import unicodedata
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.store.schema import calibrations, cameras, gaps, ignore_zones, tracks, travel_times, videos
from camreid.types import Floats


@dataclass(frozen=True)
class Camera:
    id: int
    name: str
    clock_offset: float
    videos: int
    tracks: int


def clean_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name.replace("\xa0", " ").strip())
    if not name or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"{name!r}: a camera's name must be printable and not empty")
    return name


def ensure(db: sa.Connection, name: str) -> int:
    """The id of the camera with this name, which is added if it is new."""
    name = clean_name(name)
    known = db.scalar(sa.select(cameras.c.id).where(cameras.c.name == name))
    return known or db.execute(cameras.insert().values(name=name).returning(cameras.c.id)).scalar_one()


def update(db: sa.Connection, camera_id: int, **values: object) -> None:
    db.execute(cameras.update().where(cameras.c.id == camera_id).values(values))


def all_cameras(db: sa.Connection) -> list[Camera]:
    counts = sa.func.count(sa.distinct(videos.c.id)), sa.func.count(sa.distinct(tracks.c.visit))
    query = sa.select(cameras, *counts).select_from(cameras.outerjoin(videos).outerjoin(tracks))
    return [Camera(*row) for row in db.execute(query.group_by(cameras.c.id).order_by(cameras.c.name))]


def id_of(db: sa.Connection, name: str) -> int:
    """The camera with this name; letter case is ignored where that leaves only one."""
    name = clean_name(name)
    known: dict[str, int] = {row.name: row.id for row in db.execute(sa.select(cameras.c.name, cameras.c.id))}
    alike = [name] if name in known else [other for other in known if other.casefold() == name.casefold()]
    if len(alike) != 1:
        raise InputError(f"{name}: no such camera; the store has {', '.join(sorted(known)[:20]) or 'none'}")
    return known[alike[0]]


def clock_offset(db: sa.Connection, name: str) -> float:
    return db.scalar(sa.select(cameras.c.clock_offset).where(cameras.c.name == name)) or 0.0


def drop_if_unused(db: sa.Connection, camera_id: int) -> None:
    """Remove a camera that holds nothing: no video, and nothing that a user entered."""
    uses = videos.c.camera_id, calibrations.c.camera_id, travel_times.c.camera_id, ignore_zones.c.camera_id
    is_unused = (~sa.exists().where(column == camera_id) for column in uses)
    db.execute(cameras.delete().where(cameras.c.id == camera_id, cameras.c.clock_offset == 0, *is_unused))


def least_travel_times(db: sa.Connection) -> dict[tuple[int, int], float]:
    """Seconds, for each pair of cameras, both ways round."""
    return {(first, second): seconds for first, second, seconds in db.execute(sa.select(travel_times))}


def set_travel_times(db: sa.Connection, times: dict[tuple[int, int], float]) -> None:
    db.execute(travel_times.delete())
    if times:
        db.execute(travel_times.insert().values([(*pair, seconds) for pair, seconds in times.items()]))


def zones(db: sa.Connection, camera_id: int) -> Floats:
    """(n, 4): the boxes, in source pixels, whose contents are ignored."""
    query = sa.select(*ignore_zones.c["left", "top", "right", "bottom"]).where(ignore_zones.c.camera_id == camera_id)
    return np.array(db.execute(query.order_by(ignore_zones.c.id)).all(), float).reshape(-1, 4)


def set_zones(db: sa.Connection, camera_id: int, boxes: Floats) -> None:
    db.execute(ignore_zones.delete().where(ignore_zones.c.camera_id == camera_id))
    for left, top, right, bottom in boxes.tolist():
        db.execute(ignore_zones.insert().values(camera_id=camera_id, left=left, top=top, right=right, bottom=bottom))


def record_gap(db: sa.Connection, camera_id: int, start: float, end: float, cause: str) -> None:
    """A gap that begins where a recorded one does replaces it: it has grown."""
    db.execute(gaps.delete().where(gaps.c.camera_id == camera_id, gaps.c.start == start))
    db.execute(gaps.insert().values(camera_id=camera_id, start=start, end=end, cause=cause))


def gaps_of(db: sa.Connection, camera_id: int) -> list[tuple[float, float, str]]:
    query = sa.select(gaps.c.start, gaps.c.end, gaps.c.cause).where(gaps.c.camera_id == camera_id)
    return [(start, end, cause) for start, end, cause in db.execute(query.order_by(gaps.c.start))]


def delete(db: sa.Connection, camera_id: int) -> None:
    db.execute(cameras.delete().where(cameras.c.id == camera_id))
