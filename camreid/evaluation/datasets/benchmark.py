"""What every reader gives: labelled pictures, and the trials to run on them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from camreid.errors import InputError
from camreid.progress import log
from camreid.types import Ints
from camreid.video.footage import name_order
from camreid.video.pictures import PICTURE_SUFFIXES

NOBODY = ""  # the identity of a distractor
SPLITS = 10


@dataclass(frozen=True)
class Sample:
    path: Path
    person: str
    camera: str
    box: tuple[int, int, int, int] | None = None  # where the picture is a whole scene


@dataclass(frozen=True)
class Trial:
    """Rows of the samples. Scores are averaged over the trials of a split, then over splits."""

    queries: Ints
    gallery: Ints
    split: int = 0
    group: str | None = None  # a camera pair that is also reported alone


@dataclass(frozen=True)
class Benchmark:
    samples: list[Sample]
    trials: list[Trial]
    protocol: str
    ignores_own_camera: bool = False  # a query's own person in its own camera is neither right nor wrong


def fixed_split(
    queries: Sequence[Sample], gallery: Sequence[Sample], protocol: str, ignores_own_camera: bool
) -> Benchmark:
    trial = Trial(np.arange(len(queries)), len(queries) + np.arange(len(gallery)))
    return Benchmark([*queries, *gallery], [trial], protocol, ignores_own_camera)


def rows_of(samples: Sequence[Sample], people: Iterable[str], camera: str | None = None) -> Ints:
    wanted = set(people)
    return np.array([row for row, s in enumerate(samples) if s.person in wanted and camera in (None, s.camera)], int)


def random_halves(people: Iterable[str]) -> list[list[str]]:
    """The test half of each split. Seeded, so that every run sees the same ones."""
    everyone, random = sorted(set(people)), np.random.default_rng(0)
    return [random.permutation(everyone)[len(everyone) // 2 :].tolist() for _ in range(SPLITS)]


def locate(root: Path, landmark: str, layout: str) -> Path:
    """The folder at or just below `root` that holds `landmark`, since archives unpack into folders of their own."""
    if not root.is_dir():
        raise InputError(f"{root}: no such folder" if not root.exists() else f"{root}: not a folder; unpack it first")
    for depth in range(3):
        found = sorted(root.glob("*/" * depth + landmark))
        folders = sorted({path.parents[landmark.count("/")] for path in found})
        if len(folders) > 1:
            raise InputError(f"{root}: holds several data sets; name one of {', '.join(map(str, folders[:4]))}")
        if folders:
            return folders[0]
    raise InputError(f"{root}: expected {layout}")


def pictures_in(folder: Path) -> list[Path]:
    paths = folder.iterdir() if folder.is_dir() else ()
    return sorted((p for p in paths if p.suffix.lower() in PICTURE_SUFFIXES and p.name[0] != "."), key=name_order)


def named_samples(folder: Path, pattern: str, camera: str = "") -> list[Sample]:
    """The pictures whose names give a person and, unless one is given, a camera, as the pattern's groups."""
    named = [(path, re.match(pattern, path.name)) for path in pictures_in(folder)]
    samples = [Sample(path, str(int(found[1])), camera or str(int(found[2]))) for path, found in named if found]
    if not samples:
        raise InputError(f"{folder}: no pictures with this data set's names")
    if strays := [path for path, found in named if not found]:
        log.warning("%s: left out %d pictures with other names, such as %s", folder, len(strays), strays[0].name)
    return samples
