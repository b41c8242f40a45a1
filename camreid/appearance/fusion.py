"""3D-VAN's canonical branch: views of a texture attend to crops, and give the second part of a vector."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from camreid.appearance.vectors import unit
from camreid.body.estimator import HEIGHT, WIDTH, Estimate
from camreid.body.reconstruction import Reconstructor
from camreid.body.texture import Texture
from camreid.body.views import BACKDROP, PARTS, VIEWS, painted_view, seen_shares, seen_view
from camreid.errors import ModelError
from camreid.files import atomic_file, sha256_of
from camreid.models.runtime import Graph, shared_graph
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

CANONICAL_FILE = "canonical.xml"
_PAPER_FORMAT, _PARTS_FORMAT = 1, 2
_LEAST_SEEN, _WELL_SEEN = 0.2, 0.6  # shares of a part
_WORTH_ENCODING = 0.4  # of the best view's weight

type Describe = Callable[[Iterable[Picture]], Iterable[list[Floats]]]
"""Gives each crop's vector, then any feature maps."""

type Subject = tuple[Texture, Sequence[Picture]]
"""A person's texture, and the crop that each of their views attends to."""


@dataclass(frozen=True)
class Fusion(ABC):
    network: Path
    bodies: Reconstructor
    crop_dimensions: int
    share: float  # of a score that comes from the canonical part
    by_default: bool = True  # else only for whoever asks, because the embedder measures better alone
    is_blank: bool = False  # the control: every texture is flat grey

    @cached_property
    def fingerprint(self) -> str:
        return sha256_of(self.network.with_suffix(".bin"))[:12]

    def load(self) -> None:
        """Start the networks now, and not when the first person needs them."""
        _ = self._graph, self.bodies.atlas

    def canonical_parts(self, people: Iterable[Subject]) -> Floats:
        """A unit vector for each."""
        if self.is_blank:
            people = ((replace(each, colours=np.full_like(each.colours, BACKDROP)), crops) for each, crops in people)
        return self._encode(people)

    @abstractmethod
    def textures(self, crops: Sequence[Picture], bodies: Sequence[Estimate], hints: Floats) -> list[Texture]: ...

    @abstractmethod
    def attend(self, views: Iterable[tuple[Texture, int, Picture]]) -> Iterator[list[Floats]]:
        """For each texture, number of a view and crop: the view's features, then its attention."""

    @abstractmethod
    def _encode(self, people: Iterable[Subject]) -> Floats: ...

    @cached_property
    def _graph(self) -> Graph:
        return shared_graph(self.network)

    @cached_property
    def _view_size(self) -> tuple[int, int]:
        height, width, _ = self._graph.input_shapes[0]
        return width, height


@dataclass(frozen=True)
class PartFusion(Fusion):
    """Sees only what was seen, and gives numbers for each part of the body. Those of an unseen part are zero."""

    def textures(self, crops: Sequence[Picture], bodies: Sequence[Estimate], hints: Floats) -> list[Texture]:
        return self.bodies.seen_textures(crops, bodies, hints)

    def attend(self, views: Iterable[tuple[Texture, int, Picture]]) -> Iterator[list[Floats]]:
        return self._graph.run_on(
            (seen_view(self.bodies.atlas, texture, number, self._view_size), resize(crop, WIDTH, HEIGHT))
            for texture, number, crop in views
        )

    def _encode(self, people: Iterable[Subject]) -> Floats:
        shares: list[Floats] = []

        def views() -> Iterator[tuple[Texture, int, Picture]]:  # lazily, so that drawing overlaps with the network
            for texture, crops in people:
                seen = seen_shares(self.bodies.atlas, texture)
                weights = np.square(seen).sum(axis=1)
                numbers = np.flatnonzero(weights >= _WORTH_ENCODING * weights.max())
                shares.append(seen[numbers])
                yield from ((texture, number, crops[number]) for number in numbers.tolist())

        features = np.array([outputs[0] for outputs in self.attend(views())])
        each = np.split(features, np.cumsum([len(seen) for seen in shares])[:-1])
        return unit(np.array(list(map(merged_parts, each, shares, strict=True))))


