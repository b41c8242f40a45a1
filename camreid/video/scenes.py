"""Telling whether two videos were filmed by one fixed camera, from the edges that stay put in its view."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import av
import cv2
import numpy as np

from camreid.errors import InputError
from camreid.types import Floats, Picture
from camreid.video.change import changed_cells, thumbnail
from camreid.video.decoding import StreamSource, open_container, open_stream
from camreid.video.footage import Video, files_in, open_video, pictures_in
from camreid.video.pictures import is_grey, read_picture, resize
from camreid.video.pieces import pieces_among

_SIZE = 128, 96
# One camera scores over 0.37 in a crowd or at dusk, and two in one yard up to 0.26. Infrared changes more.
_SAME, _DIFFERENT, _DIFFERENT_BY_NIGHT = 0.35, 0.29, 0.1
_LEAST_DETAIL = 0.2  # share of a view that has edges; a blank or black one says nothing
_PACKETS_TRIED = 300
_MOMENTS_COMPARED = 4
_CLOCK_ERROR = 1.2  # seconds; names are to the second
_MOST_CHANGED = 0.003  # share of a picture that another encoding of it alters


@dataclass(frozen=True)
class Scene:
    edges: Floats | None = None  # their directions, whichever side is the brighter: night swaps them
    is_grey: bool = False

    @classmethod
    def of(cls, picture: Picture) -> Scene:
        grey = cv2.GaussianBlur(cv2.cvtColor(resize(picture, *_SIZE), cv2.COLOR_BGR2GRAY).astype(np.float32), (0, 0), 1)
        slopes = np.add(*(cv2.Sobel(grey, -1, *order) * axis for order, axis in (((1, 0), 1), ((0, 1), 1j))))
        floor = 4 + np.median(np.abs(slopes))
        if np.mean(np.abs(slopes) > 6) < _LEAST_DETAIL:
            return cls()
        edges = (slopes**2 / (np.abs(slopes) ** 2 + floor**2)).astype(np.complex64).view(np.float32)
        edges = (edges.reshape(*grey.shape, 2) - cv2.blur(edges.reshape(*grey.shape, 2), (21, 21))).ravel()
        return cls(edges / np.linalg.norm(edges), is_grey(picture))

    def likeness(self, other: Scene) -> float | None:
        return None if self.edges is None or other.edges is None else float(self.edges @ other.edges)

    def is_same(self, other: Scene) -> bool | None:
        """None where the pictures do not say."""
        likeness, different = self.likeness(other), _DIFFERENT if self.is_grey == other.is_grey else _DIFFERENT_BY_NIGHT
        return None if likeness is None or different <= likeness <= _SAME else likeness > _SAME


def scene_of(path: Path, stream: int | None = None) -> Scene:
    """From a video's first frame, without reading the rest."""
    with suppress(InputError, OSError, av.FFmpegError):
        pieces = pieces_among(files_in(path)) if path.is_dir() else ()
        if path.is_dir() and not pieces:
            return next((Scene.of(read_picture(first)) for first in pictures_in(path)), Scene())
        with open_stream(StreamSource(path, stream, pieces[:2])) as opened:
            assert isinstance(opened.container, av.container.InputContainer)
            for packet in islice(opened.container.demux(opened), _PACKETS_TRIED):
                for image in opened.decode(packet):
                    return Scene.of(
                        np.rot90(image.to_ndarray(format="bgr24"), round(image.rotation / 90)).astype(np.uint8)
                    )
    return Scene()


def cameras_in_file(path: Path) -> list[int | None]:
    """The stream of each camera that a file holds. A smaller copy of another stream is no camera."""
    with suppress(InputError, OSError):
        if path.is_file():
            with open_container(StreamSource(path)) as container:
                still = av.stream.Disposition.attached_pic | av.stream.Disposition.timed_thumbnails
                streams = (
                    each for each in container.streams.video if each.codec_context and not each.disposition & still
                )
                pixels = {each.index: each.codec_context.width * each.codec_context.height for each in streams}
                shown = container.streams.best("video")
                usual = shown and shown.index
            if len(pixels) > 1:
                scenes, kept = {index: scene_of(path, index) for index in pixels}, list[int]()
                for index in sorted(pixels, key=lambda each: -pixels[each]):
                    larger = (other for other in kept if pixels[other] > pixels[index])
                    if all(scenes[index].is_same(scenes[other]) is False for other in larger):
                        kept.append(index)
                return [None if index == usual else index for index in sorted(kept)]
    return [None]


def show_the_same(first: Path, second: Path, lag: float, seconds: tuple[float, float]) -> bool:
    """Whether two files hold the same pictures over these seconds of the first. The second starts `lag` later."""

    def thumbnails(video: Video, times: Floats) -> list[Picture]:
        frames = np.unique(
            np.searchsorted(video.info.timeline.times, times).clip(0, len(video.info.timeline.times) - 1)
        )
        return [resize(thumbnail(frame.picture), *_SIZE) for frame in video.read(frames)]

    with suppress(InputError):
        one, other = open_video(first), open_video(second)
        for moment in np.linspace(*seconds, _MOMENTS_COMPARED + 2)[1:-1]:
            nearby = thumbnails(other, moment - lag + np.arange(-_CLOCK_ERROR, _CLOCK_ERROR, 0.04))
            for own in thumbnails(one, np.array([moment])):
                if all(np.mean(changed_cells(own, each) > 0) > _MOST_CHANGED for each in nearby):
                    return False
    return True
