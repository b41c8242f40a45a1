"""Ingest with default settings, beside the peers: time, memory and accuracy. Usage: [--no-peer] [NAME...]

BoxMOT pins another OpenCV, so it runs only if `CAMREID_BOXMOT_PYTHON` names an environment that has it and camreid.
"""

import os
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.accuracy import filled_in, our_boxes, our_scores, peer_scores, visits_found
from benchmarks.data import data_folder, footage
from benchmarks.quiet_footage import ENCODINGS, Visit, quiet_video
from benchmarks.timing import Cost, middle, run_camreid, run_python
from camreid.ingest.chunks import SAMPLE_SECONDS
from camreid.video.footage import open_video

_SCORED = "terrace", "pets", "mot16-09"
_QUIET = 600, 0.05, 100  # seconds, the share with people, and a seed


def ingest(videos: list[Path], db: Path) -> Cost:
    """The middle of three runs, the last of which stays in `db`."""
    costs = []
    for _ in range(3):
        db.unlink(missing_ok=True)
        costs.append(run_camreid("ingest", "video", *videos, "--db", db))
    return middle(costs)


def compare(name: str, videos: list[Path], visits: list[Visit], scratch: Path, with_peers: bool) -> None:
    ours, info = ingest(videos, db := scratch / f"{name}.db"), open_video(videos[0]).info
    accuracy = (
        our_scores(db, name) if name in _SCORED else visits_found(visits, our_boxes(db)) if visits else "unscored"
    )
    share = ours.core_seconds / info.timeline.duration / len(videos)
    print(f"{name}  camreid: {accuracy}; {ours}; {share:.3f} cores a camera", flush=True)
    peers = [("ultralytics", 1, sys.executable)] if with_peers else []
    if with_peers and not visits:
        peers.append(("ultralytics", round(SAMPLE_SECONDS / info.timeline.frame_interval), sys.executable))
    if with_peers and name in _SCORED and (python := os.environ.get("CAMREID_BOXMOT_PYTHON")):
        peers.append(("boxmot", 1, python))
    for peer, stride, python in peers:
        cost = run_python("-m", "benchmarks.peer", peer, stride, scratch / "peer.npz", *videos, python=python)
        with np.load(scratch / "peer.npz") as saved:
            tracking, found = float(saved["seconds"]), [filled_in(saved[video.stem], stride) for video in videos]
        accuracy = (
            peer_scores(name, videos, found)
            if name in _SCORED
            else visits_found(visits, found[0])
            if visits
            else "unscored"
        )
        ratios = (
            f"{cost.seconds / ours.seconds:.1f}×; without its start-up {tracking:.1f} s, {tracking / ours.seconds:.1f}×"
        )
        print(f"{name}  {peer}, stride {stride}: {accuracy}; {cost}; {ratios}", flush=True)


def vary_terrace(scratch: Path) -> None:
    for video, start in zip(footage("terrace"), ("2026-03-14T09:00", "2026-03-14T09:10"), strict=True):
        run_camreid("ingest", "video", video, "--start", start, "--db", scratch / "shifted.db")
        calibration = video.with_suffix(".xml")
        run_camreid("camera", "add", video.stem, "--calibration", calibration, "--db", scratch / "terrace.db")
    print("terrace, second video ten minutes later:", our_scores(scratch / "shifted.db", "terrace"))
    print("terrace, calibrated:", our_scores(scratch / "terrace.db", "terrace"))


def main(scratch: Path, *arguments: str) -> None:
    cost = ingest([data_folder() / "TUD-Campus"], scratch / "tud.db")  # also warms the caches
    print(f"TUD-Campus  camreid: {our_scores(scratch / 'tud.db', 'TUD-Campus')}; {cost}", flush=True)
    for name in [each for each in arguments if each != "--no-peer"] or [*_SCORED, "campus", *ENCODINGS]:
        video, visits = quiet_video(name, *_QUIET) if name in ENCODINGS else (None, [])
        compare(name, [video] if video else footage(name), visits, scratch, "--no-peer" not in arguments)
        if name == "terrace":
            vary_terrace(scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *sys.argv[1:])
