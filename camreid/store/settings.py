"""What holds for a whole store: its time zone, its embedder and its metric pool."""

from dataclasses import dataclass
from zoneinfo import ZoneInfo

import sqlalchemy as sa

from camreid.store.schema import embedders, pools, settings


@dataclass(frozen=True)
class StoredEmbedder:
    id: int
    name: str
    fingerprint: str


def get(db: sa.Connection, key: str) -> str | None:
    return db.scalar(sa.select(settings.c.value).where(settings.c.key == key))


def put(db: sa.Connection, key: str, value: str | None) -> None:
    if get(db, key) != value:
        db.execute(settings.delete().where(settings.c.key == key))
        if value is not None:
            db.execute(settings.insert().values(key=key, value=value))


def time_zone(db: sa.Connection) -> ZoneInfo | None:
    """The site's zone. None means this machine's."""
    name = get(db, "time_zone")
    return ZoneInfo(name) if name else None


def embedder(db: sa.Connection) -> StoredEmbedder | None:
    """The embedder whose vectors are in use. Another may be present, part of the way through a re-embedding."""
    row = db.execute(sa.select(embedders).where(embedders.c.id == int(get(db, "embedder") or 0))).first()
    return StoredEmbedder(*row) if row else None


def register_embedder(db: sa.Connection, name: str, fingerprint: str) -> int:
    known = db.scalar(sa.select(embedders.c.id).where(embedders.c.fingerprint == fingerprint))
    if known is None:
        return db.execute(
            embedders.insert().values(name=name, fingerprint=fingerprint).returning(embedders.c.id)
        ).scalar_one()
    db.execute(embedders.update().where(embedders.c.id == known, embedders.c.name != name).values(name=name))
    return known


def use_embedder(db: sa.Connection, embedder_id: int) -> None:
    """Switch to this embedder, and drop every other one's vectors."""
    put(db, "embedder", str(embedder_id))
    db.execute(embedders.delete().where(embedders.c.id != embedder_id))


def pool(db: sa.Connection, embedder_id: int) -> bytes | None:
    """The user's choice of pool: None if they have made none, and empty if they want no pool."""
    row = db.execute(sa.select(pools.c.arrays).where(pools.c.embedder_id == embedder_id)).first()
    return None if row is None else row.arrays or b""


def set_pool(db: sa.Connection, embedder_id: int, choice: bytes | None) -> None:
    db.execute(pools.delete().where(pools.c.embedder_id == embedder_id))
    if choice is not None:
        db.execute(pools.insert(), {"embedder_id": embedder_id, "arrays": choice or None})
