"""Intel's detector at other sizes and in 8 bits, on PETS; and distant people in 4K."""

import tempfile
from pathlib import Path

import cv2
import numpy as np

import camreid
from benchmarks.accuracy import our_boxes, our_scores
from benchmarks.data import footage, truth_of
from benchmarks.timing import run_camreid
from camreid.evaluation.track_scores import LabelledBoxes, score_tracks
from camreid.models.detector_files import prepare_detector
from camreid.models.runtime import openvino, read_network
from camreid.video.footage import open_video

_CORNER, _FRAMES = (2000, 900), 200  # of PETS's picture within a 4K frame


def sizes_and_precisions(scratch: Path) -> None:
    detectors = {}
    for side in (384, 512, 640):
        model = read_network(prepare_detector("0202"))
        model.reshape([1, 3, side, side])
        openvino().save_model(model, detectors.setdefault(f"{side} pixels", scratch / f"{side}.xml"))
    detectors["512 pixels, 8 bits"] = camreid.quantise_detector(footage("terrace"), scratch / "int8", "0202").folder
    for number, (label, path) in enumerate(detectors.items()):
        for db in (scratch / f"{number}-warm.db", scratch / f"{number}.db"):
            cost = run_camreid("ingest", "video", *footage("pets"), "--detector", path, "--db", db)
        print(f"0202, {label}: {our_scores(db, 'pets')}; {cost}", flush=True)


def far_away(scratch: Path) -> None:
    """PETS at its own size in an otherwise empty frame, so that its people are about 80 pixels tall."""
    [source], canvas = footage("pets"), np.full((2160, 3840, 3), 110, np.uint8)
    writer = cv2.VideoWriter(str(scratch / "4k.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (3840, 2160))
    for frame in open_video(source).read(np.arange(_FRAMES)):
        canvas[_CORNER[1] :, _CORNER[0] :][: frame.picture.shape[0], : frame.picture.shape[1]] = frame.picture
        writer.write(canvas)
    writer.release()
    cost = run_camreid("ingest", "video", scratch / "4k.avi", "--db", scratch / "4k.db")
    found, truth = our_boxes(scratch / "4k.db"), truth_of(source).scored
    moved_back = LabelledBoxes(found.frames, found.ids, found.boxes - np.tile(_CORNER, 2))
    scores = score_tracks(truth.select(truth.frames <= _FRAMES), moved_back)
    print(f"4K: HOTA {scores.hota:.1f}, IDF1 {scores.idf1:.1f}; {cost}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        far_away(Path(folder))
        sizes_and_precisions(Path(folder))
