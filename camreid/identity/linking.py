"""Linking tracks into people, across cameras and across calls."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

import numpy as np
import sqlalchemy as sa

from camreid.appearance.impostors import Impostors
from camreid.identity.places import Whereabouts, compare_places
from camreid.scoring.stored import impostors_of, scorer_of, shot_sets
from camreid.store import index, people, schema, temporal_neighbours, tracks
from camreid.store.temporal_neighbours import TemporalNeighbours
from camreid.store.tracks import Track
from camreid.types import Floats

_TRACKS_AT_A_TIME = 400
_NEIGHBOURS_PER_TRACK = 4
_GAIN_IN_FULL = 0.05  # by which a score under the pool and camera means can beat the plain cosine
_BONDED = 100.0  # above any score
_NEIGHBOURS = 10  # people this near in time are all equally likely to have come back

type Group = list[Track]


def link_new_tracks(db: sa.Connection) -> None:
    """Give every unlinked track of a finished video a person. People may merge; none is taken apart."""
    scorer = scorer_of(db)
    impostors = impostors_of(db, scorer)
    while new := _unlinked_tracks(db):
        index.update(db)
        about = temporal_neighbours.around(db, min(track.start for track in new), max(track.end for track in new))
        known = tracks.of_people(db, {*_likely_people(db, about, new, impostors), *_bound_people(db, new)})
        groups = [*known.values(), *([track] for track in new)]
        shots = shot_sets(db, groups)
        separated = people.separated_from(db, (track.id for group in groups for track in group))
        whereabouts = compare_places(db, groups, impostors)
        clusters = _Clusters(groups, scorer.scores(shots, shots), _conflicts(groups, separated), whereabouts)
        bystanders = about.without(known)
        # Each round leaves fewer rivals, and so a lower bar.
        while clusters.merge(_thresholds(clusters, bystanders, impostors)):
            pass
        for group in sorted(clusters.groups, key=lambda group: min(track.start for track in group)):
            owners = {track.person for track in group}
            if len(owners) > 1 or None in owners:
                people.assign(db, group)


class _Clusters:
    """Groups of tracks, and what is known of each pair of groups."""

    def __init__(
        self, groups: Sequence[Group], likeness: Floats, conflicts: np.ndarray, whereabouts: Whereabouts
    ) -> None:
        self.groups = list(groups)
        self._weights = np.array([sum(track.weight for track in group) for group in groups])
        self.likeness = likeness
        self._conflicts = conflicts | np.eye(len(groups), dtype=bool)
        self._bonds = _bonds(groups)
        self._whereabouts = whereabouts
        self._seconds = np.stack([whereabouts.together, whereabouts.apart])

    @property
    def are_strangers(self) -> np.ndarray:
        return self._conflicts & ~np.eye(len(self.groups), dtype=bool)

    def merge(self, bars: Floats) -> bool:
        """Merge the most alike pair for as long as one passes its bar, and say whether any did."""
        alive = np.ones(len(self.groups), bool)
        passing = self._passing(slice(None), bars)
        while np.isfinite(passing.flat[best := passing.argmax()]):
            kept, gone = pair = list(divmod(int(best), len(alive)))
            self.groups[kept] = self.groups[kept] + self.groups[gone]
            likeness = np.average(self.likeness[pair], axis=0, weights=self._weights[pair])
            self.likeness[kept] = self.likeness[:, kept] = likeness
            self._weights[kept] += self._weights[gone]
            self._seconds[:, kept] = self._seconds[:, :, kept] = self._seconds[:, pair].sum(axis=1)
            self._conflicts[kept] = self._conflicts[:, kept] = self._conflicts[pair].any(axis=0)
            self._bonds[kept] = self._bonds[:, kept] = self._bonds[pair].any(axis=0)
            bars[kept] = bars[:, kept] = bars[pair].min(axis=0)
            alive[gone] = False
            passing[gone] = passing[:, gone] = -np.inf
            passing[kept] = passing[:, kept] = np.where(alive, self._passing(kept, bars), -np.inf)
        rows, square = np.flatnonzero(alive), np.ix_(alive, alive)
        self.groups, self._weights = [self.groups[row] for row in rows], self._weights[rows]
        self.likeness, self._conflicts = self.likeness[square], self._conflicts[square]
        self._bonds, self._seconds = self._bonds[square], self._seconds[:, rows][:, :, rows]
        return not alive.all()

    def _passing(self, rows: int | slice, bars: Floats) -> Floats:
        score = self.likeness[rows] + self._whereabouts.bonus(*self._seconds[:, rows])
        score = np.where(self._bonds[rows], _BONDED, np.where(score < bars[rows], -np.inf, score))
        return np.where(self._conflicts[rows], -np.inf, score)


def _unlinked_tracks(db: sa.Connection) -> list[Track]:
    is_ready = schema.videos.c.finished | schema.videos.c.is_live | schema.tracks.c.superseded
    return tracks.find(
        db, schema.tracks.c.person_id.is_(None), ~schema.tracks.c.is_ignored, is_ready, limit=_TRACKS_AT_A_TIME
    )


def _bound_people(db: sa.Connection, new: Sequence[Track]) -> set[int]:
    """Those who own another part of a new track's visit, or a track that a user joined to it."""
    pins = {track.pinned_group for track in new} - {None}
    bound = schema.tracks.c.visit.in_({track.visit for track in new}) | schema.tracks.c.pinned_group.in_(pins)
    return {track.person for track in tracks.find(db, bound) if track.person}


