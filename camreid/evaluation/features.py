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
from camreid.tracking.shots import wholeness
from camreid.types import Picture
from camreid.video.pictures import crop, is_grey, read_picture

_BATCH = 64
_CACHED = "vectors", "facings", "weights", "greys", "heights"
_CACHE_FORMAT = 3  # raise it when a change to the code alters the vectors


def shots_of(samples: Sequence[Sample], embedder: Embedder, mirror: bool = True, upper: float = 1) -> ShotSets:
    """One set for each sample. `upper` is the share of each picture's height that is kept."""
    files = [(str(s.path.absolute()), s.box, (stat := s.path.stat()).st_size, stat.st_mtime_ns) for s in samples]
    views = embedder.fusion and (embedder.fusion.share, embedder.fusion.is_blank)
    key = hashlib.sha256(ascii((_CACHE_FORMAT, embedder.fingerprint, views, mirror, upper, files)).encode())
    path = cache_folder() / "embeddings" / f"{key.hexdigest()[:32]}.npz"
    try:
        with np.load(path, allow_pickle=False) as cached:
            vectors, facings, weights, greys, heights = (cached[name] for name in _CACHED)
    except OSError, ValueError, EOFError, BadZipFile:
        vectors, facings, weights, greys, heights = arrays = _describe(samples, embedder, mirror, upper)
        with suppress(InputError, OSError), atomic_file(path) as scratch:  # a cache only saves time
            np.savez(scratch, allow_pickle=False, **dict(zip(_CACHED, arrays, strict=True)))
    cameras = np.unique([sample.camera for sample in samples], return_inverse=True)[1]
    return ShotSets(vectors, facings, weights, cameras, np.arange(len(samples)), greys, heights)


_read_scene = lru_cache(maxsize=8)(read_picture)


def picture_of(sample: Sample) -> Picture:
    return crop(_read_scene(sample.path), np.array(sample.box)).copy() if sample.box else read_picture(sample.path)


def _describe(samples: Sequence[Sample], embedder: Embedder, mirror: bool, upper: float) -> list[np.ndarray]:
    def describe(batch: Sequence[Sample]) -> tuple[np.ndarray, ...]:
        crops = [each[: max(1, round(upper * len(each)))] for each in map(picture_of, batch)]
        heights, widths = np.array([each.shape[:2] for each in crops]).T
        greys = np.array([is_grey(each) for each in crops])
        return *describe_stills(embedder, crops, mirror), wholeness(widths, heights), greys, heights

    parts = []
    with progress.task("Embedding pictures", len(samples)) as show, workers() as pool:
        for part in pool.map(describe, batched(samples, _BATCH, strict=False)):
            parts.append(part)
            show(len(parts) * _BATCH)
    return [np.concatenate(column) for column in zip(*parts, strict=True)]
