"""Moving a store to another embedder, from its stored crops."""

from contextlib import suppress
from dataclasses import dataclass

from camreid import progress
from camreid.appearance import retired
from camreid.appearance.embedder import LAST_RESORT, Embedder, load_embedder
from camreid.errors import ModelUnavailableError
from camreid.identity.relinking import Change, relink
from camreid.ingest.placement import restart_tracking
from camreid.models import registry
from camreid.models.devices import running_on
from camreid.scoring.reembedding import add_vectors, replace_retired, switch_vectors
from camreid.scoring.stored import STAND_IN, embedder_for
from camreid.store import people, settings, videos
from camreid.store.database import Store


@dataclass(frozen=True)
class Reembedded:
    embedder: str
    shots: int
    people: int


def reembed(store: Store, embedder: str, *, device: str = "auto") -> Reembedded:
    """Embed every shot again, then relink. The store works with its old embedder until the last step."""
    with running_on(device):
        with store.read() as db:
            stored, chosen = settings.embedder(db), load_embedder(embedder)
        if stored and retired.standing_in(chosen, stored.fingerprint).stands_in_for:
            replace_retired(store)
        return _reembed(store, chosen)


def update_embedder(store: Store, asked_for: str | None) -> None:
    """Before new tracks are added: leave an embedder that only stood in, and networks that are gone."""
    if store.exists():
        _leave_stand_in(store, asked_for)
        replace_retired(store)


def _leave_stand_in(store: Store, asked_for: str | None) -> None:
    """Move a store that began without the default embedder to it, once it can be had. Naming an embedder ends that."""
    with store.read() as db:
        if not settings.get(db, STAND_IN):
            return
    with suppress(ModelUnavailableError):
        chosen = load_embedder(asked_for or registry.INTEL_0277.name)
        if chosen.crop_fingerprint == registry.INTEL_0277.name:
            progress.log.info("%s is here now, so %s moves to it from %s", chosen.name, store, LAST_RESORT)
            _reembed(store, chosen)
        elif chosen.fingerprint == embedder_for(store).fingerprint:
            with store.write() as db:
                settings.put(db, STAND_IN, None)


def _reembed(store: Store, chosen: Embedder) -> Reembedded:
    embedder_id, shot_count = add_vectors(store, chosen)
    with store.write() as db:
        settings.put(db, STAND_IN, None)
        if switch_vectors(store, db, embedder_id):
            for video in videos.find(db):
                if video.is_stream:
                    videos.set_pending(db, video.id, [])
                elif not video.finished:
                    restart_tracking(db, video.id)  # its pending tracklets hold the old embedder's vectors
            relink(db, Change(people=people.ids(db).tolist()))
        return Reembedded(chosen.name, shot_count, people.count(db))
