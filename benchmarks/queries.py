"""`match` on `terrace`: crops from one camera, and strangers, against a store of the other camera."""

import shutil
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

import cv2
import numpy as np

import camreid
from benchmarks.data import clear_crops, footage, truth_of, unpacked
from benchmarks.timing import run_camreid, run_python
from camreid.appearance.embedder import load_embedder
from camreid.evaluation.datasets.catalogue import read_benchmark
from camreid.evaluation.track_scores import LabelledBoxes, overlaps_by_frame
from camreid.models.telemetry import silence_ultralytics
from camreid.search import query
from camreid.store import videos
from camreid.store.boxes import boxes_of_video

_STRANGERS = 300


def true_people(store: camreid.Store, video: Path) -> dict[int, int]:
    """For each stored person, the true person under most of their boxes."""
    with store.read() as db:
        found = boxes_of_video(db, videos.find(db)[0])
    truth, votes = truth_of(video).scored, defaultdict(Counter)
    for rows, columns, overlap in overlaps_by_frame(truth, LabelledBoxes(found.frames + 1, found.people, found.boxes)):
        for column, each in zip(columns, overlap.T, strict=True):
            votes[int(found.people[column])][int(truth.ids[rows[each.argmax()]]) if each.max() > 0.3 else -1] += 1
    return {person: counts.most_common(1)[0][0] for person, counts in votes.items()}


def main(scratch: Path) -> None:
    embedder = load_embedder()
    query.embedder_for = lambda store: embedder  # spares a thousand start-ups; nothing else differs from the command
    market = read_benchmark("market1501", unpacked("market1501"))
    strangers = [
        market.samples[row].path for row in np.random.default_rng(0).choice(market.trials[0].queries, _STRANGERS, False)
    ]
    outcomes = defaultdict(list)
    for stored, other in (footage("terrace"), footage("terrace")[::-1]):
        db = scratch / f"{stored.stem}.db"
        run_camreid("ingest", "video", stored, "--db", db)
        crops, people = clear_crops(other)
        with camreid.Store(db) as store:
            truth = true_people(store, stored)
            for crop, person in zip(crops, people, strict=True):
                best = camreid.match(store, crop, top=1).results[0]
                outcomes["right person first"].append(truth[best.person] == person)
                outcomes["right person first, and called a match"].append(
                    truth[best.person] == person and best.is_match
                )
            for path in strangers:
                outcomes["Market-1501 stranger called a match"].append(
                    camreid.match(store, path, top=1).results[0].is_match
                )
        for absent in set(people):
            with camreid.Store(shutil.copy(db, scratch / "without.db")) as store:
                camreid.forget(store, person=[stored_id for stored_id, person in truth.items() if person == absent])
                for crop in (crop for crop, person in zip(crops, people, strict=True) if person == absent):
                    outcomes["someone else called a match, once the person is erased"].append(
                        camreid.match(store, crop, top=1).results[0].is_match
                    )
    for name, found in outcomes.items():
        print(f"{name}: {100 * np.mean(found):.1f}% of {len(found)}")

    cv2.imwrite(str(scratch / "crop.jpg"), crops[0])
    silence_ultralytics(scratch)
    ours = median(run_camreid("match", "--query", scratch / "crop.jpg", "--db", db).seconds for _ in range(5))
    theirs = median(run_python("-c", "import ultralytics.models").seconds for _ in range(5))
    print(f"whole match command: {ours:.2f} s; import ultralytics.models: {theirs:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
