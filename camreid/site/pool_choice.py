"""Which metric pool a store uses."""

from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid.appearance.embedder import crop_fingerprint, has_views
from camreid.errors import InputError
from camreid.identity.learning import pool_in_use, site_model
from camreid.scoring.pool import Pool, read_pool
from camreid.store import audit, settings, site_models, tracks
from camreid.store.database import Store
from camreid.store.settings import StoredEmbedder


def active_pool(store: Store) -> Pool | None:
    site_model(store)  # the site may have a pool of its own to learn
    with store.read() as db:
        return pool_in_use(db)


def use_pool(store: Store, pool: Pool | bool) -> None:
    """Use this pool; True leaves the choice to camreid, and False is none. People stay as they are for now."""
    with store.write() as db:
        embedder = _embedder(store, db)
        if isinstance(pool, Pool):
            rests = {np.sign(len(track.signature) - len(pool.centre)) for track in tracks.find(db, limit=1)}
            if pool.embedder != crop_fingerprint(embedder.fingerprint) or rests - {
                int(has_views(embedder.fingerprint))
            }:
                raise InputError(f"this pool does not fit the store's embedder, {embedder.name}")
        settings.set_pool(
            db, embedder.id, pool.for_crops.to_bytes() if isinstance(pool, Pool) else None if pool else b""
        )
        site_models.discard(db)


def import_pool(store: Store, path: str | Path) -> None:
    with store.read() as db:
        fingerprint = _embedder(store, db).fingerprint
    use_pool(store, read_pool(Path(path), fingerprint))


def export_pool(store: Store, path: str | Path) -> None:
    pool = active_pool(store)
    if pool is None:
        raise InputError(f"{store}: uses no metric pool; `camreid train-metric-pool` learns one")
    with store.output_file(Path(path)) as scratch:
        scratch.write_bytes(pool.for_crops.to_bytes())
    audit.record(store, "export", f"metric pool to {Path(path).resolve()}", None)


def _embedder(store: Store, db: sa.Connection) -> StoredEmbedder:
    embedder = settings.embedder(db)
    if embedder is None:
        raise InputError(f"{store}: has no embedder yet; ingest some footage first")
    return embedder
