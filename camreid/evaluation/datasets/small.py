"""Data sets that are scored over ten splits."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import (
    NOBODY,
    Benchmark,
    Trial,
    locate,
    named_samples,
    random_halves,
    rows_of,
)

_PRID_SHARED_PEOPLE = 200


def viper(root: Path) -> Benchmark:
    root = locate(root, "cam_a", "the folders cam_a and cam_b")
    samples = [s for camera in ("cam_a", "cam_b") for s in named_samples(root / camera, r"(\d+)_", camera)]
    trials = [
        Trial(rows_of(samples, half, source), rows_of(samples, half, target), split, f"{source} to {target}")
        for split, half in enumerate(random_halves(sample.person for sample in samples))
        for source, target in (("cam_a", "cam_b"), ("cam_b", "cam_a"))
    ]
    return Benchmark(samples, trials, "10 random halves of the people, both directions")


def grid(root: Path) -> Benchmark:
    root = locate(root, "probe", "the folders probe and gallery")
    probes, gallery = (named_samples(root / part, r"(\d+)_(\d+)_") for part in ("probe", "gallery"))
    gallery = [replace(sample, person=NOBODY) if sample.person == "0" else sample for sample in gallery]
    people = {sample.person for sample in probes}
    published = root / "features_and_partitions.mat"
    halves = (
        [list(people - trained) for trained in _grid_training(published)]
        if published.exists()
        else random_halves(people)
    )
    trials = [
        Trial(rows_of(probes, half), len(probes) + rows_of(gallery, [*half, NOBODY]), split)
        for split, half in enumerate(halves)
    ]
    kind = "published" if published.exists() else "random"
    return Benchmark([*probes, *gallery], trials, f"10 {kind} halves of the people, with every distractor")


def _grid_training(path: Path) -> list[set[str]]:
    from scipy.io import loadmat

    try:
        splits = loadmat(path, variable_names=["trainIdxAll"])["trainIdxAll"].ravel()
        return [{str(int(person)) for person in split[0, 0][2].ravel()} for split in splits]
    except (ValueError, KeyError, IndexError, TypeError) as error:
        raise InputError(f"{path}: does not hold GRID's partitions, trainIdxAll") from error


def ilids(root: Path) -> Benchmark:
    root = locate(root, "Persons", "the folder Persons")
    samples = named_samples(root / "Persons", r"(\d{4})\d{3}", "unknown")
    counts = np.unique([sample.person for sample in samples], return_counts=True)
    random, trials = np.random.default_rng(0), []
    for split, half in enumerate(random_halves(counts[0][counts[1] > 1].tolist())):
        picks = np.array([random.choice(rows_of(samples, [person]), 2, replace=False) for person in half], int).reshape(
            -1, 2
        )
        trials.append(Trial(picks[:, 0], picks[:, 1], split))
    return Benchmark(samples, trials, "10 random halves of the people, one query and one gallery picture each")


def prid(root: Path) -> Benchmark:
    root = locate(root, "single_shot", "the folders single_shot/cam_a and single_shot/cam_b") / "single_shot"
    first, second = (named_samples(root / camera, r"person_(\d+)", camera) for camera in ("cam_a", "cam_b"))
    first = [sample for sample in first if int(sample.person) <= _PRID_SHARED_PEOPLE]
    samples = first + [s if int(s.person) <= _PRID_SHARED_PEOPLE else replace(s, person=NOBODY) for s in second]
    trials = [
        Trial(rows_of(samples, half, "cam_a"), rows_of(samples, [*half, NOBODY], "cam_b"), split)
        for split, half in enumerate(random_halves(sample.person for sample in first))
    ]
    return Benchmark(samples, trials, "10 random halves of the shared people, cam_a against cam_b with its distractors")
