"""k-reciprocal re-ranking (Zhong, Zheng, Cao and Li, 2017), with sparse matrices so that it fits in memory."""

from collections.abc import Callable

import numpy as np
from scipy import sparse

from camreid.types import Floats, Ints

_NEIGHBOURS = 20  # k1
_EXPANSION = 6  # k2
_ORIGINAL_SHARE = 0.3  # lambda
_BLOCK = 1024


def rerank(score_against_all: Callable[[Ints], Floats], count: int, query_count: int) -> Floats:
    """New (queries, gallery) scores. Of the `count` items, the queries come first and the gallery after."""

    def distances(rows: Ints) -> Floats:
        found = np.maximum(1 - score_against_all(rows), 0)
        found[np.arange(len(rows)), rows] = 0
        return found / np.maximum(found.max(axis=1, keepdims=True), 1e-9)

    blocks = np.array_split(np.arange(count), 1 + count // _BLOCK)
    width = min(_NEIGHBOURS + 1, count)
    nearest = np.concatenate([_nearest(distances(rows), width) for rows in blocks])

    def within(k: int) -> sparse.csr_array:
        columns = nearest[:, :k]
        rows = np.repeat(np.arange(count), columns.shape[1])
        return sparse.csr_array((np.ones(columns.size), (rows, columns.ravel())), (count, count))

    reciprocal, close = (within(k) * within(k).T for k in (_NEIGHBOURS + 1, _NEIGHBOURS // 2 + 1))
    # A neighbour brings in its own close circle where two thirds of that are already neighbours.
    shared = ((reciprocal @ close.T) * reciprocal).tocoo()
    shared.data = (shared.data > 2 / 3 * close.sum(axis=1)[shared.col]).astype(float)
    members = (reciprocal + shared @ close) > 0
    codes = sparse.vstack([members[rows].multiply(np.exp(-distances(rows))) for rows in blocks], "csr")
    codes = within(_EXPANSION) @ (codes / np.maximum(codes.sum(axis=1), 1e-9)[:, None]) / min(_EXPANSION, width)
    codes, gallery = codes.tocsr(), codes.tocsr()[query_count:].tocsc()

    scores = np.empty((query_count, count - query_count), np.float32)
    for rows in np.array_split(np.arange(query_count), 1 + query_count // _BLOCK):
        for query, original in zip(rows, distances(rows)[:, query_count:], strict=True):
            own = slice(*codes.indptr[query : query + 2])
            theirs = gallery[:, codes.indices[own]].tocoo()
            overlap = np.bincount(theirs.row, np.minimum(theirs.data, codes.data[own][theirs.col]), len(original))
            jaccard = 1 - overlap / (2 - overlap)
            scores[query] = 1 - (1 - _ORIGINAL_SHARE) * jaccard - _ORIGINAL_SHARE * original
    return scores


def _nearest(distances: Floats, width: int) -> Ints:
    unordered = np.argpartition(distances, width - 1, axis=1)[:, :width]
    return np.take_along_axis(unordered, np.take_along_axis(distances, unordered, 1).argsort(axis=1, kind="stable"), 1)
