"""Exporting a detector to OpenVINO, once. The only module that imports torch, ultralytics or transformers."""

import json
import shutil
import sys
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from camreid.errors import CamreidError, ModelError, ModelUnavailableError
from camreid.models import registry
from camreid.models.privacy import silence_hugging_face, silence_ultralytics
from camreid.models.runtime import openvino
from camreid.progress import log

HUB_DETECTOR_FILE = "detector.xml"
HUB_SETTINGS_FILE = "detector.json"
_HUB_INPUT_HEIGHT, _HUB_INPUT_WIDTH = 608, 800


@contextmanager
def _exporting(source: Path, target: Path) -> Iterator[Path]:
    """Yield a scratch folder; its subfolder `done` becomes `target` if the block succeeds."""
    log.info("Exporting %s to OpenVINO; this happens once", source.name)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".partial-") as scratch:
        try:
            with warnings.catch_warnings(action="ignore"), redirect_stdout(sys.stderr):
                yield Path(scratch)
        except CamreidError:
            raise
        except Exception as error:  # these libraries raise every type there is for a bad checkpoint
            cause = (str(error).strip() or type(error).__name__).splitlines()[0]
            raise ModelError(f"{source}: cannot be exported as a detector ({cause})") from error
        if not target.exists():  # another process may have finished first
            (Path(scratch) / "done").rename(target)


def export_ultralytics(checkpoint: Path, target: Path) -> Path:
    with _exporting(checkpoint, target) as scratch:
        silence_ultralytics(scratch)
        from ultralytics import YOLO

        # Ultralytics writes beside the checkpoint, whose folder may be read-only.
        copy = shutil.copyfile(checkpoint, scratch / "detector.pt")
        exported = YOLO(copy).export(format="openvino", imgsz=640, nms=False, device="cpu")
        Path(exported).rename(scratch / "done")
    return target


def download_from_hub(repository: str) -> Path:
    """A Hugging Face model's settings and weights. Pickled weights and code are never fetched."""
    registry.require_downloads_allowed(repository)
    silence_hugging_face()
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(repository, allow_patterns=["*.json", "*.safetensors"]))
    except Exception as error:  # the client's error types differ between releases
        cause = str(error).strip().splitlines()[0]
        raise ModelUnavailableError(f"{repository} cannot be downloaded ({cause})") from error


def export_hub_detector(folder: Path, target: Path) -> Path:
    """Export a DETR-style detector so that it gives rows of centre x, centre y, width, height, person score."""
    with _exporting(folder, target) as scratch:
        silence_hugging_face()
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
        example = torch.zeros(1, 3, height, width)
        with torch.no_grad():
            converted = openvino().convert_model(PeopleOnly(), example_input=example, input=example.shape)
        openvino().save_model(converted, scratch / "done" / HUB_DETECTOR_FILE)
        mean, std = (processor.image_mean, processor.image_std) if processor.do_normalize else ([0] * 3, [1] * 3)
        settings = {"mean": [255.0 * value for value in mean], "scale": [255.0 * value for value in std]}
        (scratch / "done" / HUB_SETTINGS_FILE).write_text(json.dumps(settings))
    return target
