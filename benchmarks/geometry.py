"""Facing on `campus` and VIPeR, and self-calibration on `pets`."""

import csv
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np

import camreid
from benchmarks.data import footage, truth_of, unpacked
from camreid.body.estimator import arrows_of, estimate_bodies
from camreid.evaluation.datasets.catalogue import read_benchmark
from camreid.geometry import facing, ground
from camreid.geometry.boxes import iou
from camreid.store import calibrations, videos
from camreid.video.pictures import read_picture


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def box_of(row: dict[str, str]) -> list[float]:
    left, top, width, height = (float(row[key]) for key in ("left", "top", "width", "height"))
    return [left, top, left + width, top + height]


def campus_errors(store: camreid.Store, scratch: Path) -> tuple[np.ndarray, np.ndarray]:
    """Each annotated box's error and speed. An unknown facing, or a missed person, is 180° wrong."""
    camreid.export_boxes(store, scratch / "boxes.csv")
    found = defaultdict(list)
    for row in read_rows(scratch / "boxes.csv"):
        found[row["video"], row["frame"]].append(row)
    errors, speeds = [], []
    for video in footage("campus"):
        for true in read_rows(video.with_name(f"{video.stem}-facing.csv")):
            rows = found[video.stem, true["frame"]]
            overlaps = iou(np.array([box_of(true)]), np.array([box_of(row) for row in rows]).reshape(-1, 4))[0]
            guess = rows[overlaps.argmax()]["facing_deg"] if overlaps.max(initial=0) > 0.3 else ""
            errors.append(abs((float(guess) - float(true["facing_deg"]) + 180) % 360 - 180) if guess else 180)
            speeds.append(float(true["speed_m_s"]))
    return np.array(errors), np.array(speeds)


def campus(scratch: Path) -> None:
    with camreid.Store(scratch / "campus.db") as store:
        camreid.ingest_videos(store, footage("campus"))
        for stage in ("uncalibrated", "calibrated"):
            errors, speeds = campus_errors(store, scratch)
            print(
                f"campus, {stage}: median error above 0.5 m/s {np.median(errors[speeds > 0.5]):.1f}°; "
                f"{100 * np.mean(errors <= 45):.1f}% of all {len(errors)} boxes within 45°"
            )
            for video in footage("campus"):
                camreid.add_camera(store, video.stem, video.with_suffix(".xml"))


def viper() -> None:
    paths = [sample.path for sample in read_benchmark("viper", unpacked("viper")).samples]
    both = (
        facing.degrees(arrows_of(estimate_bodies(map(read_picture, paths)))),
        np.array([int(path.stem.split("_")[1]) for path in paths]),
    )
    found, true = (np.minimum(angles, 360 - angles) for angles in both)
    errors = np.nan_to_num(np.abs(found - true), nan=180)
    print(f"VIPeR, folded: {100 * np.mean(errors <= 45):.1f}% within 45°; median error {np.median(errors):.1f}°")


def pets(scratch: Path) -> None:
    [video] = footage("pets")
    truth, walked = truth_of(video).scored, []
    with camreid.Store(scratch / "pets.db") as store:
        camreid.ingest_videos(store, video, fps=7)
        for calibrate in (camreid.calibrate, lambda *camera: camreid.add_camera(*camera, video.with_suffix(".xml"))):
            calibrate(store, video.stem)
            with store.read() as db:
                camera = calibrations.model_for(db, videos.find(db)[0])
            paths = (ground.positions(camera, truth.boxes[truth.ids == person][::7]) for person in np.unique(truth.ids))
            walked.append([np.linalg.norm(np.diff(path, axis=0), axis=1).sum() for path in paths])
    print(f"pets, self-calibrated: walked distances err by {100 * np.median(np.abs(np.divide(*walked) - 1)):.1f}%")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        campus(Path(folder))
        viper()
        pets(Path(folder))
