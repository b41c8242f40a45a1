"""The peer: Ultralytics' `model.track` at its defaults, on the same detector. Usage: OUTPUT.npz VIDEO..."""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from camreid.models.privacy import silence_ultralytics
from camreid.tracking.detector_loading import prepare_detector

with tempfile.TemporaryDirectory() as settings:
    silence_ultralytics(Path(settings))
    from ultralytics import YOLO

    tables, seconds = {}, 0.0
    for video in map(Path, sys.argv[2:]):
        model = YOLO(prepare_detector("yolo26n").parent, task="detect")
        model.predict(np.zeros((64, 64, 3), np.uint8), verbose=False)  # loading is not counted against it
        started, rows = time.perf_counter(), []
        for frame, result in enumerate(model.track(str(video), classes=[0], stream=True, verbose=False), 1):
            if result.boxes.id is not None:
                rows += [
                    (frame, track, *box)
                    for track, box in zip(result.boxes.id.tolist(), result.boxes.xyxy.tolist(), strict=True)
                ]
        seconds += time.perf_counter() - started
        tables[video.stem] = np.array(rows)
    np.savez(sys.argv[1], seconds=seconds, **tables)
