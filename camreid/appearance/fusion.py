"""3D-VAN's canonical branch: four views of a texture attend to crops, and give the second part of a vector."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from camreid.appearance.vectors import unit
from camreid.body.reconstruction import VIEWS, Reconstructor
from camreid.errors import ModelError
from camreid.files import sha256_of
from camreid.models.runtime import Graph, shared_graph
from camreid.types import Floats, Picture

FORMAT = 1

type Described = Sequence[Floats]
"""A crop's vector and its two feature maps."""


@dataclass(frozen=True)
class Fusion:
    network: Path
    bodies: Reconstructor
    crop_dimensions: int
    share: float  # of a score that comes from the canonical part
    keeps_views_apart: bool  # the paper joins the four views' features end to end; else they are averaged

    @cached_property
    def fingerprint(self) -> str:
        return sha256_of(self.network.with_suffix(".bin"))[:12]

    @cached_property
    def view_size(self) -> tuple[int, int]:
        height, width, _ = self._graph.input_shapes[0]
        return width, height

    def load(self) -> None:
        """Start the networks now, and not when the first person needs them."""
        self.bodies.texture([])
        self.bodies.view(np.zeros((1, 1, 3), np.uint8), 0, self.view_size)

    def attend(self, people: Iterable[tuple[Picture, Sequence[Described]]]) -> Iterator[list[Floats]]:
        """For each texture and the crop that each of its views attends to: each view's features and attention."""
        return self._graph.run_on(
            (self.bodies.view(texture, number, self.view_size), *crop)
            for texture, crops in people
            for number, crop in enumerate(crops)
        )

    def canonical_parts(self, people: Iterable[tuple[Picture, Sequence[Described]]]) -> Floats:
        features = np.array([outputs[0] for outputs in self.attend(people)])
        return merged_views(features.reshape(-1, len(VIEWS), features.shape[1]), self.keeps_views_apart)

    @cached_property
    def _graph(self) -> Graph:
        return shared_graph(self.network)


def merged_views(features: Floats, keeps_apart: bool) -> Floats:
    """(n, 4, dimensions) → a unit vector for each of n."""
    return unit(features.reshape(len(features), -1) if keeps_apart else features.sum(axis=1))


def joined(crop_parts: Floats, canonical_parts: Floats, share: float) -> Floats:
    """Unit vectors whose cosine is the two parts' cosines, weighted."""
    canonical_parts = np.broadcast_to(canonical_parts, (len(crop_parts), canonical_parts.shape[1]))
    return np.hstack([(1 - share) ** 0.5 * crop_parts, share**0.5 * canonical_parts]).astype(np.float32)


def find_fusion(settings: Path, folder: Path | None) -> Fusion | None:
    """`settings` is NAME.json, beside NAME-canonical.xml. A network trained without views has neither."""
    if not settings.exists():
        return None
    try:
        stated = json.loads(settings.read_bytes())
        if stated["format"] > FORMAT:
            raise ModelError(f"{settings}: made by a newer camreid; upgrade camreid to use it")
        network = settings.with_name(f"{settings.stem}-canonical.xml")
        fusion = Fusion(
            network,
            Reconstructor(folder),
            int(stated["crop_dimensions"]),
            float(stated["share"]),
            bool(stated["keeps_views_apart"]),
        )
        if not 0 < fusion.share < 1:
            raise ValueError
    except (ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{settings}: not the settings that `camreid train van` writes") from error
    return fusion
