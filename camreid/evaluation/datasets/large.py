"""Data sets with one fixed split into queries and a gallery."""

from dataclasses import replace
from pathlib import Path

from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import NOBODY, Benchmark, Sample, fixed_split, locate, named_samples
from camreid.files import read_text

_MARKET_NAME = r"(-?\d+)_c(\d+)"
_SINGLE_QUERY = "single query; a query's own person in its own camera is ignored"


def market_layout(root: Path) -> Benchmark:
    """Market-1501, DukeMTMC-reID and CUHK03-NP. Person -1 is junk, and person 0 is every distractor."""
    root = locate(root, "bounding_box_test", "the folders query and bounding_box_test")
    queries, gallery = (named_samples(root / part, _MARKET_NAME) for part in ("query", "bounding_box_test"))
    has_person_zero = any(sample.person == "0" for sample in queries)
    gallery = [replace(s, person=NOBODY) if s.person == "0" and not has_person_zero else s for s in gallery]
    return fixed_split(queries, [sample for sample in gallery if sample.person != "-1"], _SINGLE_QUERY, True)


def market_training(root: Path) -> list[Sample]:
    root = locate(root, "bounding_box_train", "the folder bounding_box_train")
    return [sample for sample in named_samples(root / "bounding_box_train", _MARKET_NAME) if int(sample.person) > 0]


def msmt17(root: Path) -> Benchmark:
    queries, gallery = (_msmt17_list(root, f"list_{part}.txt", "test") for part in ("query", "gallery"))
    return fixed_split(queries, gallery, _SINGLE_QUERY, True)


def msmt17_training(root: Path) -> list[Sample]:
    return _msmt17_list(root, "list_train.txt", "train")


def _msmt17_list(root: Path, name: str, part: str) -> list[Sample]:
    root = locate(root, name, f"{name}, beside the folder {part} or mask_{part}_v2")
    folder = root / part if (root / part).is_dir() else root / f"mask_{part}_v2"
    samples = []
    for number, line in enumerate(read_text(root / name, 2**27).splitlines(), 1):
        if line.strip():
            try:
                path, person = line.split()
                samples.append(Sample(folder / path, str(int(person)), str(int(Path(path).name.split("_")[2]))))
            except (ValueError, IndexError) as error:
                raise InputError(f"{root / name}, line {number}: expected a picture's path and its person") from error
    return samples


def cuhk02(root: Path) -> Benchmark:
    root = locate(root, "P5/cam1", "the folders P5/cam1 and P5/cam2")
    queries, gallery = (named_samples(root / "P5" / camera, r"(\d+)_", camera) for camera in ("cam1", "cam2"))
    return fixed_split(queries, gallery, "camera pair P5: cam1 against cam2", False)


def cuhk02_training(root: Path) -> list[Sample]:
    root = locate(root, "P1/cam1", "the folders P1 to P4, each with cam1 and cam2")
    folders = sorted(root.glob("P[1-4]/cam[12]"))
    samples = (s for folder in folders for s in named_samples(folder, r"(\d+)_", f"{folder.parent.name}-{folder.name}"))
    return [replace(sample, person=f"{sample.camera[:2]}-{sample.person}") for sample in samples]


def prsa1060(root: Path) -> Benchmark:
    """Its authors describe the pictures' names, but not the pickle that holds their split."""
    layout = (
        "the folders query and gallery; partitions.pkl is a pickle, which is never opened, so sort the pictures by it"
    )
    root = locate(root, "gallery", layout)
    queries, gallery = (named_samples(root / part, r"(\d+)_(\d+)_") for part in ("query", "gallery"))
    return fixed_split(queries, gallery, _SINGLE_QUERY, True)
