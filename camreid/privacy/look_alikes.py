"""Who else may be a person who is about to be erased."""

from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa

from camreid.identity.constraints import strangers_among
from camreid.identity.learning import SiteModel
from camreid.scoring.odds import prior_among, sigmoid
from camreid.scoring.shot_sets import evenly
from camreid.scoring.stored import shot_sets
from camreid.scoring.tuning import SCORING
from camreid.store import cases, index, people, schema, tracks
from camreid.store.tracks import Track

_MOST_TRACKS = 30  # of one person
_NEAREST_PEOPLE = 20
_TRACKS_AT_A_TIME = 2000


def hidden_tracks(db: sa.Connection, model: SiteModel, members: Sequence[Track]) -> list[Track]:
    """Those in ignore zones, which belong to nobody, that may show this person. Erasing one too many costs nothing."""
    hidden, found = tracks.find(db, schema.tracks.c.is_ignored), []
    bonds = {track.visit for track in members}, {track.pinned_group for track in members} - {None}
    for start in range(0, len(hidden), _TRACKS_AT_A_TIME):
        some = hidden[start : start + _TRACKS_AT_A_TIME]
        may_be = _may_be(db, model, members, [[track] for track in some])
        found += [
            t for t, may in zip(some, may_be, strict=True) if may or t.visit in bonds[0] or t.pinned_group in bonds[1]
        ]
    return found


def other_people(db: sa.Connection, model: SiteModel, members: Sequence[Track]) -> list[int]:
    nearest = index.nearest(db, np.mean([track.signature for track in members], axis=0)[None], _NEAREST_PEOPLE)
    others = tracks.of_people(db, set(nearest.tolist()) - {track.person or 0 for track in members})
    return [
        person for person, may in zip(others, _may_be(db, model, members, list(others.values())), strict=True) if may
    ]


def confirmed_with(db: sa.Connection, members: Sequence[Track]) -> set[int]:
    """The people whom a case has confirmed as the same person, though they are not linked."""
    case_ids = {each.case_id for each in cases.judgements_on(db, (t.id for t in members)) if each.is_confirmed}
    return {track.person for case_id in case_ids for track in cases.judged_tracks(db, case_id, True) if track.person}


def _may_be(
    db: sa.Connection, model: SiteModel, members: Sequence[Track], groups: Sequence[Sequence[Track]]
) -> list[bool]:
    if not groups:
        return []
    samples = [[each[at] for at in evenly(len(each), _MOST_TRACKS)] for each in (members, *groups)]
    own, theirs = shot_sets(db, samples[0]), shot_sets(db, [track for each in samples[1:] for track in each])
    leads = np.average(model.appearance.leads(own, theirs), axis=0, weights=own.say)
    leads = np.array([each.mean() for each in np.split(leads, np.cumsum([len(each) for each in samples[1:]])[:-1])])
    chances = sigmoid(model.appearance.log_odds(leads) + prior_among(people.count(db)))
    likely = [
        track for group, chance in zip(groups, chances, strict=True) if chance >= SCORING.possible for track in group
    ]
    own_ids = {track.id for track in members}
    pairs = (
        pair for pair in strangers_among(db, [*members, *likely]) if len(own_ids & {each.id for each in pair}) == 1
    )
    strangers = {track.id for pair in pairs for track in pair}
    return [
        chance >= SCORING.possible and not any(t.id in strangers for t in group)
        for group, chance in zip(groups, chances.tolist(), strict=True)
    ]
