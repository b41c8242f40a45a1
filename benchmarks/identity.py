"""Who is who: `python -m benchmarks.identity [wisenet] [market-site] [pictures]`, by default all three."""

import csv
import shutil
import sys
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np

import camreid
from benchmarks.data import data_folder, footage, unpacked
from camreid.evaluation.people import PeopleScores
from camreid.store import schema


def described(scores: PeopleScores) -> str:
    sure = scores.sure_links
    return (
        f"IDF1 {scores.idf1}, precision {scores.precision}, recall {scores.recall}; {scores.people} people for "
        f"{scores.true_people}; {sure.links} links at 0.9 or more, stated {sure.stated}%, right {sure.right}%"
    )


def wisenet(scratch: Path) -> None:
    for number in range(5, 9):
        videos = footage(f"wisenet/set_{number}")
        orders = {"one call": [videos], "one by one in reverse": videos[::-1]}
        for label, calls in list(orders.items())[: 2 if number == 5 else 1]:
            with camreid.Store(scratch / f"{number} {label}.db") as store:
                for paths in calls:
                    camreid.ingest_videos(store, paths)
                scores = camreid.evaluate_people(store, videos[0].with_name("people.csv"))
            print(f"WiseNET set {number}, {label}: {described(scores)}", flush=True)


def market_site(scratch: Path) -> None:
    """With two controls: no pool, and each camera's tracks at random times."""
    truth, root = data_folder() / "market-site" / "test.csv", next(unpacked("market1501").glob("**/query")).parent
    with truth.open() as source, (scratch / "test.csv").open("w") as copy:
        rows = [[root / row["file"], row["camera"], row["time"], row["track"]] for row in csv.DictReader(source)]
        csv.writer(copy).writerows([["file", "camera", "time", "track"], *rows])
    with camreid.Store(scratch / "site.db") as store:
        camreid.ingest_crops(store, scratch / "test.csv")
    for label in ("default", "no pool", "random times"):
        with camreid.Store(shutil.copy(scratch / "site.db", scratch / f"{label}.db")) as store:
            if label == "no pool":
                camreid.use_pool(store, False)
            if label == "random times":
                _shuffle_times(store)
            started = time.perf_counter()
            camreid.relink_people(store)
            seconds = time.perf_counter() - started
            print(
                f"market-site, {label}: {described(camreid.evaluate_people(store, truth))}; {seconds:.0f} s", flush=True
            )


def _shuffle_times(store: camreid.Store) -> None:
    columns = schema.tracks.c
    with store.write() as db:
        ids = db.scalars(schema.tracks.select().with_only_columns(columns.id)).all()
        for track_id, place in zip(ids, np.random.default_rng(0).permutation(len(ids)).tolist(), strict=True):
            db.execute(schema.tracks.update().where(columns.id == track_id).values(start=3 * place, end=3 * place + 1))


def pictures(scratch: Path) -> None:
    for path in unpacked("viper").glob("**/cam_?/*.bmp"):
        (folder := scratch / "grey" / path.parent.name).mkdir(parents=True, exist_ok=True)
        mode = cv2.IMREAD_GRAYSCALE if folder.name == "cam_a" else cv2.IMREAD_COLOR
        cv2.imwrite(str(folder / path.name), cv2.imread(str(path), mode))
    options = {
        "default": {},
        "no pool": {"pool": False},
        "nor camera means": {"pool": False, "uses_camera_means": False},
    }
    for name, path in (("viper", unpacked("viper")), ("viper", scratch / "grey"), ("cuhk03", unpacked("cuhk03"))):
        for label, chosen in options.items():
            result = camreid.evaluate(name, path, open_set=not chosen, **chosen)
            scores = result.closed_set.overall
            print(
                f"{path.name}, {label}: {scores.cmc[0]} / {scores.map}", *result.open_set or (), sep="\n  ", flush=True
            )


if __name__ == "__main__":
    for each in sys.argv[1:] or ("wisenet", "market-site", "pictures"):
        with tempfile.TemporaryDirectory() as scratch:
            {"wisenet": wisenet, "market-site": market_site, "pictures": pictures}[each](Path(scratch))
