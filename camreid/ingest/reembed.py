"""Moving a store to another embedder, from its stored crops."""

from dataclasses import dataclass

import sqlalchemy as sa

from camreid import progress
from camreid.appearance.embedder import load_embedder
from camreid.errors import StoreError
from camreid.geometry.alignment import facing_right, upright
from camreid.ingest.placement import restart_tracking
from camreid.matching.linking import link_new_tracks
from camreid.matching.scoring import signature
from camreid.matching.stored import measure_videos
from camreid.store import people, settings, tracks, videos
from camreid.store.database import Store
from camreid.video.pictures import decode_jpeg

_SHOTS_PER_TRANSACTION = 256


@dataclass(frozen=True)
class Reembedded:
    embedder: str
    shots: int
    people: int


def reembed(store: Store, embedder: str) -> Reembedded:
    """Embed every shot again, then relink. The store works with its old embedder until the last step."""
    with store.read():
        chosen = load_embedder(embedder)
    with store.write() as db:
        embedder_id = settings.register_embedder(db, chosen.name, chosen.fingerprint)
        waiting = tracks.shots_without_embedding(db, embedder_id)
    with progress.task("Embedding shots", len(waiting)) as show:
        for number, batch in enumerate(tracks.in_batches(waiting, _SHOTS_PER_TRANSACTION), 1):
            with store.read() as db:
                shots = tracks.shots_by_id(db, batch)
            vectors = chosen.embed(
                facing_right(upright(decode_jpeg(shot.jpeg), shot.lean), shot.facing) for shot in shots.values()
            )
            with store.write() as db:
                tracks.add_embeddings(db, embedder_id, shots, vectors)
            show(number * _SHOTS_PER_TRANSACTION)
    with store.write() as db:
        if tracks.shots_without_embedding(db, embedder_id):
            raise StoreError(f"{store}: an ingest added tracks meanwhile; run this command again to finish")
        in_use = settings.embedder(db)
        if not in_use or in_use.id != embedder_id:
            _switch(db, embedder_id)
        return Reembedded(chosen.name, len(waiting), people.count(db))


def _switch(db: sa.Connection, embedder_id: int) -> None:
    settings.use_embedder(db, embedder_id)
    for video in videos.find(db):
        if video.is_stream:
            videos.set_pending(db, video.id, [])
        elif not video.finished:
            restart_tracking(db, video.id)  # its pending tracklets hold the old embedder's vectors
        ids = [track.id for track in tracks.of_video(db, video.id)]
        for track_id, shots in tracks.shots_of(db, ids, with_jpegs=False).items():
            tracks.set_signature(db, track_id, signature(shots))
    people.dissolve(db, people.gallery(db).ids)
    measure_videos(db, videos.find(db))
    link_new_tracks(db)
    measure_videos(db, videos.find(db))  # again: a camera's mean counts people, who are known only now
