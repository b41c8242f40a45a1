"""Mostly empty 1080p footage with sensor noise and a clock: MOT16-09's street, with its walkers pasted in."""

import json
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import av
import cv2
import numpy as np

from benchmarks.data import footage
from camreid.models.registry import cache_folder
from camreid.types import Picture
from camreid.video.footage import open_video
from camreid.video.pictures import crop, resize

FPS, WIDTH, HEIGHT = 25, 1920, 1080
ENCODINGS = {
    "recorder": ("libx264", {"preset": "veryfast", "g": "50", "bf": "0", "b": "4M", "maxrate": "4M", "bufsize": "4M"}),
    "exported": ("libx264", {"preset": "veryfast", "crf": "23"}),  # a keyframe every ten seconds
}
_NOISE = 4  # levels of brightness
_VISIT_FRAMES = 2 * FPS, 3 * FPS
_PERSON_HEIGHTS = 110, 450  # pixels
_SHOP = 300  # columns at the left, where people stand throughout


@dataclass(frozen=True)
class Visit:
    first_frame: int
    boxes: list[list[int]]  # left, top, right, bottom


def quiet_video(encoding: str, seconds: int = 600, share: float = 0.05, seed: int = 0) -> tuple[Path, list[Visit]]:
    """Made once, and kept in the cache."""
    path = cache_folder() / "data" / f"quiet-{encoding}-{seconds}-{share}-{seed}.mp4"
    if not path.with_suffix(".json").exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        visits = _film(path, encoding, seconds * FPS, share, np.random.default_rng(seed))
        path.with_suffix(".json").write_text(json.dumps([vars(visit) for visit in visits]))
    return path, [Visit(**each) for each in json.loads(path.with_suffix(".json").read_text())]


def _street_and_walks() -> tuple[Picture, list[list[tuple[np.ndarray, Picture, np.ndarray]]]]:
    """The street with nobody in it, and each unoccluded walk as its boxes, crops and masks."""
    path = footage("mot16-09")[0]
    video, truth = open_video(path), np.loadtxt(path.parent / "gt" / f"{path.stem}.txt", delimiter=",")
    street = np.median([frame.picture for frame in video.read(np.arange(0, 525, 25))], axis=0).astype(np.uint8)
    truth[:, 4:6] += truth[:, 2:4]
    is_whole = (truth[:, 2:4] > 0).all(axis=1) & (truth[:, 4:6] < (WIDTH, HEIGHT)).all(axis=1)
    truth, length = truth[(truth[:, 7] == 1) & (truth[:, 8] > 0.9) & is_whole], _VISIT_FRAMES[1]
    walks = []
    for rows in (truth[truth[:, 1] == person] for person in np.unique(truth[:, 1])):
        if len(unbroken := np.flatnonzero(rows[length:, 0] - rows[:-length, 0] == length)):
            rows, walk = rows[unbroken[0] :][:length], []
            for frame, box in zip(video.read(rows[:, 0].astype(int) - 1), rows[:, 2:6], strict=True):
                person = crop(frame.picture, box).copy()
                differs = cv2.absdiff(person, crop(street, box)).max(axis=2) > 18
                walk.append((box, person, cv2.morphologyEx(np.uint8(differs), cv2.MORPH_CLOSE, np.ones((9, 9)))))
            walks.append(walk)
    return resize(street[:, _SHOP:], WIDTH, HEIGHT), walks


def _film(path: Path, encoding: str, frame_count: int, share: float, random: np.random.Generator) -> list[Visit]:
    street, walks = _street_and_walks()
    count = round(share * frame_count / np.mean(_VISIT_FRAMES))
    visits, pasted = [], {}
    for number, walk in zip(range(count), cycle(walks)):
        length = random.integers(*_VISIT_FRAMES)
        first = int((number * frame_count + random.uniform(0, frame_count - count * length)) / count)
        boxes = np.array([box for box, _, _ in walk[:length]])
        boxes *= np.exp(random.uniform(*np.log(_PERSON_HEIGHTS))) / np.median(boxes[:, 3] - boxes[:, 1])
        low, high = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
        boxes += np.tile(random.uniform([0, 800 - high[1]] - low * (1, 0), (WIDTH, HEIGHT) - high), 2)
        visits.append(Visit(first, boxes.astype(int).tolist()))
        pasted |= {first + step: (box, *walk[step][1:]) for step, box in enumerate(visits[-1].boxes)}

    empty = cv2.cvtColor(street, cv2.COLOR_BGR2YUV_I420)
    noise = random.normal(0, _NOISE, 4 * empty.size).round().astype(np.int8)
    with av.open(str(path), "w") as container:
        codec, options = ENCODINGS[encoding]
        stream = container.add_stream(codec, FPS, options, width=WIDTH, height=HEIGHT)
        for index in range(frame_count):
            planes = empty
            if index in pasted:
                box, person, mask = pasted[index]
                picture = street.copy()
                place = crop(picture, np.array(box))
                size = place.shape[1::-1]
                np.copyto(place, resize(person, *size), where=resize(mask, *size)[..., None] > 0)
                planes = cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420)
            grain = noise[random.integers(3 * empty.size) :][: empty.size].reshape(empty.shape)
            planes, clock = (
                cv2.add(planes, grain, dtype=0),
                f"2026-03-14 09:{index // FPS // 60:02}:{index // FPS % 60:02}",
            )
            cv2.putText(planes, clock, (60, 90), cv2.FONT_HERSHEY_SIMPLEX, 1.5, 235, 3)
            container.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
        container.mux(stream.encode())
    return visits
