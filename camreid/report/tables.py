"""Boxes and results as MOTChallenge text and CSV."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Literal, TextIO

import numpy as np
import sqlalchemy as sa

from camreid.geometry import facing
from camreid.geometry.boxes import sizes
from camreid.search.sightings import Sighting, warn_of_unfinished_videos
from camreid.store import audit, imports, schema, settings, tracks, videos
from camreid.store.boxes import boxes_of_video
from camreid.store.database import Store
from camreid.store.file_names import mot_paths
from camreid.video.clock import format_time

BOX_COLUMNS = "camera,video,frame,time,track,person,left,top,width,height,x_m,y_m,facing_deg"
TRACK_COLUMNS = "track,source_track,camera,start,end,person,video,first_frame,last_frame,is_grey,never_moves"


def export_mot(
    store: Store, folder: str | Path, ids: Literal["track", "person"] = "track", reason: str | None = None
) -> list[Path]:
    """Write one MOTChallenge file per video, and return their paths."""
    written = []
    with store.read() as db:
        warn_of_unfinished_videos(db)
        stored = videos.find(db)
        for video, name in zip(stored, mot_paths(stored), strict=True):
            found = boxes_of_video(db, video)
            labels = found.people if ids == "person" else found.tracks
            rows = np.column_stack([found.frames + 1, labels, found.boxes[:, :2], sizes(found.boxes)])
            with store.output_file(Path(folder) / name) as scratch:
                np.savetxt(scratch, rows, fmt="%d,%d,%.2f,%.2f,%.2f,%.2f,1,-1,-1,-1")
            written.append(Path(folder) / name)
    audit.record(store, "export", f"MOTChallenge files of {len(written)} videos to {Path(folder).resolve()}", reason)
    return written


def export_boxes(store: Store, path: str | Path, reason: str | None = None) -> int:
    """Write every box of every track as CSV, and return the number of rows."""
    return _export_csv(store, Path(path), "boxes", BOX_COLUMNS, _box_rows, reason)


def export_tracks(store: Store, path: str | Path, reason: str | None = None) -> int:
    """Write a row for each track as CSV, and return their number."""
    return _export_csv(store, Path(path), "tracks", TRACK_COLUMNS, _track_rows, reason)


def _export_csv(
    store: Store,
    path: Path,
    what: str,
    columns: str,
    rows: Callable[[sa.Connection], Iterable[Sequence[object]]],
    reason: str | None,
) -> int:
    with (
        store.read() as db,
        store.output_file(path) as scratch,
        scratch.open("w", encoding="utf-8", newline="") as file,
    ):
        warn_of_unfinished_videos(db)
        count = write_csv(file, columns.split(","), rows(db))
    audit.record(store, "export", f"{count} {what} to {path.resolve()}", reason)
    return count


def write_csv(file: TextIO, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(columns)
    count = 0
    for row in rows:
        writer.writerow(row)
        count += 1
    return count


def as_text(name: str) -> str:
    """A user's name for something, marked so that a spreadsheet does not run it as a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) and not re.fullmatch(r"-\d+", name) else name


def _box_rows(db: sa.Connection) -> Iterator[Sequence[object]]:
    zone = settings.time_zone(db)
    for video in videos.find(db):
        found = boxes_of_video(db, video, with_poses=True)
        names = as_text(video.camera), as_text(video.name)
        times = {time: format_time(time, video.dated, zone) for time in np.unique(found.times).tolist()}
        facings = facing.degrees(found.facings).round(1) % 360
        measures = np.column_stack([found.boxes[:, :2], sizes(found.boxes), found.places, facings]).round(2)
        cells = np.where(np.isnan(measures), "", measures.astype(object))
        columns = found.frames + 1, found.times, found.tracks, found.people, cells
        for frame, time, track, person, rest in zip(*(column.tolist() for column in columns), strict=True):
            yield *names, frame, times[time], track, person, *rest


def _track_rows(db: sa.Connection) -> Iterator[Sequence[object]]:
    found, zone = tracks.find(db, schema.tracks.c.person_id.is_not(None)), settings.time_zone(db)
    names = imports.source_names(db, (track.id for track in found))
    for parts in tracks.by_visit(found):
        seen, first = Sighting.of(parts, zone), parts[0]
        place = as_text(names.get(first.id, "")), as_text(seen.camera), seen.start, seen.end
        flags = (str(flag).lower() for flag in (first.is_grey, seen.never_moves))
        yield seen.track, *place, first.person, as_text(seen.video), seen.first_frame, seen.last_frame, *flags
