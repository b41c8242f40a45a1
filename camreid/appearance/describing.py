"""Whole vectors, canonical views included, for single pictures and for a track's shots."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import batched

import cv2
import numpy as np

from camreid.appearance.embedder import Embedder
from camreid.appearance.fusion import joined
from camreid.appearance.vectors import unit
from camreid.body.estimator import arrows_of
from camreid.body.texture import merged
from camreid.body.views import VIEWS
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
    bodies = embedder.bodies.estimate(crops)
    framed = list(map(embedder.framed, bodies, crops, strict=True))
    # A partial picture is seen once padded, to match whole shots, and once as it is, to match partial ones.
    sides = embedder.embed([*framed, *(cv2.flip(crop, 1) for crop in crops if mirror)])
    vectors, facings = unit(sides.reshape(1 + mirror, len(crops), -1).sum(axis=0)), arrows_of(bodies)
    if fusion := embedder.fusion:
        people = zip(fusion.textures(crops, bodies, 0 * facings), ([crop] * len(VIEWS) for crop in crops), strict=True)
        vectors = joined(vectors, fusion.canonical_parts(people), fusion.share)
    return vectors, facings


def embed_shots(embedder: Embedder, crops: Sequence[Picture], facings: Sequence[Floats] | Floats) -> Floats:
    """The crop parts of some shots' vectors. Whoever faces left is mirrored, so that both profiles compare.

    They are not padded: a track with shots of both kinds would be split.
    """
    return embedder.embed(map(facing_right, crops, facings, strict=True))


def with_crop_parts(embedder: Embedder, shots: Sequence[Shot]) -> tuple[Shot, ...]:
    """Some shots with the vectors of their crops, as those are stored."""
    crops, facings, _ = upright_crops(shots)
    vectors = embed_shots(embedder, crops, facings)
    return tuple(replace(shot, vector=vector) for shot, vector in zip(shots, vectors, strict=True))


def with_views(embedder: Embedder, shots: Sequence[Shot]) -> tuple[Shot, ...]:
    """One track's shots, each with the canonical part that their merged texture gives."""
    if not (fusion := embedder.fusion):
        return tuple(shots)
    crops, facings, qualities = upright_crops(shots)
    texture = merged(fusion.textures(crops, fusion.bodies.estimate(crops), facings), qualities)
    canonical = fusion.canonical_parts([(texture, [crops[at] for at in crops_for_views(facings, qualities)])])
    vectors = joined(embedder.crop_part(np.array([shot.vector for shot in shots])), canonical, fusion.share)
    return tuple(replace(shot, vector=vector) for shot, vector in zip(shots, vectors, strict=True))


def upright_crops(shots: Sequence[Shot]) -> tuple[list[Picture], Floats, Floats]:
    """With their facings and qualities."""
    crops = [upright(decode_jpeg(shot.jpeg), shot.lean) for shot in shots]
    return crops, np.array([shot.facing for shot in shots]), np.array([shot.quality for shot in shots])


def crops_for_views(facings: Floats, qualities: Floats) -> Ints:
    """The crop that each view attends to: a clear one that faces as it does."""
    return (qualities * (2 + _VIEW_ARROWS @ facings.T)).argmax(axis=1)
