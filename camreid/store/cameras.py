"""Cameras in the store."""

from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.store import schema, settings
from camreid.store.names import clean_name, id_by_name
from camreid.store.schema import calibrations, cameras, gaps, ignore_zones, tracks, travel_times, videos
from camreid.types import Floats

_FORMER_NAME = "former camera name: "  # starts the key of a setting


@dataclass(frozen=True)
class Camera:
    id: int
    name: str
    clock_offset: float
    videos: int
    tracks: int


def ensure(db: sa.Connection, name: str, even_if_former: bool = False) -> int:
    """The id of the camera with this name, which is added if it is new.

    A former name leads to the renamed camera, since file names and running ingests go on using it.
    """
    name = clean_name(name)
    known = db.scalar(sa.select(cameras.c.id).where(cameras.c.name == name))
    known = known or (None if even_if_former else _formerly(db, name))
    return known or db.execute(cameras.insert().values(name=name).returning(cameras.c.id)).scalar_one()


def rename(db: sa.Connection, camera_id: int, name: str) -> None:
    settings.put(db, _FORMER_NAME + names(db)[camera_id], str(camera_id))
    settings.put(db, _FORMER_NAME + name, None)
    update(db, camera_id, name=name)


def _formerly(db: sa.Connection, name: str) -> int | None:
    camera_id = settings.get(db, _FORMER_NAME + name)
    return int(camera_id) if camera_id and int(camera_id) in names(db) else None


def _ids_by_name(db: sa.Connection, sought: str) -> dict[str, int]:
    known, former = {name: key for key, name in names(db).items()}, _formerly(db, sought)
    return ({sought: former} if former else {}) | known


def update(db: sa.Connection, camera_id: int, **values: object) -> None:
    db.execute(cameras.update().where(cameras.c.id == camera_id).values(values))


def all_cameras(db: sa.Connection) -> list[Camera]:
    counts = sa.func.count(sa.distinct(videos.c.id)), sa.func.count(sa.distinct(tracks.c.visit))
    query = sa.select(cameras, *counts).select_from(cameras.outerjoin(videos).outerjoin(tracks))
    return [Camera(*row) for row in db.execute(query.group_by(cameras.c.id).order_by(cameras.c.name))]


def id_of(db: sa.Connection, name: str) -> int:
    return id_by_name(_ids_by_name(db, clean_name(name)), name, "camera")


def names(db: sa.Connection) -> dict[int, str]:
    return {row.id: row.name for row in db.execute(sa.select(cameras.c.id, cameras.c.name))}


def known_id(db: sa.Connection, name: str) -> int | None:
    return _ids_by_name(db, name).get(name)


def clock_offset(db: sa.Connection, name: str) -> float:
    return db.scalar(sa.select(cameras.c.clock_offset).where(cameras.c.id == known_id(db, name))) or 0.0


def drop_if_unused(db: sa.Connection, camera_id: int) -> None:
    """Remove a camera that holds nothing: no video, and nothing that a user entered."""
    uses = videos.c.camera_id, calibrations.c.camera_id, travel_times.c.camera_id, ignore_zones.c.camera_id
    is_unused = (~sa.exists().where(column == camera_id) for column in (*uses, schema.zones.c.camera_id))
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
    key, value = schema.settings.c
    db.execute(schema.settings.delete().where(key.startswith(_FORMER_NAME), value == str(camera_id)))
    db.execute(cameras.delete().where(cameras.c.id == camera_id))
