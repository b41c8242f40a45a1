"""Tracking and linking on real footage, with default settings, beside the peer. `--no-peer` skips it."""

import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

import camreid
from benchmarks.data import data_folder, footage, truth_of
from benchmarks.timing import run_camreid, run_python
from camreid.appearance.embedder import load_embedder, unit
from camreid.evaluation.track_scores import LabelledBoxes, join_sequences, score_tracks
from camreid.video.footage import open_video
from camreid.video.pictures import crop


def our_scores(db: Path, name: str) -> str:
    with camreid.Store(db) as store:
        if name == "terrace":
            return f"people IDF1 {camreid.evaluate_tracks(store, data_folder() / name, 'person').overall.idf1:.1f}"
        scores = camreid.evaluate_tracks(store, data_folder() / name).overall
    return f"HOTA {scores.hota:.1f}, IDF1 {scores.idf1:.1f}"


def peer_people_idf1(videos: list[Path], found: list[LabelledBoxes]) -> float:
    """The peer has no people, so its tracks are clustered with camreid's embedder, at the best threshold."""
    embedder, vectors, spans = load_embedder(canonical=False), [], []
    for camera, (video, boxes) in enumerate(zip(videos, found, strict=True)):
        tracks = [np.flatnonzero(boxes.ids == track) for track in np.unique(boxes.ids)]
        picks = np.concatenate([rows[np.linspace(0, len(rows) - 1, 8).astype(int)] for rows in tracks])
        crops = {}
        for frame in open_video(video).read(np.unique(boxes.frames[picks]) - 1):
            crops |= {
                row: crop(frame.picture, boxes.boxes[row]).copy()
                for row in picks[boxes.frames[picks] == frame.index + 1]
            }
        vectors += list(unit(embedder.embed(crops[row] for row in picks).reshape(len(tracks), 8, -1).mean(axis=1)))
        spans += [(camera, *boxes.frames[rows[[0, -1]]]) for rows in tracks]
    cameras, firsts, lasts = np.array(spans).T
    at_once = (cameras[:, None] == cameras) & (firsts[:, None] <= lasts) & (firsts <= lasts[:, None])
    tree = linkage(squareform(np.where(at_once, 1e3, 1 - np.inner(vectors, vectors)), checks=False), "average")

    def idf1(threshold: float) -> float:
        people, pairs = fcluster(tree, threshold, "distance"), []
        for camera, (video, boxes) in enumerate(zip(videos, found, strict=True)):
            ids = people[cameras == camera][np.unique(boxes.ids, return_inverse=True)[1]]
            pairs.append((truth_of(video).scored, LabelledBoxes(boxes.frames, ids, boxes.boxes)))
        return score_tracks(*join_sequences(pairs, ids_are_shared=True), 0.3).idf1

    return max(map(idf1, np.arange(0.3, 0.71, 0.05)))


def peer(name: str, scratch: Path) -> tuple[float, str]:
    videos = footage(name)
    cost = run_python("-m", "benchmarks.peer", scratch / "peer.npz", *videos)
    with np.load(scratch / "peer.npz") as saved:
        seconds = float(saved["seconds"])
        found = [LabelledBoxes(*saved[video.stem][:, :2].astype(int).T, saved[video.stem][:, 2:]) for video in videos]
    if name == "terrace":
        accuracy = f"people IDF1 {peer_people_idf1(videos, found):.1f}"
    else:
        truth = truth_of(videos[0])
        scores = score_tracks(truth.scored, truth.without_distractors(found[0]))
        accuracy = f"HOTA {scores.hota:.1f}, IDF1 {scores.idf1:.1f}"
    return seconds, f"{accuracy}; {seconds:.1f} s; {cost.peak_megabytes:.0f} MB"


def main(scratch: Path) -> None:
    run_camreid("ingest", "video", data_folder() / "TUD-Campus", "--db", scratch / "tud.db")  # also warms the caches
    print("TUD-Campus  camreid:", our_scores(scratch / "tud.db", "TUD-Campus"), flush=True)
    for name in ("terrace", "pets", "mot16-09"):
        cost = run_camreid("ingest", "video", *footage(name), "--db", scratch / f"{name}.db")
        accuracy = our_scores(scratch / f"{name}.db", name)
        print(f"{name}  camreid: {accuracy}; {cost.seconds:.1f} s; {cost.peak_megabytes:.0f} MB", flush=True)
        if "--no-peer" not in sys.argv:
            seconds, summary = peer(name, scratch)
            print(f"{name}  peer:    {summary}; camreid is {seconds / cost.seconds:.1f}× as fast", flush=True)

    for video, start in zip(footage("terrace"), ("2026-03-14T09:00", "2026-03-14T09:10"), strict=True):
        run_camreid("ingest", "video", video, "--start", start, "--db", scratch / "shifted.db")
        run_camreid(
            "camera", "add", video.stem, "--calibration", video.with_suffix(".xml"), "--db", scratch / "terrace.db"
        )
    print("terrace, second video ten minutes later:", our_scores(scratch / "shifted.db", "terrace"))
    print("terrace, calibrated:", our_scores(scratch / "terrace.db", "terrace"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
