"""From crops to bodies and their textures."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from camreid.body.atlas import Atlas
from camreid.body.estimator import (
    ANGLES,
    ESTIMATOR_FILE,
    HEIGHT,
    OUTLINE_FILE,
    WIDTH,
    Estimate,
    arrows_of,
    estimate_bodies,
    whole_body_estimates,
)
from camreid.body.fit import PARAMETERS, SHAPE, Fit
from camreid.body.mesh import MESH_FILE, read_body
from camreid.body.texture import Texture, copied_texels
from camreid.body.views import CLOTHING
from camreid.files import sha256_of
from camreid.models.runtime import shared_graph
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

TEXFORMER_FILE = "texformer.xml"
_NETWORKS = ESTIMATOR_FILE, TEXFORMER_FILE, OUTLINE_FILE


class Reconstructor:
    """Uses the mesh and networks in `folder` where it has them, else the shipped ones."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(read_body(shipped_file(MESH_FILE, self._folder)))

    @cached_property
    def fingerprint(self) -> str:
        networks = (shipped_file(name, self._folder).with_suffix(".bin") for name in _NETWORKS)
        return sha256_of(shipped_file(MESH_FILE, self._folder), *networks)[:12]

    def estimate(self, crops: Iterable[Picture]) -> list[Estimate]:
        return estimate_bodies(crops, self._folder)

    def facings(self, crops: Iterable[Picture]) -> Floats:
        """(n, 2) arrows, which need no outline."""
        return arrows_of(whole_body_estimates(crops, self._folder))

    def fit(self, crops: Iterable[Picture], hints: Floats | None = None) -> list[Fit]:
        """Of crops that show whole people."""
        estimates = whole_body_estimates(crops, self._folder)
        return [each.fit(None if hints is None else hints[row]) for row, each in enumerate(estimates)]

    def seen_textures(self, crops: Sequence[Picture], bodies: Sequence[Estimate], hints: Floats) -> list[Texture]:
        """Only what each crop shows of the person."""
        textures = []
        for crop, body, hint in zip(crops, bodies, hints, strict=True):
            fit, framed = body.fit(hint), resize(body.framed(crop), WIDTH, HEIGHT)
            textures.append(
                Texture(*copied_texels(framed, body.mask, fit.texels(self.atlas, CLOTHING)), fit.parameters[SHAPE])
            )
        return textures

    def filled_textures(self, crops: Sequence[Picture] | np.ndarray, fits: Sequence[Fit]) -> list[Texture]:
        """The paper's: R-Texformer guesses what was not seen."""
        seen = []

        def inputs() -> Iterator[tuple[Picture, Floats]]:  # one at a time, so that this overlaps with the network
            for crop, fit in zip(crops, fits, strict=True):
                seen.append(fit.texels(self.atlas))
                yield resize(crop, WIDTH, HEIGHT), seen[-1]

        outputs = shared_graph(shipped_file(TEXFORMER_FILE, self._folder), is_exact=True).run_on(inputs())
        return [Texture(colours, seen[at][2], fits[at].parameters[SHAPE]) for at, (colours,) in enumerate(outputs)]


class NoBodies(Reconstructor):
    """Runs no network: everyone is whole, and faces no known way."""

    fingerprint = "none"

    def estimate(self, crops: Iterable[Picture]) -> list[Estimate]:
        return [Estimate(np.zeros(len(ANGLES)), np.zeros((len(ANGLES), PARAMETERS))) for _ in crops]

    def facings(self, crops: Iterable[Picture]) -> Floats:
        return arrows_of(self.estimate(crops))
