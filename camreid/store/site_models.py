"""What a site has taught itself, as the store keeps it."""

from dataclasses import dataclass, fields

import sqlalchemy as sa

from camreid.store.schema import site_models


@dataclass(frozen=True)
class StoredModel:
    appearance: bytes
    timing: bytes
    pool: bytes | None
    tracks: int  # that it was learned from
    tracks_since: int = 0


def get(db: sa.Connection) -> StoredModel | None:
    row = db.execute(sa.select(*(site_models.c[field.name] for field in fields(StoredModel)))).first()
    return StoredModel(*row) if row else None


def pool(db: sa.Connection) -> bytes | None:
    return db.scalar(sa.select(site_models.c.pool))


def put(db: sa.Connection, embedder_id: int, model: StoredModel) -> None:
    discard(db)
    db.execute(site_models.insert(), {"embedder_id": embedder_id, **vars(model)})


def count_new_tracks(db: sa.Connection, count: int) -> None:
    db.execute(site_models.update().values(tracks_since=site_models.c.tracks_since + count))


def discard(db: sa.Connection) -> None:
    """It is learned again when it is next needed."""
    db.execute(site_models.delete())
