"""One step of training `builtin`'s crop network, or the canonical branch, on made-up people."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from camreid.appearance.fusion import merged_parts
from camreid.appearance.vectors import unit
from camreid.body.estimator import HEIGHT
from camreid.body.views import PARTS
from camreid.geometry.alignment import PADDING
from camreid.training import augment
from camreid.training.loop import mixed_precision, tensor
from camreid.training.networks.canonical import BAND_CHANNELS, CanonicalBranch
from camreid.training.networks.van import VAN
from camreid.training.recipes import Recipe
from camreid.training.synthetic_identities import CROPS_PER_LOOK, NOBODY_REAL
from camreid.training.training_cache import GRID, TrainingCache
from camreid.types import Floats, Ints

_DISTILLING = 12.0  # the weight of agreeing with the teacher
_SHARPNESS = 16.0  # of a softmax over cosines
_RIVALS = 4096  # people
_OWN_SHARE = 0.55  # of a crop's target; the rest is its identity's mean, which is free of its camera's faults
_CHANCE_CUT = 0.12
_CHANCE_OF_CROP_TOKENS = 0.5


class _Losses(nn.Module):
    def __init__(self, recipe: Recipe, cache: TrainingCache) -> None:
        super().__init__()
        self._recipe, self._cache = recipe, cache
        self._means = unit(np.reshape(cache.taught, (-1, CROPS_PER_LOOK, cache.taught.shape[1])).sum(axis=1))

    def _draw(self, random: np.random.Generator) -> tuple[Ints, Floats, Floats, Floats]:
        """Rows, with the teacher's target for each, a colour cast, and the share of the body's height that is kept."""
        rows = self._cache.rows_of(self._recipe.identities, self._recipe.crops_each, random).ravel()
        targets = unit(_OWN_SHARE * self._cache.taught[rows] + (1 - _OWN_SHARE) * self._means[rows // CROPS_PER_LOOK])
        casts = np.array([augment.colour_cast(random, 0.35) for _ in rows])
        kept = np.where(random.random(len(rows)) < _CHANCE_CUT, random.uniform(0.35, 0.8, len(rows)), 1)
        return rows, targets, casts, kept


class CropLosses(_Losses):
    """Made-up identities are too many to learn a class each, so the teacher's mean stands for it."""

    def __init__(self, van: VAN, recipe: Recipe, cache: TrainingCache) -> None:
        super().__init__(recipe, cache)
        self.van = van
        self._rivals, self._behind = tensor(self._means), tensor(np.array(cache.real_people[::CROPS_PER_LOOK, 0]))

    def batch(self, random: np.random.Generator) -> list[Any]:
        rows, targets, casts, kept = self._draw(random)
        moves = np.eye(2, 3) + random.normal(0, [(0.05, 0.02, 0.04), (0.01, 0.025, 0.02)], (len(rows), 2, 3))
        moves[:, 0] *= random.choice([1, -1], (len(rows), 1))
        rivals = random.integers(len(self._means), size=_RIVALS)
        return [self._cache.crops[rows], moves, casts, kept, targets, rows // CROPS_PER_LOOK, rivals]

    def losses(self, *batch: Tensor) -> dict[str, Tensor]:
        crops, moves, casts, kept, targets, looks, rivals = batch
        pixels = crops.permute(0, 3, 1, 2).float()
        grid = functional.affine_grid(moves, list(pixels.shape), align_corners=False)
        moved = functional.grid_sample(pixels, grid, padding_mode="border", align_corners=False).permute(0, 2, 3, 1)
        with mixed_precision():
            vectors = self.van.original(torch.where(_is_kept(kept), _cast(moved, casts), PADDING))[0]
        found = functional.normalize(vectors.float())
        agreement = (found * targets).sum(1, keepdim=True)
        is_no_rival = _share_a_source(self._behind[looks], self._behind[rivals]) | (looks[:, None] == rivals)
        cosines = (found @ self._rivals[rivals].T).masked_fill(is_no_rival, -1)
        return {
            "teacher": _DISTILLING * (1 - agreement.mean()),
            "identity": -0.5 * (_SHARPNESS * torch.cat([agreement, cosines], 1)).log_softmax(1)[:, 0].mean(),
            "contrast": 0.3 * contrastive_loss(found, looks, self._behind[looks]),
        }


class CanonicalLosses(_Losses):
    """The vector learns from identities alone. The teacher shapes the layers under it, through its own head."""

    def __init__(self, branch: CanonicalBranch, recipe: Recipe, cache: TrainingCache) -> None:
        super().__init__(recipe, cache)
        self.branch, self.imitation = branch, nn.Linear(PARTS * BAND_CHANNELS, cache.taught.shape[1])
        columns, rows = ((np.arange(side) + 0.5) / side * 2 - 1 for side in GRID)
        self._token_places = tensor(np.stack(np.meshgrid(columns, rows), -1).reshape(-1, 2))

    def batch(self, random: np.random.Generator) -> list[Any]:
        (rows, targets, casts, kept), cache = self._draw(random), self._cache
        keeps_crop = (random.random(len(rows)) < _CHANCE_OF_CROP_TOKENS) & (kept == 1)
        views = (each[rows] for each in (cache.views, cache.seen, cache.places))
        own = cache.crops[rows], *views, cache.real_people[rows]
        return [*own, casts, kept, keeps_crop, targets, rows // CROPS_PER_LOOK]

    def losses(self, *batch: Tensor) -> dict[str, Tensor]:
        crops, views, seen, places, behind, casts, kept, keeps_crop, targets, looks = batch
        count = views.shape[1]
        shown = views[..., 3:].float() * _is_kept(kept)[:, None]
        colours = PADDING + (_cast(views[..., :3].flatten(1, 2), casts).unflatten(1, (count, -1)) - PADDING) * (
            shown > 0
        )
        seen = seen * (PARTS * kept[:, None, None] - torch.arange(PARTS, device=kept.device)).clamp(0, 1)
        crops, keeps_crop = (each.repeat_interleave(count, 0) for each in (_cast(crops, casts), keeps_crop))
        with mixed_precision():
            parts, affinity, bands = self.branch.encode(
                torch.cat([colours, shown], -1).flatten(0, 1), crops, keeps_crop
            )
        parts, bands = (merged_parts(each.float().unflatten(0, (-1, count)), seen, torch) for each in (parts, bands))
        upper, lower = parts.chunk(2, 1)
        imitated = functional.normalize(self.imitation(bands / BAND_CHANNELS**0.5))
        return {
            "identity": contrastive_loss(functional.normalize(parts), looks, behind[:, 0]),
            "upper half": 0.4 * contrastive_loss(functional.normalize(upper), looks, behind[:, 0]),
            "lower half": 0.15 * contrastive_loss(functional.normalize(lower), looks, behind[:, 1]),
            "teacher": _DISTILLING / 3 * (1 - (imitated * targets).sum(1).mean()),
            "attention": 0.3 * self._attention_loss(affinity.float(), places.flatten(0, 1), keeps_crop),
        }

    def _attention_loss(self, affinity: Tensor, places: Tensor, keeps_crop: Tensor) -> Tensor:
        """Each token of a view should look where its texels came from."""
        misses = (places[:, :, None, :2] - self._token_places) * tensor(np.array(GRID) / 2)  # in tokens
        wanted, weights = (-4 * misses.square().sum(-1)).softmax(-1), places[..., 2] * keeps_crop[:, None]
        looked = (affinity / affinity.sum(-1, keepdim=True).clamp(min=1e-9)).clamp(min=1e-6)
        return -((wanted * looked.log()).sum(-1) * weights).sum() / weights.sum().clamp(min=1e-3)


def contrastive_loss(vectors: Tensor, looks: Tensor, behind: Tensor) -> Tensor:
    """Each pair of one person's unit vectors against all the strangers in the batch."""
    logits, is_fellow = _SHARPNESS * vectors @ vectors.T, looks[:, None] == looks
    strangers = logits.masked_fill(is_fellow | _share_a_source(behind, behind), -1e4).logsumexp(1, keepdim=True)
    is_fellow.fill_diagonal_(False)
    return (functional.softplus(strangers - logits) * is_fellow).sum() / is_fellow.sum().clamp(min=1)


def _share_a_source(first: Tensor, second: Tensor) -> Tensor:
    """Two people made from one real person may have kept the same clothes."""
    return (first[:, None] == second) & (second != NOBODY_REAL)


def _cast(pictures: Tensor, casts: Tensor) -> Tensor:
    mixed = pictures.float().flatten(1, 2) @ casts[..., :3].mT + casts[:, None, :, 3]
    return mixed.clamp(0, 255).unflatten(1, pictures.shape[1:3])


def _is_kept(kept: Tensor) -> Tensor:
    """(batch, height, 1, 1)."""
    return (torch.arange(HEIGHT, device=kept.device) < HEIGHT * kept[:, None])[..., None, None]
