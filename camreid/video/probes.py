"""Looking for movement in a few predicted frames, decoded with none of the frames that they are predicted from.

The decoder puts flat grey in those frames' place. That leaves what the encoder could not predict, such as a
walker's outline; and what it could predict, it describes with motion vectors.
"""

from collections.abc import Mapping

import av
import cv2
import numpy as np
from av.sidedata.motionvectors import MotionVectors
from av.sidedata.sidedata import SideDataContainer
from numpy.lib.stride_tricks import sliding_window_view

from camreid.video.change import is_more_than_noise, reduced
from camreid.video.decoding import decode_alone
from camreid.video.packets import PacketIndex

PROBED_CODECS = "h264", "hevc"
CODECS_WITH_VECTORS = ("h264",)  # that FFmpeg hands out
DECODER_OPTIONS = {"flags": "+output_corrupt", "flags2": "+showall+export_mvs"}
LONGEST_UNSEEN = 0.49  # seconds between two looks, so that a visit of half a second holds one

_SETTLING = 0.3  # seconds; the frames after a keyframe mend its flaws all over the picture
_EXPOSURE = 0.115  # seconds; over a few frames, a faint walker adds up and noise does not
_CHOICES = 3
_LEEWAY = 0.13  # seconds by which a probe may come early, to fall on a larger frame
_STANDS_OUT = 1.5  # times the size of the packets around it; an entrance or an exit makes one
_LARGEST_BLANK_PACKET = 200  # bytes
# In levels of grey between neighbouring pixels, averaged over a distant person.
_LIKELY_MOVEMENT, _NEVER_MOVEMENT = 20, 4
_ABOVE_NOISE = 2.5
_BLOCK, _BLOCKS_IN_A_PERSON = 16, 4
_LEAST_SHIFT, _LEAST_SHIFT_OVER_B_FRAMES = 2.6, 4.4  # pixels

type Probe = list[range]
"""Runs of packets that would each serve, best first."""


def plan_probes(index: PacketIndex, start: int, end: int, is_long: bool) -> tuple[list[Probe], list[int]]:
    """The probes between two keyframes, and the other keyframes there that must serve as looks."""
    times, sizes = index.timeline.times[index.frames[start : end + 1]], index.sizes[start : end + 1]
    is_key = np.isin(np.arange(start, end + 1), index.keyframes)
    is_usable = ~is_key & (times - times[np.maximum.accumulate(np.where(is_key, np.arange(len(times)), 0))] > _SETTLING)
    is_usable &= index.frames[start : end + 1] >= 0
    chosen, keyframes, seen_until = [], [], times[0]
    while seen_until + LONGEST_UNSEEN < times[-1]:
        is_ahead = times > seen_until
        in_reach = is_ahead & (times <= max(seen_until + LONGEST_UNSEEN, times[is_ahead].min()))
        if (rows := np.flatnonzero(in_reach & is_usable)).size and not is_key[
            in_reach & (times > times[rows].max())
        ].any():
            rows = rows[times[rows] >= times[rows].max() - _LEEWAY]
            chosen.append(rows[np.argsort(-sizes[rows], kind="stable")][:_CHOICES])
            seen_until = times[chosen[-1][0]]
        else:
            rows = np.flatnonzero(in_reach & is_key if is_key[in_reach].any() else in_reach)
            row = int(rows[times[rows].argmax()])
            keyframes.append(start + row) if is_key[row] else chosen.append(np.array([row]))
            seen_until = times[row]
    if is_usable.any():
        largest = np.flatnonzero(is_usable)[np.argsort(-sizes[is_usable], kind="stable")][:_CHOICES]
        usual = np.percentile(sizes[is_usable], 85)  # of the predicted frames, where most are B-frames
        if sizes[largest[0]] > _STANDS_OUT * usual and not any(each[0] == largest[0] for each in chosen):
            chosen.append(largest)
    # Between distant keyframes nothing else would show someone faint and slow, so some probes last a few frames.
    reached, probes = np.maximum.accumulate(times[:-1]), []
    for number, rows in enumerate(sorted(chosen, key=lambda rows: times[rows[0]])):
        exposure = _EXPOSURE * (is_long and number % 3 == 1)
        lasts = np.searchsorted(reached, reached[rows - 1] + exposure).clip(rows, len(reached) - 1)
        probes.append(list(map(range, start + rows, start + lasts + 1, strict=True)))
    return probes, keyframes


def shows_movement(
    codec: av.VideoCodecContext,
    index: PacketIndex,
    packets: Mapping[int, av.Packet],
    probe: Probe,
    hidden: np.ndarray | None,
) -> bool:
    """True too where the probe cannot be read. `hidden` marks the cells of a printed clock."""
    for run in probe:
        if not (image := decode_alone(codec, (packets[position] for position in run if position in packets))):
            continue
        steps = _steps(image)
        # H.264's decoder gives up on a frame whose number looks as if none were missing, and leaves it blank.
        if steps.any() or index.sizes[run[0]] <= _LARGEST_BLANK_PACKET:
            least_shift = _LEAST_SHIFT_OVER_B_FRAMES if index.reorders else _LEAST_SHIFT
            return _has_outline(steps, hidden) or _largest_shift(image) > least_shift
    return True


def _steps(image: av.VideoFrame) -> np.ndarray:
    plane = (image if image.format.components[0].bits == 8 else image.reformat(format="gray")).planes[0]
    grey = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]
    return cv2.morphologyEx(reduced(grey), cv2.MORPH_GRADIENT, np.ones((3, 3)))


def _has_outline(steps: np.ndarray, hidden: np.ndarray | None) -> bool:
    if hidden is not None:
        steps = steps & ~cv2.resize(hidden, steps.shape[::-1], interpolation=cv2.INTER_NEAREST)
    edges = cv2.blur(steps, (7, 15))
    level = min(_NEVER_MOVEMENT + _ABOVE_NOISE * float(np.percentile(edges[::4, ::4], 98)), _LIKELY_MOVEMENT)
    return is_more_than_noise(((edges > level) & (steps > level)).view(np.uint8))


def _largest_shift(image: av.VideoFrame) -> float:
    """Of a column of blocks that move as one. Noise moves single blocks, each its own way."""
    # Built here, because `image.side_data` forms a cycle that would keep the frame until the collector runs.
    found = SideDataContainer(image).get("MOTION_VECTORS")  # type: ignore[call-arg]
    if not isinstance(found, MotionVectors):
        return 0
    vectors, shifts = found.to_ndarray(), np.zeros((image.height // _BLOCK + 1, image.width // _BLOCK + 1), complex)
    blocks = np.ravel_multi_index((vectors["dst_y"] // _BLOCK, vectors["dst_x"] // _BLOCK), shifts.shape, "clip")
    shifts.flat[blocks] = (vectors["motion_x"] + 1j * vectors["motion_y"]) / vectors["motion_scale"]
    columns = sliding_window_view(shifts, min(_BLOCKS_IN_A_PERSON, len(shifts)), axis=0)
    means = columns.mean(axis=-1)
    return float((abs(means) - 2 * abs(columns - means[..., None]).max(axis=-1)).max())
