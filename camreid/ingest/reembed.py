"""Moving a store to another embedder, from its stored crops."""

from contextlib import suppress
from dataclasses import dataclass, replace

import sqlalchemy as sa

from camreid import progress
from camreid.appearance.describing import embed_shots, upright_crops, with_views
from camreid.appearance.embedder import Embedder, load_embedder
from camreid.appearance.similarity import signature
from camreid.errors import ModelUnavailableError, StoreError
from camreid.identity.relinking import Change, relink
from camreid.ingest.placement import restart_tracking
from camreid.models import registry
from camreid.models.devices import running_on
from camreid.scoring.stored import STAND_IN, embedder_for
from camreid.store import index, people, settings, tracks, videos
from camreid.store.database import Store
from camreid.types import Floats, Shot

_TRACKS_PER_TRANSACTION = 32


@dataclass(frozen=True)
class Reembedded:
    embedder: str
    shots: int
    people: int


def reembed(store: Store, embedder: str, *, device: str = "auto") -> Reembedded:
    """Embed every shot again, then relink. The store works with its old embedder until the last step."""
    with running_on(device):
        with store.read():
            chosen = load_embedder(embedder)
        return _reembed(store, chosen)


def leave_stand_in(store: Store, asked_for: str | None) -> None:
    """Move a store that began without the default embedder to it, once it can be had. Naming an embedder ends that."""
    if not store.exists():
        return
    with store.read() as db:
        if not settings.get(db, STAND_IN):
            return
    with suppress(ModelUnavailableError):
        chosen, current = load_embedder(asked_for or registry.INTEL_0277.name), embedder_for(store)
        if chosen.crop_fingerprint == registry.INTEL_0277.name:
            progress.log.info("%s is here now, so %s moves to it from %s", chosen.name, store, current.name)
            _reembed(store, chosen)
        elif chosen.fingerprint == current.fingerprint:
            with store.write() as db:
                settings.put(db, STAND_IN, None)


def _reembed(store: Store, chosen: Embedder) -> Reembedded:
    with store.write() as db:
        embedder_id = settings.register_embedder(db, chosen.name, chosen.fingerprint)
        waiting = tracks.without_embedding(db, embedder_id)
    shot_count = 0
    with progress.task("Embedding tracks", len(waiting)) as show:
        for number, batch in enumerate(tracks.in_batches(waiting, _TRACKS_PER_TRANSACTION), 1):
            with store.read() as db:
                stored = tracks.shots_of(db, batch)
            vectors = {track_id: _vectors(chosen, shots) for track_id, shots in stored.items()}
            with store.write() as db:
                for track_id, rows in vectors.items():
                    if ids := tracks.shot_ids(db, track_id):  # none if it was erased meanwhile
                        tracks.add_embeddings(db, embedder_id, ids, rows)
            shot_count += sum(map(len, stored.values()))
            show(number * _TRACKS_PER_TRANSACTION)
    with store.write() as db:
        if tracks.without_embedding(db, embedder_id):
            raise StoreError(f"{store}: an ingest added tracks meanwhile; run this command again to finish")
        in_use = settings.embedder(db)
        settings.put(db, STAND_IN, None)
        if not in_use or in_use.id != embedder_id:
            _switch(db, embedder_id)
        return Reembedded(chosen.name, shot_count, people.count(db))


def _vectors(embedder: Embedder, shots: list[Shot]) -> list[Floats]:
    crops, facings, _ = upright_crops(shots)
    own = zip(shots, embed_shots(embedder, crops, facings), strict=True)
    return [shot.vector for shot in with_views(embedder, [replace(shot, vector=vector) for shot, vector in own])]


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
    index.discard(db)
    relink(db, Change(people=people.ids(db).tolist()))
