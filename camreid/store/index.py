"""Finding the people whose signatures are nearest to a vector, without reading them all.

The database is the only truth. A FAISS file proposes candidates, their present signatures decide, and whoever has
changed since the file was written is read in full. A file counts only while the database holds the mark in its
name, so one that belongs to another store, or to a future that a restored backup undid, is never used.
"""

import glob
import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import isqrt
from pathlib import Path
from typing import Any

import numpy as np
import sqlalchemy as sa

from camreid import progress
from camreid.appearance.similarity import scores
from camreid.store import people, schema, settings
from camreid.store.database import Store, index_prefix
from camreid.types import Floats, Ints

MOST_UNINDEXED = 2000  # people; reading this many takes less time than loading FAISS
_MARK = "index-"
_PROPOSED_PER_RESULT = 12  # a code has one bit a dimension, so it ranks only roughly
_TRAINING_PER_LIST = 40
_LISTS_AT_A_GLANCE = 16
_CODE_ERROR = 0.06  # in a cosine


@dataclass(frozen=True)
class SavedIndex:
    path: Path
    revision: int  # of the newest change that it holds

    @cached_property
    def mapped(self) -> Any:
        return self.read()

    def read(self, to_change: bool = False) -> Any:
        """None if the file is damaged or has just been replaced."""
        import faiss

        with suppress(RuntimeError, MemoryError, OSError):
            # On Windows FAISS cannot map its lists, nor open every path, and a mapped file could not be erased.
            if to_change or sys.platform == "win32":
                with self.path.open("rb") as file:
                    return faiss.read_index(faiss.PyCallbackIOReader(file.read))
            return faiss.read_index(str(self.path), faiss.IO_FLAG_MMAP | faiss.IO_FLAG_READ_ONLY)
        return None


def nearest(
    db: sa.Connection,
    vectors: Floats,
    count: int,
    among: Ints | None = None,
    at_least: float = -np.inf,
    opened: SavedIndex | None = None,
) -> Ints:
    """The ids of the `count` people nearest to each vector, pooled. `among` limits who is eligible.

    Asking only for close likenesses, with `at_least`, searches a small part of the index.
    `opened`, from `keep_current`, spares opening the file again.
    """
    proposed = count * _PROPOSED_PER_RESULT
    if among is not None and len(among) <= max(proposed, MOST_UNINDEXED):
        return _best(people.signatures_of(db, among), vectors, count, at_least)
    saved = opened if (current := _saved(db)) == opened else current
    index = saved.mapped if saved else None
    blocks = people.signatures_since(db, saved.revision if saved and index else None)
    if among is not None:
        blocks = ((ids[kept], found[kept]) for ids, found in blocks if (kept := np.isin(ids, among)).any())
    if saved and index:
        hits = np.setdiff1d(_search(index, vectors, proposed, among, at_least), _changed(db, saved))
        blocks = chain(people.signatures_of(db, hits), blocks)
    return _best(blocks, vectors, count, at_least)


def keep_current(store: Store) -> SavedIndex | None:
    """As `update`, taking the store's lock only if there is work to do."""
    with store.read() as db:
        saved = _saved(db)
        if store.is_read_only or not _is_due(db, saved):
            return saved
    with store.write() as db:
        update(db)
        return _saved(db)


def update(db: sa.Connection) -> None:
    """Write the index afresh if it is missing, damaged or far behind."""
    if not _is_due(db, saved := _saved(db)):
        return
    count = people.count(db)
    if count <= MOST_UNINDEXED:
        _remove_files(db)
        return
    import faiss

    index = saved.read(to_change=True) if saved else None
    if saved and index and 2 * faiss.extract_index_ivf(index).nlist > _lists_for(count):
        index.remove_ids(_changed(db, saved))
        blocks = people.signatures_since(db, saved.revision)
    else:
        index, blocks = _trained(db, count), people.signatures_since(db, None)
    with progress.task("Indexing people", count, index.ntotal) as show:
        for ids, signatures in blocks:
            index.add_with_ids(signatures, ids)
            show(index.ntotal)
    mark = _MARK + secrets.token_hex(8)
    _remove_files(db)
    # Written in place: until its mark is committed it is ignored, and erasure finds it by its name after a crash.
    path = Path(index_prefix(db) + mark)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(mode=0o600)
    with path.open("wb") as file:
        faiss.write_index(index, faiss.PyCallbackIOWriter(file.write))
    settings.put(db, mark, str(people.latest_revision(db)))


