"""Scoring what `train van` makes, by plain cosine as the paper does."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from camreid.appearance.describing import describe_stills
from camreid.appearance.embedder import Embedder
from camreid.appearance.fusion import joined, merged_views
from camreid.appearance.vectors import unit
from camreid.body.reconstruction import Reconstructor
from camreid.body.texture import Texture
from camreid.body.views import VIEWS, painted_view
from camreid.evaluation.closed_set import RankScores, Trials
from camreid.evaluation.datasets.benchmark import Benchmark, Sample, Trial
from camreid.evaluation.datasets.catalogue import read_benchmark
from camreid.evaluation.features import picture_of
from camreid.scoring.scorer import Scorer
from camreid.scoring.shot_sets import ShotSets
from camreid.training import augment
from camreid.training.loop import mixed_precision, tensor
from camreid.training.networks.van import VAN
from camreid.training.people import People, split_source
from camreid.training.van_losses import filled_textures
from camreid.types import Floats, Picture
from camreid.video.pictures import resize

_BATCH = 64
_MOST_HELD_OUT = 1500


@dataclass
class Validation:
    benchmark: Benchmark
    crops: Sequence[Picture]
    bodies: Reconstructor

    @classmethod
    def of_held_out(cls, people: People, bodies: Reconstructor) -> Validation:
        """Disturbed, since a network's own cameras are too easy to tell one design from another."""
        rows, random = people.held_out[:_MOST_HELD_OUT], np.random.default_rng(0)
        samples = [Sample(Path(), str(people.people[row]), str(people.cameras[row])) for row in rows]
        crosses_cameras = len({(s.person, s.camera) for s in samples}) > len({s.person for s in samples})
        benchmark = Benchmark(samples, [Trial(np.arange(len(rows)), np.arange(len(rows)))], "held out", crosses_cameras)
        return cls(benchmark, [augment.disturbed(crop, random) for crop in people.crops[rows]], bodies)

    @classmethod
    def of_dataset(cls, source: str, bodies: Reconstructor) -> Validation:
        kind, location = split_source(source)
        benchmark = read_benchmark(kind, Path(location).expanduser())
        return cls(benchmark, [picture_of(sample) for sample in benchmark.samples], bodies)

    def of_embedder(self, embedder: Embedder) -> tuple[RankScores, RankScores]:
        """With its views, and without."""
        vectors = describe_stills(embedder, self.crops, mirror=False)[0]
        return self._score(vectors), self._score(embedder.crop_part(vectors))

    def of_network(self, van: VAN, share: float) -> tuple[RankScores, RankScores]:
        """The same for the paper's design while it is still in torch; the symmetric variant never leaves it."""
        originals, canonicals = self._features(van)
        whole = originals if canonicals is None else joined(originals, merged_views(canonicals, True), share)
        return self._score(whole), self._score(originals)

    @torch.no_grad()
    def _features(self, van: VAN) -> tuple[Floats, Floats | None]:
        """(n, dimensions) for the crops, and (n, 4, dimensions) for their views."""
        size, originals, canonicals = van.design.size, [], []
        for start in range(0, len(self.crops), _BATCH):
            crops = self.crops[start : start + _BATCH]
            textures = self._textures[start : start + _BATCH] if van.design.has_views else []
            views = [
                tensor([painted_view(self.bodies.atlas, each, n, size) for each in textures])
                for n in range(len(VIEWS))
                if textures
            ]
            pictures = tensor([resize(crop, *size) for crop in crops])
            with mixed_precision():
                vectors, maps = van.original(pictures)
                vectors = functional.normalize(vectors.float())
                outputs = [
                    van.canonical(view, vectors, maps)[0] if van.design.is_asymmetric else van(pictures, view)
                    for view in views
                ]
            originals.append(sum(each.original.float() for each in outputs) if outputs else vectors)
            canonicals += [torch.stack([each.canonical for each in outputs], 1).float()] if outputs else []
        return unit(torch.cat(originals).cpu().numpy()), unit(
            torch.cat(canonicals).cpu().numpy()
        ) if canonicals else None

    def _score(self, vectors: Floats) -> RankScores:
        cameras = np.unique([sample.camera for sample in self.benchmark.samples], return_inverse=True)[1]
        shots = ShotSets(vectors, np.zeros((len(vectors), 2)), np.ones(len(vectors)), cameras, np.arange(len(vectors)))
        return Trials(self.benchmark, shots, Scorer().scores, False).run().overall

    @cached_property
    def _textures(self) -> list[Texture]:
        return filled_textures(self.crops, self.bodies)
