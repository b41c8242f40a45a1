"""A small site with three cameras that do not overlap, and three people walking through it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from camreid.demo.walkers import Walker, cut_out, paste
from camreid.files import atomic_file
from camreid.types import Picture
from camreid.video.pictures import encode_jpeg
from camreid.video.writer import write_video

WIDTH, HEIGHT, FPS, SECONDS = 384, 288, 15, 16
_CROSSING_SECONDS = 4.0

OUTFITS = {  # figure, jacket, trousers
    "red": (0, (45, 40, 200), (60, 45, 40)),
    "blue": (1, (190, 110, 30), (170, 185, 195)),
    "dark": (0, (45, 45, 45), (60, 150, 200)),
}
SOUGHT = "red"
_WALLS = {"entrance": (176, 186, 196), "corridor": (190, 184, 172), "yard": (150, 165, 175)}


@dataclass(frozen=True)
class Visit:
    outfit: str
    camera: str
    start: float
    leftwards: bool
    depth: float  # from 0, near, to 1, far


VISITS = (
    Visit("red", "entrance", 0.5, False, 0.2),
    Visit("blue", "entrance", 2.0, True, 0.8),
    Visit("dark", "entrance", 10.5, False, 0.4),
    Visit("red", "corridor", 6.0, True, 0.5),
    Visit("blue", "corridor", 8.0, False, 0.1),
    Visit("dark", "yard", 2.5, True, 0.3),
    Visit("red", "yard", 11.5, False, 0.3),
)


def make_site(folder: Path) -> tuple[Path, Path]:
    """Write the videos, their site file and a photo of one walker, keeping any already there."""
    walkers = {name: cut_out(*outfit) for name, outfit in OUTFITS.items()}
    for camera in _WALLS:
        if not (folder / f"{camera}.mp4").exists():
            with atomic_file(folder / f"{camera}.mp4") as scratch:
                write_video(scratch, _film(camera, walkers), FPS, {})
    photo = _backdrop((165, 175, 170))
    paste(photo, walkers[SOUGHT], (WIDTH / 2, 270), 220, mirrored=False)
    cameras = "".join(f'[[cameras]]\nname = "{camera}"\nvideos = ["{camera}.mp4"]\n\n' for camera in _WALLS)
    site, query = folder / "site.toml", folder / "query.jpg"
    for path, content in ((site, cameras.encode()), (query, encode_jpeg(photo[46:274, 150:234]))):
        if not path.exists():
            with atomic_file(path) as scratch:
                scratch.write_bytes(content)
    return site, query


def _film(camera: str, walkers: dict[str, Walker]) -> Iterator[tuple[float, Picture]]:
    backdrop = _backdrop(_WALLS[camera])
    visits = sorted((visit for visit in VISITS if visit.camera == camera), key=lambda visit: -visit.depth)
    for time in np.arange(FPS * SECONDS) / FPS:
        scene = backdrop.copy()
        for visit in visits:
            done = (time - visit.start) / _CROSSING_SECONDS
            if 0 <= done <= 1:
                x = (WIDTH + 80) * (1 - done if visit.leftwards else done) - 40
                y = 272 - 70 * visit.depth + 1.5 * np.sin(11 * time)
                paste(scene, walkers[visit.outfit], (x, y), 190 - 60 * visit.depth, visit.leftwards)
        yield float(time), scene


def _backdrop(wall: tuple[int, int, int]) -> Picture:
    scene = np.full((HEIGHT, WIDTH, 3), wall, np.uint8)
    scene[150:] = 0.75 * np.mean(wall)
    for left in range(wall[0] % 50, WIDTH, 110):
        cv2.rectangle(scene, (left, 35), (left + 60, 100), (205, 195, 180), cv2.FILLED)
        cv2.rectangle(scene, (left, 35), (left + 60, 100), (110, 110, 110), 2)
    for spoke in range(-8, 9):
        cv2.line(scene, (WIDTH // 2 + 40 * spoke, 150), (WIDTH // 2 + 100 * spoke, HEIGHT), (115,) * 3, 1, cv2.LINE_AA)
    for row in (150, 168, 194, 230, 280):
        cv2.line(scene, (0, row), (WIDTH, row), (115,) * 3)
    return scene