def _likely_people(
    db: sa.Connection, about: TemporalNeighbours, new: Sequence[Track], impostors: Impostors
) -> list[int]:
    """Neighbours in time are sought apart: in a large store, chance likenesses would crowd them out."""
    if about.stands_for.sum() <= _TRACKS_AT_A_TIME:
        return about.ids.tolist()
    signatures = np.array([track.signature for track in new])
    likely = index.nearest(db, signatures, _NEIGHBOURS_PER_TRACK, among=about.neighbours)
    if len(about.neighbours) < len(about.ids):
        bar = impostors.threshold(len(about.neighbours) * _chances(float(about.stands_for.sum()))) - _GAIN_IN_FULL
        likely = np.union1d(likely, index.nearest(db, signatures, 1, at_least=bar))
    return likely.tolist()


def _bonds(groups: Sequence[Group]) -> np.ndarray:
    """Which pairs of groups are one person unless they cannot be: they share a visit, or a user's word."""
    sharing = defaultdict(list)
    for row, group in enumerate(groups):
        for track in group:
            sharing["visit", track.visit].append(row)
            if track.pinned_group:
                sharing["pin", track.pinned_group].append(row)
    bonds = np.zeros((len(groups), len(groups)), bool)
    for rows in sharing.values():
        bonds[np.ix_(rows, rows)] = True
    return bonds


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


def _thresholds(clusters: _Clusters, bystanders: TemporalNeighbours, impostors: Impostors) -> Floats:
    """The score that each pair of groups must reach.

    Chance likenesses grow with the number of people, so one bar for a large store would link nobody.
    A pair's rivals are those seen as near in time as they are to each other, less those who cannot be the same person.
    """
    groups, are_strangers = clusters.groups, clusters.are_strangers
    first = np.array([min(track.start for track in group) for group in groups])
    last = np.array([max(track.end for track in group) for group in groups])
    counts = np.r_[bystanders.stands_for, np.ones(len(groups))]
    gap = np.maximum(first[:, None] - last[None], 0)
    gap = np.maximum(gap, gap.T)
    arrived = _count_before(np.r_[bystanders.first_seen, first], counts, last[:, None] + gap, "right")
    rivals = arrived - _count_before(np.r_[bystanders.last_seen, last], counts, first[:, None] - gap, "left")
    rivals = rivals - are_strangers.sum(axis=1, keepdims=True)
    rivals = np.minimum(rivals, rivals.T)
    return impostors.pair_thresholds(rivals * _chances(counts.sum()), clusters.likeness, are_strangers)


def _chances(people_stored: float) -> float:
    """Each tenfold widening of the circle of rivals is one more chance of a false link."""
    return float(1 + np.log10(max(people_stored / _NEIGHBOURS, 1)))


def _count_before(times: Floats, counts: Floats, moments: Floats, side: Literal["left", "right"]) -> Floats:
    order = np.argsort(times)
    return np.r_[0, np.cumsum(counts[order])][np.searchsorted(times[order], moments, side)]
