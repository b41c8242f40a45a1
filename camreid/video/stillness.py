"""Finding the stretches of a video in which nothing happens, without decoding them.

A stretch runs from one keyframe to a later one. It is still if the two look alike and no probe between them shows
movement. A probe is a predicted frame or a few, decoded with none of the frames that they are predicted from: the
decoder puts flat grey in their place, which leaves only what the encoder could not predict, such as a walker's outline.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

import av
import cv2
import numpy as np

from camreid.types import Ints, Picture
from camreid.video.change import changed_cells, is_more_than_a_clock, reduced, thumbnail
from camreid.video.decoding import Demuxer, decode_alone
from camreid.video.display import Display
from camreid.video.packets import PacketIndex

_PROBED_CODECS = "h264", "hevc"
SHORTEST_SURE_VISIT = 2.01  # seconds; keyframes this close cannot both miss a visit
_PROBE_SECONDS = 0.95  # so that such a visit holds the whole of one probe's moment
_EXPOSURE = 0.115  # seconds
_SETTLING = 0.3  # seconds; the frames after a keyframe mend its flaws all over the picture
_LONGEST_STRETCH = 30.0  # seconds
_LIKELY_MOVEMENT = 20  # levels of grey between neighbouring pixels, averaged over a distant person
_PLAIN_MOVEMENT = 24.0
_NEVER_MOVEMENT = 4
_ABOVE_NOISE = 2.5
_LARGEST_BLANK_PACKET = 200  # bytes
_CHOICES = 3


@dataclass(frozen=True)
class Stretch:
    """Those of its frames from `calm` on may all be given `picture`, if the one at `calm` looks like it."""

    first: int
    after: int
    calm: int = -1
    picture: Picture | None = None


def look_alike(first: Picture, second: Picture) -> bool:
    """Of two thumbnails."""
    return not is_more_than_a_clock(changed_cells(first, second))


def find_stillness(demuxer: Demuxer, index: PacketIndex, display: Display, first: int, last: int) -> Iterator[Stretch]:
    """Stretches that cover these frames, in order. They are the same wherever the search starts."""
    is_probed = demuxer.codec.name in _PROBED_CODECS
    times, frames = index.timeline.times, index.frames
    bounds = _spaced_keyframes(index, SHORTEST_SURE_VISIT if is_probed else _PROBE_SECONDS)
    demuxer.codec.options = {"flags": "+output_corrupt", "flags2": "+showall"}
    demuxer.codec.thread_type = "NONE"
    converter, packets = av.video.reformatter.VideoReformatter(), dict[int, av.Packet]()

    @lru_cache(2)
    def keyframe(position: int) -> tuple[Picture, Picture] | None:
        image = decode_alone(demuxer.codec, [packets[position]] if position in packets else [])
        return (picture := display.picture(image, converter), thumbnail(picture)) if image else None

    def shows_movement(choices: list[range], is_keen: bool) -> bool:
        for probe in choices:
            image = decode_alone(demuxer.codec, (packets[position] for position in probe if position in packets))
            steps = _steps(image) if image else None
            # H.264's decoder gives up on a frame whose number looks as if none were missing, and leaves it blank.
            if steps is not None and (steps.any() or index.sizes[probe[0]] <= _LARGEST_BLANK_PACKET):
                return _shows_movement(steps, is_keen)
        return True

    covered = first
    for start, end in pairwise(bounds[max(0, np.searchsorted(frames[bounds], first, "right") - 1) :].tolist()):
        opening, closing = int(frames[start]), int(frames[end])
        if opening > last:
            break
        if (seconds := times[closing] - times[opening]) > (_LONGEST_STRETCH if is_probed else SHORTEST_SURE_VISIT):
            continue
        # With no keyframe near, all rests on the probes. Over a few frames, a faint walker adds up and noise does not.
        is_long = seconds > SHORTEST_SURE_VISIT
        probes = _probes(index, start, end, _EXPOSURE * is_long) if is_probed else []
        packets = {start: packets[start]} if start in packets else {}
        packets |= demuxer.pick({start, *chain(*chain(*probes)), end} - packets.keys())
        moved = next((choices[0][-1] for choices in reversed(probes) if shows_movement(choices, is_long)), None)
        calm = int(np.searchsorted(times, times[frames[start if moved is None else moved]] + _PROBE_SECONDS))
        before = keyframe(start) if moved is None else None
        if not (before or (is_long and calm < closing)) or not (after := keyframe(end)):
            continue
        if before and look_alike(before[1], after[1]):
            yield from (Stretch(covered, opening), Stretch(opening, closing, opening, after[0]))
            covered = closing
        elif calm < closing and is_long:
            yield Stretch(min(covered, opening), closing, calm, after[0])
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


def _probes(index: PacketIndex, start: int, end: int, exposure: float) -> list[list[range]]:
    """For each moment, packets from its largest predicted frames on. An entrance or an exit makes a large one."""
    times = index.timeline.times[index.frames[start : end + 1]]
    since, until = times[0] + _SETTLING, times[-1] - (0 if exposure else _SETTLING)
    rows = np.setdiff1d(np.flatnonzero((times > since) & (times < until)), index.keyframes - start)
    count = max(1, round((until - since) / _PROBE_SECONDS + 0.4 * bool(exposure)))
    moments = (count * (times[rows] - since) / (until - since)).astype(int)
    reached = np.maximum.accumulate(times[:-1])
    lasts = np.searchsorted(reached, reached[rows - 1] + exposure).clip(rows, len(reached) - 1)
    largest_first = np.argsort(-index.sizes[start + rows], kind="stable")
    chosen = (largest_first[moments[largest_first] == moment][:_CHOICES] for moment in np.unique(moments))
    return [list(map(range, start + rows[each], start + lasts[each] + 1)) for each in chosen]


def _steps(image: av.VideoFrame) -> np.ndarray:
    plane = (image if image.format.components[0].bits == 8 else image.reformat(format="gray")).planes[0]
    grey = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]
    return cv2.morphologyEx(reduced(grey), cv2.MORPH_GRADIENT, np.ones((3, 3)))


def _shows_movement(steps: np.ndarray, is_keen: bool) -> bool:
    edges, level = cv2.blur(steps, (7, 15)), _PLAIN_MOVEMENT
    if is_keen:
        level = min(_NEVER_MOVEMENT + _ABOVE_NOISE * float(np.percentile(edges[::4, ::4], 98)), _LIKELY_MOVEMENT)
    return is_more_than_a_clock(((edges > level) & (steps > level)).view(np.uint8))
