"""The peers, at their defaults and on camreid's detector. Usage: ultralytics|boxmot STRIDE OUTPUT.npz VIDEO..."""

import os
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from camreid.appearance.embedder import load_embedder
from camreid.models.detector_files import prepare_detector
from camreid.models.telemetry import silence_ultralytics
from camreid.video.pictures import crop


def ultralytics(model, video: str, stride: int) -> Iterator[np.ndarray]:
    """Each frame's rows of track and box."""
    for result in model.track(video, classes=[0], stream=True, verbose=False, vid_stride=stride):
        boxes = result.boxes
        yield np.empty((0, 5)) if boxes.id is None else np.column_stack([boxes.id, boxes.xyxy])


def boxmot(model, video: str, stride: int) -> Iterator[np.ndarray]:
    """BoT-SORT, with OSNet x0.25 on OpenVINO."""
    from boxmot import BotSort

    osnet = load_embedder(str(Path(os.environ["CAMREID_MODELS"]) / "osnet_x0_25_msmt17.onnx#imagenet"))
    reid = SimpleNamespace(get_features=lambda boxes, picture: osnet.embed(crop(picture, box) for box in boxes))
    tracker = BotSort(reid_model=reid)
    for result in model.predict(video, classes=[0], conf=0.1, stream=True, verbose=False, vid_stride=stride):
        found = result.boxes.data.numpy()
        found = found[(found[:, 2:4] > found[:, :2]).all(axis=1)]
        yield tracker.update(found, result.orig_img)[:, [4, 0, 1, 2, 3]]


def main(peer: str, stride: str, output: str, *videos: str) -> None:
    from ultralytics import YOLO

    tables, seconds, step, network = {}, 0.0, int(stride), prepare_detector("yolo26n")
    for video in videos:
        model = YOLO(network if network.suffix == ".onnx" else network.parent, task="detect")
        model.predict(np.zeros((64, 64, 3), np.uint8), verbose=False)
        started = time.perf_counter()
        frames = list({"ultralytics": ultralytics, "boxmot": boxmot}[peer](model, video, step))
        seconds += time.perf_counter() - started
        tables[Path(video).stem] = np.vstack([np.insert(rows, 0, n * step, axis=1) for n, rows in enumerate(frames, 1)])
    np.savez(output, seconds=seconds, **tables)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as settings:
        silence_ultralytics(Path(settings))
        main(*sys.argv[1:])
