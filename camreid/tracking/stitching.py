"""Joining one video's tracklets into tracks, with hindsight. All evidence is in log odds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from camreid.appearance.impostors import Impostors
from camreid.appearance.similarity import scores, signatures
from camreid.geometry import boxes as geometry
from camreid.tracking.likeness import Likeness
from camreid.tracking.motion import Ends, continuity
from camreid.tracking.overlaps import fuse_overlapping
from camreid.tracking.scenery import is_lifeless, is_steady
from camreid.tracking.swaps import cut_doubts, cut_swaps
from camreid.tracking.tracklets import best_quality, ends_of, merge, starts_of
from camreid.tracking.tuning import TrackingTuning
from camreid.types import Floats, Ints, Tracklet


@dataclass(frozen=True)
class Stitched:
    finished: list[Tracklet]  # whole tracks, which no later footage can extend
    pending: list[Tracklet]  # to hand back with the next chunk's tracklets


def stitch(
    pending: Sequence[Tracklet],
    new: Sequence[Tracklet],
    frame_size: tuple[int, int],
    known: Impostors,
    until: float,
    sample_seconds: float,
    tuning: TrackingTuning,
) -> Stitched:
    """Stitch what has been seen up to the time `until`, which is infinite at the video's end."""
    likeness = Likeness.measure(known, [*pending, *new], tuning)
    tracklets = [*pending, *(part for tracklet in new for part in cut_doubts(tracklet, likeness, tuning))]
    if not tracklets:
        return Stitched([], [])
    settled_until = until - tuning.hindsight
    tracks, undecided = [], []
    for chain in _Joiner(tracklets, frame_size, likeness, tuning).chains():
        settled = [tracklet for tracklet in chain if tracklet.times[0] < settled_until]
        tracks += [merge(settled, tuning)] if settled else []
        undecided += chain[len(settled) :]
    tracks = sorted(fuse_overlapping(tracks, frame_size, likeness, tuning), key=lambda track: track.frames[0])
    # Someone cut short by the start or end of a file may go on in the next one.
    edges = 0, max(tracklet.times[-1] for tracklet in tracklets) if np.isinf(until) else np.inf
    over = [track for track in tracks if track.times[-1] < settled_until - tuning.longest_gap]
    going_on = [track for track in tracks if track.times[-1] >= settled_until - tuning.longest_gap]
    over = [part for track in over for part in cut_swaps(track, likeness, tuning)]
    return Stitched([track for track in over if _is_person(track, sample_seconds, edges, tuning)], going_on + undecided)


def continuations(
    tracklets: list[Tracklet], frame_size: tuple[int, int], known: Impostors, tuning: TrackingTuning
) -> list[list[int]]:
    """Finished tracks on one clock, as chains of their positions."""
    position = {id(tracklet): row for row, tracklet in enumerate(tracklets)}
    chains = _Joiner(tracklets, frame_size, Likeness.measure(known, tracklets, tuning), tuning).chains()
    return [[position[id(tracklet)] for tracklet in chain] for chain in chains]


class _Joiner:
    """Joins ends to starts, surest first, so that each join adds evidence for the doubtful ones."""

    def __init__(
        self, tracklets: list[Tracklet], frame_size: tuple[int, int], likeness: Likeness, tuning: TrackingTuning
    ) -> None:
        self._tuning = tuning
        self._chains = [[tracklet] for tracklet in tracklets]
        self._likeness = likeness
        self._ends = ends_of(tracklets, tuning)
        self._starts = starts_of(tracklets, tuning)
        rims = np.array([tracklet.boxes[[0, -1]] for tracklet in tracklets])
        cut = geometry.cut_sides(rims, *frame_size)
        self._enters, self._leaves = (cut[:, end, 0] | cut[:, end, 2] for end in (0, 1))
        self._vectors, self._weights = signatures([tracklet.shots for tracklet in tracklets])
        self._qualities = np.array([best_quality(tracklet) for tracklet in tracklets])

    def chains(self) -> list[list[Tracklet]]:
        alive = np.arange(len(self._chains))
        odds = self._odds(alive, alive)
        while odds.max() > self._tuning.least_join_odds:
            first, second = (int(index) for index in np.unravel_index(odds.argmax(), odds.shape))
            self._join(first, second)
            alive = alive[alive != second]
            odds[second, :] = odds[:, second] = -np.inf
            odds[first, alive] = self._odds(np.array([first]), alive)[0]
            odds[alive, first] = self._odds(alive, np.array([first]))[:, 0]
        return [self._chains[row] for row in alive]

    def _join(self, first: int, second: int) -> None:
        self._chains[first] += self._chains[second]
        times = np.concatenate([tracklet.times for tracklet in self._chains[first]])
        boxes = np.concatenate([tracklet.boxes for tracklet in self._chains[first]])
        self._ends[[first]] = Ends.of_paths([(times, boxes)], self._tuning)
        self._starts[[first]] = Ends.of_paths([(times[::-1], boxes[::-1])], self._tuning)
        self._leaves[first] = self._leaves[second]
        both = [first, second]
        self._vectors[first] = np.average(self._vectors[both], axis=0, weights=self._weights[both] + 1e-9)
        self._weights[first], self._qualities[first] = self._weights[both].sum(), self._qualities[both].max()

    def _odds(self, before: Ints, after: Ints) -> Floats:
        gap = self._starts.times[after][None] - self._ends.times[before][:, None]
        motion = continuity(self._ends[before], self._starts[after], self._tuning)
        quality = np.minimum(self._qualities[before][:, None], self._qualities[after][None])
        looks = self._likeness.odds(scores(self._vectors[before], self._vectors[after]), quality)
        weight = np.minimum(self._weights[before][:, None], self._weights[after][None])
        # One shot can miss its own person; several that all differ are proof.
        looks *= np.where(looks < 0, 1 + np.minimum(weight, 3), 1)
        cost = gap * (
            self._tuning.gap_cost + self._tuning.exit_cost * (self._leaves[before][:, None] & self._enters[after][None])
        )
        possible = (gap > 0) & (gap <= self._tuning.longest_gap) & (motion > self._tuning.unwalkable)
        return np.where(possible, motion + looks - cost, -np.inf)


def _is_person(track: Tracklet, sample_seconds: float, edges: tuple[float, float], tuning: TrackingTuning) -> bool:
    if not track.shots:
        return False
    if is_lifeless(track, tuning) and np.median(track.scores) < tuning.lifelike_score:
        return False  # over a minute, a coat on a hook collects as many confident boxes as a passer-by does
    evidence = track.scores[track.scores >= tuning.confident_score].sum() * min(sample_seconds, 0.6)
    is_cut_short = track.times[0] <= edges[0] or track.times[-1] >= edges[1]
    is_brief_but_clear = best_quality(track) >= tuning.clear_quality and track.stir >= tuning.plain_stir
    return bool(
        evidence >= tuning.least_evidence
        or (is_cut_short and track.scores.max() >= tuning.sure_score)
        or is_brief_but_clear
        or (track.stir >= tuning.least_stir and is_steady(track.times, track.scores, tuning))
    )