@dataclass(frozen=True, kw_only=True)
class PaperFusion(Fusion):
    """Four filled-in views attend to the embedder's own feature maps."""

    describe: Describe
    keeps_views_apart: bool  # the paper joins the four views' features end to end; else they are averaged

    def textures(self, crops: Sequence[Picture], bodies: Sequence[Estimate], hints: Floats) -> list[Texture]:
        framed = list(map(Estimate.framed, bodies, crops, strict=True))
        return self.bodies.filled_textures(framed, [body.fit(hint) for body, hint in zip(bodies, hints, strict=True)])

    def attend(self, views: Iterable[tuple[Texture, int, Picture]]) -> Iterator[list[Floats]]:
        views = list(views)
        crops = {id(crop): crop for _, _, crop in views}
        described = dict(zip(crops, self.describe(crops.values()), strict=True))
        return self._graph.run_on(
            (painted_view(self.bodies.atlas, texture, number, self._view_size), *described[id(crop)])
            for texture, number, crop in views
        )

    def _encode(self, people: Iterable[Subject]) -> Floats:
        views = ((texture, *view) for texture, crops in people for view in enumerate(crops))
        features = np.array([outputs[0] for outputs in self.attend(views)])
        return merged_views(features.reshape(-1, len(VIEWS), features.shape[1]), self.keeps_views_apart)


def merged_parts(features: Any, seen: Any, xp: Any = np) -> Any:
    """(..., views, parts, d) and (..., views, parts) → (..., parts × d). `xp` is numpy or torch."""
    weights, best = seen**2 + 1e-6, xp.amax(seen, -2)
    certainty = ((best - _LEAST_SEEN) / (_WELL_SEEN - _LEAST_SEEN)).clip(0, 1) ** 0.5
    certainty = certainty + 1.0 * (xp.amax(certainty, -1) == 0)[..., None]  # a vector needs some direction
    parts = (features * weights[..., None]).sum(-3) * (certainty / weights.sum(-2))[..., None]
    return parts.reshape((*parts.shape[:-2], PARTS * parts.shape[-1]))


def merged_views(features: Floats, keeps_apart: bool) -> Floats:
    """(n, 4, dimensions) → a unit vector for each of n."""
    return unit(features.reshape(len(features), -1) if keeps_apart else features.sum(axis=1))


def joined(crop_parts: Floats, canonical_parts: Floats, share: float) -> Floats:
    """Unit vectors whose cosine is the two parts' cosines, weighted."""
    canonical_parts = np.broadcast_to(canonical_parts, (len(crop_parts), canonical_parts.shape[1]))
    return np.hstack([(1 - share) ** 0.5 * crop_parts, share**0.5 * canonical_parts]).astype(np.float32)


def find_fusion(settings: Path, folder: Path | None, describe: Describe) -> Fusion | None:
    """`settings` is NAME.json, beside its network. An embedder that was trained without views has neither."""
    if not settings.exists():
        return None
    try:
        stated = json.loads(settings.read_bytes())
        if stated["format"] > _PARTS_FORMAT:
            raise ModelError(f"{settings}: made by a newer camreid; upgrade camreid to use it")
        common = Reconstructor(folder), int(stated["crop_dimensions"]), float(stated["share"])
        if not 0 < common[2] < 1:
            raise ValueError
        if stated["format"] == _PARTS_FORMAT:
            return PartFusion(
                shipped_file(CANONICAL_FILE, settings.parent), *common, bool(stated.get("by_default", True))
            )
        network = settings.with_name(f"{settings.stem}-{CANONICAL_FILE}")
        return PaperFusion(network, *common, describe=describe, keeps_views_apart=bool(stated["keeps_views_apart"]))
    except (ValueError, KeyError, TypeError) as error:
        raise ModelError(f"{settings}: not the settings that `camreid train van` writes") from error


def write_settings(path: Path, crop_dimensions: int, share: float, is_paper: bool = False) -> Path:
    stated = {
        "format": _PAPER_FORMAT if is_paper else _PARTS_FORMAT,
        "crop_dimensions": crop_dimensions,
        "share": share,
    }
    with atomic_file(path) as scratch:
        scratch.write_text(json.dumps(stated | ({"keeps_views_apart": True} if is_paper else {}), indent=2) + "\n")
    return path
