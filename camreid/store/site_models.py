"""What a site has taught itself, as the store keeps it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields

import sqlalchemy as sa

from camreid.store import settings
from camreid.store.schema import site_models, tracks
from camreid.store.tracks import in_batches

_SAMPLE = "site_model_sample"  # a setting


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


def put(db: sa.Connection, embedder_id: int, model: StoredModel, learned_from: Iterable[int]) -> None:
    discard(db)
    db.execute(site_models.insert(), {"embedder_id": embedder_id, **vars(model)})
    settings.put(db, _SAMPLE, " ".join(map(str, learned_from)))


def forget_sample(db: sa.Connection) -> None:
    """Once a track has been cut, its id no longer says whom the model has seen."""
    settings.put(db, _SAMPLE, None)


def discard_if_derived_from_erased(db: sa.Connection) -> None:
    """It stays only if every track that it was learned from is still there, as is usual when old tracks expire."""
    sample = [int(each) for each in (settings.get(db, _SAMPLE) or "").split()]
    counted = sa.select(sa.func.count()).select_from(tracks)
    if not sample or sum(db.scalar(counted.where(tracks.c.id.in_(ids))) or 0 for ids in in_batches(sample)) < len(
        sample
    ):
        discard(db)


def count_new_tracks(db: sa.Connection, count: int) -> None:
    db.execute(site_models.update().values(tracks_since=site_models.c.tracks_since + count))


def discard(db: sa.Connection) -> None:
    """It is learned again when it is next needed."""
    db.execute(site_models.delete())
    forget_sample(db)
