"""Named zones on a camera's picture, such as a till or a doorway."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.store import cameras, schema, videos, zones
from camreid.store.database import Store
from camreid.store.names import id_by_name, new_name
from camreid.store.typed_boxes import parse_box

type Points = list[tuple[float, float]]

_MOST_CORNERS = 200


@dataclass(frozen=True)
class Zone:
    camera: str
    name: str
    points: Points  # the corners, in the video file's pixels


def set_zone(
    store: Store, camera: str, name: str, points: str | Sequence[Any] = (), *, box: str | Sequence[float] | None = None
) -> Zone:
    """Add or redraw a zone, by its corners or as a box. It applies to stored tracks too, by where their feet are."""
    name, corners = new_name(name, "zone"), parse_shape(points, box)
    with store.write() as db:
        camera_id = cameras.id_of(db, camera)
        put_zone(db, camera_id, name, corners)
        return Zone(cameras.names(db)[camera_id], name, corners)


def remove_zone(store: Store, camera: str, name: str) -> None:
    with store.write() as db:
        own = zones.find(db, schema.zones.c.camera_id == cameras.id_of(db, camera))
        zones.delete(db, id_by_name({zone.name: zone.id for zone in own}, name, f"zone on {camera}"))


def list_zones(store: Store, camera: str | None = None) -> list[Zone]:
    with store.read() as db:
        wanted = [] if camera is None else [schema.zones.c.camera_id == cameras.id_of(db, camera)]
        return [Zone(zone.camera, zone.name, zone.points) for zone in zones.find(db, *wanted)]


def put_zone(db: sa.Connection, camera_id: int, name: str, points: Points) -> None:
    for before in zones.find(db, schema.zones.c.camera_id == camera_id):
        if (before.name, before.points) == (name, points):
            return
        if before.name.casefold() == name.casefold():
            zones.delete(db, before.id)
    footage = videos.find(db, camera_id=camera_id)
    sizes = np.array([(each.source_width, each.source_height) for each in footage if not each.is_imported])
    if len(sizes) and ((np.min(points, axis=0) >= sizes.max(axis=0)).any() or np.max(points, axis=0).min() <= 0):
        raise InputError(f"the zone {name} lies outside the picture, which is {'x'.join(map(str, sizes.max(axis=0)))}")
    zone_id = zones.add(db, camera_id, name, points)
    for video in footage:
        videos.find_zone_stays(db, video, schema.zones.c.id == zone_id)


def parse_shape(points: object, box: object = None) -> Points:
    """Pairs of numbers, or text such as `10,20 90,20 90,70`. Two points are a box's opposite corners."""
    if (box is None) == (isinstance(points, str | list | tuple) and not points):
        raise InputError("give a zone either its corner points or a box")
    corners = _pairs(points) if box is None else parse_box(box, "a zone's box").reshape(2, 2)
    if len(corners) == 2:
        (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    if cv2.contourArea(cv2.convexHull(corners.astype(np.float32))) <= 1:
        raise InputError("a zone's corners are in pixels, and these enclose no area")
    return [(x, y) for x, y in corners.tolist()]


def _pairs(points: Any) -> np.ndarray:
    words = [points] if isinstance(points, str) else points
    try:
        if all(isinstance(word, str) for word in words):
            words = re.split(r"[\s,;()\[\]]+", " ".join(words).strip(" ,;()[]\n\t"))
        numbers = np.array(words, float)
        corners = numbers.reshape(-1, 2) if numbers.ndim == 1 else numbers
    except ValueError, TypeError:
        corners = np.empty(0)
    if corners.shape[1:] != (2,) or not 2 <= len(corners) <= _MOST_CORNERS or not (np.abs(corners) < 1e6).all():
        raise InputError(f"a zone's corners are 2 to {_MOST_CORNERS} points such as 120,340, not {points!r:.80}")
    return corners
