"""From an `--embedder` value to unit vectors for crops."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from camreid.appearance import rgb_hog
from camreid.appearance.fusion import Describe, Fusion, PaperFusion, find_fusion
from camreid.appearance.vectors import unit
from camreid.body.estimator import Estimate
from camreid.body.reconstruction import NoBodies, Reconstructor
from camreid.errors import ModelError, ModelUnavailableError
from camreid.files import sha256_of
from camreid.models import registry
from camreid.models.runtime import IMAGENET_RGB, RAW_BGR, RAW_RGB, UNIT_RGB, Graph, Network, read_network
from camreid.models.shipped import shipped_file
from camreid.progress import log
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

BUILTIN, RGB_HOG = "builtin", "rgb-hog"
LAST_RESORT = BUILTIN
CANONICAL, NO_CANONICAL, NO_RESEARCH = "#canonical", "#no-canonical", "#no-research"  # after a name
VAN, FUSION_FOR_0277 = "van", "fusion"  # how the names of their files start
_VIEWS, _BODY = "+views-", "+body-"  # in a fingerprint
_PIXEL_CONVENTIONS = {"imagenet": IMAGENET_RGB, "unit": UNIT_RGB, "rgb": RAW_RGB, "bgr": RAW_BGR}
_SIZE_IF_DYNAMIC = 128, 256
_MAPS_OF_0277 = "941", "1126"  # the tensors that end its last two stages


@dataclass(frozen=True)
class Embedder:
    name: str  # loads it again
    crop_fingerprint: str  # equal only where crops' own vectors can be compared
    describe: Describe
    fusion: Fusion | None = None  # adds a canonical part to each vector
    bodies: Reconstructor = field(default_factory=Reconstructor)  # its facings decide which crops are mirrored
    pads_partial_bodies: bool = True
    is_stand_in: bool = False  # for the default, which could not be had
    stands_in_for: str = ""  # the fingerprint of retired networks

    @property
    def fingerprint(self) -> str:
        """Equal only where whole vectors can be compared."""
        if self.stands_in_for:
            return self.stands_in_for
        views = _VIEWS + self.fusion.fingerprint if self.fusion else ""
        return self.crop_fingerprint + views + _BODY + self.bodies.fingerprint

    def embed(self, crops: Iterable[Picture]) -> Floats:
        """(n, dimensions), each row of unit length, from the crops alone."""
        return vectors_of(self.describe(crops))

    def framed(self, body: Estimate, crop: Picture) -> Picture:
        """The pose-priors paper's descriptor equalises its window, which padding would upset."""
        return body.framed(crop) if self.pads_partial_bodies else crop

    def crop_part(self, vectors: Floats) -> Floats:
        """From whole vectors, what `embed` gave."""
        return unit(vectors[..., : self.fusion.crop_dimensions]) if self.fusion else vectors


def vectors_of(described: Iterable[list[Floats]]) -> Floats:
    rows = [outputs[0].ravel() for outputs in described]
    return unit(np.array(rows, np.float32)) if rows else np.empty((0, 0), np.float32)


def crop_fingerprint(fingerprint: str) -> str:
    return without_body(fingerprint).partition(_VIEWS)[0]


def without_body(fingerprint: str) -> str:
    """What is enough to find an embedder's prior, which other body networks would hardly change."""
    return fingerprint.partition(_BODY)[0]


def has_views(fingerprint: str) -> bool:
    return _VIEWS in fingerprint


def load_embedder(name: str | None = None, canonical: bool | None = None) -> Embedder:
    """The named embedder. With no name: the default, or the best one that can be had in its place.

    `canonical` turns its views on or off, as a suffix does.
    """
    name = name or ""
    if name.casefold().endswith(NO_RESEARCH):
        return _without_research(name[: -len(NO_RESEARCH)] or registry.INTEL_0277.name)
    for suffix in (CANONICAL, NO_CANONICAL):
        if name.casefold().endswith(suffix):
            name, canonical = name[: -len(suffix)], suffix == CANONICAL and canonical is not False
    embedder = _load_named(name) if name else _load_default()
    if not (fusion := embedder.fusion):
        return embedder
    wanted = fusion.by_default if canonical is None else canonical
    suffix = "" if wanted == fusion.by_default else CANONICAL if wanted else NO_CANONICAL
    return replace(embedder, name=embedder.name + suffix, fusion=fusion if wanted else None)


