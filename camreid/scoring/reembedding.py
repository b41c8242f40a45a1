"""Giving a store's shots another embedder's vectors, from their stored crops."""

from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from camreid import progress
from camreid.appearance import retired
from camreid.appearance.describing import with_crop_parts, with_views
from camreid.appearance.embedder import Embedder, load_embedder
from camreid.appearance.similarity import signature
from camreid.errors import StoreError
from camreid.scoring.stored import embedder_for
from camreid.store import index, people, schema, settings, tracks, videos
from camreid.store.database import Store
from camreid.threads import workers
from camreid.types import Shot

_TRACKS_PER_TRANSACTION = 32
_PEOPLE_AT_A_TIME = 2000


def add_vectors(store: Store, chosen: Embedder, old: Embedder | None = None) -> tuple[int, int]:
    """Beside the old ones, and resumably. Returns the embedder's id in the store, and the number of shots done now.

    `old` is the store's embedder, where the crops' part of its vectors can be kept.
    """
    with store.write() as db:
        embedder_id = settings.register_embedder(db, chosen.name, chosen.fingerprint)
        waiting = tracks.without_embedding(db, embedder_id)

    def described(shots: Sequence[Shot]) -> tuple[Shot, ...]:
        if old:
            return with_views(chosen, [replace(shot, vector=old.crop_part(shot.vector)) for shot in shots])
        return with_views(chosen, with_crop_parts(chosen, shots))

    shot_count = 0
    with progress.task("Embedding tracks", len(waiting)) as show, workers() as pool:
        for number, batch in enumerate(tracks.in_batches(waiting, _TRACKS_PER_TRANSACTION), 1):
            with store.read() as db:
                stored = tracks.shots_of(db, batch)
            done = dict(zip(stored, pool.map(described, stored.values()), strict=True))
            with store.write() as db:
                # Another command may have erased a track meanwhile, or be doing the same work.
                for track_id in tracks.without_embedding(db, embedder_id, list(done)):
                    vectors = [shot.vector for shot in done[track_id]]
                    tracks.add_embeddings(db, embedder_id, tracks.shot_ids(db, track_id), vectors)
            shot_count += sum(map(len, stored.values()))
            show(number * _TRACKS_PER_TRANSACTION)
    return embedder_id, shot_count


def switch_vectors(store: Store, db: sa.Connection, embedder_id: int) -> bool:
    """Drop the old vectors, and say whether there were any. People's summaries are the caller's to renew."""
    if tracks.without_embedding(db, embedder_id):
        raise StoreError(f"{store}: an ingest added tracks meanwhile; run this command again to finish")
    if (in_use := settings.embedder(db)) and in_use.id == embedder_id:
        return False
    settings.use_embedder(db, embedder_id)
    for video in videos.find(db):
        ids = [track.id for track in tracks.of_video(db, video.id)]
        for track_id, shots in tracks.shots_of(db, ids, with_jpegs=False).items():
            tracks.set_signature(db, track_id, signature(shots))
    index.discard(db)
    return True


def replace_retired(store: Store) -> None:
    """Move a store from networks that camreid no longer has to their successors. Nobody is relinked."""
    with store.read() as db:
        stored = settings.embedder(db)
        if not stored or not retired.is_retired(stored.fingerprint):
            return
        pool = settings.pool(db, stored.id)
    old, chosen = embedder_for(store), load_embedder(stored.name)
    if not retired.has_retired_views(stored.fingerprint):
        with store.write() as db:
            settings.use_embedder(db, stored.id)
            db.execute(schema.embedders.update().values(fingerprint=chosen.fingerprint))
        return
    progress.log.info("Bringing the vectors in %s up to this release. This happens once, and can be resumed", store)
    embedder_id, _ = add_vectors(store, chosen, old)
    with store.write() as db:
        if switch_vectors(store, db, embedder_id):
            settings.set_pool(db, embedder_id, pool)  # the user's choice weighs the crops' vectors, which stay
            for batch in tracks.in_batches(people.ids(db), _PEOPLE_AT_A_TIME):
                for members in tracks.of_people(db, batch).values():
                    people.assign(db, members)
