"""The body estimator, in RSC-Net's role: a small crop gives facing, pose, shape and camera."""

import numpy as np
import torch
from torch import Tensor, nn

from camreid.body.estimator import ANGLES, HEIGHT, WIDTH
from camreid.body.fit import CAMERA, PARAMETERS
from camreid.training.networks.layers import convolution, imagenet_resnet, standardised

_WIDTH = 256
_OUTPUT_SCALE = 0.3


class BodyEstimator(nn.Module):
    """The pose is read for a given facing, so a facing known from elsewhere gets a pose that agrees with it."""

    def __init__(self) -> None:
        super().__init__()
        resnet = imagenet_resnet("resnet18")
        self.backbone = nn.Sequential(
            *(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool, resnet.layer1, resnet.layer2, resnet.layer3),
            convolution(256, 96, 1),  # (96, 8, 4): where a face or a toe is matters, so nothing is pooled
            nn.Flatten(),
        )
        features = 96 * (HEIGHT // 16) * (WIDTH // 16)
        self.facing = nn.Linear(features, len(ANGLES))
        self.summary = nn.Sequential(nn.Linear(features, _WIDTH, bias=False), nn.BatchNorm1d(_WIDTH))
        self.given_facing = nn.Linear(4, 2 * _WIDTH)
        self.body = nn.Sequential(nn.ReLU(), nn.Linear(_WIDTH, _WIDTH), nn.ReLU(), nn.Linear(_WIDTH, PARAMETERS))
        nn.init.zeros_(self.body[-1].weight)
        nn.init.zeros_(self.body[-1].bias)
        scales = torch.full((PARAMETERS,), _OUTPUT_SCALE)
        scales[:3], scales[CAMERA] = 0, _OUTPUT_SCALE / 3
        self.register_buffer("scales", scales)

    def forward(self, crops: Tensor, facings: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Facing logits, and (batch, facings, PARAMETERS) for `facings` in radians; by default, for all `ANGLES`."""
        if facings is None:
            facings = torch.tensor(np.radians(ANGLES)[None], dtype=torch.float32, device=crops.device)
        features = self.backbone(standardised(crops))
        waves = torch.stack([wave(n * facings) for n in (1, 2) for wave in (torch.cos, torch.sin)], -1)
        gain, shift = self.given_facing(waves).chunk(2, -1)
        return self.facing(features).float(), self.body(
            self.summary(features)[:, None] * (1 + gain) + shift
        ) * self.scales
