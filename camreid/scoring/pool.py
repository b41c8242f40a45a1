"""The metric pool: one learned metric for each pair of poses (Bąk, Martins and Brémond)."""

import io
import zipfile
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from camreid.appearance.embedder import crop_fingerprint
from camreid.errors import InputError
from camreid.files import require_file
from camreid.geometry.facing import bin_names
from camreid.models.shipped import shipped_file
from camreid.types import Floats, Ints

FORMAT = 1
MAX_POOL_BYTES = 512 * 2**20  # unpacked


@dataclass(frozen=True)
class Pool:
    """With n pose bins and one more for an unknown facing, the square arrays are (n + 1, n + 1)."""

    embedder: str  # its fingerprint without canonical views; one pool serves with and without them
    learner: str
    centre: Floats  # (dimensions,)
    basis: Floats  # (dimensions, d): the principal components in which the metrics live
    roots: Floats  # (metrics, d, d): each L with M = L Lᵀ; the first is learned from all poses together
    metric_of: Ints  # square: the root for each pair of bins
    pair_counts: Ints  # square: same-person pairs learned from
    # Square: these put every pair's scores on the scale of plain cosines, so that they can share a ranking.
    scales: Floats
    offsets: Floats
    reference: Floats  # (4,): impostors' mean and spread, or zeros where they were not measured; two more are unused
    # A site's own pool also weighs the canonical part. That holds for one store's views, so no file keeps it.
    canonical_root: Floats = field(default_factory=lambda: np.empty((0, 0), np.float32))

    @property
    def bin_count(self) -> int:
        return len(self.metric_of) - 1

    def metric_name(self, first_bin: int, second_bin: int) -> str:
        if self.metric_of[first_bin, second_bin] == 0:
            return "pooled"
        return "/".join(bin_names(self.bin_count)[each] for each in sorted((first_bin, second_bin)))

    @property
    def for_crops(self) -> Pool:
        return replace(self, canonical_root=np.empty((0, 0), np.float32))

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        np.savez_compressed(buffer, allow_pickle=False, format=FORMAT, **vars(self))
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes, source: object) -> Pool:
        try:
            with zipfile.ZipFile(io.BytesIO(content)) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MAX_POOL_BYTES:
                    raise InputError(f"{source}: larger than the limit of {MAX_POOL_BYTES // 2**20} MiB")
            with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
                if int(arrays["format"]) > FORMAT:
                    raise InputError(f"{source}: made by a newer camreid; upgrade camreid to use it")
                values: dict[str, Any] = {each.name: arrays[each.name] for each in fields(cls) if each.name in arrays}
            values.update(embedder=str(values["embedder"]), learner=str(values["learner"]))
            pool = cls(**values)
            pool._check()
        except (ValueError, TypeError, KeyError, IndexError, EOFError, MemoryError, zipfile.BadZipFile) as error:
            raise InputError(f"{source}: not a camreid metric pool, which is an .npz of plain arrays") from error
        return pool

    def _check(self) -> None:
        dimensions, d = self.basis.shape
        squares = self.metric_of, self.pair_counts, self.scales, self.offsets
        if not (
            (self.centre.shape, self.roots.shape[1:], self.reference.shape) == ((dimensions,), (d, d), (4,))
            and all(square.shape == (self.bin_count + 1,) * 2 for square in squares)
            and self.bin_count >= 1
            and self.metric_of.dtype.kind in "iu"
            and 0 <= self.metric_of.min() <= self.metric_of.max() < len(self.roots)
            and all(
                np.isfinite(array).all() for array in (*squares, self.centre, self.basis, self.roots, self.reference)
            )
        ):
            raise ValueError("the arrays do not fit together")


def read_pool(path: Path, fingerprint: str) -> Pool:
    require_file(path)
    if path.stat().st_size > MAX_POOL_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_POOL_BYTES // 2**20} MiB")
    pool = Pool.from_bytes(path.read_bytes(), path).for_crops
    if pool.embedder != crop_fingerprint(fingerprint):
        raise InputError(
            f"{path}: a pool for the embedder {pool.embedder}, not for {crop_fingerprint(fingerprint)}; "
            "`camreid train-metric-pool --output FILE` makes it again, from a store or a data set"
        )
    return pool


def shipped_pool(fingerprint: str) -> Pool | None:
    path = shipped_file(f"pool-{crop_fingerprint(fingerprint)}.npz")
    return read_pool(path, fingerprint) if path.exists() else None
