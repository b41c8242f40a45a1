"""Make `weights/attributes.npz`: `python -m camreid.training.bake_attributes MARKET1501 LABELS FILE`."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from camreid.appearance.embedder import Embedder, load_embedder
from camreid.body.reconstruction import Reconstructor
from camreid.body.synthetic_textures import cloth_colour
from camreid.description.bands import colour_bands
from camreid.description.heads import CLASSES, COLUMNS, write_heads
from camreid.evaluation.datasets.catalogue import read_training_set
from camreid.files import atomic_file
from camreid.models.registry import cache_folder
from camreid.training.attribute_fitting import Examples, Recipe, fit_heads
from camreid.training.attribute_labels import colour_shares, market_attributes, market_labels
from camreid.training.augment import reframed, reframing
from camreid.training.body_labels import read_keypoints
from camreid.training.people import People
from camreid.training.redressing import can_be_redressed, redressed
from camreid.training.rendered import CropRenderer
from camreid.types import Floats, Ints, Picture
from camreid.video.pictures import read_picture

_EMBEDDERS = "0277", "builtin"
_CROPS_PER_PERSON, _MADE_UP, _RENDERED = 15, 8000, 1200


@dataclass(frozen=True)
class Crops:
    pictures: np.ndarray
    people: Ints  # ascending: each picture's row of `labels`
    labels: Floats

    def described_by(self, embedder: Embedder) -> Examples:
        """Vectors are kept in the cache, by the pictures and the network that made them."""
        digest = hashlib.sha256(self.pictures.tobytes() + embedder.crop_fingerprint.encode()).hexdigest()
        path = cache_folder() / "embeddings" / f"{digest[:32]}.npy"
        if not path.exists():
            with atomic_file(path) as scratch:
                np.save(scratch, embedder.embed(self.pictures))
        return Examples(np.load(path), colour_bands(self.pictures), self.people, self.labels)


def training_crops(market: Path, labels: Path, made_up: int = _MADE_UP) -> tuple[Crops, Crops]:
    """Market-1501's training people, and made-up people painted over them."""
    random, files = np.random.default_rng(0), defaultdict(list)
    for sample in read_training_set("market1501", market):
        files[int(sample.person)].append(sample.path)
    stated, keypoints = (
        market_attributes(labels / "attributes.csv", "train"),
        read_keypoints(labels / "keypoints-train.csv"),
    )
    real, real_labels, sources = [], [], []
    for person, paths in sorted(files.items()):
        pictures = list(map(read_picture, paths))
        real += [pictures[at] for at in np.resize(random.permutation(len(paths)), _CROPS_PER_PERSON)]
        real_labels.append(market_labels(stated[person], pictures))
        posed = (
            (each, _in_pixels(keypoints[path.name], each))
            for each, path in zip(pictures, paths, strict=True)
            if path.name in keypoints
        )
        sources += [(picture, points, real_labels[-1]) for picture, points in posed if can_be_redressed(points)]
    chosen = np.resize(random.permutation(len(sources)), made_up)
    made, made_labels = map(np.array, zip(*(redressed(*sources[at], random) for at in chosen), strict=True))
    people = np.arange(len(real)) // _CROPS_PER_PERSON
    return Crops(np.array(real), people, np.array(real_labels)), Crops(made, np.arange(made_up), made_labels)


def rendered_crops(scenery: np.ndarray) -> Crops:
    """Walkers in any two strong colours, which painting over real crops seldom gives. Only colours are labelled."""
    random, nobody = np.random.default_rng(0), np.zeros(len(scenery), int)
    renderer = CropRenderer(Reconstructor().atlas, People(scenery, [], nobody, nobody, nobody * 0.0, nobody > 0))
    pictures, labels = [], np.zeros((_RENDERED, CLASSES), np.float32)
    for row in labels:
        outfit = renderer.textures.outfit(random, cloth_colour(random, 0.85))
        outfit.texture[outfit.bottom] = bottom = cloth_colour(random, 0.7)
        row[COLUMNS["upper colour"]], row[COLUMNS["lower colour"]] = colour_shares(
            np.array([outfit.top_colour, bottom])
        )
        pictures.append(reframed(renderer.shoot(outfit, random)[0], reframing((64, 128), random)))
    return Crops(np.array(pictures), np.arange(_RENDERED), labels)


def _in_pixels(keypoints: Floats, picture: Picture) -> Floats:
    return np.nan_to_num((keypoints + 1) / 2 * picture.shape[1::-1] - 0.5, nan=-1)


def bake_attributes(
    market: Path,
    labels: Annotated[Path, typer.Argument(help="The folder of attributes.csv and keypoints-train.csv.")],
    output: Path,
    made_up_share: Annotated[float, typer.Option(min=0, max=1, help="Of each batch.")] = Recipe.made_up_share,
) -> None:
    (real, made_up), heads = training_crops(market, labels), {}
    rendered = rendered_crops(real.pictures)
    for embedder in map(load_embedder, _EMBEDDERS):
        both = [each.described_by(embedder) for each in (made_up, rendered)]
        vectors, bands, shares = map(np.vstack, zip(*((e.vectors, e.bands, e.labels) for e in both), strict=True))
        invented = Examples(vectors, bands, np.arange(len(vectors)), shares)
        heads[embedder.crop_fingerprint] = fit_heads(real.described_by(embedder), invented, Recipe(made_up_share))
    write_heads(output, heads)


if __name__ == "__main__":
    typer.run(bake_attributes)
