"""Truth about who is who, laid against a store: labelled boxes, or imported tracks with their true people."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.geometry.boxes import iou
from camreid.progress import log
from camreid.store import cameras, imports, tracks, videos
from camreid.store.boxes import boxes_of_video
from camreid.tables import BOX_COLUMNS, Row, Table, read_table

_LEAST_IOU = 0.3


@dataclass(frozen=True)
class Item:
    true_id: str
    visit: int | None = None  # where the store has it
    person: int | None = None


def read_items(db: sa.Connection, path: Path) -> list[Item]:
    table = read_table(path)
    items = _boxes(db, table) if "video" in table.columns and "frame" in table.columns else _tracks(db, table)
    if not any(item.person for item in items):
        raise InputError(f"{path}: none of its {len(items)} labelled tracks or boxes is in the store")
    return items


def _boxes(db: sa.Connection, table: Table) -> list[Item]:
    table.require(("video", "frame", "id", *BOX_COLUMNS))
    by_video: dict[str, list[Row]] = defaultdict(list)
    for row in table.rows:
        by_video[row.text("video")].append(row)
    items = []
    for name, rows in by_video.items():
        stored = videos.named(db, name)
        if len(stored) > 1:
            raise rows[0].error(f"the store has several videos named {name}; give its path")
        if not stored:
            log.warning("%s is not in the store, so its %d boxes count as missed", name, len(rows))
        found = boxes_of_video(db, stored[0]) if stored else None
        for row in rows:
            box, frame, item = np.array([row.box()]), row.number("frame") - 1, Item(row.text("id"))
            if found:
                first, last = np.searchsorted(found.frames, [frame, frame + 1])
                overlaps = iou(box, found.boxes[first:last])[0]
                if overlaps.max(initial=0) >= _LEAST_IOU:
                    best = first + overlaps.argmax()
                    item = Item(item.true_id, int(found.tracks[best]), int(found.people[best]))
            items.append(item)
    return items


def _tracks(db: sa.Connection, table: Table) -> list[Item]:
    table.require(("camera", "track", "person"))
    stored = tracks.find(db)
    names = imports.source_names(db, (track.id for track in stored))
    by_name = {(track.camera, names.get(track.id, str(track.visit))): track for track in reversed(stored)}
    items: dict[tuple[str, str], Item] = {}
    for row in table.rows:
        key, true_id = (cameras.clean_name(row.text("camera")), row.text("track")), row.text("person")
        track = by_name.get(key)
        item = items.setdefault(key, Item(true_id, track.visit, track.person) if track else Item(true_id))
        if item.true_id != true_id:
            raise row.error(f"track {key[1]} of camera {key[0]} is both person {item.true_id} and person {true_id}")
    return list(items.values())
