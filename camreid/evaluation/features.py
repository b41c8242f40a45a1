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
from camreid.body.reconstruction import Reconstructor
from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import Sample
from camreid.files import atomic_file, sha256_of
from camreid.models.registry import cache_folder
from camreid.scoring.scorer import CameraMean, ShotSets
from camreid.threads import workers
from camreid.types import Floats, Picture
from camreid.video.pictures import crop, read_picture

_BATCH = 64
_CACHE_FORMAT = 1  # raise it when a change to the code alters the vectors


def shots_of(samples: Sequence[Sample], embedder: Embedder, mirror: bool = True) -> ShotSets:
    """One set for each sample."""
    body_weights = sha256_of(*(embedder.fusion.bodies if embedder.fusion else Reconstructor()).files)
    files = [(str(s.path.absolute()), s.box, (stat := s.path.stat()).st_size, stat.st_mtime_ns) for s in samples]
    key = hashlib.sha256(
        ascii(
            (
                _CACHE_FORMAT,
                embedder.fingerprint,
                body_weights,
                embedder.fusion and embedder.fusion.share,
                mirror,
                files,
            )
        ).encode()
    )
    path = cache_folder() / "embeddings" / f"{key.hexdigest()[:32]}.npz"
    try:
        with np.load(path, allow_pickle=False) as cached:
            vectors, facings = cached["vectors"], cached["facings"]
    except OSError, ValueError, EOFError, BadZipFile:
        vectors, facings = _describe(samples, embedder, mirror)
        with suppress(InputError, OSError), atomic_file(path) as scratch:  # a cache only saves time
            np.savez(scratch, vectors=vectors, facings=facings)
    cameras = np.unique([sample.camera for sample in samples], return_inverse=True)[1]
    return ShotSets(vectors, facings, np.ones(len(samples)), cameras, np.arange(len(samples)))


def camera_means(shots: ShotSets) -> dict[int, CameraMean]:
    """With each set taken for one person, which needs no labels where each picture is its own set."""
    seen = {camera: shots.cameras == camera for camera in np.unique(shots.cameras).tolist()}
    return {camera: CameraMean.of(shots.vectors[rows], shots.sets[rows]) for camera, rows in seen.items()}


_read_scene = lru_cache(maxsize=8)(read_picture)


def picture_of(sample: Sample) -> Picture:
    return crop(_read_scene(sample.path), np.array(sample.box)).copy() if sample.box else read_picture(sample.path)


def _describe(samples: Sequence[Sample], embedder: Embedder, mirror: bool) -> tuple[Floats, Floats]:
    def describe(batch: Sequence[Sample]) -> tuple[Floats, Floats]:
        return describe_stills(embedder, [picture_of(sample) for sample in batch], mirror)

    parts = []
    with progress.task("Embedding pictures", len(samples)) as show, workers() as pool:
        for part in pool.map(describe, batched(samples, _BATCH, strict=False)):
            parts.append(part)
            show(len(parts) * _BATCH)
    vectors, facings = map(np.concatenate, zip(*parts, strict=True))
    return vectors, facings
