"""From a few noisy detections to a box on every frame."""

import numpy as np

from camreid.types import Floats


def fit_locally(times: Floats, values: Floats, weights: Floats, bandwidth: float) -> tuple[Floats, Floats]:
    """Smoothed (n, k) values and their rates of change, by a weighted line through each point's neighbours."""
    reach = int(np.max(np.searchsorted(times, times + 3 * bandwidth) - np.arange(len(times))))
    near = np.arange(len(times))[:, None] + np.arange(-reach, reach + 1)
    exists = (near >= 0) & (near < len(times))
    near = near.clip(0, len(times) - 1)
    offsets = times[near] - times[:, None]
    pull = exists * weights[near] * np.exp(-0.5 * (offsets / bandwidth) ** 2)
    pull /= pull.sum(axis=1, keepdims=True)
    centre = (pull * offsets).sum(axis=1, keepdims=True)
    lever = pull * (offsets - centre)
    spread = (lever * (offsets - centre)).sum(axis=1, keepdims=True)
    rates = np.einsum("nr,nrk->nk", lever, values[near]) / (spread + 1e-9)
    return np.einsum("nr,nrk->nk", pull, values[near]) - rates * centre, rates
