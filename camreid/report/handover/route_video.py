"""One video of a case's sightings in time order, under each camera's name and clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from pathlib import Path

import numpy as np

from camreid import progress
from camreid.cases.records import Judged
from camreid.detection.detector import Detector
from camreid.report.cuts import Cut, clearest_times, frame_rate, marked
from camreid.report.drawing import banner, caption, fitted
from camreid.report.provenance import CAUTION
from camreid.store.tracks import Track
from camreid.types import Picture, Shot
from camreid.video.clock import format_time
from camreid.video.pictures import decode_jpeg, encode_jpeg, shrink_to_height
from camreid.video.writer import write_video

PORTRAITS = 4  # of each sighting

_NARROWEST, _WIDEST = 640, 1920  # pixels
_CARD_SECONDS = 3
_SCENE_HEIGHT = 480  # pixels


@dataclass
class Leg:
    """One confirmed sighting."""

    number: int
    judged: Judged
    parts: list[Track]
    shots: list[Shot]  # the stored ones, until there are some from the footage
    cuts: list[Cut]  # from those of its videos that can be shown
    problems: list[str]  # with the others
    # Known once the video is written:
    at: float = 0  # seconds into it
    scene: bytes | None = None  # its clearest frame, blurred like the rest


def write_route(path: Path, legs: Sequence[Leg], zone: tzinfo | None, detector: Detector | None) -> None:
    sizes = [(cut.video.width, cut.video.height) for leg in legs for cut in leg.cuts] or [(_NARROWEST, 360)]
    size = np.max(sizes, axis=0)
    width, height = (2 * np.round(size * np.clip(size[0], _NARROWEST, _WIDEST) / size[0] / 2)).astype(int).tolist()
    fps = min(60, max((frame_rate(cut) for leg in legs for cut in leg.cuts), default=5))
    foot = caption(["Everyone else is blurred.", CAUTION], width)

    def frames() -> Iterator[tuple[float, Picture]]:
        now = 0.0
        with progress.task("Making the route video", sum(map(_seconds, legs))) as show:
            for leg in legs:
                leg.at, first = now, leg.parts[0]
                for offset, time, picture in _pictures(leg, detector, width, height, fps):
                    clock = clock_text(format_time(time, first.dated, zone), first.dated)
                    head = banner(f"{leg.number}/{len(legs)}  {first.camera}", clock, width)
                    yield leg.at + offset, np.vstack([head, fitted(picture, width, height), foot])
                    now = leg.at + offset + 1 / fps
                    show(now)

    write_video(path, frames(), fps, {"comment": CAUTION})


def clock_text(formatted: str, dated: bool = True) -> str:
    """To the second, with its zone, or with the word that there is no date."""
    return f"{formatted[:10]} {formatted[11:19]} UTC{formatted[23:]}" if dated else f"{formatted[:-4]} (no date)"


def _seconds(leg: Leg) -> float:
    return float(leg.cuts[-1].times[-1] - leg.cuts[0].times[0]) if leg.cuts else _CARD_SECONDS


def _pictures(
    leg: Leg, detector: Detector | None, width: int, height: int, fps: int
) -> Iterator[tuple[float, float, Picture]]:
    """Seconds into the leg, the time on the camera's clock, and the picture."""
    start, portraits, wanted = None, [], clearest_times(leg.cuts, PORTRAITS)
    for time, picture, portrait in marked(leg.cuts, f"sighting {leg.number}", detector):
        start = time if start is None else start
        if portrait is not None and time in wanted:
            portraits.append(replace(leg.shots[0], jpeg=encode_jpeg(shrink_to_height(portrait, _SCENE_HEIGHT))))
            leg.scene = encode_jpeg(shrink_to_height(picture, _SCENE_HEIGHT)) if time == wanted[0] else leg.scene
        yield time - start, time, picture
    leg.shots = portraits or leg.shots
    if start is None:
        leg.problems = leg.problems or ["Its frames could not be decoded."]
        words = caption(["Stored pictures only, in which only tracked bystanders are blurred.", *leg.problems], width)[
            : height // 2
        ]
        shots = np.hstack([fitted(decode_jpeg(shot.jpeg), height // 3, 2 * height // 3) for shot in leg.shots])
        card = np.vstack([fitted(shots, width, height - len(words)), words])
        yield from ((frame / fps, leg.parts[0].start, card) for frame in range(_CARD_SECONDS * fps))
