"""The data sets by name."""

from collections.abc import Callable
from pathlib import Path

from camreid.errors import InputError
from camreid.evaluation.datasets import folders, large, scenes, small
from camreid.evaluation.datasets.benchmark import Benchmark, Sample

READERS: dict[str, Callable[[Path], Benchmark]] = {
    "market1501": large.market_layout,
    "msmt17": large.msmt17,
    "dukemtmc": large.market_layout,
    "cuhk02": large.cuhk02,
    "cuhk03": large.market_layout,
    "cuhk-sysu": scenes.cuhk_sysu,
    "viper": small.viper,
    "grid": small.grid,
    "ilids": small.ilids,
    "prid": small.prid,
    "saivt": scenes.saivt,
    "prsa1060": large.prsa1060,
    "folders": folders.folders,
}

# Only the data sets that set people aside for training.
TRAINING_READERS: dict[str, Callable[[Path], list[Sample]]] = {
    "market1501": large.market_training,
    "msmt17": large.msmt17_training,
    "dukemtmc": large.market_training,
    "cuhk02": large.cuhk02_training,
    "cuhk03": large.market_training,
    "folders": folders.folder_samples,
}


def read_benchmark(name: str, root: Path) -> Benchmark:
    if name not in READERS:
        raise InputError(f"{name}: no such data set; choose from {', '.join(READERS)}")
    return READERS[name](root)


def read_training_set(name: str, root: Path) -> list[Sample]:
    if name not in TRAINING_READERS:
        raise InputError(f"{name}: has no training people; choose from {', '.join(TRAINING_READERS)}")
    return TRAINING_READERS[name](root)
