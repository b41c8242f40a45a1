"""From crops to a person's texture, and from a texture to the canonical views."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from camreid.body.atlas import Atlas
from camreid.body.drawing import Sketch
from camreid.body.estimator import ESTIMATOR_FILE, HEIGHT, WIDTH, estimate_facings, fit_bodies
from camreid.body.fit import CAMERA, PARAMETERS, POSE, Fit
from camreid.body.mesh import MESH_FILE, read_body
from camreid.body.skeleton import walking_pose
from camreid.files import sha256_of
from camreid.models.runtime import Graph, shared_graph
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

TEXFORMER_FILE = "texformer.xml"
VIEWS = {"front": 0, "right": 90, "back": 180, "left": 270}  # the way the body faces in each
_CLOTHING = 0.02  # metres
_EVEN_LIGHT = np.array([0, 0.3, 1.0]), 0.85
_BACKDROP = 128
_GUESSED = 0.01  # the weight of a texel that was filled in, beside one seen squarely


@dataclass(frozen=True)
class Textured:
    """One crop's body."""

    fit: Fit
    arrow: Floats  # the facing that the crop alone gives
    texture: Floats  # (size, size, 3), from 0 to 255
    visibility: Floats  # (size, size)


class Reconstructor:
    """Uses the mesh and networks in `folder` where it has them, else the shipped ones."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._sketches: dict[tuple[int, int], list[Sketch]] = {}

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(read_body(shipped_file(MESH_FILE, self._folder)))

    @property
    def files(self) -> list[Path]:
        """All that its results depend on."""
        networks = (shipped_file(name, self._folder).with_suffix(".bin") for name in (ESTIMATOR_FILE, TEXFORMER_FILE))
        return [shipped_file(MESH_FILE, self._folder), *networks]

    @cached_property
    def fingerprint(self) -> str:
        return sha256_of(*self.files)[:12]

    def facings(self, crops: Iterable[Picture]) -> Floats:
        return estimate_facings(crops, self._folder)

    def fit(self, crops: Sequence[Picture] | np.ndarray, hints: Floats | None = None) -> list[Fit]:
        return [fit for fit, _ in self._fit(crops, hints)]

    def texture(self, crops: Sequence[Picture] | np.ndarray, hints: Floats | None = None) -> list[Textured]:
        fits, seen = self._fit(crops, hints), []

        def inputs() -> Iterator[tuple[Picture, Floats]]:  # one at a time, so that this overlaps with the network
            for crop, (fit, _) in zip(crops, fits, strict=True):
                seen.append(fit.texels(self.atlas))
                yield resize(crop, WIDTH, HEIGHT), seen[-1]

        outputs = enumerate(self._texformer.run_on(inputs()))
        return [Textured(*fits[at], texture, seen[at][2]) for at, (texture,) in outputs]

    def view(self, texture: Picture, number: int, size: tuple[int, int]) -> Picture:
        """One of `VIEWS`. With the pose and the cameras fixed, equation 3 is worked out once."""
        if size not in self._sketches:
            walking = np.zeros(PARAMETERS, np.float32)
            walking[POSE], walking[CAMERA] = walking_pose(0.22, 0.8).ravel(), (0.25, 0.08, 0, -0.06, 0, 0)
            fits = (Fit(np.radians(angle), walking) for angle in VIEWS.values())
            self._sketches[size] = [fit.sketch(self.atlas, size, _CLOTHING, _EVEN_LIGHT) for fit in fits]
        return self._sketches[size][number].paint(texture, np.full((size[1], size[0], 3), _BACKDROP, np.uint8))

    def views(self, texture: Picture, size: tuple[int, int]) -> np.ndarray:
        return np.array([self.view(texture, number, size) for number in range(len(VIEWS))])

    def _fit(self, crops: Sequence[Picture] | np.ndarray, hints: Floats | None) -> list[tuple[Fit, Floats]]:
        return fit_bodies(crops, np.zeros((len(crops), 2)) if hints is None else hints, self._folder)

    @cached_property
    def _texformer(self) -> Graph:
        return shared_graph(shipped_file(TEXFORMER_FILE, self._folder), is_exact=True)


def merged_texture(bodies: Sequence[Textured], qualities: Floats | Sequence[float]) -> Picture:
    """One texture for a track. Each texel comes mostly from the clear shots that saw it squarely."""
    if len(bodies) == 1:
        return cv2.convertScaleAbs(bodies[0].texture)
    weights = np.array(
        [(body.visibility**3 + _GUESSED) * (q + 1e-3) ** 3 for body, q in zip(bodies, qualities, strict=True)],
        np.float32,
    )
    total = sum(body.texture * weight[..., None] for body, weight in zip(bodies, weights, strict=True))
    return (total / weights.sum(axis=0)[..., None] + 0.5).clip(0, 255).astype(np.uint8)
