"""Erasing tracks when their retention period is over."""

from collections.abc import Callable

from camreid.privacy.erasure import Erasure, forget, has_expired, parse_age
from camreid.progress import log
from camreid.store import audit, settings, tracks
from camreid.store.database import Store

_RETENTION = "retention"
_RETENTION_SLACK = 3600  # seconds; erasing rewrites the whole store, so what has expired is gathered first


def retention(store: Store) -> str | None:
    with store.read() as db:
        return settings.get(db, _RETENTION)


def set_retention(
    store: Store, age: str | None, confirm: Callable[[Erasure], bool] = lambda _: True, reason: str | None = None
) -> bool:
    """Keep tracks for this long, or with None for ever. Returns False if `confirm` declines what would go now."""
    if age and forget(store, older_than=age, confirm=confirm, reason=reason) is None:
        return False
    with store.write() as db:
        settings.put(db, _RETENTION, age)
        audit.add(db, "retention", age or "off", reason)
    return True


def apply_retention(store: Store) -> None:
    if store.is_read_only:
        return
    with store.read() as db:
        age = settings.get(db, _RETENTION)
        is_due = age and tracks.find(db, has_expired(parse_age(age) + _RETENTION_SLACK), limit=1)
    if is_due and (erased := forget(store, older_than=age, reason="retention period")):
        log.info("Erased %d tracks older than the retention period of %s", len(erased.tracks), age)
