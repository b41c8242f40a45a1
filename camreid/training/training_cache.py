"""What 3D-VAN trains on, worked out once and kept on disk: crops, their textures and a teacher's readings."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import tee
from pathlib import Path

import numpy as np

from camreid import progress
from camreid.appearance.embedder import Embedder
from camreid.appearance.vectors import unit
from camreid.body.reconstruction import TEXFORMER_FILE, Reconstructor
from camreid.files import atomic_file, sha256_of
from camreid.models.shipped import shipped_file
from camreid.training.people import People
from camreid.training.synthetic_identities import CROPS_PER_LOOK, SyntheticIdentities
from camreid.types import Floats, Ints

_SHARD = 256  # rows
_MOST_MAPS = 40_960  # rows; each takes 57 kB


@dataclass(frozen=True)
class TrainingCache:
    """One row for each crop. Textures and maps may stop short of the last row."""

    crops: np.ndarray
    identities: Ints  # ascending from 0
    real_people: Ints  # behind each made-up identity
    facings: Floats  # radians
    taught: Floats | None = None
    maps: tuple[np.ndarray, ...] = ()


def real_cache(people: People) -> TrainingCache:
    rows = np.concatenate(people.by_person(people.training))
    identities = np.unique(people.people[rows], return_inverse=True)[1]
    return TrainingCache(people.crops[rows], identities, identities, np.zeros(len(rows)))


def distillation_cache(
    folder: Path, people: People, bodies: Reconstructor, teacher: Embedder, count: int, seed: int
) -> TrainingCache:
    """`count` crops of made-up people, with the teacher's vector for each."""
    looks = cache(lambda: SyntheticIdentities(people, bodies))  # slow to make, and a finished run needs none

    def shard(start: int) -> dict[str, np.ndarray]:
        random = np.random.default_rng([seed, start])
        # Lazily, so that making them overlaps with describing them.
        made_up, for_teacher = tee(looks().make(random) for _ in range(_SHARD // CROPS_PER_LOOK))
        described = teacher.describe(crop for crops, _, _ in for_teacher for crop in crops)
        vectors, *maps = map(np.array, zip(*described, strict=True))
        groups, facings, behind = zip(*made_up, strict=True)
        crops = np.concatenate(groups)
        made = {
            "crops": crops,
            "facings": np.concatenate(facings),
            "behind": np.repeat(behind, CROPS_PER_LOOK),
            "taught": unit(vectors),
        }
        return made | {f"map{n}": each.astype(np.float16) for n, each in enumerate(maps) if start < _MOST_MAPS}

    arrays = _kept(folder, "Making people for the teacher to describe", count, shard)
    maps = tuple(arrays[name] for name in sorted(arrays) if name.startswith("map"))
    identities = np.arange(len(arrays["crops"])) // CROPS_PER_LOOK
    return TrainingCache(
        arrays["crops"], identities, arrays["behind"], arrays["facings"], np.array(arrays["taught"]), maps
    )


def textures_of(crops: np.ndarray, count: int, folder: Path, models: Path) -> np.ndarray:
    """Of the first `count` crops, by the networks in `models`."""
    bodies = Reconstructor(models)
    version = sha256_of(shipped_file(TEXFORMER_FILE, models).with_suffix(".bin"))[:12]

    def shard(start: int) -> dict[str, np.ndarray]:
        return {
            "textures": np.array([body.texture for body in bodies.texture(crops[start : start + _SHARD])])
            .clip(0, 255)
            .astype(np.uint8)
        }

    return _kept(folder / f"textures-{version}", "Making textures", min(count, len(crops)), shard)["textures"]


def _kept(
    folder: Path, label: str, count: int, shard: Callable[[int], Mapping[str, np.ndarray]]
) -> dict[str, np.ndarray]:
    """Arrays that grow on disk a shard at a time, so that a stopped run loses only the last one."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    index = folder / "index.json"
    done, layout = json.loads(index.read_text()) if index.exists() else (0, dict[str, tuple]())
    with progress.task(label, count, done) as show:
        while done < count:
            made = shard(done)
            for name, rows in made.items():
                with (folder / name).open("r+b" if done else "wb") as file:
                    file.seek(done * rows[0].nbytes)
                    rows.tofile(file)
                layout[name] = rows.dtype.str, (done + len(rows), *rows.shape[1:])
            done += max(map(len, made.values()))
            with atomic_file(index) as scratch:
                scratch.write_text(json.dumps([done, layout]))
            show(done)
    return {
        name: np.memmap(folder / name, kind, "r", shape=tuple(shape))[:count] for name, (kind, shape) in layout.items()
    }
