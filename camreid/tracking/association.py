"""Chaining detections from frame to frame, only where there is no doubt about who is who."""

from collections.abc import Sequence

import numpy as np

from camreid.tracking.detector import CONFIDENT_SCORE
from camreid.tracking.motion import Ends, continuity
from camreid.types import Detections, Floats

type Chain = list[tuple[int, int]]
"""One person's detections, each as (position of the frame, row of its detections)."""

_LEAST_CONTINUITY = 3.0  # log odds
_LEAST_MARGIN = 2.0  # over the next best reading
_FAINT_PENALTY = 2.0
_LONGEST_MISS = 3  # frames looked at


def chain_detections(times: Sequence[float], detections: Sequence[Detections]) -> list[Chain]:
    """Where two people could be swapped, both chains end: stitching decides later, knowing more."""
    chains: list[Chain] = []
    alive: list[Chain] = []
    for position, (time, found) in enumerate(zip(times, detections, strict=True)):
        alive = [chain for chain in alive if position - chain[-1][0] <= _LONGEST_MISS]
        unclaimed = set(range(len(found.scores)))
        if alive and unclaimed:
            paths = [_recent_path(chain, times, detections) for chain in alive]
            odds = continuity(Ends.of_paths(paths), Ends.at_rest(time, found.boxes))
            odds -= _FAINT_PENALTY * (found.scores < CONFIDENT_SCORE)
            odds -= _FAINT_PENALTY * np.array([[chain[-1][0] < position - 1] for chain in alive])
            certain = _certain_pairs(odds)
            for row, column in certain.items():
                alive[row].append((position, column))
                unclaimed.remove(column)
            contested = odds[:, sorted(unclaimed)].max(axis=1, initial=-np.inf) > _LEAST_CONTINUITY
            alive = [chain for row, chain in enumerate(alive) if row in certain or not contested[row]]
        started = [[(position, column)] for column in sorted(unclaimed)]
        chains += started
        alive += started
    return chains


def _recent_path(chain: Chain, times: Sequence[float], detections: Sequence[Detections]) -> tuple[Floats, Floats]:
    recent = chain[-6:]
    return np.array([times[at] for at, _ in recent]), np.array([detections[at].boxes[row] for at, row in recent])


def _certain_pairs(odds: Floats) -> dict[int, int]:
    """Pairs that clearly beat both every swap with another pair and every rival left without a partner."""
    pairs: dict[int, int] = {}
    free = np.where(odds > _LEAST_CONTINUITY, odds, -np.inf)
    while np.isfinite(free.max()):
        row, column = (int(index) for index in np.unravel_index(free.argmax(), free.shape))
        pairs[row] = column
        free[row, :] = free[:, column] = -np.inf
    rows, columns = list(pairs), list(pairs.values())
    chosen = odds[rows, columns]
    crossed = np.maximum(odds[np.ix_(rows, columns)], _LEAST_CONTINUITY - _LEAST_MARGIN)
    swap_loss = chosen[:, None] + chosen[None] - crossed - crossed.T
    np.fill_diagonal(swap_loss, np.inf)
    spare_box = np.delete(odds[rows], columns, axis=1).max(axis=1, initial=-np.inf)
    spare_chain = np.delete(odds[:, columns], rows, axis=0).max(axis=0, initial=-np.inf)
    margin = np.minimum(swap_loss.min(axis=1, initial=np.inf) / 2, chosen - np.maximum(spare_box, spare_chain))
    return {row: column for row, column, lead in zip(rows, columns, margin, strict=True) if lead > _LEAST_MARGIN}
