"""An 8-bit copy of a detector, calibrated on a site's own footage and kept only if it finds the same people."""

import shutil
import sys
import tempfile
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from camreid.detection.detector import Detector
from camreid.detection.loading import load_detector
from camreid.detection.tuning import DETECTION
from camreid.errors import InputError, ModelError
from camreid.extras import import_extra
from camreid.geometry.boxes import iou
from camreid.models import export
from camreid.models.detector_files import prepare_detector
from camreid.models.runtime import openvino, read_network
from camreid.types import Detections, Picture
from camreid.video.folders import find_videos
from camreid.video.footage import open_video
from camreid.video.pictures import resize

_FRAMES = 200  # half to calibrate, half to check
_FEWEST_PEOPLE = 30
_LEAST_AGREEMENT = 97.0  # percent
_SAME_BOX_IOU = 0.6


@dataclass(frozen=True)
class Quantised:
    folder: Path
    agreement: float  # percent of either detector's sure boxes that the other has too
    boxes: int


def quantise_detector(footage: Sequence[str | Path], folder: str | Path, detector: str = "yolo26n") -> Quantised:
    folder, source = Path(folder), prepare_detector(detector)
    if folder.exists():
        raise InputError(f"{folder}: already there; name a new folder")
    model = read_network(source)
    if any(node.get_type_name() == "FakeQuantize" for node in model.get_ops()):
        raise ModelError(f"{detector}: already quantised")
    original = load_detector(detector)
    pictures = _sample(footage, original.input_size)
    expected = list(original.detect(pictures[1::2]))
    if sum((found.scores >= DETECTION.confident_score).sum() for found in expected) < _FEWEST_PEOPLE:
        raise InputError("too few people in this footage to check a detector on; give a busier video")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
        copy = Path(scratch) / "detector"
        openvino().save_model(_quantised(model, original, pictures[::2]), copy / source.with_suffix(".xml").name)
        for settings in (
            *source.parent.glob(export.ULTRALYTICS_SETTINGS_FILE),
            *source.parent.glob(export.HUB_SETTINGS_FILE),
        ):
            shutil.copyfile(settings, copy / settings.name)
        if source.suffix == ".onnx":
            export.write_ultralytics_settings(copy, "detect", {0: "person"})
        pairs = list(zip(expected, load_detector(str(copy)).detect(pictures[1::2]), strict=True))
        agreed = np.concatenate([_are_also_in(*order) for pair in pairs for order in (pair, pair[::-1])])
        if (agreement := round(100 * float(agreed.mean()), 1)) < _LEAST_AGREEMENT:
            raise ModelError(f"{detector}: in 8 bits it agrees on only {agreement}% of people, so no copy was kept")
        copy.move(folder)
    return Quantised(folder, agreement, len(agreed))


def _sample(footage: Sequence[str | Path], size: tuple[int, int]) -> list[Picture]:
    """Frames from all through the footage, fitted into the detector's input."""
    paths, pictures = [path for each in footage for path in find_videos(Path(each)).videos], []
    for video in map(open_video, paths[:: 1 + len(paths) // _FRAMES]):
        wanted = np.linspace(0, len(video.info.timeline.times) - 1, max(1, _FRAMES // len(paths)))
        scale = min(size[0] / video.info.width, size[1] / video.info.height)
        width, height = max(1, int(scale * video.info.width)), max(1, int(scale * video.info.height))
        margins = (0, size[1] - height), (0, size[0] - width), (0, 0)
        for frame in video.read(np.unique(wanted.astype(int))):
            pictures.append(np.pad(resize(frame.picture, width, height), margins, "reflect"))
    return pictures


def _quantised(model: Any, detector: Detector, pictures: list[Picture]) -> Any:
    if model.is_dynamic():
        model.reshape(list(detector.network.as_model_input(pictures[0]).shape))
    # What follows the last convolutions mixes pixels with scores, which no one 8-bit scale suits.
    body = set()
    for node in reversed(model.get_ordered_ops()):
        if "Convolution" in node.get_type_name() or node in body:
            body |= {node, *(port.get_node() for port in node.input_values())}
    head = [node.friendly_name for node in model.get_ops() if node not in body]
    with redirect_stdout(sys.stderr):
        nncf = import_extra("nncf", "quantise", "quantising")
        nncf.disable_logging()
        return nncf.quantize(
            model,
            nncf.Dataset(pictures, detector.network.as_model_input),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(pictures),
            ignored_scope=nncf.Scope(names=head, validate=False),
        )


def _are_also_in(found: Detections, other: Detections) -> np.ndarray:
    overlaps = iou(
        found.boxes[found.scores >= DETECTION.confident_score],
        other.boxes[other.scores >= DETECTION.confident_score / 2],
    )
    return overlaps.max(axis=1, initial=0) > _SAME_BOX_IOU
