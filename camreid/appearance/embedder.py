"""From an `--embedder` value to unit vectors for crops."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from camreid.appearance import rgb_hog
from camreid.errors import ModelError, ModelUnavailableError
from camreid.files import sha256_of
from camreid.models import registry
from camreid.models.runtime import IMAGENET_RGB, RAW_BGR, RAW_RGB, UNIT_RGB, Network, read_network
from camreid.progress import log
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

RGB_HOG = "rgb-hog"
_PIXEL_CONVENTIONS = {"imagenet": IMAGENET_RGB, "unit": UNIT_RGB, "rgb": RAW_RGB, "bgr": RAW_BGR}
_SIZE_IF_DYNAMIC = 128, 256


@dataclass(frozen=True)
class Embedder:
    name: str  # loads it again
    fingerprint: str  # equal only where the vectors can be compared
    describe: Callable[[Iterable[Picture]], Iterable[Floats]]

    def embed(self, crops: Iterable[Picture]) -> Floats:
        """(n, dimensions), each row of unit length."""
        rows = [row.ravel() for row in self.describe(crops)]
        return unit(np.array(rows, np.float32)) if rows else np.empty((0, 0), np.float32)


def unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def load_embedder(name: str | None = None) -> Embedder:
    """The named embedder. With no name: the default, or the best one that can be had in its place."""
    if not name:
        try:
            return load_embedder(registry.INTEL_0277.name)
        except ModelUnavailableError as error:
            stand_in = registry.INTEL_0288.name if registry.find(registry.INTEL_0288) else RGB_HOG
            log.warning("Using the weaker embedder %s, because %s", stand_in, error)
            return load_embedder(stand_in)
    if name.casefold().replace("+", "-") == RGB_HOG:
        return Embedder(RGB_HOG, RGB_HOG, lambda crops: map(rgb_hog.describe, crops))
    if model := registry.named(name):
        if model.role != "embedder":
            raise ModelError(f"{name} is a detector, not an embedder")
        return _start(model.name, model.name, registry.obtain(model), "bgr")
    return _load_file(name)


def _load_file(name: str) -> Embedder:
    location, _, convention = name.rpartition("#")
    if convention not in _PIXEL_CONVENTIONS:
        location, convention = name, ""
    given = Path(location).expanduser()
    path = given if given.exists() else registry.locate(location, given.name)
    if path and path.is_dir():
        path = min(path.glob("*.xml"), default=None)
    if path is None:
        raise ModelError(f"{location}: no such embedder or file; `camreid models list` shows the built-in names")
    digest = sha256_of(path)
    for model in (registry.INTEL_0277, registry.INTEL_0288):
        weights = path.with_suffix(".bin")
        if weights.exists() and [digest, sha256_of(weights)] == list(model.files.values()):
            return _start(model.name, model.name, path, "bgr")
    if not convention:
        convention = _guess_convention(path)
        log.info("Taking %s to want '%s' pixels; docs/models.md shows how to say otherwise", path.name, convention)
    if path.suffix == ".xml" and path.with_suffix(".bin").exists():
        digest = sha256_of(path, path.with_suffix(".bin"))
    return _start(f"{path.resolve()}#{convention}", f"{digest}#{convention}", path, convention)


def _guess_convention(path: Path) -> str:
    """A network that starts with a convolution leaves normalising to its caller, as Torchreid's do."""
    network = read_network(path)
    first_steps = {port.get_node().get_type_name() for port in network.inputs[0].get_target_inputs()}
    if "Convolution" in first_steps:
        return "imagenet"
    return "bgr" if path.suffix == ".xml" else "rgb"


def _start(name: str, fingerprint: str, path: Path, convention: str) -> Embedder:
    network = Network(path, _PIXEL_CONVENTIONS[convention], _SIZE_IF_DYNAMIC)
    if sum(side != 1 for side in network.output_shapes[0]) != 1:
        raise ModelError(f"{path}: not an embedder; its output is {network.output_shapes[0]}, not one vector")

    def describe(crops: Iterable[Picture]) -> Iterable[Floats]:
        inputs = (resize(crop, network.width, network.height) for crop in crops)
        return (outputs[0] for outputs in network.run(inputs))

    return Embedder(name, fingerprint, describe)
