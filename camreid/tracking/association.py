"""Chaining detections from frame to frame, only where there is no doubt about who is who."""

from collections.abc import Sequence

import numpy as np

from camreid.tracking.motion import Ends, continuity
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Detections, Floats

type Chain = list[tuple[int, int]]
"""One person's detections, each as (position of the frame, row of its detections)."""


def chain_detections(times: Sequence[float], detections: Sequence[Detections], tuning: TrackingTuning) -> list[Chain]:
    """Where two people could be swapped, both chains end: stitching decides later, knowing more."""
    chains: list[Chain] = []
    alive: list[Chain] = []
    for position, (time, found) in enumerate(zip(times, detections, strict=True)):
        alive = [chain for chain in alive if position - chain[-1][0] <= tuning.longest_miss]
        unclaimed = set(range(len(found.scores)))
        if alive and unclaimed:
            paths = [_recent_path(chain, times, detections) for chain in alive]
            odds = continuity(Ends.of_paths(paths, tuning), Ends.at_rest(time, found.boxes, tuning), tuning)
            odds -= tuning.faint_penalty * (found.scores < tuning.confident_score)
            odds -= tuning.faint_penalty * np.array([[chain[-1][0] < position - 1] for chain in alive])
            certain = _certain_pairs(odds, tuning)
            for row, column in certain.items():
                alive[row].append((position, column))
                unclaimed.remove(column)
            contested = odds[:, sorted(unclaimed)].max(axis=1, initial=-np.inf) > tuning.least_continuity
            alive = [chain for row, chain in enumerate(alive) if row in certain or not contested[row]]
        started = [[(position, column)] for column in sorted(unclaimed)]
        chains += started
        alive += started
    return chains


def _recent_path(chain: Chain, times: Sequence[float], detections: Sequence[Detections]) -> tuple[Floats, Floats]:
    recent = chain[-6:]
    return np.array([times[at] for at, _ in recent]), np.array([detections[at].boxes[row] for at, row in recent])


def _certain_pairs(odds: Floats, tuning: TrackingTuning) -> dict[int, int]:
    """Pairs that clearly beat both every swap with another pair and every rival left without a partner."""
    pairs: dict[int, int] = {}
    free = np.where(odds > tuning.least_continuity, odds, -np.inf)
    while np.isfinite(free.max()):
        row, column = (int(index) for index in np.unravel_index(free.argmax(), free.shape))
        pairs[row] = column
        free[row, :] = free[:, column] = -np.inf
    rows, columns = list(pairs), list(pairs.values())
    chosen = odds[rows, columns]
    crossed = np.maximum(odds[np.ix_(rows, columns)], tuning.least_continuity - tuning.least_margin)
    swap_loss = chosen[:, None] + chosen[None] - crossed - crossed.T
    np.fill_diagonal(swap_loss, np.inf)
    spare_box = np.delete(odds[rows], columns, axis=1).max(axis=1, initial=-np.inf)
    spare_chain = np.delete(odds[:, columns], rows, axis=0).max(axis=0, initial=-np.inf)
    margin = np.minimum(swap_loss.min(axis=1, initial=np.inf) / 2, chosen - np.maximum(spare_box, spare_chain))
    return {row: column for row, column, lead in zip(rows, columns, margin, strict=True) if lead > tuning.least_margin}
