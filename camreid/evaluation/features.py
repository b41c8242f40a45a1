"""A data set's pictures as shots, cached between runs."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import batched
from zipfile import BadZipFile

import numpy as np

from camreid import progress
from camreid.appearance.describing import describe_stills
from camreid.appearance.embedder import Embedder
from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import Sample
from camreid.files import atomic_file
from camreid.models.registry import cache_folder
from camreid.scoring.shot_sets import ShotSets
from camreid.threads import workers
from camreid.types import Picture
from camreid.video.pictures import crop, is_grey, read_picture

_BATCH = 64
_CACHED = "vectors", "facings", "greys", "heights"
_CACHE_FORMAT = 2  # raise it when a change to the code alters the vectors


def shots_of(samples: Sequence[Sample], embedder: Embedder, mirror: bool = True) -> ShotSets:
    """One set for each sample."""
    files = [(str(s.path.absolute()), s.box, (stat := s.path.stat()).st_size, stat.st_mtime_ns) for s in samples]
    key = hashlib.sha256(
        ascii(
            (
                _CACHE_FORMAT,
                embedder.fingerprint,
                embedder.fusion and embedder.fusion.share,
                mirror,
                files,
            )
        ).encode()
    )
    path = cache_folder() / "embeddings" / f"{key.hexdigest()[:32]}.npz"
    try:
        with np.load(path, allow_pickle=False) as cached:
            vectors, facings, greys, heights = (cached[name] for name in _CACHED)
    except OSError, ValueError, EOFError, BadZipFile:
        vectors, facings, greys, heights = arrays = _describe(samples, embedder, mirror)
        with suppress(InputError, OSError), atomic_file(path) as scratch:  # a cache only saves time
            np.savez(scratch, allow_pickle=False, **dict(zip(_CACHED, arrays, strict=True)))
    cameras = np.unique([sample.camera for sample in samples], return_inverse=True)[1]
    return ShotSets(vectors, facings, np.ones(len(samples)), cameras, np.arange(len(samples)), greys, heights)


_read_scene = lru_cache(maxsize=8)(read_picture)


def picture_of(sample: Sample) -> Picture:
    return crop(_read_scene(sample.path), np.array(sample.box)).copy() if sample.box else read_picture(sample.path)


def _describe(samples: Sequence[Sample], embedder: Embedder, mirror: bool) -> list[np.ndarray]:
    def describe(batch: Sequence[Sample]) -> tuple[np.ndarray, ...]:
        crops = [picture_of(sample) for sample in batch]
        greys, heights = np.array([is_grey(each) for each in crops]), np.array([len(each) for each in crops])
        return *describe_stills(embedder, crops, mirror), greys, heights

    parts = []
    with progress.task("Embedding pictures", len(samples)) as show, workers() as pool:
        for part in pool.map(describe, batched(samples, _BATCH, strict=False)):
            parts.append(part)
            show(len(parts) * _BATCH)
    return [np.concatenate(column) for column in zip(*parts, strict=True)]
