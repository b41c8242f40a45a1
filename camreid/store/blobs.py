"""Arrays as bytes. Nothing is ever pickled."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np

from camreid.types import Floats, Shot, Tracklet


def pack_vector(vector: Floats) -> bytes:
    return vector.astype("<f4").tobytes()


def unpack_vectors(blobs: Sequence[bytes]) -> Floats:
    """(n, dimensions)."""
    values = np.frombuffer(bytearray().join(blobs), "<f4")
    return values.reshape(len(blobs), -1 if blobs else 0)


def pack_arrays(**arrays: np.ndarray) -> bytes:
    buffer = io.BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def pack_plain_arrays(**arrays: Any) -> bytes:
    """Uncompressed, for what every search reads."""
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def unpack_arrays(blob: bytes) -> dict[str, np.ndarray]:
    with np.load(io.BytesIO(blob), allow_pickle=False) as arrays:
        return dict(arrays)


def pack_tracklets(tracklets: Sequence[Tracklet]) -> bytes:
    """Exact, so that a resumed ingest decides as an unbroken one would."""
    shots = [shot for tracklet in tracklets for shot in tracklet.shots]
    buffer = io.BytesIO()
    np.savez(
        buffer,
        lengths=[len(tracklet.frames) for tracklet in tracklets],
        shot_counts=[len(tracklet.shots) for tracklet in tracklets],
        stirs=[tracklet.stir for tracklet in tracklets],
        shot_frames=[shot.frame for shot in shots],
        qualities=[shot.quality for shot in shots],
        vectors=[shot.vector for shot in shots],
        facings=[shot.facing for shot in shots],
        jpeg_sizes=[len(shot.jpeg) for shot in shots],
        jpegs=np.frombuffer(b"".join(shot.jpeg for shot in shots), np.uint8),
        frames=np.concatenate([tracklet.frames for tracklet in tracklets]),
        times=np.concatenate([tracklet.times for tracklet in tracklets]),
        boxes=np.concatenate([tracklet.boxes for tracklet in tracklets]),
        scores=np.concatenate([tracklet.scores for tracklet in tracklets]),
        looks=np.concatenate([tracklet.looks for tracklet in tracklets]),
    )
    return buffer.getvalue()


def unpack_tracklets(blob: bytes) -> list[Tracklet]:
    arrays = unpack_arrays(blob)

    def split(name: str, sizes: str) -> list[np.ndarray]:
        return np.split(arrays[name], np.cumsum(arrays[sizes], dtype=int))[:-1]

    jpegs = (jpeg.tobytes() for jpeg in split("jpegs", "jpeg_sizes"))
    shots = map(
        Shot,
        arrays["shot_frames"].tolist(),
        arrays["qualities"].tolist(),
        jpegs,
        arrays["vectors"],
        arrays["facings"],
        strict=True,
    )
    shot_sets = [tuple(next(shots) for _ in range(count)) for count in arrays["shot_counts"]]
    columns = (split(name, "lengths") for name in ("frames", "times", "boxes", "scores", "looks"))
    stirs = arrays.get("stirs", np.ones(len(shot_sets))).tolist()  # stores before format 0003 have none
    return list(map(Tracklet, *columns, shot_sets, stirs, strict=True))
