"""Pairs of shots to learn a pool from: a store's own tracks, or a labelled data set."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid.appearance.embedder import Embedder
from camreid.errors import InputError
from camreid.evaluation.datasets.catalogue import read_training_set
from camreid.evaluation.features import shots_of
from camreid.scoring.pool_fitting import Pairs
from camreid.scoring.shot_sets import ShotSets
from camreid.scoring.stored import shot_sets
from camreid.store import cameras, schema, tracks
from camreid.tracking.shots import CLEAR_SHOT
from camreid.types import Ints

_MOST_TRACKS = 4000  # the newest
_MOST_PAIRS = 60_000  # of each kind


@dataclass(frozen=True)
class PoolData:
    shots: ShotSets  # one set for each shot
    owners: Ints  # each shot's track, or labelled person
    are_strangers: np.ndarray  # (owners, owners): known to be different people
    is_labelled: bool
    cameras: Ints  # to learn in; labelled shots from the others still serve for testing

    def pairs(self, rows: Ints) -> Pairs:
        """Among these shots. Both of a pair come from one camera, so no metric learns a camera's colours."""
        random = np.random.default_rng(0)
        same, different = [np.empty((0, 2), int)], [np.empty((0, 2), int)]
        by_camera = [rows[self.shots.cameras[rows] == camera] for camera in self.cameras]
        for own in by_camera:
            for shots in (own[self.owners[own] == owner] for owner in np.unique(self.owners[own])):
                same.append(shots[np.column_stack(np.triu_indices(len(shots), 1))])
            strangers = np.triu(self.are_strangers[np.ix_(*[np.unique(self.owners[own])] * 2)], 1)
            if strangers.any():
                _, starts, counts = np.unique(np.sort(self.owners[own]), return_index=True, return_counts=True)
                owners = random.choice(np.argwhere(strangers), _MOST_PAIRS * len(own) // sum(map(len, by_camera)))
                picks = starts[owners] + random.integers(counts[owners])
                different.append(np.unique(own[np.argsort(self.owners[own], kind="stable")][picks], axis=0))
        return Pairs(*(random.permutation(np.concatenate(each))[:_MOST_PAIRS] for each in (same, different)))


def from_store(db: sa.Connection, camera_names: Sequence[str]) -> PoolData:
    """With no labels: one track is one person, and two tracks that one camera saw at once are two."""
    wanted = [schema.videos.c.camera_id.in_([cameras.id_of(db, name) for name in camera_names])] if camera_names else []
    found = tracks.find(db, ~schema.tracks.c.is_static, ~schema.tracks.c.is_ignored, *wanted)[-_MOST_TRACKS:]
    if not found:
        raise InputError("no tracks to learn from; ingest some footage first")
    shots = shot_sets(db, found)
    clear = np.flatnonzero(shots.weights >= CLEAR_SHOT)
    starts, ends, clocks = np.array([(t.start, t.end, 2 * t.camera_id + t.dated) for t in found]).T
    together = (clocks[:, None] == clocks) & (starts[:, None] < ends) & (starts < ends[:, None])
    visits = np.array([track.visit for track in found])
    together &= visits[:, None] != visits
    return PoolData(shots.regroup(clear), shots.sets[clear], together, False, np.unique(shots.cameras))


def from_dataset(dataset: str, path: Path, camera_names: Sequence[str], embedder: Embedder) -> PoolData:
    samples = read_training_set(dataset, path)
    known = sorted({sample.camera for sample in samples})
    if strays := set(camera_names) - set(known):
        raise InputError(f"{path}: has no camera {min(strays)}; it has {', '.join(known)}")
    people, owners = np.unique([sample.person for sample in samples], return_inverse=True)
    return PoolData(
        shots_of(samples, embedder),
        owners,
        ~np.eye(len(people), dtype=bool),
        True,
        np.searchsorted(known, camera_names or known),
    )
