"""An enquiry: `python -m benchmarks.enquiry [wisenet] [market] [speed]`, by default all three.

The first two play a user who confirms and rejects by the true ids, which are model-labelled for WiseNET set 5. `speed`
times each call of an enquiry in a warm process, on that set alone and with 100,000 invented tracks added.
"""

import csv
import shutil
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import cycle, product
from pathlib import Path
from unittest import mock

import numpy as np

import camreid
from benchmarks import history
from benchmarks.data import data_folder, footage, unpacked
from camreid.evaluation.people_truth import read_items
from camreid.tables import read_table
from camreid.types import Picture
from camreid.video.footage import open_video
from camreid.video.pictures import crop, read_picture, resize

ROUNDS, STARTS = 3, 3


def true_ids(store: camreid.Store, truth: Path) -> dict[int, str]:
    """For each sighting, the id that most of its labelled boxes have."""
    votes = defaultdict(Counter)
    with store.read() as db:
        for item in read_items(db, truth):
            votes[item.visit][item.true_id] += 1
    return {visit: counts.most_common(1)[0][0] for visit, counts in votes.items() if visit}


def pictures(truth: Path) -> Iterator[tuple[str, Picture]]:
    """A few labelled boxes of each person, evenly spread, and so some that are small or half hidden."""
    rows = defaultdict(list)
    for row in read_table(truth).rows:
        rows[row.text("id")].append(row)
    for person, own in rows.items():
        for row in (own[int((at + 0.5) * len(own) / STARTS)] for at in range(STARTS)):
            video = open_video(truth.with_name(f"{row.text('video')}.avi"))
            frame = next(video.read(np.array([int(row.number("frame")) - 1])))
            yield person, crop(frame.picture, np.array(row.box())).copy()


def enquire(
    store: camreid.Store, picture: Picture, own: set[int], known: set[int], cards: int, learns: bool
) -> dict[int, str]:
    """The sightings that a user sees, with their verdicts, judging so many a round and skipping the unlabelled."""
    seen: dict[int, str] = {}
    for _ in range(ROUNDS):
        judged = {"confirmed": sorted(seen.keys() & own), "rejected": sorted(seen.keys() - own)} if learns else {}
        ranked = camreid.review(store, picture, is_crop=True, **judged).findings
        seen.update([(f.sighting.track, f.verdict) for f in ranked if f.sighting.track in known - seen.keys()][:cards])
    return seen


def review(store: camreid.Store, ids: dict[int, str], queries: list[tuple[str, Picture]]) -> None:
    trials = [(picture, own) for person, picture in queries if (own := {t for t in ids if ids[t] == person})]
    wanted = np.array([len(own) for _, own in trials])
    print(f"{len(set(ids.values()))} people, {len(ids)} sightings, {len(trials)} enquiries of {ROUNDS} rounds")
    for cards, learns in product((3, 5), (True, False)):
        seen = [(enquire(store, picture, own, set(ids), cards, learns), own) for picture, own in trials]
        found = np.array([len(shown.keys() & own) for shown, own in seen])
        right = [track in own for shown, own in seen for track, verdict in shown.items() if verdict == "match"]
        print(
            f"  {cards} cards a round, {'with' if learns else 'without'} feedback: "
            f"{found.sum() / wanted.sum():.1%} of sightings, and all in {np.mean(found == wanted):.0%} of enquiries; "
            f"{np.mean(right):.1%} of matches were right",
            flush=True,
        )


