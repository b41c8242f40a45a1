"""Which rows of tables of crops the store has already taken in."""

from collections.abc import Iterable
from itertools import batched

import sqlalchemy as sa

from camreid.store.schema import imported_crops, tracks
from camreid.store.tracks import in_batches

_DIGESTS_PER_QUERY = 5000


def known(db: sa.Connection, digests: Iterable[bytes]) -> dict[bytes, int | None]:
    """For each that was imported before, the visit that it is part of, or None if that was erased."""
    query = sa.select(imported_crops.c.digest, tracks.c.visit).select_from(imported_crops.outerjoin(tracks))
    batches = batched(digests, _DIGESTS_PER_QUERY, strict=False)
    rows = (row for batch in batches for row in db.execute(query.where(imported_crops.c.digest.in_(batch))))
    return {bytes(digest): visit for digest, visit in rows}


def record(db: sa.Connection, video_id: int, track_id: int, digests: Iterable[bytes]) -> None:
    db.execute(imported_crops.insert(), [{"digest": d, "video_id": video_id, "track_id": track_id} for d in digests])


def source_names(db: sa.Connection, track_ids: Iterable[int]) -> dict[int, str]:
    """What another tracker called those of these tracks that were imported."""
    query = sa.select(tracks.c.id, tracks.c.source_track).where(tracks.c.source_track.is_not(None))
    return {
        key: name for batch in in_batches(track_ids) for key, name in db.execute(query.where(tracks.c.id.in_(batch)))
    }
