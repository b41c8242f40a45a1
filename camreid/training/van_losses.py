"""One step of training the paper's 3D-VAN: a batch of real people, and the losses of equation 7."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from camreid.body.reconstruction import Reconstructor
from camreid.body.texture import Texture
from camreid.body.views import VIEWS, painted_view
from camreid.training import augment
from camreid.training.loop import mixed_precision
from camreid.training.networks.van import VAN, Outputs
from camreid.training.people import People
from camreid.training.recipes import Recipe

_MARGIN = 0.3
_AT_A_TIME = 256


class VanLosses(nn.Module):
    """The network with the classifiers that only training needs."""

    def __init__(self, van: VAN, recipe: Recipe, people: People, bodies: Reconstructor, dimensions: int) -> None:
        super().__init__()
        self.van, self._recipe, self._crops, self._atlas = van, recipe, people.crops, bodies.atlas
        self._everyone = people.by_person(people.training)
        self._textures = filled_textures(people.crops, bodies) if van.design.has_views else []
        self.classifiers = nn.ModuleDict(
            {name: nn.Linear(dimensions, len(self._everyone), bias=False) for name in Outputs._fields}
        )

    def batch(self, random: np.random.Generator) -> list[Any]:
        """The paper only mirrors and jitters colours."""
        recipe, crops, views = self._recipe, [], []
        chosen = random.choice(len(self._everyone), min(recipe.identities, len(self._everyone)), replace=False)
        for row in np.concatenate(
            [np.resize(random.permutation(self._everyone[at]), recipe.crops_each) for at in chosen]
        ):
            cast = augment.colour_cast(random, 0.4)
            crops.append(cv2.transform(self._crops[row], cast)[:, :: random.choice([1, -1])])
            if self._textures:
                texture = replace(self._textures[row], colours=cv2.transform(self._textures[row].colours, cast))
                views.append(painted_view(self._atlas, texture, int(random.integers(len(VIEWS))), recipe.size))
        return [chosen.repeat(recipe.crops_each), crops, *([views] if views else [])]

    def losses(self, identities: Tensor, crops: Tensor, views: Tensor | None = None) -> dict[str, Tensor]:
        with mixed_precision():
            outputs = self.van(crops, views)
        losses = {}
        for name, features in outputs._asdict().items():
            if features is None:
                continue
            if name != "class_token":
                losses[f"{name} triplet"] = triplet_loss(functional.normalize(features.float()), identities)
            logits = self.classifiers[name](features.float())
            losses[f"{name} identity"] = functional.cross_entropy(logits, identities, label_smoothing=0.1)
        return losses


def filled_textures(crops: Any, bodies: Reconstructor) -> list[Texture]:
    """In bytes and without their visibility, since a data set's must all fit in memory."""
    batches = (crops[at : at + _AT_A_TIME] for at in range(0, len(crops), _AT_A_TIME))
    return [
        Texture(cv2.convertScaleAbs(each.colours), np.empty(0), each.shape)
        for batch in batches
        for each in bodies.filled_textures(batch, bodies.fit(batch))
    ]


def triplet_loss(vectors: Tensor, identities: Tensor) -> Tensor:
    """Each unit vector against its furthest fellow and its nearest stranger."""
    distances = (2 - 2 * vectors @ vectors.T).clamp(min=1e-6).sqrt()
    is_fellow = identities[:, None] == identities
    furthest, nearest = distances.masked_fill(~is_fellow, 0).amax(1), distances.masked_fill(is_fellow, 2).amin(1)
    return (_MARGIN + furthest - nearest).relu().mean()
