"""Search by description: `python -m benchmarks.descriptions [EMBEDDER...]`, by default for 0277 and builtin.

Each figure has a control, in which every description is scored against another's answer.
"""

import sys
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.data import data_folder, unpacked
from camreid.appearance.embedder import Embedder, load_embedder
from camreid.description.bands import colour_bands
from camreid.description.parsing import parse_description
from camreid.description.reading import attribute_reader, pooled
from camreid.errors import InputError
from camreid.evaluation.datasets.benchmark import Sample
from camreid.evaluation.datasets.catalogue import read_benchmark
from camreid.evaluation.features import picture_of, shots_of
from camreid.evaluation.ranking import rank_queries
from camreid.tables import read_table
from camreid.training.attribute_labels import MARKET_COLOURS, market_attributes, market_colour


class Gallery:
    """Each picture as a track of its true person, so that linking plays no part."""

    def __init__(self, samples: list[Sample], embedder: Embedder) -> None:
        self._shots, self._reader = shots_of(samples, embedder, mirror=False), attribute_reader(embedder.fingerprint)
        self._bands = colour_bands(list(map(picture_of, samples)))
        self.people, owners = np.unique([sample.person for sample in samples], return_inverse=True)
        self._tracks_of = [np.flatnonzero(owners == person) for person in range(len(self.people))]

    def scores(self, text: str) -> np.ndarray:
        """A description that is refused ties everyone, and so ranks its person last."""
        try:
            fit = self._reader.fit(parse_description(text), self._shots.vectors, self._bands, self._shots.greys)
        except InputError:
            return np.zeros(len(self.people))
        ratios = fit.log_ratios
        return np.array([pooled(ratios[rows], self._shots.weights[rows]) for rows in self._tracks_of])


def ranked(gallery: Gallery, texts: list[str], is_right: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """First ranks and average precisions, and the same for the control."""
    scores = np.array([gallery.scores(text) for text in texts])
    shuffled = np.random.default_rng(0).permutation(scores)
    return [rank_queries(each, is_right, np.zeros_like(is_right)) for each in (scores, shuffled)]


def colour_pairs(embedder: Embedder) -> None:
    market = read_benchmark("market1501", unpacked("market1501"))
    queries = [market.samples[row] for row in market.trials[0].queries]
    people = {sample.person for sample in queries}
    pictures = [sample for row in market.trials[0].gallery if (sample := market.samples[row]).person in people]
    for name, samples in (("query", queries), ("gallery", pictures)):
        print(f"  Market-1501's test people, by their {len(samples)} {name} pictures")
        rank_by_colours(Gallery(samples, embedder))


def rank_by_colours(gallery: Gallery) -> None:
    labels = market_attributes(data_folder() / "market-labels" / "attributes.csv", "test")
    worn = [tuple(market_colour(labels[int(person)], half) for half in ("up", "down")) for person in gallery.people]
    pairs = [pair for pair in product(MARKET_COLOURS.values(), repeat=2) if pair in worn]
    is_right = np.array([[each == pair for each in worn] for pair in pairs])
    is_common = is_right.sum(axis=1) >= 5
    # Most of these people wear shorts or skirts, so "trousers" says something false of them.
    for wording in ("{} top, {} bottoms", "{} top, {} trousers"):
        (_, found), (_, control) = ranked(gallery, [wording.format(*pair) for pair in pairs], is_right)
        print(
            f"    '{wording}': mAP {100 * found.mean():.1f} over all {len(pairs)} pairs (control "
            f"{100 * control.mean():.1f}), {100 * found[is_common].mean():.1f} over the {is_common.sum()} that five "
            "or more people wear"
        )


def captions(embedder: Embedder) -> None:
    root = next(unpacked("viper").glob("**/cam_a")).parent
    rows = read_table(data_folder() / "captions" / "viper.csv").rows
    files, texts = [Path(row.text("file")) for row in rows], [row.text("caption") for row in rows]
    sample_of = {file: Sample(root / file, file.name.partition("_")[0], file.parent.name) for file in files}
    gallery = Gallery(list(sample_of.values()), embedder)
    is_right = np.array([gallery.people == sample_of[file].person for file in files])
    (ranks, _), (control, _) = ranked(gallery, texts, is_right)
    print(
        f"  VIPeR, {len(texts)} captions of {len(gallery.people)} people: first for {100 * np.mean(ranks == 1):.1f}%, "
        f"in the top ten for {100 * np.mean(ranks <= 10):.1f}% (control {100 * np.mean(control <= 10):.1f}%)"
    )


if __name__ == "__main__":
    for name in sys.argv[1:] or ("0277", "builtin"):
        print(name, flush=True)
        for measure in (colour_pairs, captions):
            measure(load_embedder(name, canonical=False))
