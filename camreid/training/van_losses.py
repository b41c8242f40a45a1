"""One step of training 3D-VAN: a batch, and the losses of equation 7."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from camreid.appearance.vectors import unit
from camreid.body.reconstruction import VIEWS, Reconstructor
from camreid.training import augment
from camreid.training.loop import mixed_precision, tensor
from camreid.training.networks.van import VAN, Outputs
from camreid.training.recipes import Recipe
from camreid.training.synthetic_identities import CROPS_PER_LOOK, NOBODY_REAL
from camreid.training.training_cache import TrainingCache
from camreid.types import Floats, Ints

_MARGIN = 0.3
_DISTILLING = 12.0  # the weight of agreeing with the teacher
_SHARPNESS = 16.0  # of a softmax over cosines
_RIVALS = 1024  # identities in each step's classification, where there are too many for all
_OWN_SHARE = 0.55  # of a crop's target; the rest is its identity's mean, which is free of its camera's faults


class VanLosses(nn.Module):
    """The network with the classifiers that only training needs."""

    def __init__(
        self,
        van: VAN,
        recipe: Recipe,
        cache: TrainingCache,
        textures: np.ndarray | None,
        bodies: Reconstructor,
        dimensions: int,
    ) -> None:
        super().__init__()
        self.van, self._recipe, self._cache, self._textures, self._bodies = van, recipe, cache, textures, bodies
        usable = cache.identities[: len(cache.crops if textures is None else textures)]
        _, self._starts, self._counts = np.unique(usable, return_index=True, return_counts=True)
        if cache.taught is None:
            self.classifiers = nn.ModuleDict(
                {name: nn.Linear(dimensions, len(self._starts), bias=False) for name in Outputs._fields}
            )
        else:  # made-up identities are too many to learn a class each, so the teacher's mean stands for it
            self._means = unit(np.add.reduceat(cache.taught[: len(usable)], self._starts))

    def losses(self, random: np.random.Generator) -> dict[str, Tensor]:
        recipe, cache = self._recipe, self._cache
        chosen = random.choice(len(self._starts), min(recipe.identities, len(self._starts)), replace=False)
        rows = np.concatenate(
            [self._starts[at] + np.resize(random.permutation(self._counts[at]), recipe.crops_each) for at in chosen]
        )
        view_numbers = random.integers(len(VIEWS), size=len(rows))
        with mixed_precision():
            outputs = self._outputs(rows, view_numbers, random)
        identities, losses = tensor(cache.identities[rows]), {}
        for name, features in outputs._asdict().items():
            if features is None or (name == "original" and recipe.freezes_teacher):
                continue
            if name != "class_token":
                losses[f"{name} triplet"] = triplet_loss(functional.normalize(features.float()), identities)
            if cache.taught is None:
                logits = self.classifiers[name](features.float())
                losses[f"{name} identity"] = functional.cross_entropy(logits, identities, label_smoothing=0.1)
                continue
            found = functional.normalize(features.float())
            agreement = (found * tensor(self._targets(rows, view_numbers if name == "canonical" else None))).sum(
                1, keepdim=True
            )
            weight = 0.3 if name == "class_token" else 1
            losses[f"{name} identity"] = weight * self._classify(found, agreement, rows, random)
            losses[f"{name} teacher"] = weight * _DISTILLING * (1 - agreement.mean())
        return losses

    def _outputs(self, rows: Ints, view_numbers: Ints, random: np.random.Generator) -> Outputs:
        cache, is_frozen = self._cache, self._recipe.freezes_teacher
        casts = [augment.colour_cast(random, 0 if is_frozen else 0.4) for _ in rows]
        views = None
        if self._textures is not None:
            textures = (cv2.transform(self._textures[row], cast) for row, cast in zip(rows, casts, strict=True))
            views = tensor(
                [
                    self._bodies.view(each, number, self._recipe.size)
                    for each, number in zip(textures, view_numbers, strict=True)
                ]
            )
        if is_frozen:
            assert cache.taught is not None
            maps = [tensor(each[rows]) for each in cache.maps]
            return self.van.canonical(views, tensor(cache.taught[rows]), maps)[0]
        crops = [
            cv2.transform(cache.crops[row], cast)[:, :: random.choice([1, -1])]
            for row, cast in zip(rows, casts, strict=True)
        ]
        if cache.taught is not None:  # the paper only mirrors and jitters colours
            moved = (augment.reframed(crop, augment.reframing(self._recipe.size, random, 0.35)) for crop in crops)
            crops = [augment.degraded(crop, random, 0.35) for crop in moved]
        return self.van(tensor(crops), views)

    def _targets(self, rows: Ints, view_numbers: Ints | None) -> Floats:
        """What the teacher says of each crop and its fellows; for a view, most of all those that face as it does."""
        taught = self._cache.taught
        assert taught is not None
        fellows = (rows - rows % CROPS_PER_LOOK)[:, None] + np.arange(CROPS_PER_LOOK)
        weights = np.ones(fellows.shape)
        if view_numbers is not None:
            turns = self._cache.facings[fellows] - np.radians(list(VIEWS.values()))[view_numbers, None]
            weights = np.exp(0.5 * np.cos(turns))
        if self._recipe.freezes_teacher:  # it is given the crop's own vector, and must predict the others'
            return unit(np.einsum("nf,nfd->nd", weights * (fellows != rows[:, None]), taught[fellows]))
        own = _OWN_SHARE if view_numbers is None else _OWN_SHARE / 2
        return unit(own * taught[rows] + (1 - own) * unit(np.einsum("nf,nfd->nd", weights, taught[fellows])))

    def _classify(self, found: Tensor, agreement: Tensor, rows: Ints, random: np.random.Generator) -> Tensor:
        rivals = random.integers(len(self._starts), size=_RIVALS)
        own, theirs = (self._cache.real_people[each] for each in (rows[:, None], self._starts[rivals]))
        is_no_rival = ((own == theirs) & (own != NOBODY_REAL)) | (self._cache.identities[rows, None] == rivals)
        cosines = (found @ tensor(self._means[rivals]).T).masked_fill(tensor(is_no_rival), -1)
        return -(_SHARPNESS * torch.cat([agreement, cosines], 1)).log_softmax(1)[:, 0].mean()


def triplet_loss(vectors: Tensor, identities: Tensor) -> Tensor:
    """Each unit vector against its furthest fellow and its nearest stranger."""
    distances = (2 - 2 * vectors @ vectors.T).clamp(min=1e-6).sqrt()
    is_fellow = identities[:, None] == identities
    furthest, nearest = distances.masked_fill(~is_fellow, 0).amax(1), distances.masked_fill(is_fellow, 2).amin(1)
    return (_MARGIN + furthest - nearest).relu().mean()
