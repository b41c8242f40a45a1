"""CMC and mean average precision."""

import numpy as np

from camreid.types import Floats


def rank_queries(scores: Floats, is_right: np.ndarray, is_ignored: np.ndarray) -> tuple[Floats, Floats]:
    """Each query's rank of its first right answer, from 1, and its average precision. NaN where it has none.

    All three arrays are (queries, gallery). A wrong answer that ties with a right one goes before it.
    """
    first_ranks, precisions = np.full((2, len(scores)), np.nan)
    for query, (row, right, ignored) in enumerate(zip(scores, is_right, is_ignored, strict=True)):
        found = np.sort(row[right & ~ignored])[::-1]
        if len(found):
            rivals = np.sort(row[(row >= found[-1]) & ~right & ~ignored])
            hits = np.arange(1, len(found) + 1)
            ranks = hits + len(rivals) - np.searchsorted(rivals, found)
            first_ranks[query], precisions[query] = ranks[0], np.mean(hits / ranks)
    return first_ranks, precisions
