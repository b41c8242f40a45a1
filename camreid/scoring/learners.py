"""Mahalanobis metric learners. Each takes points and pairs of their rows, and returns M."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from camreid.extras import import_extra
from camreid.types import Floats, Ints

type Learner = Callable[[Floats, Ints, Ints], Floats]

_RIDGE = 0.05  # of the mean variance; it keeps a covariance invertible
_BETWEEN_SHRINKAGE = 20.0  # an embedder has already spread different people evenly
_ITERATIVE_PAIRS = 600  # of each kind: ITML and LMNN are slow, and gain little from more


def kissme(points: Floats, same: Ints, different: Ints) -> Floats:
    """Köstinger et al. (2012): the log ratio of two Gaussians over differences."""
    return nearest_semidefinite(mahalanobis(points, same, different) - np.linalg.inv(_covariance(points, different)))


def shrunk_kissme(points: Floats, same: Ints, different: Ints, shrinkage: float) -> Floats:
    """For a few hundred pairs in as many dimensions, where each covariance is mostly noise."""
    within, between = _covariance(points, same, shrinkage), _covariance(points, different, _BETWEEN_SHRINKAGE)
    return nearest_semidefinite(np.linalg.inv(within) - np.linalg.inv(between))


def mahalanobis(points: Floats, same: Ints, different: Ints) -> Floats:
    return np.linalg.inv(_covariance(points, same))


def ldml(points: Floats, same: Ints, different: Ints) -> Floats:
    """Guillaumin et al. (2009): logistic regression on the distance, over M = L Lᵀ, stopped early."""
    from scipy.optimize import minimize
    from scipy.special import expit

    differences = np.concatenate([_differences(points, same), _differences(points, different)])
    differences /= np.sqrt((differences**2).sum(axis=1).mean()) / 3
    is_same = np.arange(len(differences)) < len(same)
    weights = np.where(is_same, 1 / len(same), 1 / len(different))
    size = points.shape[1]

    def loss(unknowns: Floats) -> tuple[float, Floats]:
        projected = differences @ unknowns[1:].reshape(size, size).astype(np.float32)
        logits = unknowns[0] - (projected**2).sum(axis=1)
        errors = weights * (expit(logits) - is_same)
        gradient = -2 * differences.T @ (projected * errors[:, None].astype(np.float32))
        return float(weights @ np.logaddexp(0, np.where(is_same, -logits, logits))), np.r_[
            errors.sum(), gradient.ravel()
        ]

    fit = minimize(loss, np.r_[9, np.eye(size).ravel()], jac=True, method="L-BFGS-B", options={"maxiter": 15})
    root = fit.x[1:].reshape(size, size)
    return root @ root.T


def itml(points: Floats, same: Ints, different: Ints) -> Floats:
    """Davis et al. (2007), through metric-learn."""
    same, different = same[:_ITERATIVE_PAIRS], different[:_ITERATIVE_PAIRS]
    pairs, labels = (
        points[np.concatenate([same, different])].astype(float),
        np.r_[[1] * len(same), [-1] * len(different)],
    )
    are_distinct = (pairs[:, 0] != pairs[:, 1]).any(axis=1)
    return _fit(
        import_extra("metric_learn", "learners", "itml").ITML(max_iter=20, random_state=0),
        pairs[are_distinct],
        labels[are_distinct],
    )


def lmnn(points: Floats, same: Ints, different: Ints) -> Floats:
    """Weinberger et al. (2006), through metric-learn. Its classes are the chains of same-person pairs."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    _, classes = connected_components(coo_array((np.ones(len(same)), same.T), (len(points),) * 2), directed=False)
    rows = np.unique(same[:_ITERATIVE_PAIRS])
    return _fit(
        import_extra("metric_learn", "learners", "lmnn").LMNN(
            init="identity", n_neighbors=1, max_iter=60, learn_rate=1e-4
        ),
        points[rows].astype(float),
        classes[rows],
    )


LEARNERS: dict[str, Learner] = {learner.__name__: learner for learner in (kissme, mahalanobis, ldml, itml, lmnn)}


def nearest_semidefinite(matrix: Floats) -> Floats:
    values, vectors = np.linalg.eigh(matrix)
    return (vectors * np.maximum(values, 0)) @ vectors.T


def _differences(points: Floats, pairs: Ints) -> Floats:
    return points[pairs[:, 0]] - points[pairs[:, 1]]


def _covariance(points: Floats, pairs: Ints, ridge: float = _RIDGE) -> Floats:
    differences = _differences(points, pairs)
    covariance = (differences.T @ differences).astype(float) / len(pairs)
    return covariance + (ridge * covariance.diagonal().mean() + 1e-12) * np.eye(len(covariance))


def _fit(learner: Any, inputs: Floats, labels: Ints) -> Floats:
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        return np.asarray(learner.fit(inputs, labels).get_mahalanobis_matrix())
