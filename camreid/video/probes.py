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

from camreid.video.change import is_more_than_a_clock, reduced
from camreid.video.decoding import decode_alone
from camreid.video.packets import PacketIndex

PROBED_CODECS = "h264", "hevc"
CODECS_WITH_VECTORS = ("h264",)  # that FFmpeg hands out
DECODER_OPTIONS = {"flags": "+output_corrupt", "flags2": "+showall+export_mvs"}
PROBE_SECONDS = 0.95  # so that a visit of two seconds holds the whole of one probe's moment

_SETTLING = 0.3  # seconds; the frames after a keyframe mend its flaws all over the picture
_EXPOSURE = 0.115  # seconds; over a few frames, a faint walker adds up and noise does not
_CHOICES = 3
_LARGEST_BLANK_PACKET = 200  # bytes
# In levels of grey between neighbouring pixels, averaged over a distant person.
_PLAIN_MOVEMENT, _LIKELY_MOVEMENT, _NEVER_MOVEMENT = 24.0, 20, 4
_ABOVE_NOISE = 2.5
_BLOCK, _BLOCKS_IN_A_PERSON = 16, 4
_LEAST_SHIFT, _LEAST_SHIFT_OVER_B_FRAMES = 2.6, 4.4  # pixels

type Probe = list[range]
"""Runs of packets that would each serve, best first."""


def plan_probes(index: PacketIndex, start: int, end: int, is_keen: bool) -> list[Probe]:
    """One in each moment between two keyframes, at its largest frame: an entrance or an exit makes a large one."""
    times = index.timeline.times[index.frames[start : end + 1]]
    since, until = times[0] + _SETTLING, times[-1] - (0 if is_keen else _SETTLING)
    rows = np.setdiff1d(np.flatnonzero((times > since) & (times < until)), index.keyframes - start)
    count = max(1, round((until - since) / PROBE_SECONDS + 0.4 * is_keen))
    moments = (count * (times[rows] - since) / (until - since)).astype(int)
    reached = np.maximum.accumulate(times[:-1])
    lasts = np.searchsorted(reached, reached[rows - 1] + _EXPOSURE * is_keen).clip(rows, len(reached) - 1)
    largest_first = np.argsort(-index.sizes[start + rows], kind="stable")
    chosen = (largest_first[moments[largest_first] == moment][:_CHOICES] for moment in np.unique(moments))
    return [list(map(range, start + rows[each], start + lasts[each] + 1, strict=True)) for each in chosen]


def shows_movement(
    codec: av.VideoCodecContext, index: PacketIndex, packets: Mapping[int, av.Packet], probe: Probe, is_keen: bool
) -> bool:
    """True too where the probe cannot be read."""
    for run in probe:
        if not (image := decode_alone(codec, (packets[position] for position in run if position in packets))):
            continue
        steps = _steps(image)
        # H.264's decoder gives up on a frame whose number looks as if none were missing, and leaves it blank.
        if steps.any() or index.sizes[run[0]] <= _LARGEST_BLANK_PACKET:
            least_shift = _LEAST_SHIFT_OVER_B_FRAMES if index.reorders else _LEAST_SHIFT
            return _has_outline(steps, is_keen) or (is_keen and _largest_shift(image) > least_shift)
    return True


def _steps(image: av.VideoFrame) -> np.ndarray:
    plane = (image if image.format.components[0].bits == 8 else image.reformat(format="gray")).planes[0]
    grey = np.frombuffer(memoryview(plane), np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]
    return cv2.morphologyEx(reduced(grey), cv2.MORPH_GRADIENT, np.ones((3, 3)))


def _has_outline(steps: np.ndarray, is_keen: bool) -> bool:
    edges, level = cv2.blur(steps, (7, 15)), _PLAIN_MOVEMENT
    if is_keen:
        level = min(_NEVER_MOVEMENT + _ABOVE_NOISE * float(np.percentile(edges[::4, ::4], 98)), _LIKELY_MOVEMENT)
    return is_more_than_a_clock(((edges > level) & (steps > level)).view(np.uint8))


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
