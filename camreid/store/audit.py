"""The record of who searched, exported and erased what."""

import getpass
import socket
import time
from dataclasses import dataclass

import sqlalchemy as sa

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
    with store.write() as db:
        add(db, action, detail, reason)


def add(db: sa.Connection, action: str, detail: str, reason: str | None) -> None:
    try:
        user = getpass.getuser()
    except KeyError, OSError:  # a container's user may have no name
        user = "unknown"
    entry = {"who": f"{user}@{socket.gethostname()}", "action": action, "detail": detail, "reason": reason}
    storable = {key: text and text.encode(errors="replace").decode() for key, text in entry.items()}
    db.execute(schema.audit.insert().values(at=time.time(), **storable))


def audit_log(store: Store) -> list[AuditEntry]:
    with store.read() as db:
        zone, rows = (settings.time_zone(db), db.execute(sa.select(schema.audit).order_by(schema.audit.c.id)).all())
    return [AuditEntry(format_time(r.at, True, zone), r.who, r.action, r.detail, r.reason) for r in rows]
