"""From a `--detector` value to a running detector."""

import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np

from camreid.errors import ModelError, ModelUnavailableError
from camreid.files import sha256_of
from camreid.models import export, registry
from camreid.models.runtime import RAW_BGR, UNIT_RGB, Network, Pixels
from camreid.progress import log
from camreid.tracking.detector import Detector
from camreid.types import Boxes, Detections, Floats

_SIZE_IF_DYNAMIC = 640, 640
_ULTRALYTICS_NAME = re.compile(r"(yolo|rtdetr)[\w-]*")
_HUB_NAME = re.compile(r"[\w.-]+/[\w.-]+")
_FILE_SUFFIXES = (".pt", ".xml", ".onnx")


def load_detector(name: str | None = None) -> Detector:
    """The named detector. With no name: the default, or the best one that can be had in its place."""
    if name:
        path = prepare_detector(name)
        weights = path.with_suffix(".bin") if path.with_suffix(".bin").exists() else path
        detector = _start(name, path)
        return replace(detector, name=f"{Path(name).name} (SHA-256 {sha256_of(weights)[:12]})", source=_portable(name))
    try:
        return load_detector(registry.YOLO26N.name)
    except ModelUnavailableError as error:
        stand_in = registry.INTEL_DETECTOR if registry.find(registry.INTEL_DETECTOR) else registry.DETR
        log.warning("Using the detector %s, because %s", stand_in.name, error)
        return load_detector(stand_in.name)


def _portable(name: str) -> str:
    path = Path(name).expanduser()
    return str(path.resolve()) if path.exists() and not registry.named(name) else name


def find_export(name: str) -> Path | None:
    """The folder with a named detector's OpenVINO export, if this machine has one."""
    stem = name.replace("/", "--")
    return registry.locate(f"{stem}_int8_openvino_model", f"{stem}_openvino_model")


def prepare_detector(name: str) -> Path:
    """Download and export a detector as far as needed, and return its network file."""
    stem = name.removesuffix(".pt")
    model = registry.named(stem)
    if model is registry.INTEL_DETECTOR:
        return registry.obtain(model)
    if model and model.role != "detector":
        raise ModelError(f"{name} is an embedder, not a detector")
    path = Path(name).expanduser()
    if path.exists():
        return _prepare_path(path)
    stem = model.name if model else stem
    if exported := find_export(stem):
        return _network_in(exported)
    target = registry.download_folder() / f"{stem.replace('/', '--')}_openvino_model"
    if model is registry.DETR:
        return _network_in(export.export_hub_detector(registry.obtain(model).parent, target))
    # A machine that was given only the default's checkpoint converts that, and needs no download.
    if model and (registry.find(model) or not registry.find(registry.YOLO26N_CHECKPOINT)):
        return registry.obtain(model)
    if _ULTRALYTICS_NAME.fullmatch(stem) and not registry.locate(stem):
        checkpoint = registry.obtain(registry.YOLO26N_CHECKPOINT if model else registry.ultralytics_model(stem))
        return _network_in(export.export_ultralytics(checkpoint, target))
    if found := registry.locate(name):
        return _prepare_path(found)
    if _HUB_NAME.fullmatch(name) and path.suffix not in _FILE_SUFFIXES and not path.parent.exists():
        return _network_in(export.export_hub_detector(export.download_from_hub(name), target))
    raise ModelError(f"{name}: no such detector or file; `camreid models list` shows the built-in names")


def _prepare_path(path: Path) -> Path:
    is_hub_model = (path / "config.json").exists()
    if not is_hub_model and path.suffix != ".pt":
        return _network_in(path) if path.is_dir() else path
    # Named by content, so that a retrained checkpoint is exported again.
    digest = sha256_of(*sorted(path.glob("*.safetensors")), path / "config.json") if is_hub_model else sha256_of(path)
    target = registry.download_folder() / f"{path.stem}-{digest[:12]}_openvino_model"
    if not target.exists():
        (export.export_hub_detector if is_hub_model else export.export_ultralytics)(path, target)
    return _network_in(target)


def _network_in(folder: Path) -> Path:
    network = min(folder.glob("*.xml"), default=None)
    if network is None:
        raise ModelError(f"{folder}: no OpenVINO network (.xml) in this folder")
    return network


def _start(name: str, path: Path) -> Detector:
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
    if len(network.output_shapes[0]) != 3:
        raise ModelError(f"{path}: its output is not an Ultralytics detector's")
    size = np.tile([network.width, network.height], 2)

    def read_rows(output: Floats) -> Detections:
        if output.shape[1] > 1000:  # one column per anchor: centre, size, then a score per class
            return Detections(_corners(output[:4].T), output[4 + person])
        rows = output[output[:, 5] == person]  # box, score, class
        is_rt_detr = 0 < output[:, :4].max() <= 1  # which gives centre and size, from 0 to 1
        return Detections(_corners(rows[:, :4]) * size if is_rt_detr else rows[:, :4], rows[:, 4])

    return Detector(name, network, read_rows)


def _corners(centre_and_size: Floats) -> Boxes:
    centre, half = centre_and_size[:, :2], centre_and_size[:, 2:] / 2
    return np.concatenate([centre - half, centre + half], axis=1)
