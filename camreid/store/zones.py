"""Named zones in the store, and each track's stays in them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import sqlalchemy as sa

from camreid.geometry.boxes import interpolate
from camreid.store.names import id_by_name
from camreid.store.schema import cameras, videos, zone_stays, zones
from camreid.types import Boxes, Floats

_STEP = 0.1  # seconds; the detector looks too seldom to catch everyone in a doorway
SHORTEST_ABSENCE = 1.0  # seconds; feet on a zone's edge flicker in and out


@dataclass(frozen=True)
class StoredZone:
    id: int
    camera_id: int
    camera: str
    name: str
    points: list[tuple[float, float]]


def find(db: sa.Connection, *conditions: Any) -> list[StoredZone]:
    query = sa.select(zones, cameras.c.name.label("camera")).join(cameras).where(*conditions)
    return [
        StoredZone(row.id, row.camera_id, row.camera, row.name, [(x, y) for x, y in json.loads(row.points)])
        for row in db.execute(query.order_by(cameras.c.name, zones.c.name))
    ]


def ids_named(db: sa.Connection, name: str) -> list[int]:
    """One place may be drawn, under one name, on several cameras."""
    every = find(db)
    meant = id_by_name({zone.name.casefold(): zone.name.casefold() for zone in every}, name, "zone")
    return [zone.id for zone in every if zone.name.casefold() == meant]


def add(db: sa.Connection, camera_id: int, name: str, points: Sequence[Sequence[float]]) -> int:
    values = {"camera_id": camera_id, "name": name, "points": json.dumps(points)}
    return db.execute(zones.insert().returning(zones.c.id), values).scalar_one()


def delete(db: sa.Connection, zone_id: int) -> None:
    db.execute(zones.delete().where(zones.c.id == zone_id))


def in_video(db: sa.Connection, video_id: int, *conditions: Any) -> dict[int, Floats]:
    """The polygons of its camera's zones, in the pixels that its tracks use."""
    sizes = videos.c["width", "height", "source_width", "source_height"]
    query = sa.select(zones.c.id, zones.c.points, *sizes).join(videos, videos.c.camera_id == zones.c.camera_id)
    polygons = {}
    for zone_id, points, *size in db.execute(query.where(videos.c.id == video_id, *conditions)):
        corners, (own, source) = np.array(json.loads(points), float), np.reshape(size, (2, 2))
        if source.all():
            # Feet that the frame cuts off are placed on or past its lower edge.
            corners[corners[:, 1] >= 0.99 * source[1], 1] += 0.1 * source[1]
            corners *= own / source
        polygons[zone_id] = corners.astype(np.float32)
    return polygons


def note_stays(db: sa.Connection, polygons: dict[int, Floats], track_id: int, times: Floats, boxes: Boxes) -> None:
    """Someone is in a zone while their feet are."""
    if not polygons or not np.isfinite(boxes).all():
        return
    moments = np.union1d(times, np.arange(times[0], times[-1], _STEP)) if np.ptp(times) < 1e5 else times
    left, _, right, bottom = interpolate(moments, times, boxes).T
    feet, rows = np.column_stack([(left + right) / 2, bottom]), []
    for zone_id, polygon in polygons.items():
        near = np.flatnonzero(((feet >= polygon.min(axis=0)) & (feet <= polygon.max(axis=0))).all(axis=1))
        inside = moments[[at for at in near if cv2.pointPolygonTest(polygon, feet[at].tolist(), False) >= 0]]
        runs = np.split(inside, np.flatnonzero(np.diff(inside) > SHORTEST_ABSENCE) + 1) if len(inside) else []
        rows += [{"zone_id": zone_id, "start": float(run[0]), "end": float(run[-1])} for run in runs]
    if rows:
        db.execute(zone_stays.insert().values(track_id=track_id), rows)
