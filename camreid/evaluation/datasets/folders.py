"""A plain folder for each person: `PERSON/picture`, or `PERSON/CAMERA/picture`."""

from pathlib import Path

import numpy as np

from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import Benchmark, Sample, Trial, fixed_split, pictures_in


def folders(root: Path) -> Benchmark:
    """With `query` and `gallery` folders in this layout, those; else each picture against all the others."""
    if (root / "query").is_dir() and (root / "gallery").is_dir():
        queries, gallery = folder_samples(root / "query"), folder_samples(root / "gallery")
        return fixed_split(queries, gallery, "query against gallery", _has_cameras(queries + gallery))
    samples = folder_samples(root)
    everything = np.arange(len(samples))
    return Benchmark(
        samples, [Trial(everything, everything)], "each picture against all the others", _has_cameras(samples)
    )


def folder_samples(root: Path) -> list[Sample]:
    if not root.is_dir():
        raise InputError(f"{root}: no such folder")
    samples = [
        Sample(path, person.name, "unknown" if folder == person else folder.name)
        for person in _subfolders(root)
        for folder in (person, *_subfolders(person))
        for path in pictures_in(folder)
    ]
    if not samples:
        raise InputError(f"{root}: expected a folder of pictures for each person")
    return samples


def _subfolders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith("."))


def _has_cameras(samples: list[Sample]) -> bool:
    cameras = {sample.camera for sample in samples}
    return len(cameras) > 1 and "unknown" not in cameras
