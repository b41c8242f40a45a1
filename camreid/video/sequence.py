"""A folder of numbered pictures, read as a video."""

import configparser
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from camreid.errors import InputError, first_line
from camreid.files import read_text
from camreid.types import Frame, Ints
from camreid.video.packets import ASSUMED_FPS
from camreid.video.pictures import read_picture, resize
from camreid.video.timeline import Timeline, VideoInfo

SEQUENCE_INFO = "seqinfo.ini"  # MOTChallenge's description of a sequence


class PictureSequence:
    def __init__(self, path: Path, pictures: list[Path]) -> None:
        if not pictures:
            raise InputError(f"{path}: no videos or pictures in this folder")
        self.path = path
        self._pictures = [picture.absolute() for picture in pictures]
        height, width = read_picture(pictures[0]).shape[:2]
        fps = _stated_fps(path / SEQUENCE_INFO)
        timeline = Timeline.constant(len(pictures), fps or ASSUMED_FPS)
        self.info = VideoInfo(width, height, (width, height), timeline, states_its_rate=fps is not None)

    @property
    def entry_frames(self) -> Ints:
        return np.arange(len(self._pictures))

    def read(
        self, wanted: Ints, skips_stillness: bool = False, uses_threads: bool = True, fps: float | None = None
    ) -> Iterator[Frame]:
        """The frames with these ascending indexes, less any that are too damaged to decode."""
        times = self.info.timeline.with_fps(fps).times
        for index in wanted.tolist():
            try:
                picture = resize(read_picture(self._pictures[index]), self.info.width, self.info.height)
            except InputError:
                continue
            yield Frame(index, float(times[index]), picture)


def _stated_fps(path: Path) -> float | None:
    if not path.exists():
        return None
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(read_text(path, 2**20))
        fps = parser.getfloat("Sequence", "frameRate", fallback=None)
    except (configparser.Error, ValueError) as error:
        raise InputError(f"{path}: {first_line(error)}") from error
    if fps is not None and not 0 < fps < float("inf"):
        raise InputError(f"{path}: frameRate must be above zero")
    return fps
