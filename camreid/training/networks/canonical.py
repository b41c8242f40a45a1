"""The shipped canonical branch: one view, with only what was seen, gives numbers for each part of the body."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from camreid.body.estimator import HEIGHT, WIDTH
from camreid.body.views import PARTS
from camreid.training.networks.fusion import Block, Projection
from camreid.training.networks.layers import convolution, mobilenet_stages, standardised

PART_DIMENSIONS = 32
BAND_CHANNELS = 320  # of a part, before the last layer
_CHANNELS, _COLOUR_NAMES, _WIDTH = 96, 64, 64


class CanonicalBranch(nn.Module):
    """The crop's tokens come from two thin layers, too weak to tell people apart without the view."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone, grid = nn.Sequential(*mobilenet_stages()[:4]), (HEIGHT // 16, WIDTH // 16)
        self.backbone[:2].requires_grad_(False)  # their gradients would be a third of a step's time
        self.crop_tokens = nn.Sequential(
            nn.AvgPool2d(4), convolution(3, 16, 3, 2), convolution(16, 32, 3, 2), Projection(32, _WIDTH, grid)
        )
        self.fuse = Block(_CHANNELS, _WIDTH, grid)
        for places in (self.crop_tokens[-1].places, self.fuse.project.places):
            nn.init.normal_(places)
        self.late = convolution(_CHANNELS, (BAND_CHANNELS - _COLOUR_NAMES) // 2)
        # Each texel's colour alone. It carries over to other clothes better than anything learned from patterns.
        self.colour_names = nn.Sequential(convolution(3, 32, 1), convolution(32, _COLOUR_NAMES, 1))
        self.parts = nn.Sequential(
            nn.BatchNorm2d(PARTS * BAND_CHANNELS),
            nn.Conv2d(PARTS * BAND_CHANNELS, PARTS * PART_DIMENSIONS, 1, groups=PARTS, bias=False),
            nn.BatchNorm2d(PARTS * PART_DIMENSIONS),
        )
        self.parts[-1].bias.requires_grad_(False)  # so that zero, which an unseen part gets, is the mean

    def forward(self, views: Tensor, crops: Tensor) -> tuple[Tensor, Tensor]:
        """(batch, parts, dimensions), and (batch, view places, crop places): where each place in a view looks."""
        parts, affinity, _ = self.encode(views, crops)
        return parts, affinity

    def encode(self, views: Tensor, crops: Tensor, keeps_crop: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Also gives (batch, parts, BAND_CHANNELS)."""
        colours, seen = standardised(views[..., :3]), views[..., 3:].permute(0, 3, 1, 2).float() / 255
        features, crop = self.backbone(colours), self.crop_tokens(standardised(crops))
        if keeps_crop is not None:
            crop = crop * keeps_crop[:, None, None, None]
        own = self.fuse.project(features)
        features, affinity = self.fuse.refine(features, own, crop)
        features = self.late(features)
        bands = torch.cat([features.mean(3), features.amax(3), self._colours(colours, seen)], 1).transpose(1, 2)
        parts = self.parts(bands.flatten(1)[..., None, None]).reshape(-1, PARTS, PART_DIMENSIONS)
        return parts, affinity[..., own.shape[3] :].mean(1), bands

    def _colours(self, colours: Tensor, seen: Tensor) -> Tensor:
        """(batch, names, parts): the mean over what was seen of each part."""
        weights = functional.avg_pool2d(seen, 4)
        names = self.colour_names(functional.avg_pool2d(colours * seen, 4) / (weights + 0.02))
        band = HEIGHT // 4 // PARTS, WIDTH // 4
        return (functional.avg_pool2d(names * weights, band) / (functional.avg_pool2d(weights, band) + 0.01))[..., 0]
