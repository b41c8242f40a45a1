"""Filming the demo's site: videos, calibrations, exact ground truth and a photo to search with."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from camreid.body.atlas import Atlas
from camreid.body.drawing import Sketch, sunlight
from camreid.body.mesh import MESH_FILE, read_body
from camreid.body.skeleton import walking_pose
from camreid.body.synthetic_textures import Outfit, TextureGenerator
from camreid.demo.scenery import backdrop
from camreid.demo.site import FPS, POSTS, SECONDS, SIZE, WALKERS, Post
from camreid.files import atomic_file
from camreid.geometry import boxes as geometry
from camreid.geometry.camera import CameraModel
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Picture
from camreid.video.pictures import crop, encode_jpeg, resize
from camreid.video.writer import write_video

_TWO_STEPS = 1.35  # metres
_SUN = np.array([-0.4, -0.7, 0.7]), 0.6
_SAMPLES = 2  # along each side of a pixel
_LEAST_IN_VIEW = 0.35  # of a box, for it to be in the ground truth
_PHOTOGRAPHER = Post(0, 1.6, 10, (165, 175, 170), (1, 1, 1))


def make_site(folder: Path) -> tuple[Path, Path]:
    """Returns the site file and a photo of the first walker. Files already there are kept."""
    executor, site = _Crew(), ""

    def write(name: str, content: bytes) -> Path:
        if not (folder / name).exists():
            with atomic_file(folder / name) as scratch:
                scratch.write_bytes(content)
        return folder / name

    for name, post in POSTS.items():
        if not (folder / f"{name}.mp4").exists():
            truth: list[str] = []
            with atomic_file(folder / f"{name}.mp4") as scratch:
                write_video(scratch, executor.film(post, truth), FPS, {})
                write(f"gt/{name}.txt", "".join(truth).encode())
        write(
            f"{name}-calibration.txt",
            "".join(" ".join(f"{value:.6f}" for value in row) + "\n" for row in post.camera.projection).encode(),
        )
        site += f'[[cameras]]\nname = "{name}"\nvideos = ["{name}.mp4"]\ncalibration = "{name}-calibration.txt"\n'
        site += f'unit = "m"\nmade_for = "{SIZE[0]}x{SIZE[1]}"\nground = "street"\n\n'
    return write("site.toml", site.encode()), write("query.jpg", encode_jpeg(executor.photograph(0)))


class _Crew:
    @cached_property
    def _atlas(self) -> Atlas:
        return Atlas(read_body(shipped_file(MESH_FILE)), 192)

    @cached_property
    def _outfits(self) -> list[Outfit]:
        textures = TextureGenerator(self._atlas)
        return [textures.outfit(np.random.default_rng(walker.outfit), np.array(walker.top)) for walker in WALKERS]

    def film(self, post: Post, truth: list[str]) -> Iterator[tuple[float, Picture]]:
        """Adds MOTChallenge rows to `truth` as it goes."""
        camera, empty = post.camera, backdrop(post)
        for frame in range(FPS * SECONDS):
            scene = empty.copy()
            present = {n: found for n, walker in enumerate(WALKERS) if (found := walker.place_at(frame / FPS))}
            for number, (place, heading, walked) in sorted(present.items(), key=lambda each: -each[1][0][1]):
                if abs(place[0] - post.x) < 0.5 * place[1] + 1:
                    box = self._draw(scene, camera, self._outfits[number], place, heading, walked)
                    shown = geometry.clip(box[None], *SIZE)
                    if geometry.areas(shown)[0] >= _LEAST_IN_VIEW * geometry.areas(box[None])[0]:
                        cells = ",".join(f"{value:.1f}" for value in (*shown[0, :2], *geometry.sizes(shown)[0]))
                        truth.append(f"{frame + 1},{number + 1},{cells},1,-1,-1,-1\n")
            yield frame / FPS, cv2.transform(scene, np.diag(post.light))

    def photograph(self, number: int) -> Picture:
        scene = backdrop(_PHOTOGRAPHER)
        box = self._draw(scene, _PHOTOGRAPHER.camera, self._outfits[number], np.array([0, 3.4]), -1.1, 0.15)
        return crop(scene, box + np.array([-8, -4, 8, 4]))

    def _draw(
        self, scene: Picture, camera: CameraModel, outfit: Outfit, place: Floats, heading: float, walked: float
    ) -> Floats:
        body = self._atlas.body
        left, forward = (-np.sin(heading), np.cos(heading), 0), (np.cos(heading), np.sin(heading), 0)
        vertices = body.vertices(outfit.shape, walking_pose(walked / _TWO_STEPS)) @ np.array([left, (0, 0, 1), forward])
        normals = body.normals(vertices)
        vertices += normals * outfit.padding[:, None] + (*place, -vertices[:, 2].min())
        pixels = camera.project(vertices)
        box = np.r_[pixels.min(axis=0), pixels.max(axis=0)]
        corner, end = np.floor(box[:2] - 1).clip(0, SIZE).astype(int), np.ceil(box[2:] + 1).clip(0, SIZE).astype(int)
        if (end > corner).all():
            window = scene[corner[1] : end[1], corner[0] : end[0]]
            depths = vertices @ camera.projection[2, :3] + camera.projection[2, 3]
            large = window.repeat(_SAMPLES, axis=0).repeat(_SAMPLES, axis=1)
            points = np.column_stack([(pixels - corner) * _SAMPLES, depths])
            sketch = Sketch.of(
                self._atlas, points, sunlight(normals, *_SUN), (large.shape[1], large.shape[0]), in_perspective=True
            )
            window[:] = resize(sketch.paint(outfit.texture, large), window.shape[1], window.shape[0])
        return box
