"""How one store's appearances are compared: its embedder, and its tracks' shots."""

from collections.abc import Sequence

import sqlalchemy as sa

from camreid.appearance import retired
from camreid.appearance.embedder import NO_RESEARCH, Embedder, load_embedder
from camreid.errors import ModelError, StoreError
from camreid.scoring.pool import Pool
from camreid.scoring.shot_sets import Capture, ShotSets
from camreid.store import settings, tracks
from camreid.store.database import Store
from camreid.store.tracks import Track

STAND_IN = "embedder_is_a_stand_in"  # a setting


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
    embedder = retired.standing_in(embedder, stored.fingerprint)
    if embedder.fingerprint != stored.fingerprint:
        problem = f"not {name}" if name else "and that file has changed"
        raise StoreError(f"{store} was made with the embedder {stored.name}, {problem}; `camreid reembed` moves it")
    return embedder


def allows_research(store: Store, embedder: str | None = None) -> bool:
    """Whether the store may use what is for research only. `embedder` is the one asked for, if the store is new."""
    if store.exists():
        with store.read() as db:
            embedder = stored.name if (stored := settings.embedder(db)) else embedder
    return not (embedder or "").casefold().endswith(NO_RESEARCH)


def adopt_embedder(db: sa.Connection, embedder: Embedder) -> None:
    """Make it a new store's embedder."""
    if settings.embedder(db) is None:
        settings.use_embedder(db, settings.register_embedder(db, embedder.name, embedder.fingerprint))
        settings.put(db, STAND_IN, "yes" if embedder.is_stand_in else None)


def pool_choice(db: sa.Connection, embedder_id: int) -> Pool | bool:
    """The user's pool; False if they want none, and True if they have left it to camreid."""
    chosen = settings.pool(db, embedder_id)
    return chosen is None or (bool(chosen) and Pool.from_bytes(chosen, "the store's pool"))


def shot_sets(db: sa.Connection, found: Sequence[Track]) -> ShotSets:
    """One set for each track."""
    shots = tracks.shots_of(db, (track.id for track in found), with_jpegs=False)
    return ShotSets.of([(shots[track.id], capture_of(track)) for track in found])


def capture_of(track: Track) -> Capture:
    return Capture(track.camera_id, track.is_grey, track.height)
