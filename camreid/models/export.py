"""Exporting an Ultralytics or Hugging Face detector to OpenVINO, once."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from camreid.errors import CamreidError, ModelError, ModelUnavailableError, first_line
from camreid.extras import import_extra
from camreid.models import registry
from camreid.models.conversion import convert, without_library_warnings
from camreid.models.telemetry import silence_hugging_face, silence_ultralytics
from camreid.progress import log

_NETWORK_FILE = "detector.xml"
ULTRALYTICS_SETTINGS_FILE = "metadata.yaml"
_ULTRALYTICS_INPUT = 1, 3, 640, 640
HUB_SETTINGS_FILE = "detector.json"
_HUB_INPUT_HEIGHT, _HUB_INPUT_WIDTH = 608, 800


@contextmanager
def _exporting(source: Path, target: Path) -> Iterator[Path]:
    """Yield a scratch folder; its subfolder `done` becomes `target` if the block succeeds."""
    log.info("Exporting %s to OpenVINO; this happens once", source.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".partial-") as scratch:
        try:
            with without_library_warnings(), redirect_stdout(sys.stderr):
                yield Path(scratch)
        except CamreidError:
            raise
        except Exception as error:  # these libraries raise every type there is for a bad checkpoint
            raise ModelError(f"{source}: cannot be exported as a detector ({first_line(error)})") from error
        if not target.exists():  # another process may have finished first
            (Path(scratch) / "done").move(target)


def load_ultralytics(checkpoint: Path, settings_folder: Path) -> Any:
    """A checkpoint's torch network, set to give plain tensors as Ultralytics' own exports do."""
    silence_ultralytics(settings_folder)
    from PIL import Image

    open_picture = Image.open  # Ultralytics swaps it for one that fails on any bad picture with an ImportError
    import_extra("ultralytics", "detectors", f"the checkpoint {checkpoint.name}")
    from ultralytics import YOLO
    from ultralytics.nn.modules import Detect, RTDETRDecoder

    Image.open = open_picture
    network = YOLO(checkpoint).model.float().eval().requires_grad_(False)
    if hasattr(network, "end2end"):
        network.end2end = True  # takes the head that needs no non-maximum suppression, where there is one
    network = network.fuse(verbose=False)
    for head in network.modules():
        if isinstance(head, Detect | RTDETRDecoder):
            head.export, head.format, head.dynamic, head.shape = True, "openvino", False, None
    return network


def export_ultralytics(checkpoint: Path, target: Path) -> Path:
    with _exporting(checkpoint, target) as scratch:
        network = load_ultralytics(checkpoint, scratch)
        import torch

        example = torch.zeros(_ULTRALYTICS_INPUT)
        network(example)  # the head lays out its anchors on its first run
        convert(network, [example], scratch / "done" / _NETWORK_FILE)
        write_ultralytics_settings(scratch / "done", network.task, network.names)
    return target


def write_ultralytics_settings(folder: Path, task: str, classes: dict[int, str]) -> None:
    import yaml

    (folder / ULTRALYTICS_SETTINGS_FILE).write_text(yaml.safe_dump({"task": task, "names": classes}), encoding="utf-8")


def download_from_hub(repository: str, extra: str = "detectors") -> Path:
    """A Hugging Face model's settings and weights. Pickled weights and code are never fetched."""
    registry.require_downloads_allowed(repository)
    silence_hugging_face()
    hub = import_extra("huggingface_hub", extra, repository)
    try:
        return Path(hub.snapshot_download(repository, allow_patterns=["*.json", "*.safetensors"]))
    except Exception as error:  # the client's error types differ between releases
        raise ModelUnavailableError(f"{repository} cannot be downloaded ({first_line(error)})") from error


def export_hub_detector(folder: Path, target: Path) -> Path:
    """Export a DETR-style detector so that it gives rows of centre x, centre y, width, height, person score."""
    with _exporting(folder, target) as scratch:
        silence_hugging_face()
        import_extra("transformers", "detectors", f"the detector {folder.name}")
        import torch
        import transformers

        transformers.logging.disable_progress_bar()
        model = transformers.AutoModelForObjectDetection.from_pretrained(
            folder, local_files_only=True, use_safetensors=True, trust_remote_code=False
        ).eval()
        processor = transformers.AutoImageProcessor.from_pretrained(folder, local_files_only=True)
        labels = {label.casefold(): int(index) for index, label in model.config.id2label.items()}
        if "person" not in labels:
            raise ModelError(f"{folder}: this detector has no class named 'person'")

        class PeopleOnly(torch.nn.Module):
            def __init__(self) -> None:
                super().__init__()
                self.model = model

            def forward(self, pixels: Any) -> Any:
                found = self.model(pixel_values=pixels)
                has_background_class = found.logits.shape[-1] > model.config.num_labels
                scores = found.logits.softmax(-1) if has_background_class else found.logits.sigmoid()
                return torch.cat([found.pred_boxes, scores[..., labels["person"], None]], dim=-1)

        # A model trained at one fixed size keeps it.
        height = processor.size.get("height") or _HUB_INPUT_HEIGHT
        width = processor.size.get("width") or _HUB_INPUT_WIDTH
        convert(PeopleOnly(), [torch.zeros(1, 3, height, width)], scratch / "done" / _NETWORK_FILE)
        mean, std = (processor.image_mean, processor.image_std) if processor.do_normalize else ([0] * 3, [1] * 3)
        settings = {"mean": [255.0 * value for value in mean], "scale": [255.0 * value for value in std]}
        (scratch / "done" / HUB_SETTINGS_FILE).write_text(json.dumps(settings))
    return target
