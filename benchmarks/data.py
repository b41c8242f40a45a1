"""Finding the public data sets, in the folder that `CAMREID_DATA` names. See docs/development.md."""

import os
import sys
import tarfile
from pathlib import Path

import numpy as np

from camreid.evaluation.mot_truth import Truth, read_truth
from camreid.geometry.boxes import iou
from camreid.models.registry import cache_folder
from camreid.types import Picture
from camreid.video.footage import open_video
from camreid.video.pictures import crop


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
        target.with_suffix(".partial").move(target)
    return target


def footage(name: str) -> list[Path]:
    return sorted(path for path in (data_folder() / name).iterdir() if path.suffix in (".mp4", ".avi"))


def truth_of(video: Path) -> Truth:
    return read_truth(video.parent / "gt" / f"{video.stem}.txt")


def clear_crops(video: Path) -> tuple[list[Picture], list[int]]:
    """Every 50th frame's true boxes that lie inside the frame and overlap no other by more than 0.1 IoU."""
    truth, source = truth_of(video).scored, open_video(video)
    crops, people = [], []
    for frame in source.read(np.arange(49, len(source.info.timeline.times), 50)):
        shown = truth.select(truth.frames == frame.index + 1)
        overlaps = iou(shown.boxes, shown.boxes) - np.eye(len(shown.ids))
        for box, person, overlap in zip(shown.boxes, shown.ids.tolist(), overlaps, strict=True):
            if overlap.max() <= 0.1 and box.min() > 0 and box[2] < source.info.width and box[3] < source.info.height:
                crops.append(crop(frame.picture, box))
                people.append(person)
    return crops, people
