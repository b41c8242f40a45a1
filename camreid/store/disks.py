"""What kind of disk a SQLite store is on."""

import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path

LOCK_WAIT_SECONDS = 600
_NETWORK_FILE_SYSTEMS = (
    "nfs",
    "cifs",
    "smb",
    "afp",
    "9p",
    "ceph",
    "lustre",
    "davfs",
    "webdav",
    "sshfs",
    "gluster",
    "rclone",
)


def is_read_only(path: Path) -> bool:
    return path.exists() and not (os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK))


def is_on_network(path: Path) -> bool:
    import psutil

    place = path.resolve()
    holders = (each for each in psutil.disk_partitions(all=True) if place.is_relative_to(each.mountpoint))
    disk = max(holders, key=lambda each: len(each.mountpoint), default=None)
    is_remote = disk and (
        "remote" in disk.opts.split(",") or disk.fstype.removeprefix("fuse.").startswith(_NETWORK_FILE_SYSTEMS)
    )
    return bool(is_remote) or place.drive.startswith("\\\\")


def choose_journal(path: Path) -> None:
    """With a write-ahead log, searches go on while an ingest writes. It needs memory that two machines cannot share."""
    mode = "delete" if is_on_network(path) else "wal"
    for attempts_left in reversed(range(100)):
        try:
            with closing(sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS)) as raw:
                if raw.execute("PRAGMA journal_mode").fetchone()[0] != mode:
                    raw.execute(f"PRAGMA journal_mode = {mode}")
            return
        except sqlite3.OperationalError as error:
            # This one statement does not wait for another process that has the same store open.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not attempts_left:
                raise
            time.sleep(0.05)
