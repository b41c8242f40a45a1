"""Data sets of whole scenes, with boxes around their people."""

from collections import defaultdict
from itertools import combinations
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np

from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import NOBODY, SPLITS, Benchmark, Sample, Trial, locate

_SAIVT_SUBJECTS = 50
_SYSU_PROTOCOL = "annotation/test/train_test/TestG100.mat"


def saivt(root: Path) -> Benchmark:
    """By the protocol of the pose-priors paper, but with pictures at any facing."""
    root = locate(root, "Subject*/Camera*", "the folders SubjectNNN/CameraNN, each with its ROI file")
    views: dict[str, dict[str, list[Sample]]] = defaultdict(dict)
    for path in sorted(root.glob("Subject*/Camera*/*ROI.xml")):
        if found := _saivt_views(path):
            views[path.parent.name][path.parent.parent.name] = found
    rows: dict[Sample, int] = {}
    random, trials = np.random.default_rng(0), []
    for split in range(SPLITS):
        for pair in combinations(sorted(views), 2):
            subjects = random.permutation(sorted(views[pair[0]].keys() & views[pair[1]].keys()))[:_SAIVT_SUBJECTS]
            picks = [[(each := views[camera][who])[random.integers(len(each))] for who in subjects] for camera in pair]
            queries, gallery = (np.array([rows.setdefault(sample, len(rows)) for sample in side]) for side in picks)
            trials += [Trial(queries, gallery, split, " to ".join(pair))] if len(subjects) > 1 else []
    return Benchmark(list(rows), trials, "every camera pair, 10 times: up to 50 subjects, one random picture each")


def _saivt_views(path: Path) -> list[Sample]:
    try:
        boxes = {
            region.attrib["image"].replace("\\", "/").rpartition("/")[2]: [
                round(float(region.attrib[side])) for side in "ltrb"
            ]
            for region in ElementTree.parse(path).iter("ROI")
        }
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise InputError(f"{path}: expected ROI elements with image, l, t, r and b") from error
    return [
        Sample(path.with_name(name), path.parent.parent.name, path.parent.name, (left, top, right, bottom))
        for name, (left, top, right, bottom) in boxes.items()
        if right > left and bottom > top
    ]


def cuhk_sysu(root: Path) -> Benchmark:
    """Each query has its own gallery: everyone in 100 scenes, by their true boxes."""
    from scipy.io import loadmat

    root = locate(root, _SYSU_PROTOCOL, f"Image/SSM, annotation/Images.mat and {_SYSU_PROTOCOL}")
    try:
        scenes = loadmat(root / "annotation" / "Images.mat")["Img"].ravel()
        everyone = {scene[0].item(): [_corners(box[0]) for box in scene[2].ravel()] for scene in scenes}
        searches = [
            (_sighting(search["Query"].ravel()[0]), [_sighting(each) for each in search["Gallery"].ravel()])
            for search in loadmat(root / _SYSU_PROTOCOL)["TestG100"].ravel()
        ]
        listed = {name: everyone[name] for _, gallery in searches for name, _ in gallery}
    except (ValueError, KeyError, IndexError, TypeError) as error:
        raise InputError(f"{root / 'annotation'}: not CUHK-SYSU's annotation files") from error

    people = {
        seen: str(number) for number, (query, gallery) in enumerate(searches) for seen in (query, *gallery) if seen[1]
    }
    rows: dict[tuple[str, Any], int] = {}
    trials = []
    for query, gallery in searches:
        boxes = {(name, box) for name, own in gallery for box in (*listed[name], own) if box}
        found = [rows.setdefault(each, len(rows)) for each in (query, *sorted(boxes))]
        trials.append(Trial(np.array(found[:1]), np.array(found[1:])))
    samples = [
        Sample(root / "Image" / "SSM" / name, people.get((name, box), NOBODY), "unknown", box) for name, box in rows
    ]
    return Benchmark(samples, trials, "person search with true boxes, 100 scenes a query")


def _sighting(record: Any) -> tuple[str, tuple[int, int, int, int] | None]:
    return record[0].item(), _corners(record[1])


def _corners(values: np.ndarray) -> tuple[int, int, int, int] | None:
    left, top, width, height = values.ravel().astype(int).tolist() or (0, 0, 0, 0)
    return (left, top, left + width, top + height) if width > 0 and height > 0 else None
