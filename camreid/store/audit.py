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


def audit_log(store: Store) -> list[AuditEntry]:
    with store.read() as db:
        zone, query = settings.time_zone(db), sa.select(schema.audit).order_by(schema.audit.c.id)
        rows = [dict(row) for row in db.execute(query).mappings()]
    if store.path and (path := _log_elsewhere(store)).exists():
        rows += map(json.loads, path.read_text(encoding="utf-8").splitlines())
        rows.sort(key=lambda row: row["at"])
    return [AuditEntry(format_time(r["at"], True, zone), r["who"], r["action"], r["detail"], r["reason"]) for r in rows]


def _entry(action: str, detail: str, reason: str | None) -> dict[str, object]:
    try:
        user = getpass.getuser()
    except KeyError, OSError:  # a container's user may have no name
        user = "unknown"
    entry = {"who": f"{user}@{socket.gethostname()}", "action": action, "detail": detail, "reason": reason}
    return {"at": time.time()} | {key: text and text.encode(errors="replace").decode() for key, text in entry.items()}


def _log_elsewhere(store: Store) -> Path:
    assert store.path
    folder = Path(os.environ.get("CAMREID_AUDIT") or platformdirs.user_state_path("camreid") / "audit")
    return folder / f"{store.path.name}-{hashlib.sha256(bytes(store.path.resolve())).hexdigest()[:12]}.jsonl"
