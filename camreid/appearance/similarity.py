"""Plain likeness of two sets of shots, for stitching and shortlists. `scoring` turns a likeness into odds.

It is the mean cosine over all their pairs, weighted by shot quality. Unlike the cosine of their means, it does not
rise with the number of shots.
"""

from collections.abc import Sequence

import numpy as np

from camreid.types import Floats, Shot


def signature(shots: Sequence[Shot]) -> tuple[Floats, float]:
    """The weighted mean of some shots' vectors, and the weight of evidence behind it."""
    weights = shot_weights(shots)
    vector = np.average([shot.vector for shot in shots], axis=0, weights=weights)
    return vector.astype(np.float32), float(weights.sum())


def signatures(shot_sets: Sequence[Sequence[Shot]]) -> tuple[Floats, Floats]:
    """(n, dimensions) and (n,). A set with no shots gets zeros."""
    dimensions = next((len(shots[0].vector) for shots in shot_sets if shots), 1)
    vectors, weights = np.zeros((len(shot_sets), dimensions), np.float32), np.zeros(len(shot_sets))
    for row, shots in enumerate(shot_sets):
        if shots:
            vectors[row], weights[row] = signature(shots)
    return vectors, weights


def scores(first: Floats, second: Floats) -> Floats:
    """(n, m): how alike each pair of signatures is."""
    return first @ second.T


def shot_weights(shots: Sequence[Shot]) -> Floats:
    return np.array([shot.quality for shot in shots]) + 1e-3
