"""Finding the stretches of a video in which nothing happens, without decoding them.

A stretch runs from one keyframe to a later one. It is still if the two look alike and no probe between them shows
movement. Keyframes and probes are under half a second apart, so no visit that long can fall between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

import av
import cv2
import numpy as np

from camreid.types import Ints, Picture
from camreid.video.change import brightening, changed_cells, is_more_than_noise, thumbnail
from camreid.video.decoding import Demuxer, StreamSource, decode_alone, open_demuxer
from camreid.video.display import Display
from camreid.video.overlays import FEWEST_PAIRS, clock_cells
from camreid.video.packets import PacketIndex
from camreid.video.probes import (
    CODECS_WITH_VECTORS,
    DECODER_OPTIONS,
    LONGEST_UNSEEN,
    PROBED_CODECS,
    plan_probes,
    shows_movement,
)

CLOSE_KEYFRAMES = 2.01  # seconds; someone too faint and slow for a probe stays this long, and shows in one
_LONGEST_STRETCH = 30.0  # seconds
_AFTER_MOVEMENT = 0.95  # seconds that are decoded all the same
_CLOCK_PAIRS = 6


@dataclass(frozen=True)
class Stretch:
    """Those of its frames from `calm` on may all be given `picture`, if the one at `calm` looks like it."""

    first: int
    after: int
    calm: int = -1
    picture: Picture | None = None
    thumbnail: Picture | None = None


@dataclass(frozen=True)
class Clock:
    cells: np.ndarray | None = None  # of a thumbnail

    def hidden_in(self, small: Picture) -> Picture:
        return small if self.cells is None else cv2.bitwise_and(small, small, mask=~self.cells)

    def look_alike(self, first: Picture, second: Picture) -> bool:
        """Of two thumbnails. Dark ones never do: what tells them apart is too faint."""
        changed = changed_cells(self.hidden_in(first), self.hidden_in(second))
        return not is_more_than_noise(changed) and brightening(first)[1] == 1


def find_clock(source: StreamSource, index: PacketIndex, display: Display) -> Clock:
    """From keyframes all through the video, so that it is the same for every span."""
    spaced = _spaced_keyframes(index, 1.0, at_least=True)
    firsts = np.unique(np.linspace(0, max(len(spaced) - 2, 0), _CLOCK_PAIRS).astype(int))
    if len(firsts) < FEWEST_PAIRS:
        return Clock()
    pairs, converter = [], av.video.reformatter.VideoReformatter()
    for first in firsts:
        positions = spaced[first : first + 2].tolist()
        with open_demuxer(source, index, positions[0]) as demuxer:
            images = [decode_alone(demuxer.codec, [packet]) for packet in demuxer.pick(positions).values()]
        if len(small := [thumbnail(display.picture(image, converter)) for image in images if image]) == 2:
            pairs.append((small[0], small[1]))
    return Clock(clock_cells(pairs) if len(pairs) >= FEWEST_PAIRS else None)


def find_stillness(
    demuxer: Demuxer, index: PacketIndex, display: Display, clock: Clock, first: int, last: int
) -> Iterator[Stretch]:
    """Stretches that cover these frames, in order. They are the same wherever the search starts."""
    is_probed = demuxer.codec.name in PROBED_CODECS
    spacing = CLOSE_KEYFRAMES if is_probed else LONGEST_UNSEEN
    longest = _LONGEST_STRETCH if demuxer.codec.name in CODECS_WITH_VECTORS else spacing
    times, frames, bounds = index.timeline.times, index.frames, _spaced_keyframes(index, spacing)
    demuxer.codec.options = dict(DECODER_OPTIONS)
    demuxer.codec.thread_type = "NONE"
    converter, packets = av.video.reformatter.VideoReformatter(), dict[int, av.Packet]()
    hidden = None if clock.cells is None else np.ascontiguousarray(np.rot90(clock.cells, -display.quarter_turns))

    @lru_cache(4)
    def keyframe(position: int) -> tuple[Picture, Picture] | None:
        image = decode_alone(demuxer.codec, [packets[position]] if position in packets else [])
        if not image or image.pict_type != av.video.frame.PictureType.I:  # a container's flag can be wrong
            return None
        return (picture := display.picture(image, converter)), clock.hidden_in(thumbnail(picture))

    covered = first
    for start, end in pairwise(bounds[max(0, np.searchsorted(frames[bounds], first, "right") - 1) :].tolist()):
        opening, closing = int(frames[start]), int(frames[end])
        if opening > last:
            break
        if (seconds := times[closing] - times[opening]) > longest:
            continue
        is_long = bool(seconds > CLOSE_KEYFRAMES)
        probes, between = plan_probes(index, start, end, is_long) if is_probed else ([], [])
        packets = {start: packets[start]} if start in packets else {}
        packets |= demuxer.pick({start, *between, *chain(*chain(*probes)), end} - packets.keys())
        moving = (each for each in reversed(probes) if shows_movement(demuxer.codec, index, packets, each, hidden))
        moved = next((probe[0][-1] for probe in moving), None)
        calm = int(np.searchsorted(times, times[frames[start if moved is None else moved]] + _AFTER_MOVEMENT))
        before = keyframe(start) if moved is None else None
        if not (before or (is_long and calm < closing)) or not (after := keyframe(end)):
            continue
        others = chain([before], map(keyframe, between))
        if all(other and clock.look_alike(other[1], after[1]) for other in others):
            yield from (Stretch(covered, opening), Stretch(opening, closing, opening, *after))
            covered = closing
        elif calm < closing and is_long:
            yield Stretch(min(covered, opening), closing, calm, *after)
            covered = closing
    yield Stretch(covered, last + 1)


def _spaced_keyframes(index: PacketIndex, seconds: float, at_least: bool = False) -> Ints:
    """Positions of as few keyframes as keep within this time of each other, or as many as keep this far apart."""
    keyframes = index.keyframes[index.frames[index.keyframes] >= 0]
    times = index.timeline.times[index.frames[keyframes]]
    following = np.searchsorted(times, times + seconds - 1e-3 * at_least, "right") - (not at_least)
    kept = [0]
    while (position := max(int(following[kept[-1]]), kept[-1] + 1) if len(times) else 0) < len(keyframes):
        kept.append(position)
    return keyframes[kept] if len(keyframes) else keyframes
