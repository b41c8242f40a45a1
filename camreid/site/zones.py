"""Ignore zones. They hide tracks and delete nothing, so a zone can be taken back."""

from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa

from camreid.identity.relinking import Change, relink
from camreid.store import cameras, people, tracks, videos
from camreid.store.typed_boxes import parse_box
from camreid.tracking.scenery import stays_inside
from camreid.tracking.tuning import TRACKING
from camreid.types import Boxes


def parse_zones(typed: Sequence[object]) -> Boxes:
    """Each is left, top, width and height, as text or as numbers."""
    return np.array([parse_box(zone, "an ignore zone") for zone in typed]).reshape(-1, 4)


def set_zones(db: sa.Connection, camera_id: int, zones: Boxes) -> None:
    if not np.array_equal(zones, cameras.zones(db, camera_id)):
        cameras.set_zones(db, camera_id, zones)
        apply_zones(db, camera_id)


def apply_zones(db: sa.Connection, camera_id: int) -> None:
    zones, changed = cameras.zones(db, camera_id), []
    for video in videos.find(db, camera_id=camera_id):
        for track in tracks.of_video(db, video.id):
            is_inside = bool(len(zones)) and stays_inside(
                tracks.trajectory(db, track.id).boxes * video.source_scale, zones, TRACKING
            )
            if is_inside != track.is_ignored:
                tracks.update(db, [track.id], is_ignored=is_inside)
                changed.append(track)
    owned = tracks.of_people(db, {track.person for track in changed if track.person})
    for members in owned.values():
        visible = [track for track in members if not track.is_ignored]
        for track in members:
            if track.is_ignored and visible:
                people.move_anchors(db, track.id, people.best_track(visible).id)
    if changed:
        relink(db, Change(people=owned))
