"""Choosing which stored crops stand for a sighting."""

from collections import defaultdict
from collections.abc import Iterable

import sqlalchemy as sa

from camreid.store.database import Store
from camreid.store.schema import shots, tracks
from camreid.store.tracks import in_batches

_FAIR = 0.4  # of the best shot's quality; worse ones are shown only for want of others


def shots_to_show(store: Store, visits: Iterable[int], most: int = 3) -> dict[int, list[int]]:
    """Shots' ids by sighting: the best of each stretch of it, so that a track that changes hands shows both people."""
    query = sa.select(tracks.c.visit, shots.c.id, shots.c.quality).select_from(shots.join(tracks))
    query = query.order_by(tracks.c.video_id, shots.c.frame)
    found = defaultdict(list)
    with store.read() as db:
        for batch in in_batches(set(visits)):
            for visit, shot, quality in db.execute(query.where(tracks.c.visit.in_(batch))):
                found[visit].append((quality, shot))
    chosen = defaultdict(list)
    for visit, all_shots in found.items():
        qualities = sorted((quality for quality, _ in all_shots), reverse=True)
        least = min(_FAIR * qualities[0], qualities[:most][-1])
        fair = [each for each in all_shots if each[0] >= least]
        count = min(most, len(fair))
        chosen[visit] = [max(fair[len(fair) * at // count : len(fair) * (at + 1) // count])[1] for at in range(count)]
    return chosen


def jpeg_of(store: Store, shot_id: int) -> bytes | None:
    with store.read() as db:
        return db.scalar(sa.select(shots.c.jpeg).where(shots.c.id == shot_id))
