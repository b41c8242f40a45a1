"""How likely two tracks are to show one person, going only by their cameras and the time between them.

It is learned from appearance alone: where look-alike pairs gather at some delay, that is how long the walk takes.
The delay is measured on the cameras' own clocks, so one that is wrong does no harm.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from camreid.identity.tuning import IDENTITY
from camreid.scoring.odds import logit, sigmoid
from camreid.scoring.shot_sets import evenly
from camreid.store import blobs
from camreid.store.tracks import Track
from camreid.types import Floats, Ints

_SIDE = 60  # bins each side of no delay; they reach a month
_BINS = 2 * _SIDE + 1
_SUREST_PRIOR = 0.9
_ALWAYS_COUNTED = 2.0  # odds of appearance
_ROWS_AT_A_TIME = 256


@dataclass(frozen=True)
class Passages:
    """When and where some tracks were seen."""

    cameras: Ints
    starts: Floats
    ends: Floats
    dated: np.ndarray

    @classmethod
    def of(cls, found: Sequence[Track]) -> Passages:
        return cls(*(np.array([getattr(t, name) for t in found]) for name in ("camera_id", "start", "end", "dated")))

    def __getitem__(self, rows: object) -> Passages:
        return Passages(*(column[rows] for column in vars(self).values()))

    @property
    def middles(self) -> Floats:
        return (self.starts + self.ends) / 2


@dataclass(frozen=True)
class Timing:
    same_rate: float  # of all pairs of tracks
    curve: Floats  # multiplies it, by the bin of the delay either way
    cameras: Ints  # ascending; the square arrays have one more row, for any other camera
    pair_rates: Floats  # multiply it again
    usual_delays: Floats  # seconds from the row's camera to the column's
    table_of: Ints  # the row in `tables`; the first is all ones
    tables: Floats  # multiply it again, by the bin of the delay less the usual one
    span: float  # seconds that it was learned over
    share: float  # of the store's tracks that it was learned from
    routes: Floats  # rows of a camera, the next camera, the number of walks, and the quartiles of their seconds

    def log_odds(self, first: Passages, second: Passages) -> Floats:
        """For pairs whose arrays broadcast together."""
        pairs = _Pairs(self.cameras, first, second)
        rate = self._baseline(pairs) * self.tables[self.table_of[pairs.cameras], pairs.bins(self.usual_delays)]
        # The further apart, the more of the store's other people could have been meant.
        rate *= np.clip(self.span / np.maximum(np.abs(pairs.delays), 1), self.share, 1)
        return logit(np.clip(np.where(pairs.on_one_clock, rate, self.same_rate * self.share), 1e-9, _SUREST_PRIOR))

    def between_all(self, found: Passages) -> Floats:
        """(n, n), in half precision."""
        odds = np.empty((len(found.starts),) * 2, np.float16)
        for start in range(0, len(odds), _ROWS_AT_A_TIME):
            rows = slice(start, start + _ROWS_AT_A_TIME)
            odds[rows, start:] = self.log_odds(found[rows, None], found[start:])
            odds[start:, rows] = odds[rows, start:].T
        return odds

    def _baseline(self, pairs: _Pairs) -> Floats:
        return self.same_rate * self.curve[pairs.bins_either_way] * self.pair_rates[pairs.cameras]

    def to_bytes(self) -> bytes:
        return blobs.pack_plain_arrays(**vars(self))

    @classmethod
    def from_bytes(cls, content: bytes) -> Timing:
        arrays = blobs.unpack_arrays(content)
        values: dict[str, Any] = {field.name: arrays[field.name][()] for field in fields(cls)}
        return cls(**values)


class _Pairs:
    """Each is turned so that its lower camera comes first."""

    def __init__(self, known: Ints, first: Passages, second: Passages) -> None:
        one, other = (
            np.where(np.isin(each.cameras, known), np.searchsorted(known, each.cameras), len(known))
            for each in (first, second)
        )
        delays = (second.middles - first.middles).astype(np.float32)
        self.delays = np.where(one == other, np.abs(delays), np.where(one < other, delays, -delays))
        self.cameras = np.minimum(one, other), np.maximum(one, other)
        self.on_one_clock = first.dated == second.dated
        one_length, other_length = ((each.ends - each.starts).astype(np.float32) for each in (first, second))
        self.scales = IDENTITY.time_scale + IDENTITY.time_scale_per_second * (one_length + other_length) / 2
        self.bins_either_way = self._bins(np.abs(self.delays))

    def bins(self, usual_delays: Floats) -> Ints:
        return self._bins(self.delays - usual_delays[self.cameras])

    def _bins(self, delays: Floats) -> Ints:
        return (np.arcsinh(delays / self.scales) / IDENTITY.bin_width + _SIDE + 0.5).clip(0, _BINS - 1).astype(int)


def learn_timing(found: Passages, appearance: Floats, same_rate: float, share: float) -> Timing:
    """`found` is in time order. `appearance` is the log odds for each pair, or minus infinity if it cannot be one."""
    cameras = np.unique(found.cameras)
    square = (len(cameras) + 1,) * 2
    flat = np.ones(_BINS, np.float32)
    timing = Timing(
        *(same_rate, flat, cameras, np.ones(square, np.float32), np.zeros(square, np.float32), np.zeros(square, int)),
        *(flat[None], max(float(np.ptp(found.starts)), 1), share, np.empty((0, 6))),
    )
    first, second, weights = _counted_pairs(found, appearance)
    pairs, odds = _Pairs(cameras, found[first], found[second]), appearance[first, second]
    same = sigmoid(odds + logit(same_rate))
    are_sure = same > 0.5  # by looks alone, so that what is reported owes nothing to the timing itself
    for _ in range(IDENTITY.timing_rounds):
        timing, prior = _refit(timing, pairs, same, weights)
        same = sigmoid(odds + logit(np.minimum(prior, _SUREST_PRIOR)))
    return replace(timing, routes=_routes(found, first[are_sure], second[are_sure]))


def _counted_pairs(found: Passages, appearance: Floats) -> tuple[Ints, Ints, Floats]:
    """Pairs, and how many each stands for. All are counted that are near in time or alike."""
    count, parts = len(appearance), []
    stride = 1 + count**2 // (2 * IDENTITY.sampled_pairs)
    for start in range(0, count, _ROWS_AT_A_TIME):
        rows, columns = np.arange(start, min(start + _ROWS_AT_A_TIME, count))[:, None], np.arange(count)
        odds, ahead = appearance[rows[:, 0]], columns - rows
        is_exact = (ahead <= IDENTITY.exact_neighbours) | (odds > _ALWAYS_COUNTED)
        is_open = (ahead > 0) & np.isfinite(odds) & (found.dated[rows] == found.dated)
        first, second = np.nonzero(is_open & (is_exact | (ahead % stride == 0)))
        parts.append((first + start, second, np.where(is_exact[first, second], 1, stride).astype(np.float32)))
    first, second, weights = map(np.concatenate, zip(*parts, strict=True))
    return first, second, weights


def _refit(timing: Timing, pairs: _Pairs, same: Floats, weights: Floats) -> tuple[Timing, Floats]:
    """Each factor is the links found over those expected without it. Returns each pair's prior too."""
    square, found, prior = timing.pair_rates.shape, same * weights, IDENTITY.prior_links
    pair_numbers = np.ravel_multi_index(pairs.cameras, square)

    def ratios(cells: Ints, expected: Floats, rows: int, prior: float) -> Floats:
        counts = (np.bincount(cells, each, rows * _BINS).reshape(rows, _BINS) for each in (found, expected * weights))
        links, chances = (each @ _smoothing() + prior for each in counts)
        return (links / chances).astype(np.float32)

    curve = ratios(pairs.bins_either_way, np.full(len(same), timing.same_rate), 1, 3 * prior)[0]
    expected = timing.same_rate * curve[pairs.bins_either_way]
    links, chances = (
        np.bincount(pair_numbers, each, square[0] ** 2).reshape(square) for each in (found, expected * weights)
    )
    timing = replace(timing, curve=curve, pair_rates=((links + 3 * prior) / (chances + 3 * prior)).astype(np.float32))

    delays, likely = np.zeros(square, np.float32), np.flatnonzero(same > 0.3)
    for number in np.unique(pair_numbers[likely]):
        own = likely[pair_numbers[likely] == number]
        if len(own) >= IDENTITY.fewest_route_links and number % (square[0] + 1):
            delays.flat[number] = _commonest(pairs.delays[own], pairs.scales[own], same[own])
    table_of = np.where(chances > 0.1, (chances > 0.1).cumsum().reshape(square), 0)
    rows, bins, expected = table_of[pairs.cameras], pairs.bins(delays), timing._baseline(pairs)
    tables = ratios(rows * _BINS + bins, expected, table_of.max() + 1, prior)
    tables[0] = 1
    return replace(timing, usual_delays=delays, table_of=table_of, tables=tables), expected * tables[rows, bins]


def _smoothing() -> Floats:
    places = np.arange(_BINS) * IDENTITY.bin_width / IDENTITY.smoothing
    return np.exp(-0.5 * (places[:, None] - places) ** 2)


def _commonest(delays: Floats, scales: Floats, weights: Floats) -> float:
    tried = np.sort(delays)[evenly(len(delays), 200)]
    return float(tried[(weights / (1 + ((tried[:, None] - delays) / (2 * scales)) ** 2)).sum(axis=1).argmax()])


def _routes(found: Passages, first: Ints, second: Ints) -> Floats:
    """From each track to the next that surely shows its person. The pairs are in order."""
    nexts = np.unique(first, return_index=True)[1]
    before, after = found[first[nexts]], found[second[nexts]]
    steps, seconds = np.column_stack([before.cameras, after.cameras]), after.starts - before.ends
    routes = []
    for step in np.unique(steps[before.cameras != after.cameras], axis=0):
        walks = seconds[(steps == step).all(axis=1)]
        routes.append([*step, len(walks), *np.percentile(walks, [25, 50, 75])])
    return np.array(routes).reshape(-1, 6)
