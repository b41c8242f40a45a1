"""How a store is doing, for a person or for a monitor."""

import shutil
import time
from dataclasses import dataclass
from datetime import tzinfo
from itertools import groupby
from pathlib import Path

import sqlalchemy as sa

from camreid.identity.reasons import duration
from camreid.privacy.erasure import has_expired, parse_age
from camreid.privacy.retention import retention
from camreid.report.provenance import model_versions
from camreid.site.cameras import Gap
from camreid.store import backups, cameras, cases, people, schema, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.video.clock import format_time

_DAY = 86400
_SILENT_MINUTES = 10
_SHORTEST_GAP = 10  # seconds; recorders lose a few between files
_DAYS_OF_GROWTH = 7  # looked back on, and for which the disk must have room


@dataclass(frozen=True)
class CameraStatus:
    camera: str
    is_live: bool  # its newest footage is a stream, or a file that was still being recorded
    videos: int
    tracks: int
    first_footage: str | None
    last_footage: str | None
    silent_seconds: float | None  # since its last footage, if that is dated
    gaps: int
    gap_seconds: float
    last_gap: Gap | None


@dataclass(frozen=True)
class Status:
    store: str
    problems: list[str]  # none, if all is well
    cameras: list[CameraStatus]
    tracks: int
    people: int
    open_cases: int
    unfinished_videos: list[str]
    missing_videos: int  # whose files are no longer where they were
    size_bytes: int
    growth_bytes_per_day: int
    free_bytes: int | None  # unknown on a server
    retention: str | None
    last_backup: str | None
    models: str
    detectors: list[str]


def status(store: Store, silent_minutes: float | None = None) -> Status:
    """A live camera may be silent for ten minutes. `silent_minutes` sets the limit, for every dated camera."""
    period = retention(store)
    with store.read() as db:
        zone, stored, counts = settings.time_zone(db), videos.find(db), videos.track_counts(db)
        footage = {key: list(own) for key, own in groupby(stored, lambda video: video.camera_id)}
        rows = [_camera(db, each, footage.get(each.id, []), zone) for each in cameras.all_cameras(db)]
        size, backed_up = _size(store, db), backups.latest(db)
        is_overdue = period and tracks.newest(db, 1, has_expired(parse_age(period) + _DAY))
        growth = round(size * _share_added_per_day(db, counts))
        totals = sum(row.tracks for row in rows), people.count(db)
        open_cases, models = len(cases.find(db, schema.cases.c.closed_at.is_(None))), model_versions(db)
    unfinished = [each.path for each in stored if not (each.finished or each.is_live)]
    free = shutil.disk_usage(store.path.resolve().parent).free if store.path else None
    problems = [
        f"Camera {row.camera} has had no footage for {duration(row.silent_seconds)}."
        for row in rows
        if row.silent_seconds and (row.is_live or silent_minutes)
        if row.silent_seconds > 60 * (silent_minutes or _SILENT_MINUTES)
    ]
    problems += [f"{path} is not fully ingested; the same ingest command resumes it." for path in unfinished]
    if free is not None and not store.is_read_only and free < 2 * size + _DAYS_OF_GROWTH * growth:
        problems.append("The disk is nearly full: erasure needs twice the store's size, on top of a week's growth.")
    if is_overdue:
        problems.append(
            f"Some tracks are over a day past the retention period; `camreid retention {period}` erases them."
        )
    return Status(
        *(str(store), problems, rows, *totals, open_cases, unfinished, sum(v.source == "missing" for v in stored)),
        *(size, growth, free, period, format_time(backed_up, True, zone) if backed_up else None, models),
        sorted({each.detector for each in stored if not each.is_imported}),
    )


def _camera(db: sa.Connection, camera: cameras.Camera, footage: list[StoredVideo], zone: tzinfo | None) -> CameraStatus:
    counts = camera.videos, camera.tracks
    footage = [each for each in footage if each.dated] or footage
    if not footage:
        return CameraStatus(camera.name, False, *counts, None, None, None, 0, 0, None)
    dated, outages, until = footage[0].dated, cameras.gaps_of(db, camera.id), footage[0].start
    gaps = list(outages)
    for video in footage:
        is_known = any(start < video.start and until < end for start, end, _ in outages)
        if video.start - until > _SHORTEST_GAP and not is_known:
            gaps.append((until, video.start, "no footage"))
        until = max(until, video.start + video.duration)
    last = max(gaps, default=None)
    return CameraStatus(
        *(camera.name, footage[-1].is_stream or footage[-1].is_live, *counts),
        *(format_time(footage[0].start, dated, zone), format_time(until, dated, zone)),
        round(max(0, time.time() - until), 1) if dated else None,
        *(len(gaps), round(sum(end - start for start, end, _ in gaps), 1)),
        Gap(format_time(last[0], dated, zone), format_time(last[1], dated, zone), last[2]) if last else None,
    )


def _size(store: Store, db: sa.Connection) -> int:
    if not store.path:
        return int(db.execute(sa.text("SELECT pg_database_size(current_database())")).scalar_one())
    return sum(path.stat().st_size for path in (store.path, Path(f"{store.path}-wal")) if path.exists())


def _share_added_per_day(db: sa.Connection, counts: dict[int, int]) -> float:
    """Of all tracks, over the last week, or since the first ingest if that is later, though at least a day."""
    ingests = db.execute(sa.select(schema.videos.c.id, schema.videos.c.ingested_at))
    ages = {key: (time.time() - at) / _DAY for key, at in ingests}
    recent = sum(counts.get(key, 0) for key, age in ages.items() if age < _DAYS_OF_GROWTH)
    return recent / max(sum(counts.values()), 1) / min(max([1, *ages.values()]), _DAYS_OF_GROWTH)
