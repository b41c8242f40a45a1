"""Arithmetic on embeddings."""

import numpy as np

from camreid.types import Floats


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)
