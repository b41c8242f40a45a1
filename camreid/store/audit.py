"""The record of who searched, exported and erased what."""

import getpass
import hashlib
import json
import os
import socket
import time
from dataclasses import dataclass
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from camreid.progress import log
from camreid.store import schema, settings
from camreid.store.database import Store
from camreid.video.clock import format_time


@dataclass(frozen=True)
class AuditEntry:
    when: str
    who: str
    action: str
    what: str
    reason: str | None


def record(store: Store, action: str, detail: str, reason: str | None) -> None:
    if not store.is_read_only:
        with store.write() as db:
            add(db, action, detail, reason)
        return
    path = _log_elsewhere(store)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(_entry(action, detail, reason)) + "\n")
    log.info("%s is read-only, so this is logged in %s", store, path)


def add(db: sa.Connection, action: str, detail: str, reason: str | None) -> int:
    """Returns the entry's number."""
    return db.execute(schema.audit.insert().returning(schema.audit.c.id), _entry(action, detail, reason)).scalar_one()


def audit_log(
    store: Store, *, action: str | None = None, offset: int = 0, limit: int | None = None, newest_first: bool = False
) -> list[AuditEntry]:
    end, columns = None if limit is None else offset + limit, schema.audit.c
    query = sa.select(schema.audit).order_by(columns.id.desc() if newest_first else columns.id).limit(end)
    with store.read() as db:
        zone = settings.time_zone(db)
        rows = [dict(row) for row in db.execute(query.where(columns.action == action) if action else query).mappings()]
    if store.path and (path := _log_elsewhere(store)).exists():
        elsewhere = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        rows += (row for row in elsewhere if action in (None, row["action"]))
        rows.sort(key=lambda row: row["at"], reverse=newest_first)
    return [
        AuditEntry(format_time(row["at"], True, zone), row["who"], row["action"], row["detail"], row["reason"])
        for row in rows[offset:end]
    ]


def user() -> str:
    try:
        name = getpass.getuser()
    except KeyError, OSError:  # a container's user may have no name
        name = "unknown"
    return storable(f"{name}@{socket.gethostname()}")


def storable(text: str) -> str:
    """Without what a database refuses: half a character, or a zero byte."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def _entry(action: str, detail: str, reason: str | None) -> dict[str, object]:
    entry = {"who": user(), "action": action, "detail": detail, "reason": reason}
    return {"at": time.time()} | {key: text and storable(text) for key, text in entry.items()}


def _log_elsewhere(store: Store) -> Path:
    assert store.path
    folder = Path(os.environ.get("CAMREID_AUDIT") or platformdirs.user_state_path("camreid") / "audit")
    return folder / f"{store.path.name}-{hashlib.sha256(bytes(store.path.resolve())).hexdigest()[:12]}.jsonl"
