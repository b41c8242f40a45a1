"""From a `--detector` value to a network's file, downloaded and converted as far as needed."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from camreid.errors import ModelError, ModelUnavailableError
from camreid.files import sha256_of
from camreid.models import export, registry
from camreid.models.shipped import shipped_file
from camreid.progress import log

BUILTIN, BUILTIN_FILE = "builtin", "person-detector.xml"
STOOD_IN = ", in place of the default"  # after the name of the last resort, where nobody chose it
_ULTRALYTICS_NAME = re.compile(r"(yolo|rtdetr)[\w-]*")
_HUB_NAME = re.compile(r"[\w.-]+/[\w.-]+")
_FILE_SUFFIXES = (".pt", ".xml", ".onnx")


@dataclass(frozen=True)
class DetectorFile:
    name: str  # as a store records it, with the hash of its weights
    source: str  # finds it again, on any machine
    path: Path


def find_detector(name: str | None = None, allows_research: bool = True) -> DetectorFile:
    """The named detector. With no name: the default, or the best one that can be had in its place."""
    if name and name.casefold() == BUILTIN and not allows_research:
        raise ModelError(f"the detector {BUILTIN} is for research only, and this store uses nothing that is")
    if name:
        path = prepare_detector(name)
        weights = path.with_suffix(".bin") if path.with_suffix(".bin").exists() else path
        return DetectorFile(f"{Path(name).name} (SHA-256 {sha256_of(weights)[:12]})", _portable(name), path)
    try:
        return find_detector(registry.YOLO26N.name)
    except ModelUnavailableError as error:
        if not (has_intels := registry.find(registry.INTEL_DETECTOR)) and not allows_research:
            raise
        stand_in = find_detector(registry.INTEL_DETECTOR.name if has_intels else BUILTIN)
        log.warning("Using the detector %s, because %s", stand_in.source, error)
        return stand_in if has_intels else replace(stand_in, name=stand_in.name + STOOD_IN)


def _portable(name: str) -> str:
    path = Path(name).expanduser()
    return str(path.resolve()) if path.exists() and not registry.named(name) and name != BUILTIN else name


def find_export(name: str) -> Path | None:
    """The folder with a named detector's OpenVINO export, if this machine has one."""
    stem = name.replace("/", "--")
    return registry.locate(f"{stem}_int8_openvino_model", f"{stem}_openvino_model")


def prepare_detector(name: str) -> Path:
    """Download and export a detector as far as needed, and return its network file."""
    if name.casefold() == BUILTIN:
        return shipped_file(BUILTIN_FILE)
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
    network = min(folder.glob(BUILTIN_FILE), default=None) or min(folder.glob("*.xml"), default=None)
    if network is None:
        raise ModelError(f"{folder}: no OpenVINO network (.xml) in this folder")
    return network
