"""People in the store: which tracks are whose, and what users have said about that."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.store import blobs, links, schema, settings
from camreid.store import tracks as stored_tracks
from camreid.store.schema import people, separations, tracks
from camreid.store.tracks import Track
from camreid.types import Floats, Ints

_SIGNATURES_AT_A_TIME = 4000
_LAST_PIN = "last_pinned_group"
_IS_LISTED = people.c.last_seen.is_not(None)  # else another id has absorbed them


def ids(db: sa.Connection, *conditions: Any, with_absorbed: bool = False) -> Ints:
    """Of everyone, or of those who meet some SQL conditions, ascending."""
    return _distinct(db, people.c.id, people, *conditions, *([] if with_absorbed else [_IS_LISTED]))


def seen(db: sa.Connection, *track_conditions: Any) -> Ints:
    """The ids of those with a track that meets some SQL conditions, ascending."""
    return _distinct(db, tracks.c.person_id, tracks.join(schema.videos), *track_conditions)


def _distinct(db: sa.Connection, column: sa.Column, source: sa.FromClause, *conditions: Any) -> Ints:
    # One string, because a million rows take Python a second.
    joined = sa.select(sa.func.aggregate_strings(sa.cast(column, sa.Text), " ")).select_from(source)
    found = np.sort(np.fromstring(db.scalar(joined.where(*conditions)) or "", np.int64, sep=" "))
    return found[np.diff(found, prepend=0) > 0]


def count(db: sa.Connection) -> int:
    total, absorbed = (
        db.execute(sa.select(sa.func.count()).select_from(people).where(*who)).scalar_one()
        for who in ([], [~_IS_LISTED])
    )
    return total - absorbed  # SQLite counts a whole table by its pages, and a part of one by its rows


def latest(db: sa.Connection, offset: int, limit: int) -> Sequence[int]:
    order = people.c.last_seen.desc(), people.c.first_seen.desc(), people.c.id.desc()
    return db.scalars(sa.select(people.c.id).where(_IS_LISTED).order_by(*order).offset(offset).limit(limit)).all()


def signatures_of(db: sa.Connection, person_ids: Iterable[int]) -> Iterator[tuple[Ints, Floats]]:
    """Ids and signatures, some at a time."""
    for batch in stored_tracks.in_batches(person_ids, _SIGNATURES_AT_A_TIME):
        yield from _signatures(db, people.c.id.in_(batch))


def signatures_since(db: sa.Connection, revision: int | None) -> Iterator[tuple[Ints, Floats]]:
    """The same for those who changed after this revision, or with None for everyone."""
    return _signatures(db, sa.true() if revision is None else people.c.revision > revision)


def _signatures(db: sa.Connection, condition: Any) -> Iterator[tuple[Ints, Floats]]:
    query = sa.select(people.c.id, people.c.signature).where(condition, people.c.signature.is_not(None))
    for rows in db.execute(query.execution_options(yield_per=_SIGNATURES_AT_A_TIME)).partitions():
        found, signatures = zip(*rows, strict=True)
        yield np.array(found), blobs.unpack_vectors(signatures)


def latest_revision(db: sa.Connection) -> int:
    return db.scalar(sa.select(sa.func.max(people.c.revision))) or 0


def resolve(db: sa.Connection, person_id: int) -> int:
    """The id under which this person is listed now."""
    anchored = people.join(tracks, tracks.c.id == people.c.anchor_track_id)
    query = sa.select(tracks.c.person_id).select_from(anchored).where(people.c.id == person_id)
    current = db.scalar(query) if 0 < person_id <= stored_tracks.LARGEST_ID else None
    if current is None:
        raise InputError(f"person {person_id}: no such person in the store")
    return current


def assign(db: sa.Connection, members: Sequence[Track]) -> int:
    """Make these tracks one whole person, under the oldest id that is anchored to any of them."""
    track_ids = [track.id for track in members]
    anchored = sorted(person_id for _, person_id in anchors_at(db, track_ids))
    if anchored:
        person_id = anchored[0]
        _clear_summaries(db, anchored[1:])
    else:
        new_person = people.insert().values(anchor_track_id=best_track(members).id)
        person_id = db.execute(new_person.returning(people.c.id)).scalar_one()
    stored_tracks.update(db, track_ids, person_id=person_id)
    weights = [track.weight for track in members]
    summary = {
        "first_seen": min(track.start for track in members),
        "last_seen": max(track.end for track in members),
        "weight": sum(weights),
        "signature": blobs.pack_vector(np.average([track.signature for track in members], 0, weights)),
        "revision": latest_revision(db) + 1,
    }
    db.execute(people.update().where(people.c.id == person_id), summary)
    return person_id


def dissolve(db: sa.Connection, person_ids: Iterable[int]) -> None:
    """Leave these people's tracks unlinked. Their ids come back when the tracks are linked again."""
    for batch in stored_tracks.in_batches(person_ids):
        links.delete(db, db.scalars(sa.select(tracks.c.id).where(tracks.c.person_id.in_(batch))).all())
        db.execute(tracks.update().where(tracks.c.person_id.in_(batch)).values(person_id=None))
        _clear_summaries(db, batch)