def discard(db: sa.Connection) -> None:
    """Delete this machine's index, and void every other machine's."""
    _remove_files(db)
    db.execute(schema.settings.delete().where(schema.settings.c.key.startswith(_MARK)))


def _files(db: sa.Connection) -> dict[str, Path]:
    prefix = Path(index_prefix(db))
    found = prefix.parent.glob(f"{glob.escape(prefix.name)}{_MARK}{'[0-9a-f]' * 16}")
    return {path.name.removeprefix(prefix.name): path for path in found}


def _remove_files(db: sa.Connection) -> None:
    for mark, path in _files(db).items():
        path.unlink(missing_ok=True)
        settings.put(db, mark, None)


def _saved(db: sa.Connection) -> SavedIndex | None:
    marked = (SavedIndex(path, int(found)) for mark, path in _files(db).items() if (found := settings.get(db, mark)))
    return next(marked, None)


def _changed(db: sa.Connection, saved: SavedIndex) -> Ints:
    return people.ids(db, schema.people.c.revision > saved.revision, with_absorbed=True)


def _is_due(db: sa.Connection, saved: SavedIndex | None) -> bool:
    is_current = saved and len(_changed(db, saved)) <= MOST_UNINDEXED and saved.mapped
    return not is_current and (bool(_files(db)) or people.count(db) > MOST_UNINDEXED)


def _lists_for(count: int) -> int:
    return max(1, isqrt(count) // 2)


def _trained(db: sa.Connection, count: int) -> Any:
    import faiss

    lists = _lists_for(count)
    sample = np.random.default_rng(0).permutation(people.ids(db))[: _TRAINING_PER_LIST * lists]
    signatures = np.concatenate([block for _, block in people.signatures_of(db, sample)])
    index = faiss.index_factory(signatures.shape[1], f"RR,IVF{lists},RaBitQ", faiss.METRIC_INNER_PRODUCT)
    faiss.extract_index_ivf(index).cp.min_points_per_centroid = 1  # or it prints advice
    index.train(signatures)
    return index


def _search(index: Any, vectors: Floats, count: int, among: Ints | None, at_least: float) -> Ints:
    import faiss

    lists = faiss.extract_index_ivf(index).nlist
    options = faiss.IVFRaBitQSearchParameters(nprobe=min(lists, _LISTS_AT_A_GLANCE) if at_least > 0 else lists, qb=6)
    if among is not None:
        bitmap = np.zeros(among.max(initial=0) // 8 + 1, np.uint8)
        np.bitwise_or.at(bitmap, among >> 3, (1 << (among & 7)).astype(np.uint8))
        options.sel = selector = faiss.IDSelectorBitmap(bitmap)  # noqa: F841 (the options do not keep it alive)
    estimates, hits = index.search(np.ascontiguousarray(vectors, np.float32), count, params=options)
    return np.unique(hits[(hits >= 0) & (estimates > at_least - _CODE_ERROR)])


def _best(blocks: Iterator[tuple[Ints, Floats]], vectors: Floats, count: int, at_least: float) -> Ints:
    best, best_scores = np.empty((len(vectors), 0), int), np.empty((len(vectors), 0), np.float32)
    for ids, signatures in blocks:
        best = np.hstack([best, np.broadcast_to(ids, (len(vectors), len(ids)))])
        best_scores = np.hstack([best_scores, scores(vectors, signatures)])
        if best.shape[1] > count:
            kept = np.argpartition(-best_scores, count)[:, :count]
            best, best_scores = (np.take_along_axis(each, kept, axis=1) for each in (best, best_scores))
    return np.unique(best[best_scores >= at_least])
