"""The one entry point for bringing people up to date after anything in the store has changed.

New tracks are first linked in passing, to the people they are likeliest to be. They are revisited, with their
neighbours in time, whenever the site has learned more and when the command ends.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid import progress
from camreid.identity.learning import IS_LINKABLE, SiteModel, in_order, learn_site, stored_model
from camreid.identity.linking import link
from camreid.identity.tuning import IDENTITY
from camreid.identity.visits import join_visits, separate_visits
from camreid.store import index, people, schema, site_models, temporal_neighbours, tracks, videos
from camreid.store.database import Store
from camreid.store.tracks import Track

_IS_UNLINKED = schema.tracks.c.person_id.is_(None)
_AWAITS_REVISIT = schema.tracks.c.awaits_revisit == sa.true()  # spelled so that the index is used


@dataclass(frozen=True)
class Change:
    """What has changed, by id. The caller need not know what follows from it."""

    growing: Collection[int] = ()  # live videos with new tracks
    tracked: Collection[int] = ()  # videos that have just been finished
    moved: Collection[int] = ()  # videos that have another time or camera, and those that they lay beside
    retimed_cameras: Collection[int] = ()  # whose undated videos may now start at other times
    people: Collection[int] = ()  # who must be decided afresh


def relink(db: sa.Connection, change: Change, *, is_last: bool = True, is_live: bool = False) -> None:
    """What users have said is kept. Unless it `is_last` in its command, the tracks may be left to await a revisit."""
    shifted = [video_id for each in change.retimed_cameras for video_id in videos.lay_undated_end_to_end(db, each)]
    moved = list(dict.fromkeys([*change.moved, *shifted]))
    people.dissolve(db, {*change.people, *(t.person for each in moved for t in tracks.of_video(db, each) if t.person)})
    for video_id in moved:
        separate_visits(db, video_id)
    for video_id in change.moved:
        videos.find_zone_stays(db, videos.get(db, video_id))
    for video_id in (*moved, *change.growing, *change.tracked):
        join_visits(db, videos.get(db, video_id))

    most = IDENTITY.most_tracks_live if is_live else IDENTITY.most_tracks
    while new := tracks.find(db, _IS_UNLINKED, IS_LINKABLE, limit=most):
        _link_new(db, new, most, is_last)
    while is_last and tracks.newest(db, 1, _AWAITS_REVISIT, IS_LINKABLE):
        _link_new(db, [], most, revisits=True)


def relink_people(store: Store) -> int:
    """Learn the site again and decide everyone afresh, keeping users' corrections. Returns the number of people."""
    with store.write() as db:
        model = learn_site(db)
        starts = sa.select(schema.tracks.c.id).join(schema.videos).where(IS_LINKABLE)
        ids = db.scalars(starts.order_by(schema.videos.c.start + schema.tracks.c.start)).all()
        with progress.task("Linking tracks", len(ids)) as show:
            for number, batch in enumerate(tracks.in_batches(ids, IDENTITY.most_tracks)):
                assert model
                found = in_order(tracks.by_ids(db, batch))
                link(db, model, found, _likely_people(db, found) if len(ids) > len(batch) else ())
                tracks.update(db, batch, awaits_revisit=False)
                show((number + 1) * IDENTITY.most_tracks)
        return people.count(db)


def _link_new(db: sa.Connection, new: Sequence[Track], most: int, revisits: bool) -> None:
    recent = tracks.find(db, _AWAITS_REVISIT, ~_IS_UNLINKED, IS_LINKABLE, limit=most - len(new))
    model = stored_model(db)
    is_outgrown = not model or model.is_outgrown_by(new, recent)
    if model and not (is_outgrown or revisits):
        _link_with(db, model, new, _likely_people(db, new), len(new), awaits_revisit=True)
        return
    fresh = in_order([*new, *recent])
    is_whole = tracks.count(db) <= min(most, max(IDENTITY.fewest_revisited, IDENTITY.whole_store_per_new * len(fresh)))
    learns = is_outgrown or (is_whole and bool(model and (new or model.tracks_since)))
    model = learn_site(db, most) if learns else model
    assert model
    if is_whole:
        _link_with(db, model, tracks.find(db, IS_LINKABLE), (), 0 if learns else len(new), awaits_revisit=False)
        return
    room = min(most, max(IDENTITY.fewest_revisited, IDENTITY.revisited_per_new * len(fresh)))
    nearby = tracks.nearest_in_time(db, fresh[0].start, fresh[-1].end, room, IS_LINKABLE, ~_IS_UNLINKED)
    taken = {track.id for track in fresh}
    others = [each for each in nearby if each not in taken]
    window = in_order([*fresh, *tracks.by_ids(db, others[: room - len(fresh)])])
    _link_with(db, model, window, _likely_people(db, new), 0 if learns else len(new), awaits_revisit=False)


def _link_with(
    db: sa.Connection,
    model: SiteModel,
    found: Sequence[Track],
    likely: Collection[int],
    unseen: int,
    awaits_revisit: bool,
) -> None:
    link(db, model, found, likely)
    tracks.update(db, (track.id for track in found), awaits_revisit=awaits_revisit)
    site_models.count_new_tracks(db, unseen)


def _likely_people(db: sa.Connection, new: Sequence[Track]) -> list[int]:
    """Neighbours in time are sought apart: in a large store, chance likenesses would crowd them out."""
    if not new:
        return []
    index.update(db)
    span = min(track.start for track in new), max(track.end for track in new)
    neighbours = temporal_neighbours.around(db, *span, IDENTITY.neighbours_in_time)
    signatures, most = np.array([track.signature for track in new]), IDENTITY.most_known_tracks // 2
    alike = index.nearest(db, signatures, IDENTITY.nearest_in_looks if len(new) < most else 1, among=neighbours)
    distant = []
    if len(neighbours) == IDENTITY.neighbours_in_time:
        distant = index.nearest(db, signatures, 1, at_least=IDENTITY.distant_likeness).tolist()
    nearest = neighbours[np.isin(neighbours, alike) | (np.arange(len(neighbours)) < IDENTITY.nearest_in_time)]
    return [*nearest[:most].tolist(), *distant[:most]]
