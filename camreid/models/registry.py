"""Where models are found: `CAMREID_MODELS`, then the user's cache, then their maker."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from camreid.errors import ModelError, ModelUnavailableError
from camreid.files import sha256_of
from camreid.models.download import download

RESEARCH_ONLY = "research only"  # what was trained on Market-1501


@dataclass(frozen=True)
class Model:
    name: str
    role: str
    licence: str
    base_url: str
    files: dict[str, str | None]  # file name → SHA-256; the first is the one to open
    folder: str = ""  # under a models folder


def _intel(name: str, role: str, release: str, xml_sha256: str, bin_sha256: str) -> Model:
    zoo = "https://storage.openvinotoolkit.org/repositories/open_model_zoo"
    files: dict[str, str | None] = {f"{name}.xml": xml_sha256, f"{name}.bin": bin_sha256}
    return Model(name, role, "Apache-2.0", f"{zoo}/{release}/models_bin/1/{name}/FP16", files, name)


def ultralytics_model(name: str, suffix: str = ".pt", sha256: str | None = None) -> Model:
    release = "https://github.com/ultralytics/assets/releases/download/v8.4.0"
    return Model(name, "detector", "AGPL-3.0", release, {name + suffix: sha256})


YOLO26N = ultralytics_model("yolo26n", ".onnx", "2e947b787d9e787b93a16772a5f55b1d4d8c4d86f53146149c5d6a642442d6f7")
YOLO26N_CHECKPOINT = ultralytics_model(
    "yolo26n", ".pt", "9b09cc8bf347f0fc8a5f7657480587f25db09b34bf33b0652110fb03a8ad4fef"
)
INTEL_DETECTOR = _intel(
    "person-detection-0202",
    "detector",
    "2022.3",
    "8f74065c0ceeb05f4821c007fe0afc4c571621e2259e3955c2b23db3c4e6e261",
    "7308b43b533777a15de372d79c7d06cf099aa25a5515589dbd1193e29d5db49c",
)
DETR = Model(
    "facebook/detr-resnet-50",
    "detector",
    "Apache-2.0",
    "https://huggingface.co/facebook/detr-resnet-50/resolve/main",
    {
        "config.json": "e7bcf3992363f27717a863f14b193140ad2e41d4338ee012730e58a92cae17e6",
        "preprocessor_config.json": "0673fea2a6d3cf92cdbab3c7426c0ecdf8a4729a2a4d5199033dcd66a2b8759b",
        "model.safetensors": "830f5e2eeaada8c8c8281779dcc8ab12833972eb8514ed0a35be6c1d4420ad81",
    },
    "facebook--detr-resnet-50",
)
INTEL_0277 = _intel(
    "person-reidentification-retail-0277",
    "embedder",
    "2023.0",
    "82039b1bb986231c50345550e59def94e63579998e9cddbd1a312f293eb87729",
    "6bb69e09d07733cc3896b29081d2627f92db7b9aacd50f1a8c3df491cb10f1b7",
)
INTEL_0288 = _intel(
    "person-reidentification-retail-0288",
    "embedder",
    "2023.0",
    "0d5021c772e603dce69d9ef2e326ecf0a43234cc8b4c5bb5e8aa566f090bdb51",
    "08e24c2f1dd976ff8e1f667b93db2950ac8db8da09e163e1ca6463b82d1dbc42",
)
MODELS = (YOLO26N, INTEL_DETECTOR, DETR, INTEL_0277, INTEL_0288)


def named(name: str) -> Model | None:
    """A registered model, by its full name or, for Intel's, its number."""
    name = name.casefold()
    return next((m for m in MODELS if name == m.name or (name.isdigit() and m.name[-4:] == name)), None)


def cache_folder() -> Path:
    return Path(os.environ.get("CAMREID_CACHE") or platformdirs.user_cache_path("camreid"))


def download_folder() -> Path:
    return cache_folder() / "models"


def model_folders() -> list[Path]:
    given = os.environ.get("CAMREID_MODELS")
    return [Path(given).expanduser(), download_folder()] if given else [download_folder()]


def locate(*relative_paths: str) -> Path | None:
    """The first of these paths that exists in a models folder."""
    candidates = (folder / path for folder in model_folders() for path in relative_paths)
    return next((path for path in candidates if path.exists()), None)


def find(model: Model) -> Path | None:
    """The model's main file, if all its files are on this machine."""
    for root in model_folders():
        paths = [root / model.folder / name for name in model.files]
        if all(path.is_file() for path in paths):
            return paths[0]
    return None


def obtain(model: Model) -> Path:
    """The model's main file, downloaded if need be, and checked."""
    found = find(model)
    folder = found.parent if found else download_folder() / model.folder
    for name, sha256 in model.files.items():
        path = folder / name
        if not path.is_file():
            require_downloads_allowed(model.name)
            download(f"{model.base_url}/{name}", path, sha256)
        elif sha256 and sha256_of(path) != sha256:
            raise ModelError(f"{path}: wrong checksum; delete it and run `camreid models pull {model.name}`")
    return folder / next(iter(model.files))


def require_downloads_allowed(name: str) -> None:
    if os.environ.get("CAMREID_OFFLINE", "0") not in ("", "0"):
        raise ModelUnavailableError(f"{name} is not on this machine, and CAMREID_OFFLINE is set")
