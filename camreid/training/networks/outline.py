"""The outline network: which pixels of a crop are the person, and where their body would end."""

import torch
from torch import Tensor, nn

from camreid.body.estimator import HEIGHT, WIDTH
from camreid.training.networks.layers import convolution, doubled, mobilenet_stages, standardised


class Outline(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList(mobilenet_stages()[:4])
        self.sideways = nn.ModuleList(nn.Conv2d(*channels, 1) for channels in ((64, 32), (32, 16), (32, 4)))
        self.upwards = nn.ModuleList(convolution(*channels) for channels in ((96, 32), (32, 16), (16, 4)))
        self.mask = nn.Conv2d(4, 1, 3, padding=1)
        self.ends = nn.Sequential(convolution(96, 16, 1), nn.Flatten(), nn.Linear(HEIGHT * WIDTH // 16, 2))
        nn.init.zeros_(self.ends[-1].weight)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        """The pixels' logits at half the crop's size; and the head's top and the soles, as shares of its height."""
        maps = [standardised(crops)]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        features = maps.pop()
        top, log_height = (0.3 * self.ends(features).float()).chunk(2, 1)
        for sideways, upwards in zip(self.sideways, self.upwards, strict=True):
            features = sideways(maps.pop()) + doubled(upwards(features))
        return self.mask(features.relu())[:, 0], torch.cat([top, top + log_height.exp()], 1)
