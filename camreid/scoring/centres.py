"""What each camera, in colour and in grey, adds to everyone's vector.

Nothing here depends on which tracks were linked, so a wrong link cannot cause another.
"""

from dataclasses import dataclass

import numpy as np

from camreid.scoring.shot_sets import NO_CAMERA, ShotSets, evenly, pairs_among
from camreid.scoring.tuning import SCORING
from camreid.types import Floats, Ints

_ELSEWHERE = 2 * NO_CAMERA + np.arange(2)


@dataclass(frozen=True)
class Centres:
    conditions: Ints  # ascending; the first two stand for any other camera, in colour and in grey
    vectors: Floats
    people: Floats  # roughly how many different people each has shown
    tracks: Ints

    def rows(self, conditions: Ints) -> Ints:
        found = np.searchsorted(self.conditions, conditions).clip(max=len(self.conditions) - 1)
        return np.where(self.conditions[found] == conditions, found, conditions % 2)


def learn_centres(shots: ShotSets, strangers: Ints, prior: Floats | None) -> Centres:
    """`strangers` are pairs of sets that are known to be two people. `prior` is a centre for colour and for grey."""
    conditions, counts = np.unique(shots.conditions, return_counts=True)
    signatures, own = shots.averaged(shots.vectors), own_distances(shots, shots.vectors)
    means, people = np.zeros((len(conditions), signatures.shape[1])), np.zeros(len(conditions))
    for row, condition in enumerate(conditions):
        members = np.flatnonzero(shots.conditions == condition)
        members = members[evenly(len(members), SCORING.tracks_per_centre)]
        repeats = repeat_chances(signatures[members], own[members], pairs_among(strangers, members)).sum(axis=1)
        weights = 1 / np.maximum(repeats, SCORING.regular_share * len(members))
        means[row], people[row] = np.average(signatures[members], axis=0, weights=weights), (1 / repeats).sum()
    if prior is None:
        prior = np.tile(np.average(means, axis=0, weights=people) * people.max() / (people.max() + 1), (2, 1))
    trust = people / (people + SCORING.people_for_half_a_centre)
    shifts = trust[:, None] * (means - prior[conditions % 2])
    # A kind of picture that no camera has given is taken to differ from the prior as the other kind does.
    shares = [people * np.where(conditions % 2 == kind, 1, 1e-6) for kind in range(2)]
    elsewhere = prior + [np.average(shifts, axis=0, weights=share) for share in shares]
    vectors = np.vstack([elsewhere, prior[conditions % 2] + shifts]).astype(np.float32)
    return Centres(np.r_[_ELSEWHERE, conditions], vectors, np.r_[0, 0, people], np.r_[0, 0, counts])


def own_distances(shots: ShotSets, vectors: Floats) -> Floats:
    """For each set, one less the mean cosine between its own shots' unit vectors. NaN where it has only one."""
    alone = np.bincount(shots.sets, shots.shares**2)
    spread = 1 - np.square(shots.averaged(vectors)).sum(axis=1)
    return np.where(alone < 0.9, spread / np.maximum(1 - alone, 0.1), np.nan)


def repeat_chances(signatures: Floats, own: Floats, are_strangers: np.ndarray) -> Floats:
    """For each pair of one camera's tracks, from 0 to 1: whether they differ little more than each one's own shots."""
    usual = SCORING.usual_own_distance if np.isnan(own).all() else np.nanmedian(own)
    own = np.maximum(np.where(np.isnan(own), usual, own), SCORING.own_distance[0])
    reach = SCORING.repeat_ratio * np.minimum((own[:, None] + own) / 2, SCORING.own_distance[1])
    distances = 1 - signatures @ signatures.T
    if are_strangers.any():  # among uniforms, people who were seen together are as near as repeats
        reach = np.minimum(reach, max(0.85 * float(np.median(distances[are_strangers])), 1e-3))
    same = (1 + np.tanh(7.5 * (1 - distances / reach))) / 2 * ~are_strangers
    np.fill_diagonal(same, 1)
    return same
