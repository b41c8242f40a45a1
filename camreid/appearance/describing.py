"""Whole vectors, canonical views included, for single pictures and for a track's shots."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import batched

import cv2
import numpy as np

from camreid.appearance.embedder import Embedder, vectors_of
from camreid.appearance.fusion import joined
from camreid.appearance.vectors import unit
from camreid.body.reconstruction import VIEWS, merged_texture
from camreid.geometry.alignment import facing_right, upright
from camreid.types import Floats, Ints, Picture, Shot
from camreid.video.pictures import decode_jpeg

_VIEW_ARROWS = np.array([(np.cos(angle), np.sin(angle)) for angle in np.radians(list(VIEWS.values()))])
_STILLS_AT_A_TIME = 64


def describe_stills(embedder: Embedder, crops: Sequence[Picture], mirror: bool = True) -> tuple[Floats, Floats]:
    """Vectors and facings. A track averages many views of a person; a still has only its mirror image."""
    batches = batched(crops, _STILLS_AT_A_TIME, strict=False)
    vectors, facings = map(np.concatenate, zip(*(_stills(embedder, batch, mirror) for batch in batches), strict=True))
    return vectors, facings


def _stills(embedder: Embedder, crops: Sequence[Picture], mirror: bool) -> tuple[Floats, Floats]:
    described = list(embedder.describe(crops))
    vectors = vectors_of(described)
    if mirror:
        vectors = unit(vectors + embedder.embed(cv2.flip(crop, 1) for crop in crops))
    if not (fusion := embedder.fusion):
        return vectors, embedder.bodies.facings(crops)
    bodies = fusion.bodies.texture(crops)
    people = ((merged_texture([body], [1]), [crop] * len(VIEWS)) for body, crop in zip(bodies, described, strict=True))
    return joined(vectors, fusion.canonical_parts(people), fusion.share), np.array([body.arrow for body in bodies])


def embed_shots(embedder: Embedder, crops: Sequence[Picture], facings: Sequence[Floats] | Floats) -> Floats:
    """The crop parts of some shots' vectors. Whoever faces left is mirrored, so that both profiles compare."""
    return embedder.embed(map(facing_right, crops, facings, strict=True))


def with_views(embedder: Embedder, shots: Sequence[Shot]) -> tuple[Shot, ...]:
    """One track's shots, each with the canonical part that their merged texture gives."""
    if not (fusion := embedder.fusion):
        return tuple(shots)
    crops, facings, qualities = upright_crops(shots)
    texture = merged_texture(fusion.bodies.texture(crops, facings), qualities)
    attended, of_view = np.unique(crops_for_views(facings, qualities), return_inverse=True)
    described = list(embedder.describe(crops[at] for at in attended))
    canonical = fusion.canonical_parts([(texture, [described[at] for at in of_view])])
    vectors = joined(embedder.crop_part(np.array([shot.vector for shot in shots])), canonical, fusion.share)
    return tuple(replace(shot, vector=vector) for shot, vector in zip(shots, vectors, strict=True))


def upright_crops(shots: Sequence[Shot]) -> tuple[list[Picture], Floats, Floats]:
    """With their facings and qualities."""
    crops = [upright(decode_jpeg(shot.jpeg), shot.lean) for shot in shots]
    return crops, np.array([shot.facing for shot in shots]), np.array([shot.quality for shot in shots])


def crops_for_views(facings: Floats, qualities: Floats) -> Ints:
    """The crop that each view attends to: a clear one that faces as it does."""
    return (qualities * (2 + _VIEW_ARROWS @ facings.T)).argmax(axis=1)
