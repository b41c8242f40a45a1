"""Joining one video's tracklets into tracks, with hindsight. All evidence is in log odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.matching.likeness import CLEAR_LIKENESS, Likeness
from camreid.matching.overlaps import fuse_overlapping
from camreid.matching.scoring import scores, signatures
from camreid.matching.strangers import Strangers
from camreid.tracking.detector import CONFIDENT_SCORE
from camreid.tracking.motion import UNWALKABLE, Ends, continuity
from camreid.tracking.pieces import best_quality, ends_of, merge, select, starts_of
from camreid.tracking.scenery import never_moves
from camreid.types import Floats, Ints, Tracklet

LONGEST_GAP = 4.0  # seconds for which a person can be hidden and stay in one track
_HINDSIGHT = 2.0  # seconds of later footage seen before a join is final
_LEAST_ODDS = 2.0
_GAP_COST = 1.0  # a second
_EXIT_COST = 8.0  # a second more, where the gap starts and ends at the frame's side
_LEAST_EVIDENCE = 0.4  # confident scores times the seconds that each stands for
_SURE_SCORE = 0.7


@dataclass(frozen=True)
class Stitched:
    finished: list[Tracklet]  # whole tracks, which no later footage can extend
    pending: list[Tracklet]  # to hand back with the next chunk's tracklets


def stitch(
    pending: Sequence[Tracklet],
    new: Sequence[Tracklet],
    frame_size: tuple[int, int],
    known: Strangers,
    until: float,
    sample_seconds: float,
) -> Stitched:
    """Stitch what has been seen up to the time `until`, which is infinite at the video's end."""
    likeness = Likeness.measure(known, [*pending, *new])
    pieces = [*pending, *(part for piece in new for part in _cut_swaps(piece, likeness))]
    if not pieces:
        return Stitched([], [])
    settled_until = until - _HINDSIGHT
    tracks, undecided = [], []
    for chain in _Joiner(pieces, frame_size, likeness).chains():
        settled = [piece for piece in chain if piece.times[0] < settled_until]
        tracks += [merge(settled)] if settled else []
        undecided += chain[len(settled) :]
    tracks = sorted(fuse_overlapping(tracks, frame_size, likeness), key=lambda track: track.frames[0])
    # Someone cut short by the start or end of a file may go on in the next one.
    edges = 0, max(piece.times[-1] for piece in pieces) if np.isinf(until) else np.inf
    over = [track for track in tracks if track.times[-1] < settled_until - LONGEST_GAP]
    going_on = [track for track in tracks if track.times[-1] >= settled_until - LONGEST_GAP]
    return Stitched([track for track in over if _is_person(track, sample_seconds, edges)], going_on + undecided)


def continuations(pieces: list[Tracklet], frame_size: tuple[int, int], known: Strangers) -> list[list[int]]:
    """Finished tracks on one clock, as chains of their positions."""
    position = {id(piece): row for row, piece in enumerate(pieces)}
    chains = _Joiner(pieces, frame_size, Likeness.measure(known, pieces)).chains()
    return [[position[id(piece)] for piece in chain] for chain in chains]


class _Joiner:
    """Joins ends to starts, surest first, so that each join adds evidence for the doubtful ones."""

    def __init__(self, pieces: list[Tracklet], frame_size: tuple[int, int], likeness: Likeness) -> None:
        self._chains = [[piece] for piece in pieces]
        self._likeness = likeness
        self._ends = ends_of(pieces)
        self._starts = starts_of(pieces)
        rims = np.array([piece.boxes[[0, -1]] for piece in pieces])
        cut = geometry.cut_sides(rims, *frame_size)
        self._enters, self._leaves = (cut[:, end, 0] | cut[:, end, 2] for end in (0, 1))
        self._vectors, self._weights = signatures([piece.shots for piece in pieces])
        self._qualities = np.array([best_quality(piece) for piece in pieces])

    def chains(self) -> list[list[Tracklet]]:
        alive = np.arange(len(self._chains))
        odds = self._odds(alive, alive)
        while odds.max() > _LEAST_ODDS:
            first, second = (int(index) for index in np.unravel_index(odds.argmax(), odds.shape))
            self._join(first, second)
            alive = alive[alive != second]
            odds[second, :] = odds[:, second] = -np.inf
            odds[first, alive] = self._odds(np.array([first]), alive)[0]
            odds[alive, first] = self._odds(alive, np.array([first]))[:, 0]
        return [self._chains[row] for row in alive]

    def _join(self, first: int, second: int) -> None:
        self._chains[first] += self._chains[second]
        times = np.concatenate([piece.times for piece in self._chains[first]])
        boxes = np.concatenate([piece.boxes for piece in self._chains[first]])
        self._ends[[first]] = Ends.of_paths([(times, boxes)])
        self._starts[[first]] = Ends.of_paths([(times[::-1], boxes[::-1])])
        self._leaves[first] = self._leaves[second]
        both = [first, second]
        self._vectors[first] = np.average(self._vectors[both], axis=0, weights=self._weights[both] + 1e-9)
        self._weights[first], self._qualities[first] = self._weights[both].sum(), self._qualities[both].max()

    def _odds(self, before: Ints, after: Ints) -> Floats:
        gap = self._starts.times[after][None] - self._ends.times[before][:, None]
        motion = continuity(self._ends[before], self._starts[after])
        quality = np.minimum(self._qualities[before][:, None], self._qualities[after][None])
        looks = self._likeness.odds(scores(self._vectors[before], self._vectors[after]), quality)
        weight = np.minimum(self._weights[before][:, None], self._weights[after][None])
        # One shot can miss its own person; several that all differ are proof.
        looks *= np.where(looks < 0, 1 + np.minimum(weight, 3), 1)
        cost = gap * (_GAP_COST + _EXIT_COST * (self._leaves[before][:, None] & self._enters[after][None]))
        possible = (gap > 0) & (gap <= LONGEST_GAP) & (motion > UNWALKABLE)
        return np.where(possible, motion + looks - cost, -np.inf)


def _cut_swaps(piece: Tracklet, likeness: Likeness) -> list[Tracklet]:
    """Unless two shots in a row are clearly one person, cut at the shakiest step between them."""
    cuts = []
    for earlier, later in pairwise(piece.shots if likeness.separation else ()):
        quality = min(earlier.quality, later.quality)
        if likeness.odds(scores(earlier.vector, later.vector), quality) < CLEAR_LIKENESS:
            steps = np.flatnonzero((piece.frames > earlier.frame) & (piece.frames <= later.frame))
            ends = ends_of([select(piece, slice(at)) for at in steps])
            starts = starts_of([select(piece, slice(at, None)) for at in steps])
            cuts.append(steps[continuity(ends, starts).diagonal().argmin()])
    parts = [select(piece, slice(begin, end)) for begin, end in pairwise([0, *cuts, None])]
    return [replace(part, shots=tuple(s for s in piece.shots if s.frame in part.frames)) for part in parts]


def _is_person(track: Tracklet, sample_seconds: float, edges: tuple[float, float]) -> bool:
    evidence = track.scores[track.scores >= CONFIDENT_SCORE].sum() * min(sample_seconds, 0.6)
    is_cut_short = (track.times[0] <= edges[0] or track.times[-1] >= edges[1]) and track.scores.max() >= _SURE_SCORE
    # Over a minute, a coat on a hook collects as many confident boxes as a passer-by does.
    is_scenery = np.median(track.scores) < CONFIDENT_SCORE and never_moves(track.times, track.boxes, np.inf)
    return bool(track.shots and not is_scenery and (evidence >= _LEAST_EVIDENCE or is_cut_short))
