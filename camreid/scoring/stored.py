"""How one store's appearances are compared: its embedder, its scorer and its strangers."""

from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa

from camreid.appearance.embedder import Embedder, load_embedder
from camreid.appearance.impostors import Impostors
from camreid.errors import ModelError, StoreError
from camreid.scoring.pool import Pool, reference_for, shipped_pool
from camreid.scoring.scorer import CameraMean, Scorer, ShotSets
from camreid.store import cameras, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.types import Floats, Ints

_TRACKS_PER_MEAN = 2000
_MOST_TRACKS = 60  # of one person; an even sample of this many describes them as well as all do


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
        raise StoreError(f"{store} was made with the embedder {stored.name}, {problem}; `camreid reembed` moves it")
    return embedder


def adopt_embedder(db: sa.Connection, embedder: Embedder) -> None:
    """Make it a new store's embedder."""
    if settings.embedder(db) is None:
        settings.use_embedder(db, settings.register_embedder(db, embedder.name, embedder.fingerprint))


def pool_of(db: sa.Connection) -> Pool | None:
    """The user's pool, else the one shipped for the store's embedder, if any."""
    embedder = settings.embedder(db)
    if embedder is None:
        return None
    chosen = settings.pool(db, embedder.id)
    if chosen is None:
        return shipped_pool(embedder.fingerprint)
    return Pool.from_bytes(chosen, "the store's pool") if chosen else None


def scorer_of(db: sa.Connection) -> Scorer:
    return Scorer(pool_of(db), {camera_id: CameraMean(*mean) for camera_id, mean in cameras.means(db).items()})


def impostors_of(db: sa.Connection, scorer: Scorer) -> Impostors:
    embedder = settings.embedder(db)
    return Impostors(reference_for(embedder.fingerprint if embedder else "", scorer.pool), *videos.impostor_moments(db))


def shot_sets(db: sa.Connection, groups: Sequence[Sequence[Track]]) -> ShotSets:
    """One set for each group of tracks."""
    groups = [group[:: 1 + len(group) // _MOST_TRACKS] for group in groups]
    shots = tracks.shots_of(db, (track.id for group in groups for track in group), with_jpegs=False)
    return ShotSets.of([[(shot, track.camera_id) for track in group for shot in shots[track.id]] for group in groups])


def measure_videos(db: sa.Connection, measured: Sequence[StoredVideo]) -> None:
    """Record the mean of each video's camera, and how alike the people are whom the video shows together."""
    for camera_id in {video.camera_id for video in measured}:
        measure_camera(db, camera_id)
    scorer = scorer_of(db)
    for video in measured:
        site = _impostors_among(db, tracks.of_video(db, video.id), scorer)
        moments = {"pairs": site.pairs, "total": site.total, "total_of_squares": site.total_of_squares}
        videos.update(db, video.id, **{f"stranger_{name}": float(value) for name, value in moments.items()})


def measure_camera(db: sa.Connection, camera_id: int) -> None:
    found = tracks.newest_linked(db, camera_id, _TRACKS_PER_MEAN)
    if found:
        mean = CameraMean.of(
            np.array([track.signature for track in found]), np.array([track.person for track in found])
        )
    cameras.set_mean(db, camera_id, (mean.vector, mean.people) if found else None)


def _impostors_among(db: sa.Connection, found: Sequence[Track], scorer: Scorer) -> Impostors:
    def score(rows: Ints, columns: Ints) -> Floats:
        return scorer.scores(*(shot_sets(db, [[found[row]] for row in each]) for each in (rows, columns)))

    return Impostors().with_tracks(np.array([t.start for t in found]), np.array([t.end for t in found]), score)
