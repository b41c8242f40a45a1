"""Finding the public data sets, in the folder that `CAMREID_DATA` names. See docs/development.md."""

import os
import sys
import tarfile
from pathlib import Path

from camreid.models.registry import cache_folder


def data_folder() -> Path:
    if "CAMREID_DATA" not in os.environ:
        sys.exit("Set CAMREID_DATA to the folder of data sets that docs/development.md describes.")
    return Path(os.environ["CAMREID_DATA"])


def unpacked(name: str) -> Path:
    """An image data set, unpacked into the cache if it is still an archive."""
    if (data_folder() / name).is_dir():
        return data_folder() / name
    target = cache_folder() / "data" / name
    if not target.exists():
        with tarfile.open(data_folder() / f"{name}.tar.xz") as archive:
            archive.extractall(target.with_suffix(".partial"), filter="data")
        target.with_suffix(".partial").rename(target)
    return target
