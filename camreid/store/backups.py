"""Copies of a store, and the record of where they went."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path

import sqlalchemy as sa

from camreid.errors import InputError, StoreError
from camreid.store import audit, settings
from camreid.store.database import Store
from camreid.store.schema import backups, videos
from camreid.store.tracks import in_batches
from camreid.video.clock import format_time


def backup(store: Store, path: str | Path, *, reason: str | None = None) -> Path:
    """Copy the store as it is at one moment, while others go on writing. A server's copy is a `pg_dump` archive."""
    path = Path(path).expanduser()
    if store.path and str(path.resolve()) in (f"{store.path.resolve()}-{each}" for each in ("wal", "shm", "journal")):
        raise InputError(f"{path}: refusing to overwrite a part of the store")
    with store.output_file(path) as scratch:
        started = time.time()
        if store.path:
            store.copy_to(scratch)
        else:
            _dump(store, scratch)
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
    place = audit.storable(str(path.resolve()))
    if not store.is_read_only:
        with store.write() as db:
            db.execute(backups.delete().where(backups.c.path == place))
            db.execute(backups.insert().values(at=started, path=place))
    audit.record(store, "export", f"backup to {place}", reason)
    return path


def made_since(db: sa.Connection, video_ids: Iterable[int]) -> list[str]:
    """Those that may hold something of these videos. One that is not where it was written may have been moved."""
    oldest = sa.select(sa.func.min(videos.c.ingested_at))
    times = [db.scalar(oldest.where(videos.c.id.in_(batch))) or 0 for batch in in_batches(video_ids)]
    rows = db.execute(sa.select(backups).where(backups.c.at >= min(times)).order_by(backups.c.at)) if times else ()
    zone = settings.time_zone(db)
    return [
        f"{row.path} ({format_time(row.at, True, zone)[:10]}{'' if Path(row.path).exists() else ', no longer there'})"
        for row in rows
    ]


def latest(db: sa.Connection) -> float | None:
    return db.scalar(sa.select(sa.func.max(backups.c.at)))


def _dump(store: Store, target: Path) -> None:
    if not shutil.which("pg_dump"):
        raise StoreError(f"{store}: backing up a server needs PostgreSQL's pg_dump on PATH")
    url = sa.make_url(store.location)
    # Other users can read a command line, so the password goes by the environment.
    password = url.password or url.query.get("password")
    query = {key: value for key, value in url.query.items() if key != "password"}
    address = sa.URL.create("postgresql", url.username, None, url.host, url.port, url.database, query)
    finished = subprocess.run(
        ["pg_dump", "--format=custom", "--no-password", f"--file={target}", f"--dbname={address}"],
        env=os.environ | ({"PGPASSWORD": str(password)} if password else {}),
        capture_output=True,
        text=True,
    )
    if finished.returncode:
        raise StoreError(f"{store}: {' '.join(finished.stderr.split())}")
