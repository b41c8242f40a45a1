"""How one store's appearances are compared: its embedder, and its strangers."""

import numpy as np
import sqlalchemy as sa

from camreid.appearance.embedder import Embedder, load_embedder
from camreid.errors import ModelError, StoreError
from camreid.matching.strangers import REFERENCES, Strangers
from camreid.store import settings, tracks, videos
from camreid.store.database import Store


def embedder_for(store: Store, name: str | None = None) -> Embedder:
    """The store's own embedder, which `name` may locate but not change. A new store takes any."""
    stored = None
    if store.exists():
        with store.read() as db:
            stored = settings.embedder(db)
    if stored is None:
        return load_embedder(name)
    try:
        embedder = load_embedder(name or stored.name)
    except ModelError as error:
        if name:
            raise
        raise ModelError(f"{store} needs the embedder {stored.name}: {error}") from error
    if embedder.fingerprint != stored.fingerprint:
        problem = f"not {name}" if name else "and that file has changed"
        raise StoreError(
            f"{store} was made with the embedder {stored.name}, {problem}; `camreid reembed` moves it"
        )
    return embedder


def strangers_of(db: sa.Connection) -> Strangers:
    embedder = settings.embedder(db)
    return Strangers(REFERENCES.get(embedder.fingerprint) if embedder else None, *videos.stranger_moments(db))


def measure_strangers(db: sa.Connection, video_id: int) -> None:
    """Record how alike the people are whom one video shows together."""
    found = tracks.of_video(db, video_id)
    signatures, starts, ends = (
        np.array([getattr(t, name) for t in found]) for name in ("signature", "start", "end")
    )
    site = Strangers().with_tracks(signatures, starts, ends)
    videos.update(
        db,
        video_id,
        stranger_pairs=float(site.pairs),
        stranger_total=float(site.total),
        stranger_total_of_squares=float(site.total_of_squares),
    )
