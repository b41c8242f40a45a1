"""Linking tracks into people, across cameras and across calls."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
import sqlalchemy as sa

from camreid.matching.scoring import scores
from camreid.matching.stored import strangers_of
from camreid.matching.strangers import FALSE_MATCH_RATE, Strangers
from camreid.store import people, schema, tracks
from camreid.store.people import Gallery
from camreid.store.tracks import Track
from camreid.types import Floats

_TRACKS_AT_A_TIME = 400
_CANDIDATES_PER_TRACK = 4
_NEIGHBOURS = 10  # people this near in time are all equally likely to have come back

Group = list[Track]


def link_new_tracks(db: sa.Connection) -> None:
    """Give every unlinked track of a finished video a person. People may merge; none is taken apart."""
    strangers = strangers_of(db)
    is_new = schema.tracks.c.person_id.is_(None), schema.videos.c.finished | schema.tracks.c.superseded
    while new := tracks.find(db, *is_new, limit=_TRACKS_AT_A_TIME):
        if pins := {track.pinned_group for track in new} - {None}:
            new = [track for track in new if track.pinned_group is None]
            new += tracks.find(db, *is_new, schema.tracks.c.pinned_group.in_(pins))
        gallery = people.gallery(db)
        known = tracks.of_people(db, _likely_people(gallery, new))
        groups = [*known.values(), *_pinned_groups(new)]
        separated = people.separated_from(db, (track.id for group in groups for track in group))
        bystanders = ~np.isin(gallery.ids, list(known))
        others = gallery.first_seen[bystanders], gallery.last_seen[bystanders]
        count = 0
        while count != len(groups):  # each round leaves fewer rivals, and so a lower bar
            count = len(groups)
            groups = cluster(groups, _thresholds(groups, *others, strangers), _conflicts(groups, separated))
        for group in groups:
            owners = {track.person for track in group}
            if len(owners) > 1 or None in owners:
                people.assign(db, group)


def relink(db: sa.Connection, person_ids: Iterable[int]) -> None:
    """Decide afresh who these people's tracks show, keeping what users have said."""
    people.dissolve(db, person_ids)
    link_new_tracks(db)


def cluster(groups: Sequence[Group], bars: Floats, conflicts: np.ndarray) -> list[Group]:
    """Merge the most alike pair of groups for as long as one passes its bar. In order of first sighting."""
    merged = dict(enumerate(groups))
    weights = np.array([sum(track.weight for track in group) for group in groups])
    vectors = np.array(
        [np.average([t.signature for t in g], 0, [t.weight for t in g]) for g in groups], np.float32
    )
    bars, conflicts = bars.copy(), conflicts | np.eye(len(groups), dtype=bool)
    likeness = scores(vectors, vectors)
    passing = np.where(conflicts | (likeness < bars), -np.inf, likeness)
    while np.isfinite(passing.flat[best := passing.argmax()]):
        kept, gone = pair = list(divmod(int(best), len(groups)))
        merged[kept] = merged[kept] + merged.pop(gone)
        likeness[kept] = likeness[:, kept] = np.average(likeness[pair], axis=0, weights=weights[pair])
        weights[kept] += weights[gone]
        bars[kept] = bars[:, kept] = bars[pair].min(axis=0)
        conflicts[kept] = conflicts[:, kept] = conflicts[pair].any(axis=0)
        conflicts[gone] = conflicts[:, gone] = True
        passing[gone] = passing[:, gone] = -np.inf
        passing[kept] = passing[:, kept] = np.where(
            conflicts[kept] | (likeness[kept] < bars[kept]), -np.inf, likeness[kept]
        )
    return sorted(merged.values(), key=lambda group: min(track.start for track in group))


def _likely_people(gallery: Gallery, new: Sequence[Track]) -> list[int]:
    if len(gallery.ids) <= _TRACKS_AT_A_TIME:
        return gallery.ids.tolist()
    nearest = set()
    for track in new:
        likeness = scores(gallery.signatures, track.signature)
        nearest |= set(
            gallery.ids[np.argpartition(-likeness, _CANDIDATES_PER_TRACK)[:_CANDIDATES_PER_TRACK]].tolist()
        )
    return sorted(nearest)


def _pinned_groups(new: Sequence[Track]) -> list[Group]:
    """One group for each track, except that those a user joined start together."""
    groups: list[Group] = []
    pinned: dict[int, Group] = {}
    for track in new:
        group = pinned.setdefault(track.pinned_group, []) if track.pinned_group else []
        if any(track.is_simultaneous_with(other) for other in group):
            group = []  # a corrected clock has shown them in two places at once
        if not group:
            groups.append(group)
        group.append(track)
    return groups


def _conflicts(groups: Sequence[Group], separated: dict[int, set[int]]) -> np.ndarray:
    """Which pairs of groups cannot be one person."""
    conflicts = np.zeros((len(groups), len(groups)), bool)
    group_of = {track.id: row for row, group in enumerate(groups) for track in group}
    in_view: dict[int, list[Track]] = defaultdict(list)
    for track in sorted((track for group in groups for track in group), key=lambda track: track.start):
        in_view[track.camera_id] = [other for other in in_view[track.camera_id] if other.end >= track.start]
        others = {other.id for other in in_view[track.camera_id] if track.is_simultaneous_with(other)}
        others |= separated.get(track.id, set()) & group_of.keys()
        conflicts[group_of[track.id], [group_of[other] for other in others]] = True
        in_view[track.camera_id].append(track)
    return conflicts | conflicts.T


def _thresholds(groups: Sequence[Group], others_first: Floats, others_last: Floats, strangers: Strangers) -> Floats:
    """The score that each pair of groups must reach.

    Chance likenesses grow with the number of people, so one bar for a large store would link nobody.
    A pair's rivals are those seen as near in time as they are to each other.
    """
    first = np.array([min(track.start for track in group) for group in groups])
    last = np.array([max(track.end for track in group) for group in groups])
    all_first, all_last = np.sort(np.r_[others_first, first]), np.sort(np.r_[others_last, last])
    gap = np.maximum(first[:, None] - last[None], 0)
    gap = np.maximum(gap, gap.T)
    rivals = np.searchsorted(all_first, last[:, None] + gap, "right") - np.searchsorted(
        all_last, first[:, None] - gap
    )
    rivals = np.minimum(rivals, rivals.T)
    # Each tenfold widening of the circle of rivals is one more chance of a false link.
    chances = 1 + np.log10(max(len(all_first) / _NEIGHBOURS, 1))
    counts, positions = np.unique(rivals, return_inverse=True)
    return np.array([strangers.threshold(count, FALSE_MATCH_RATE / chances) for count in counts])[positions]