def best_track(members: Sequence[Track]) -> Track:
    return max(members, key=lambda track: track.weight)


def anchors_at(db: sa.Connection, track_ids: Iterable[int]) -> list[tuple[int, int]]:
    """Those of these tracks that a person id leads to, each with that id."""
    query = sa.select(people.c.anchor_track_id, people.c.id)
    batches = stored_tracks.in_batches(track_ids)
    return [
        (track, person)
        for batch in batches
        for track, person in db.execute(query.where(people.c.anchor_track_id.in_(batch)))
    ]


def anchor(db: sa.Connection, person_id: int, track_id: int) -> None:
    db.execute(people.update().where(people.c.id == person_id).values(anchor_track_id=track_id))


def move_anchors(db: sa.Connection, old_track_id: int, new_track_id: int | None) -> None:
    db.execute(people.update().where(people.c.anchor_track_id == old_track_id).values(anchor_track_id=new_track_id))


def drop_anchors(db: sa.Connection, track_ids: Iterable[int]) -> None:
    for batch in stored_tracks.in_batches(track_ids):
        db.execute(people.update().where(people.c.anchor_track_id.in_(batch)).values(anchor_track_id=None))


def pinned(db: sa.Connection) -> set[int]:
    """The people with tracks that a user put together."""
    return set(db.scalars(sa.select(tracks.c.person_id).where(tracks.c.pinned_group > 0))) - {None}


def pin_together(db: sa.Connection, track_ids: Sequence[int]) -> list[tuple[int, int]]:
    """Returns the separations that this takes back."""
    # A number is never used again, since undoing a correction can bring an old one back.
    highest = max(db.scalar(sa.select(sa.func.max(tracks.c.pinned_group))) or 0, int(settings.get(db, _LAST_PIN) or 0))
    settings.put(db, _LAST_PIN, str(highest + 1))
    stored_tracks.update(db, track_ids, pinned_group=highest + 1)
    members = set(track_ids)
    overruled = [(a, b) for a, others in separated_from(db, members).items() for b in others & members if a < b]
    rejoin(db, overruled)
    return overruled


def separate(db: sa.Connection, pairs: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    """Declare each pair of tracks two people. Returns the pairs of which that is new."""
    wanted = {(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]}
    known = separated_from(db, {a for a, _ in wanted})
    new = sorted((a, b) for a, b in wanted if b not in known[a])
    if new:
        db.execute(separations.insert(), _both_ways(new))
    return new


def rejoin(db: sa.Connection, pairs: Sequence[Sequence[int]]) -> None:
    if pairs:
        db.execute(
            separations.delete().where(*(each == sa.bindparam(each.name) for each in separations.c)), _both_ways(pairs)
        )


def _both_ways(pairs: Sequence[Sequence[int]]) -> list[dict[str, int]]:
    return [{"track_id": a, "other_track_id": b} for pair in pairs for a, b in (pair, pair[::-1])]


def separated_from(db: sa.Connection, track_ids: Iterable[int]) -> dict[int, set[int]]:
    """For each track, those that a user said are someone else."""
    others = defaultdict(set)
    for batch in stored_tracks.in_batches(track_ids):
        for track_id, other in db.execute(sa.select(separations).where(separations.c.track_id.in_(batch))):
            others[track_id].add(other)
    return others


def _clear_summaries(db: sa.Connection, person_ids: Sequence[int]) -> None:
    if person_ids:
        empty = dict.fromkeys(("first_seen", "last_seen", "weight", "signature"))
        db.execute(people.update().where(people.c.id.in_(person_ids)).values(revision=latest_revision(db) + 1, **empty))