def market(scratch: Path) -> None:
    """A harder enquiry: one crop for each track of 220 people, and a query that has been shrunk to 12×24 pixels."""
    root = next(unpacked("market1501").glob("**/query")).parent
    with (data_folder() / "market-site" / "train.csv").open() as file:
        rows = list(csv.DictReader(file))
    people = sorted({row["person"] for row in rows})[:220]
    firsts = {(row["camera"], row["track"]): row for row in reversed(rows) if row["person"] in people}
    stored = {root / row["file"]: row for row in reversed(firsts.values())}
    with (table := scratch / "market.csv").open("w") as file:
        csv.writer(file).writerows([rows[0], *((row | {"file": path}).values() for path, row in stored.items())])
    queries = []
    for person in people[::5]:
        if unused := set(root.glob(f"bounding_box_train/{int(person):04}_*")) - stored.keys():
            queries.append((person, resize(resize(read_picture(max(unused)), 12, 24), 32, 64)))
    with camreid.Store(scratch / "market.db") as store:
        camreid.ingest_crops(store, table, embedder="0277#no-canonical")
        review(store, true_ids(store, table), queries)


def timed(label: str, call: Callable[[], object], runs: int = 5) -> None:
    costs = []
    for _ in range(runs):
        started = time.perf_counter(), time.process_time()
        call()
        costs.append((time.perf_counter() - started[0], time.process_time() - started[1]))
    print("  {}: {:.2f} s, {:.2f} core-seconds".format(label, *np.median(costs, axis=0)), flush=True)


def speed(store: camreid.Store, truth: Path, scratch: Path) -> None:
    ids, fresh = true_ids(store, truth), cycle(picture for _, picture in pictures(truth))
    own = [track for track in ids if ids[track] == ids[min(ids)]]
    case, person = camreid.open_case(store, "benchmark", "timing").case, camreid.get_sighting(store, own[0]).person
    camreid.judge_sightings(store, case, own, "confirmed")
    camreid.judge_sightings(store, case, sorted(ids.keys() - own)[:20], "rejected")
    camreid.warm_up(store)
    crops = iter([next(fresh) for _ in range(10)])
    calls = {
        "match with a new picture": lambda: camreid.match(store, next(crops), is_crop=True),
        "review with a new picture": lambda: camreid.review(store, next(crops), is_crop=True),
        "review with a case": lambda: camreid.review(store, case=case),
        "review with a description": lambda: camreid.review(store, text="red top, dark trousers, backpack"),
        "before and after": lambda: camreid.before_and_after(store, own[0], case=case),
        "browse everyone": lambda: camreid.browse(store),
        "a page of people": lambda: camreid.page_people(store),
        "company": lambda: camreid.company(store, person),
        "doubtful links": lambda: camreid.doubtful_links(store),
        "status": lambda: camreid.status(store),
    }
    for label, call in calls.items():
        timed(label, call)
    timed(f"hand-over of {len(own)} sightings", lambda: camreid.export_case(store, case, scratch / "case.zip"), 1)
    timed("backup", lambda: camreid.backup(store, scratch / "backup.db"), 1)
    timed("preview of erasing a person", lambda: camreid.forget(store, person=[person], confirm=lambda _: False), 1)
    timed("erasing them", lambda: camreid.forget(store, person=[person]), 1)
    timed("the next search, which learns the site again", lambda: camreid.review(store, text="red top"), 1)


def main(scratch: Path, parts: list[str]) -> None:
    if "market" in parts:
        market(scratch)
    videos = footage("wisenet/set_5")
    truth = videos[0].with_name("people.csv")
    with camreid.Store(scratch / "set 5.db") as store:
        if {"wisenet", "speed"} & set(parts):
            camreid.ingest_videos(store, videos)
        if "wisenet" in parts:
            review(store, true_ids(store, truth), list(pictures(truth)))
    for extra in (0, 100_000) if "speed" in parts else ():
        with camreid.Store(shutil.copy(scratch / "set 5.db", scratch / f"{extra}.db")) as store:
            if extra:
                with mock.patch.object(history, "_FIRST_ID", 10 * history.TRACKS_PER_VIDEO):  # past the real videos
                    history.History(store, history.Population.measured()).add_strangers(extra)
            print(f"With {extra} invented tracks")
            speed(store, truth, scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:] or ["wisenet", "market", "speed"])
