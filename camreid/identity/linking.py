"""Deciding whose some tracks are, and storing the links and the people that follow from them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np
import sqlalchemy as sa

from camreid.identity.clustering import Clusters, Merge
from camreid.identity.constraints import pinned_among, rows_of, strangers_among, visits_among
from camreid.identity.learning import IS_LINKABLE, SiteModel, in_order
from camreid.identity.places import Whereabouts, compare_places, picking_up
from camreid.identity.stature import stature_odds
from camreid.identity.timing import Passages
from camreid.identity.tuning import IDENTITY
from camreid.scoring.odds import logit
from camreid.scoring.shot_sets import evenly
from camreid.scoring.stored import shot_sets
from camreid.store import links, people, schema, tracks
from camreid.store.links import Link
from camreid.store.tracks import Track

_TRACKS_PER_SIDE = 20  # among which a link's two ends are chosen


def link(db: sa.Connection, model: SiteModel, open_tracks: Sequence[Track], candidates: Collection[int] = ()) -> None:
    """Decide these tracks afresh. Their people's other tracks, and the candidate people, may grow and merge."""
    free = {track.id: track for track in (*open_tracks, *_bound_to(db, open_tracks, is_linked=False))}
    owners = {track.person for track in (*free.values(), *_bound_to(db, open_tracks, is_linked=True)) if track.person}
    before = tracks.of_people(db, {*owners, *candidates})
    known = [kept for members in before.values() if (kept := [track for track in members if track.id not in free])]
    everyone = [*free.values(), *(track for members in known for track in members)]

    stand_ins = [_stand_ins(members, open_tracks, len(known)) for members in known]
    weighed = in_order([*free.values(), *(track for members in stand_ins for track in members)])
    row_of = {track.id: row for row, track in enumerate(weighed)}
    for members, chosen in zip(known, stand_ins, strict=True):
        row_of |= {track.id: row_of[chosen[0].id] for track in members if track.id not in row_of}

    clusters = _clusters(db, model, weighed, everyone, row_of)
    for first, second in rows_of((pair for members in stand_ins for pair in pairwise(members)), row_of):
        clusters.join(first, second, despite_conflicts=True)
    new_links = [*_bonds(clusters, everyone, row_of), *(_link(model, weighed, m) for m in clusters.merge_likeliest())]
    links.delete(db, free)
    links.add(db, new_links)

    cluster_of = {row: number for number, rows in clusters.members.items() for row in rows}
    groups = defaultdict(list)
    for track in in_order(everyone):
        groups[cluster_of[row_of[track.id]]].append(track)
    _store_people(db, list(groups.values()), before)


def _bound_to(db: sa.Connection, found: Sequence[Track], is_linked: bool) -> Iterator[Track]:
    """The other parts of these tracks' visits, and the tracks that a user joined to them."""
    columns = schema.tracks.c
    state = columns.person_id.is_not(None) if is_linked else columns.person_id.is_(None) & IS_LINKABLE
    for column, numbers in (
        (columns.visit, {t.visit for t in found}),
        (columns.pinned_group, {t.pinned_group or 0 for t in found}),
    ):
        for batch in tracks.in_batches(numbers):
            ids = db.scalars(sa.select(columns.id).join(schema.videos).where(column.in_(batch), state))
            yield from tracks.by_ids(db, set(ids) - {track.id for track in found})


def _stand_ins(members: list[Track], open_tracks: Sequence[Track], people_known: int) -> list[Track]:
    """Some of a person's tracks to weigh in place of all: those nearest in time, and an even spread."""
    most = int(np.clip(IDENTITY.most_known_tracks // people_known, *IDENTITY.tracks_per_person))
    if len(members) <= most:
        return members
    moment = open_tracks[len(open_tracks) // 2].start
    nearest = sorted(members, key=lambda track: abs(track.start - moment))
    rest = nearest[most // 2 :]
    return nearest[: most // 2] + [rest[at] for at in evenly(len(rest), most - most // 2)]


def _clusters(
    db: sa.Connection, model: SiteModel, weighed: Sequence[Track], everyone: Sequence[Track], row_of: Mapping[int, int]
) -> Clusters:
    priors = model.timing.between_all(Passages.of(weighed))
    clusters = Clusters(model.appearance, shot_sets(db, weighed), priors, stature_odds(db, weighed))

    def are_alike(first: Track, second: Track) -> bool:
        return clusters.appearance(row_of[first.id], row_of[second.id]) > IDENTITY.proof_odds

    for first, second in rows_of(strangers_among(db, everyone), row_of):
        clusters.forbid(first, second)
    picked_up = ((pair, Whereabouts(picks_up=True)) for pair in picking_up(db, weighed))
    for (one, other), places in (*picked_up, *compare_places(db, weighed, are_alike)):
        clusters.note_places(row_of[one.id], row_of[other.id], places)
    return clusters


def _bonds(clusters: Clusters, everyone: Sequence[Track], row_of: Mapping[int, int]) -> Iterator[Link]:
    """A user's word comes first, and nothing overrules it."""
    for first, second in pinned_among(everyone):
        if clusters.join(row_of[first.id], row_of[second.id], despite_conflicts=True):
            yield Link(first.id, second.id, "visit" if first.visit == second.visit else "user")
    for first, second in visits_among(everyone):
        if clusters.join(row_of[first.id], row_of[second.id], despite_conflicts=False):
            yield Link(first.id, second.id, "visit")


def _link(model: SiteModel, weighed: Sequence[Track], merge: Merge) -> Link:
    """Between the two tracks that show the merge best: alike, and near in time."""
    first, second = ([weighed[row] for row in rows[:_TRACKS_PER_SIDE]] for rows in (merge.first, merge.second))
    likeness = np.array([track.signature for track in first]) @ np.array([track.signature for track in second]).T
    seconds = np.abs(np.subtract.outer([track.start for track in first], [track.start for track in second]))
    one, other = divmod(int(np.argmax(likeness - 0.05 * np.log1p(seconds))), len(second))
    earlier, later = in_order([first[one], second[other]])
    timing = merge.prior - float(logit(model.timing.same_rate))
    return Link(earlier.id, later.id, "evidence", merge.probability, merge.appearance, timing, merge.place)


def _store_people(db: sa.Connection, groups: list[list[Track]], before: Mapping[int, list[Track]]) -> None:
    """An id goes with the greater part of its person."""
    changed = [
        group
        for group in groups
        if len({track.person for track in group}) > 1 or len(group) != len(before.get(group[0].person or 0, ()))
    ]
    shares: dict[int, Counter[int]] = defaultdict(Counter)
    for number, group in enumerate(changed):
        for track in group:
            if track.person:
                shares[track.person][number] += 1
    for person, parts in shares.items():
        if len(parts) > 1:
            anchors = {
                track for track, owner in people.anchors_at(db, (t.id for t in before[person])) if owner == person
            }
            heir = max(parts, key=lambda at: (parts[at], any(track.id in anchors for track in changed[at])))
            people.anchor(db, person, people.best_track([t for t in changed[heir] if t.person == person]).id)
    for group in changed:
        people.assign(db, group)
