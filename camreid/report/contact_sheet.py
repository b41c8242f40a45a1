"""Showing whom an erasure concerns, for as long as the user is deciding."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from camreid.privacy.erasure import Erasure
from camreid.report.html import render_page
from camreid.search.sightings import Sighting
from camreid.store import settings, tracks
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.tracking.shots import keep_varied

_MOST_TRACKS, _TRACKS_PER_LOOK_ALIKE, _SHOTS = 500, 6, 3


@contextmanager
def contact_sheet(store: Store, erasure: Erasure) -> Iterator[Path]:
    """A page of the tracks that will go and the look-alikes who will stay. It is deleted afterwards."""
    with store.read() as db:
        zone, going = settings.time_zone(db), tracks.by_ids(db, erasure.tracks[:_MOST_TRACKS])

        def cards(found: list[Track]) -> list[tuple[Sighting, object]]:
            shots = tracks.shots_of(db, (track.id for track in found))
            return [(Sighting.of([track], zone), keep_varied(shots[track.id], _SHOTS)) for track in found]

        staying = {
            p: cards(each[:_TRACKS_PER_LOOK_ALIKE]) for p, each in tracks.of_people(db, erasure.look_alikes).items()
        }
        values = {"going": cards(going), "staying": staying, "total": len(erasure.tracks)}
    with tempfile.TemporaryDirectory(prefix="camreid-") as folder:
        yield render_page(store, Path(folder, "erasure.html"), "erasure.html", **values)
