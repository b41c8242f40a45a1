"""Finding the stretches of a video in which nothing happens, without decoding them.

A stretch runs from one keyframe to a later one. It is still if the two look alike and no probe between them shows
movement. Where they are close, no visit of two seconds can fall between them, and the probes only catch briefer ones.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

import av
import numpy as np

from camreid.types import Ints, Picture
from camreid.video.change import changed_cells, is_more_than_a_clock, thumbnail
from camreid.video.decoding import Demuxer, decode_alone
from camreid.video.display import Display
from camreid.video.packets import PacketIndex
from camreid.video.probes import (
    CODECS_WITH_VECTORS,
    DECODER_OPTIONS,
    PROBE_SECONDS,
    PROBED_CODECS,
    plan_probes,
    shows_movement,
)

SHORTEST_SURE_VISIT = 2.01  # seconds
_LONGEST_STRETCH = 30.0  # seconds


@dataclass(frozen=True)
class Stretch:
    """Those of its frames from `calm` on may all be given `picture`, if the one at `calm` looks like it."""

    first: int
    after: int
    calm: int = -1
    picture: Picture | None = None
    thumbnail: Picture | None = None


def look_alike(first: Picture, second: Picture) -> bool:
    """Of two thumbnails."""
    return not is_more_than_a_clock(changed_cells(first, second))


def find_stillness(demuxer: Demuxer, index: PacketIndex, display: Display, first: int, last: int) -> Iterator[Stretch]:
    """Stretches that cover these frames, in order. They are the same wherever the search starts."""
    is_probed = demuxer.codec.name in PROBED_CODECS
    longest = _LONGEST_STRETCH if demuxer.codec.name in CODECS_WITH_VECTORS else SHORTEST_SURE_VISIT
    times, frames = index.timeline.times, index.frames
    bounds = _spaced_keyframes(index, SHORTEST_SURE_VISIT if is_probed else PROBE_SECONDS)
    demuxer.codec.options = dict(DECODER_OPTIONS)
    demuxer.codec.thread_type = "NONE"
    converter, packets = av.video.reformatter.VideoReformatter(), dict[int, av.Packet]()

    @lru_cache(2)
    def keyframe(position: int) -> tuple[Picture, Picture] | None:
        image = decode_alone(demuxer.codec, [packets[position]] if position in packets else [])
        return (picture := display.picture(image, converter), thumbnail(picture)) if image else None

    covered = first
    for start, end in pairwise(bounds[max(0, np.searchsorted(frames[bounds], first, "right") - 1) :].tolist()):
        opening, closing = int(frames[start]), int(frames[end])
        if opening > last:
            break
        if (seconds := times[closing] - times[opening]) > longest:
            continue
        is_long = bool(seconds > SHORTEST_SURE_VISIT)  # then all rests on the probes
        probes = plan_probes(index, start, end, is_long) if is_probed else []
        packets = {start: packets[start]} if start in packets else {}
        packets |= demuxer.pick({start, *chain(*chain(*probes)), end} - packets.keys())
        moving = (each for each in reversed(probes) if shows_movement(demuxer.codec, index, packets, each, is_long))
        moved = next((probe[0][-1] for probe in moving), None)
        calm = int(np.searchsorted(times, times[frames[start if moved is None else moved]] + PROBE_SECONDS))
        before = keyframe(start) if moved is None else None
        if not (before or (is_long and calm < closing)) or not (after := keyframe(end)):
            continue
        if before and look_alike(before[1], after[1]):
            yield from (Stretch(covered, opening), Stretch(opening, closing, opening, *after))
            covered = closing
        elif calm < closing and is_long:
            yield Stretch(min(covered, opening), closing, calm, *after)
            covered = closing
    yield Stretch(covered, last + 1)


def _spaced_keyframes(index: PacketIndex, seconds: float) -> Ints:
    """Positions of as few keyframes as keep within this time of each other, where the video has enough."""
    keyframes = index.keyframes[index.frames[index.keyframes] >= 0]
    times = index.timeline.times[index.frames[keyframes]]
    furthest = (np.searchsorted(times, times + seconds, "right") - 1).tolist()
    kept = [0]
    while kept[-1] < len(keyframes) - 1:
        kept.append(max(furthest[kept[-1]], kept[-1] + 1))
    return keyframes[kept] if len(keyframes) else keyframes
