"""Generated footage of coloured figures, and a detector that finds them exactly, with no network."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import av
import cv2
import numpy as np

from camreid.detection.detector import Detector
from camreid.types import Detections

WIDTH, HEIGHT, FPS = 320, 192, 10
FIGURE_WIDTH, FIGURE_HEIGHT = 30, 80

# Each figure's own hue is what the detector looks for, so it can tell figures apart where they touch.
HUES = {"red": 0, "green": 60, "blue": 120, "yellow": 30, "cyan": 90, "pink": 150}


@dataclass(frozen=True)
class Walk:
    who: str
    start: float
    end: float
    from_x: float = 30
    to_x: float = 290
    feet: float = 150

    def box(self, time):
        x = np.interp(time, [self.start, self.end], [self.from_x, self.to_x])
        return np.array([x - FIGURE_WIDTH / 2, self.feet - FIGURE_HEIGHT, x + FIGURE_WIDTH / 2, self.feet])


TWO_WALKS = [Walk("red", 1, 5), Walk("blue", 3, 7, 290, 30, feet=170)]


@cache
def figure(who):
    hsv = np.full((8, 3, 3), (HUES[who], 230, 0), np.uint8)
    random = np.random.default_rng(HUES[who])
    hsv[..., 1] = random.permutation(np.linspace(175, 215, 24)).reshape(8, 3)
    hsv[..., 2] = random.permutation(np.linspace(90, 255, 24)).reshape(8, 3)
    return cv2.resize(cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR), (FIGURE_WIDTH, FIGURE_HEIGHT))


def picture_at(time, walks):
    picture = np.full((HEIGHT, WIDTH, 3), 120, np.uint8)
    for walk in sorted(walks, key=lambda walk: walk.feet):
        if walk.start <= time + 1e-6 and time < walk.end:
            left, top = np.round(walk.box(time)[:2]).astype(int)
            picture[top : top + FIGURE_HEIGHT, left : left + FIGURE_WIDTH] = figure(walk.who)
    return picture


def film(path, walks=TWO_WALKS, seconds=8, fps=FPS, since=0, **encoding):
    times = np.arange(round(seconds * fps)) / fps
    return encode(path, ((time, picture_at(since + time, walks)) for time in times), fps, **encoding)


def encode(
    path, frames, fps=FPS, codec="libx264", pix_fmt="yuv420p", format=None, tags=None, options=None, prepare=None
):
    """Write (time, picture) pairs."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with av.open(str(path), "w", format=format) as container:
        container.metadata.update(tags or {})
        stream = container.add_stream(codec, Fraction(fps).limit_denominator(1000), options or {})
        stream.cctx.pix_fmt, stream.cctx.bit_rate = pix_fmt, 0 if codec == "libx264" else 1_500_000
        for number, (time, picture) in enumerate(frames):
            if not number:
                stream.cctx.height, stream.cctx.width = picture.shape[:2]
                if prepare:
                    prepare(stream)
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(picture), format="bgr24")
            frame.time_base = stream.codec_context.time_base or 1 / Fraction(fps).limit_denominator(1000)
            frame.pts = round(time / frame.time_base)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def sample_photo():
    """The street photo that ultralytics installs."""
    return cv2.imread(str(Path(find_spec("ultralytics").origin).parent / "assets" / "bus.jpg"))


def save_crop(path, who):
    cv2.imwrite(str(path), figure(who))
    return path


@dataclass(frozen=True)
class ColourDetector(Detector):
    name: str = "colours"
    network: None = None
    read_output: None = None

    input_size = 640, 640

    def find(self, patches):
        for picture, _ in patches:
            hue, saturation, _ = cv2.split(cv2.cvtColor(picture, cv2.COLOR_BGR2HSV))
            nearest = np.where(saturation > 100, (hue.astype(int) + 15) % 180 // 30 * 30, -1)
            boxes = []
            for own in HUES.values():
                mask = cv2.morphologyEx(np.uint8(nearest == own), cv2.MORPH_OPEN, np.ones((5, 5)))
                for left, top, width, height, area in cv2.connectedComponentsWithStats(mask)[2][1:]:
                    boxes += [(left, top, left + width, top + height)] * int(area > 1200)
            yield Detections(np.array(boxes, float).reshape(-1, 4), np.full(len(boxes), 0.9))
