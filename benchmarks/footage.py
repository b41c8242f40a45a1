"""Ingest with default settings, beside the peers: time, memory and accuracy. Usage: [--no-peer] [NAME...]

BoxMOT pins another OpenCV, so it runs only if `CAMREID_BOXMOT_PYTHON` names an environment that has it and camreid.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.accuracy import filled_in, our_boxes, our_scores, peer_scores, visits_found
from benchmarks.data import data_folder, footage
from benchmarks.quiet_footage import ENCODINGS, quiet_video
from benchmarks.timing import Cost, middle, run_camreid, run_python
from camreid.evaluation.track_scores import LabelledBoxes
from camreid.tracking.tuning import TRACKING
from camreid.video.footage import open_video

_SCORED = "terrace", "pets", "mot16-09"
_PEER_SECONDS = 120
_QUIET = 600, 0.05, 100  # seconds, the share with people, and a seed


def ingest(videos: list[Path], db: Path) -> Cost:
    """The middle of three runs, the last of which stays in `db`."""
    costs = []
    for _ in range(3):
        db.unlink(missing_ok=True)
        costs.append(run_camreid("ingest", "video", *videos, "--db", db))
    return middle(costs)


def run_peer(peer: str, stride: int, videos: list[Path], scratch: Path) -> tuple[Cost, float, list[LabelledBoxes]]:
    """The whole command's cost, the seconds of tracking within it, and the boxes."""
    python = os.environ["CAMREID_BOXMOT_PYTHON"] if peer == "boxmot" else sys.executable
    cost = run_python("-m", "benchmarks.peer", peer, stride, scratch / "peer.npz", *videos, python=python)
    with np.load(scratch / "peer.npz") as saved:
        return cost, float(saved["seconds"]), [filled_in(saved[video.stem], stride) for video in videos]


def report(name: str, accuracy: str, cost: Cost, videos: list[Path]) -> None:
    cores = cost.core_seconds / sum(open_video(video).info.timeline.duration for video in videos)
    print(f"{name}  camreid: {accuracy}; {cost}; {cores:.3f} cores a camera", flush=True)


def compare_busy(name: str, scratch: Path, with_peers: bool) -> None:
    videos = footage(name)
    ours = ingest(videos, db := scratch / f"{name}.db")
    report(name, our_scores(db, name) if name in _SCORED else "unscored", ours, videos)
    peers = [
        ("ultralytics", 1),
        ("ultralytics", round(TRACKING.sample_seconds / open_video(videos[0]).info.timeline.frame_interval)),
    ]
    peers += [("boxmot", 1)] * (name in _SCORED and "CAMREID_BOXMOT_PYTHON" in os.environ)
    for peer, stride in peers * with_peers:
        cost, tracking, found = run_peer(peer, stride, videos, scratch)
        accuracy = peer_scores(name, videos, found) if name in _SCORED else "unscored"
        print(f"{name}  {peer}, stride {stride}: {accuracy}; {cost}, {cost.seconds / ours.seconds:.1f}×;", end=" ")
        print(f"without its start-up {tracking:.1f} s, {tracking / ours.seconds:.1f}×", flush=True)


def compare_quiet(name: str, scratch: Path, with_peers: bool) -> None:
    """The peer does the same work on every frame, so it is timed on a part."""
    video, visits = quiet_video(name, *_QUIET)
    ours = ingest([video], db := scratch / f"{name}.db")
    report(name, visits_found(visits, our_boxes(db)), ours, [video])
    if with_peers:
        part = scratch / video.name
        subprocess.run(["ffmpeg", "-v", "error", "-i", video, "-t", str(_PEER_SECONDS), "-c", "copy", part], check=True)
        cost, tracking, _ = run_peer("ultralytics", 1, [part], scratch)
        tracking *= _QUIET[0] / _PEER_SECONDS
        print(f"{name}  ultralytics, extrapolated: {tracking:.0f} s, {tracking / ours.seconds:.1f}×;", end=" ")
        print(f"{cost.peak_megabytes:.0f} MB", flush=True)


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
        (compare_quiet if name in ENCODINGS else compare_busy)(name, scratch, "--no-peer" not in arguments)
        if name == "terrace":
            vary_terrace(scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *sys.argv[1:])
