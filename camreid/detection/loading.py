"""From a `--detector` value to a running detector."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np

from camreid.detection.builtin import TUNING, read_cells
from camreid.detection.detector import Detector
from camreid.errors import ModelError
from camreid.models import export
from camreid.models.detector_files import BUILTIN_FILE, DetectorFile, find_detector
from camreid.models.runtime import RAW_BGR, UNIT_RGB, Network, Pixels
from camreid.types import Boxes, Detections, Floats

_SIZE_IF_DYNAMIC = 640, 640
_MOST_ROWS = 1000  # more are raw anchors, as YOLOX's and YOLOv5's are
_ROW_LENGTHS = 6, 38, 57  # a box, its score and its class; then a mask's weights, or keypoints


def load_detector(name: str | None = None, allows_research: bool = True) -> Detector:
    """The named detector. With no name: the default, or the best one that can be had in its place."""
    return start_detector(find_detector(name, allows_research))


def start_detector(file: DetectorFile) -> Detector:
    return replace(_start(file.source, file.path), name=file.name)


def _start(name: str, path: Path) -> Detector:
    if path.name == BUILTIN_FILE:
        # In bfloat16, a place in a picture would be wrong by pixels.
        return Detector(name, Network(path, RAW_BGR, _SIZE_IF_DYNAMIC, is_exact=True), read_cells, TUNING)
    if path.suffix == ".xml" and path.with_name(export.HUB_SETTINGS_FILE).exists():
        return _start_hub_detector(name, path)
    if path.with_name(export.ULTRALYTICS_SETTINGS_FILE).exists() or path.suffix == ".onnx":
        return _start_ultralytics_detector(name, path)
    network = Network(path, RAW_BGR, _SIZE_IF_DYNAMIC)
    shape = network.output_shapes[0]
    if len(shape) != 4 or shape[3] != 7:
        raise ModelError(f"{path}: not an Intel person detector, nor an Ultralytics export with its metadata.yaml")
    size = np.tile([network.width, network.height], 2)

    def read_rows(output: Floats) -> Detections:
        rows = output[0]  # image, label, score, box from 0 to 1; an image of -1 ends the list
        rows = rows[np.cumsum(rows[:, 0] < 0) == 0]
        return Detections(rows[:, 3:] * size, rows[:, 2])

    return Detector(name, network, read_rows)


def _start_hub_detector(name: str, path: Path) -> Detector:
    settings = json.loads(path.with_name(export.HUB_SETTINGS_FILE).read_text())
    network = Network(path, Pixels(True, tuple(settings["mean"]), tuple(settings["scale"])), _SIZE_IF_DYNAMIC)
    size = np.tile([network.width, network.height], 2)
    return Detector(name, network, lambda rows: Detections(_corners(rows[:, :4]) * size, rows[:, 4]))


def _start_ultralytics_detector(name: str, path: Path) -> Detector:
    import yaml

    metadata = {}
    if path.suffix == ".xml":
        metadata = yaml.safe_load(path.with_name(export.ULTRALYTICS_SETTINGS_FILE).read_text(encoding="utf-8"))
    classes = {str(label).casefold(): index for index, label in metadata.get("names", {0: "person"}).items()}
    if metadata.get("task", "detect") not in ("detect", "segment", "pose"):
        raise ModelError(f"{name}: a model for the task '{metadata['task']}' gives no upright boxes")
    if "person" not in classes and len(classes) > 1:
        raise ModelError(f"{name}: this detector has no class named 'person'")
    person = classes.get("person", 0)
    network = Network(path, UNIT_RGB, _SIZE_IF_DYNAMIC)
    shape = [side.get_length() if side.is_static else 0 for side in network.output_shapes[0]]
    cells = [network.width * network.height // stride**2 for stride in (4, 8, 16, 32, 64)]
    anchor_counts = {sum(cells[first:last]) for first in range(3) for last in (4, 5)}
    has_columns = len(shape) == 3 and shape[2] in anchor_counts and 4 + person < shape[1] < shape[2]
    if not has_columns and not (len(shape) == 3 and shape[1] <= _MOST_ROWS and shape[2] in _ROW_LENGTHS):
        raise ModelError(
            f"{path}: its output, {shape}, is not laid out as an Ultralytics detector's, so it cannot be read"
        )
    size = np.tile([network.width, network.height], 2)

    def read_rows(output: Floats) -> Detections:
        if has_columns:  # one column per anchor: centre, size, then a score per class
            return Detections(_corners(output[:4].T), output[4 + person])
        rows = output[output[:, 5] == person]  # box, score, class
        is_rt_detr = 0 < output[:, :4].max() <= 1  # which gives centre and size, from 0 to 1
        return Detections(_corners(rows[:, :4]) * size if is_rt_detr else rows[:, :4], rows[:, 4])

    return Detector(name, network, read_rows)


def _corners(centre_and_size: Floats) -> Boxes:
    centre, half = centre_and_size[:, :2], centre_and_size[:, 2:] / 2
    return np.concatenate([centre - half, centre + half], axis=1)