def _without_research(name: str) -> Embedder:
    """Its own fingerprint finds none of the shipped pools, priors and attribute heads."""
    embedder = load_embedder(name, canonical=False)
    if embedder.name.startswith(BUILTIN):
        raise ModelError(f"the embedder {BUILTIN} is itself for research only; use 0277{NO_RESEARCH}")
    name = embedder.name.removesuffix(NO_CANONICAL) + NO_RESEARCH
    return Embedder(name, embedder.crop_fingerprint + NO_RESEARCH, embedder.describe, None, NoBodies())


def _load_default() -> Embedder:
    try:
        return _load_named(registry.INTEL_0277.name)
    except ModelUnavailableError as error:
        log.warning("Using the weaker embedder %s, because %s", LAST_RESORT, error)
        return replace(_load_named(LAST_RESORT), is_stand_in=True)


def _load_named(name: str) -> Embedder:
    if name.casefold() == BUILTIN:
        return _start_van(BUILTIN, None)
    if name.casefold().replace("+", "-") == RGB_HOG:
        return Embedder(
            RGB_HOG, RGB_HOG, lambda crops: ([rgb_hog.describe(crop)] for crop in crops), pads_partial_bodies=False
        )
    if model := registry.named(name):
        if model.role != "embedder":
            raise ModelError(f"{name} is a detector, not an embedder")
        return _start(model.name, model.name, registry.obtain(model), "bgr")
    folder = Path(name).expanduser().resolve()
    return _start_van(str(folder), folder) if (folder / f"{VAN}-original.xml").exists() else _load_file(name)


def _start_van(name: str, folder: Path | None) -> Embedder:
    path = shipped_file(f"{VAN}-original.xml", folder)
    graph = Graph(path)
    height, width, _ = graph.input_shapes[0]

    def describe(crops: Iterable[Picture]) -> Iterable[list[Floats]]:
        return graph.run_on([resize(crop, width, height)] for crop in crops)

    fusion = find_fusion(path.with_name(f"{VAN}.json"), folder, describe)
    return Embedder(name, f"{VAN}-{sha256_of(path.with_suffix('.bin'))[:12]}", describe, fusion, Reconstructor(folder))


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
    def describe(crops: Iterable[Picture]) -> Iterable[list[Floats]]:
        return network.run(resize(crop, network.width, network.height) for crop in crops)

    is_0277 = fingerprint == registry.INTEL_0277.name
    fusion = find_fusion(shipped_file(f"{FUSION_FOR_0277}.json"), None, describe) if is_0277 else None
    with_maps = _with_maps(path) if isinstance(fusion, PaperFusion) else None
    network = Network(path, _PIXEL_CONVENTIONS[convention], _SIZE_IF_DYNAMIC, with_maps)
    if sum(side != 1 for side in network.output_shapes[0]) != 1:
        raise ModelError(f"{path}: not an embedder; its output is {network.output_shapes[0]}, not one vector")
    return Embedder(name, fingerprint, describe, fusion)


def _with_maps(path: Path) -> Any:
    """0277 with its last stages' maps, pooled to 8×4, for a fusion that a user trained with settings of format 1."""
    network = read_network(path)
    from openvino import opset13

    tensors = {name: port for node in network.get_ops() for port in node.outputs() for name in port.names}
    pooled = (opset13.avg_pool(tensors[name], [2, 2], [0, 0], [0, 0], [2, 2], True) for name in _MAPS_OF_0277)
    network.add_results([opset13.result(each) for each in pooled])
    return network
