"""Joining one video's tracklets into tracks, with hindsight. All evidence is in log odds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from camreid.geometry import boxes as geometry
from camreid.matching.scoring import scores, signatures
from camreid.matching.strangers import Strangers, Typical
from camreid.tracking.detector import CONFIDENT_SCORE
from camreid.tracking.motion import Ends, continuity
from camreid.tracking.shots import keep_varied
from camreid.types import Floats, Ints, Tracklet

LONGEST_GAP = 4.0  # seconds for which a person can be hidden and stay in one track
_HINDSIGHT = 2.0  # seconds of later footage seen before a join is final
_LEAST_ODDS = 1.5
_UNWALKABLE = -5.0  # no likeness makes up for motion this unlikely
_GAP_COST = 1.0  # a second
_EXIT_COST = 4.0  # a second more, where the gap starts and ends at the frame's side
_SAME_PERSON_SPREADS = 4.0  # how far one person's shots typically score above strangers'
_STRONGEST_LIKENESS = 12.0
_CLEAR_LIKENESS = 6.0
_CLEAR_QUALITY = 0.6
_SAME_PATH_IOU = 0.4
_LONGEST_HANDOVER = 2.0  # seconds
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
    strangers = _measure_strangers(known, [*pending, *new])
    pieces = [*pending, *(part for piece in new for part in _cut_swaps(piece, strangers))]
    if not pieces:
        return Stitched([], [])
    settled_until = until - _HINDSIGHT
    tracks, undecided = [], []
    for chain in _Joiner(pieces, frame_size, strangers).chains():
        settled = [piece for piece in chain if piece.times[0] < settled_until]
        tracks += [_merge(settled)] if settled else []
        undecided += chain[len(settled) :]
    tracks = sorted(_fuse_overlapping(tracks, strangers), key=lambda track: track.frames[0])
    # Someone cut short by the start or end of a file may go on in the next one.
    edges = 0, max(piece.times[-1] for piece in pieces) if np.isinf(until) else np.inf
    over = [track for track in tracks if track.times[-1] < settled_until - LONGEST_GAP]
    going_on = [track for track in tracks if track.times[-1] >= settled_until - LONGEST_GAP]
    return Stitched(
        [track for track in over if _is_person(track, sample_seconds, edges)], going_on + undecided
    )


def continuations(
    pieces: list[Tracklet], frame_size: tuple[int, int], strangers: Typical | None
) -> list[list[int]]:
    """Finished tracks on one clock, as chains of their positions."""
    position = {id(piece): row for row, piece in enumerate(pieces)}
    return [
        [position[id(piece)] for piece in chain] for chain in _Joiner(pieces, frame_size, strangers).chains()
    ]


class _Joiner:
    """Joins ends to starts, surest first, so that each join adds evidence for the doubtful ones."""

    def __init__(
        self, pieces: list[Tracklet], frame_size: tuple[int, int], strangers: Typical | None
    ) -> None:
        self._chains = [[piece] for piece in pieces]
        self._strangers = strangers
        self._ends = Ends.of_paths([(piece.times, piece.boxes) for piece in pieces])
        self._starts = Ends.of_paths([(piece.times[::-1], piece.boxes[::-1]) for piece in pieces])
        rims = np.array([piece.boxes[[0, -1]] for piece in pieces])
        cut = geometry.cut_sides(rims, *frame_size)
        self._enters, self._leaves = (cut[:, end, 0] | cut[:, end, 2] for end in (0, 1))
        self._vectors, self._weights = signatures([piece.shots for piece in pieces])
        self._qualities = np.array([_best_quality(piece) for piece in pieces])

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
        likeness = _likeness(scores(self._vectors[before], self._vectors[after]), quality, self._strangers)
        weight = np.minimum(self._weights[before][:, None], self._weights[after][None])
        # One shot can miss its own person; several that all differ are proof.
        likeness *= np.where(likeness < 0, 1 + np.minimum(weight, 3), 1)
        cost = gap * (_GAP_COST + _EXIT_COST * (self._leaves[before][:, None] & self._enters[after][None]))
        possible = (gap > 0) & (gap <= LONGEST_GAP) & (motion > _UNWALKABLE)
        return np.where(possible, motion + likeness - cost, -np.inf)


def _likeness(score: Floats, quality: Floats | float, strangers: Typical | None) -> Floats:
    """The odds that two sets of shots, the poorer of this quality, show one person."""
    if strangers is None:
        return np.zeros_like(score)
    lead = (score - strangers.mean) / strangers.spread
    # A crop that is half somebody else matches its own person less well, and says less.
    clarity = np.minimum(1, quality / _CLEAR_QUALITY) ** 0.25
    expected = _SAME_PERSON_SPREADS * clarity
    return np.clip(clarity * expected * (lead - expected / 2), -2 * _STRONGEST_LIKENESS, _STRONGEST_LIKENESS)


def _cut_swaps(piece: Tracklet, strangers: Typical | None) -> list[Tracklet]:
    """Unless two shots in a row are clearly one person, cut at the shakiest step between them."""
    cuts = []
    for earlier, later in pairwise(piece.shots if strangers else ()):
        quality = min(earlier.quality, later.quality)
        if _likeness(scores(earlier.vector, later.vector), quality, strangers) < _CLEAR_LIKENESS:
            steps = np.flatnonzero((piece.frames > earlier.frame) & (piece.frames <= later.frame))
            ends = Ends.of_paths([(piece.times[:at], piece.boxes[:at]) for at in steps])
            starts = Ends.of_paths([(piece.times[at:][::-1], piece.boxes[at:][::-1]) for at in steps])
            cuts.append(steps[continuity(ends, starts).diagonal().argmin()])
    parts = [_select(piece, slice(begin, end)) for begin, end in pairwise([0, *cuts, None])]
    return [replace(part, shots=tuple(s for s in piece.shots if s.frame in part.frames)) for part in parts]


def _fuse_overlapping(tracks: list[Tracklet], strangers: Typical | None) -> list[Tracklet]:
    """Join tracks that share some time, and so cannot be put end to end, and yet are one person."""
    kept: list[Tracklet] = []
    for track in sorted(tracks, key=lambda track: -len(track.frames)):
        for other in list(kept):
            if fused := _fuse(other, track, strangers):
                kept, track = [each for each in kept if each is not other], fused
        kept.append(track)
    return kept


def _fuse(first: Tracklet, second: Tracklet, strangers: Typical | None) -> Tracklet | None:
    start, end = max(first.times[0], second.times[0]), min(first.times[-1], second.times[-1])
    if start > end:
        return None
    pair = sorted((first, second), key=lambda track: track.times[0])
    shared = [(track.times >= start) & (track.times <= end) for track in pair]
    times, sightings = np.unique([*pair[0].times[shared[0]], *pair[1].times[shared[1]]], return_counts=True)
    paths = (geometry.interpolate(times, track.times, track.boxes) for track in pair)
    agreement = np.mean(geometry.paired_iou(*paths) * (sightings == 1))
    is_brief = end - start <= _LONGEST_HANDOVER and not (shared[0].all() or shared[1].all())
    if agreement <= _SAME_PATH_IOU / 2 and not is_brief:
        return None
    vectors, _ = signatures([first.shots, second.shots])
    quality = min(_best_quality(first), _best_quality(second))
    likeness = _likeness(scores(vectors[0], vectors[1]), quality, strangers)

    # Each was detected on one path while the other was not.
    if (
        agreement > _SAME_PATH_IOU / 2
        and likeness > (-1 if agreement > _SAME_PATH_IOU else 1) * _CLEAR_LIKENESS
    ):
        return _merge(pair)
    # One takes over from the other, and for a moment one of them followed a passer-by.
    if is_brief and likeness > _CLEAR_LIKENESS / 2:
        before, after = (
            _select(track, np.flatnonzero(~rows)) for track, rows in zip(pair, shared, strict=True)
        )
        ends = (
            Ends.of_paths([(before.times, before.boxes)]),
            Ends.of_paths([(after.times[::-1], after.boxes[::-1])]),
        )
        if continuity(*ends).item() > _UNWALKABLE:
            return _merge([before, after])
    return None


def _merge(pieces: Sequence[Tracklet]) -> Tracklet:
    """One track, with the most confident box on any frame that has several."""
    if len(pieces) == 1:
        return replace(pieces[0], shots=keep_varied(pieces[0].shots))
    columns = zip(*map(_columns, pieces), strict=True)
    frames, times, boxes, confidences, looks = map(np.concatenate, columns)
    order = np.lexsort((-confidences, frames))
    shots = keep_varied([shot for piece in pieces for shot in piece.shots])
    whole = Tracklet(frames, times, boxes, confidences, looks, shots)
    return _select(whole, order[np.diff(frames[order], prepend=-1) > 0])


def _select(piece: Tracklet, rows: Ints | slice) -> Tracklet:
    frames, times, boxes, confidences, looks = (column[rows] for column in _columns(piece))
    return Tracklet(frames, times, boxes, confidences, looks, piece.shots)


def _columns(piece: Tracklet) -> tuple[np.ndarray, ...]:
    return piece.frames, piece.times, piece.boxes, piece.scores, piece.looks


def _measure_strangers(known: Strangers, pieces: Sequence[Tracklet]) -> Typical | None:
    described = sorted((piece for piece in pieces if piece.shots), key=lambda piece: piece.times[0])
    starts, ends = (np.array([piece.times[at] for piece in described]) for at in (0, -1))
    vectors, _ = signatures([piece.shots for piece in described])
    return known.with_tracks(
        starts, ends, lambda rows, columns: scores(vectors[rows], vectors[columns])
    ).typical


def _best_quality(piece: Tracklet) -> float:
    return max((shot.quality for shot in piece.shots), default=0.0)


def _is_person(track: Tracklet, sample_seconds: float, edges: tuple[float, float]) -> bool:
    evidence = track.scores[track.scores >= CONFIDENT_SCORE].sum() * min(sample_seconds, 0.6)
    is_cut_short = (
        track.times[0] <= edges[0] or track.times[-1] >= edges[1]
    ) and track.scores.max() >= _SURE_SCORE
    return bool(track.shots and (evidence >= _LEAST_EVIDENCE or is_cut_short))
