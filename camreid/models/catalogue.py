"""Preparing a machine's models ahead of time."""

from dataclasses import dataclass
from pathlib import Path

from camreid.models import registry
from camreid.models.detector_files import BUILTIN, BUILTIN_FILE, find_export, prepare_detector
from camreid.models.shipped import shipped_file

DEFAULT_MODELS = registry.YOLO26N.name, registry.INTEL_0277.name


@dataclass(frozen=True)
class ModelStatus:
    name: str
    role: str
    licence: str
    is_default: bool
    path: Path | None  # None where it is not on this machine


def list_models() -> list[ModelStatus]:
    downloads = [
        ModelStatus(m.name, m.role, m.licence, m.name in DEFAULT_MODELS, find_export(m.name) or registry.find(m))
        for m in registry.MODELS
    ]
    shipped = {"detector": BUILTIN_FILE, "embedder": "van-original.xml"}
    return downloads + [
        ModelStatus(BUILTIN, role, registry.RESEARCH_ONLY, False, shipped_file(name)) for role, name in shipped.items()
    ]


def pull_model(name: str) -> Path:
    """Download, check and export a model, so that it runs with no network."""
    model = registry.named(name)
    return registry.obtain(model) if model and model.role == "embedder" else prepare_detector(name)
