"""The crops to train on, from labelled data sets or from a store's own tracks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from camreid import progress
from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import NOBODY
from camreid.evaluation.datasets.catalogue import TRAINING_READERS, read_benchmark, read_training_set
from camreid.evaluation.features import picture_of
from camreid.geometry.alignment import upright
from camreid.store import audit, schema, tracks
from camreid.store.database import Store
from camreid.tracking.shots import CLEAR_SHOT
from camreid.types import Floats, Ints, Picture
from camreid.video.pictures import decode_jpeg, resize

_HELD_OUT_SHARE = 0.07
_MOST_TRACKS = 20_000  # the newest

_Crop = tuple[Picture, str, str, str, Floats]


@dataclass(frozen=True)
class People:
    """One row for each crop."""

    crops: np.ndarray  # (n, height, width, 3)
    names: list[str]  # of their files
    people: Ints
    cameras: Ints
    facings: Floats  # arrows, where a store knows them
    is_held_out: np.ndarray

    @property
    def training(self) -> Ints:
        return np.flatnonzero(~self.is_held_out)

    @property
    def held_out(self) -> Ints:
        return np.flatnonzero(self.is_held_out)

    def by_person(self, rows: Ints) -> list[Ints]:
        rows = rows[np.argsort(self.people[rows], kind="stable")]
        return np.split(rows, np.unique(self.people[rows], return_index=True)[1][1:])


def split_source(source: str) -> tuple[str, str]:
    kind, _, location = source.partition("=")
    if not location:
        raise InputError(f"{source}: expected KIND=PATH, such as market1501=PATH, folders=PATH or store=camreid.db")
    return kind.strip().casefold(), location


def read_people(
    sources: Sequence[str], size: tuple[int, int], seed: int, whole_sets: bool = False, half_the_cameras: bool = False
) -> People:
    """`whole_sets` takes a data set's test people too, for protocols that test on other data sets."""
    rows = []
    for number, (kind, location) in enumerate(map(split_source, sources)):
        found = (
            _from_store(location) if kind == "store" else _from_dataset(kind, Path(location).expanduser(), whole_sets)
        )
        own = [
            (resize(crop, *size), name, f"{number}/{who}", f"{number}/{where}", arrow)
            for crop, name, who, where, arrow in found
        ]
        seen = sorted({row[3] for row in own}, key=lambda name: (len(name), name))
        kept = set(seen[: (len(seen) + 1) // 2] if half_the_cameras else seen)
        rows += [row for row in own if row[3] in kept]
    if len({row[2] for row in rows}) < 4:
        raise InputError("too few people to train on and to hold some out; four is the least")
    crops, names, people, cameras, facings = zip(*rows, strict=True)
    everyone, person = np.unique(people, return_inverse=True)
    held_out = np.random.default_rng(seed).permutation(len(everyone))[: max(2, round(_HELD_OUT_SHARE * len(everyone)))]
    camera = np.unique(cameras, return_inverse=True)[1]
    return People(np.array(crops), list(names), person, camera, np.array(facings), np.isin(person, held_out))


def _from_dataset(kind: str, path: Path, is_whole: bool) -> Iterator[_Crop]:
    parts = {"train": read_training_set(kind, path)} if kind in TRAINING_READERS or not is_whole else {}
    if is_whole and kind != "folders":
        parts["test"] = [sample for sample in read_benchmark(kind, path).samples if sample.person != NOBODY]
    samples = [(part, sample) for part, found in parts.items() for sample in found]
    with progress.task(f"Reading {path.name}", len(samples)) as show:
        for done, (part, sample) in enumerate(samples):
            yield picture_of(sample), sample.path.name, f"{part}/{sample.person}", sample.camera, np.zeros(2)
            show(done)


def _from_store(location: str) -> Iterator[_Crop]:
    """With no labels: the people are those that linking found."""
    with Store(location) as store:
        with store.read() as db:
            found = tracks.find(db, ~schema.tracks.c.is_static, schema.tracks.c.person_id.is_not(None))[-_MOST_TRACKS:]
            for track in found:
                for shot in tracks.shots_of(db, [track.id])[track.id]:
                    if shot.quality >= CLEAR_SHOT:
                        yield (
                            upright(decode_jpeg(shot.jpeg), shot.lean),
                            "",
                            str(track.person),
                            track.camera,
                            shot.facing,
                        )
        audit.record(store, "export", f"crops of {len(found)} tracks, for training", None)
