"""Describing single pictures: a query's, or a data set's."""

from collections.abc import Sequence

from camreid.appearance.embedder import Embedder, unit
from camreid.body.facing import estimate_facings
from camreid.types import Floats, Picture


def describe_stills(embedder: Embedder, crops: Sequence[Picture], mirror: bool = True) -> tuple[Floats, Floats]:
    """Vectors and facings. A track averages many views of a person; a still has only its mirror image."""
    vectors = embedder.embed(crops)
    if mirror:
        vectors = unit(vectors + embedder.embed(crop[:, ::-1] for crop in crops))
    return vectors, estimate_facings(crops)
