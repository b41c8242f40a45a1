"""R-Texformer: from a crop to a whole texture, every colour of which comes from the crop's pixels."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from camreid.body.atlas import TEXTURE_SIZE
from camreid.body.estimator import HEIGHT, WIDTH
from camreid.training.networks.layers import SNR, convolution, standardised

_CHANNELS = 32
_QUERIES = TEXTURE_SIZE // 4  # along a side
_KEYS = HEIGHT // 4, WIDTH // 4
_FURTHEST_FLOW = 0.3, 0.1  # half sides of the crop
_STRONGEST_CORRECTION = 0.4  # the logarithm of a colour channel's gain


class Texformer(nn.Module):
    """Texels are the queries, places in the crop the keys, and their colours the values.

    What the crop shows is copied through the fitted mesh and a learned flow; attention fills in the rest.
    """

    def __init__(self, is_robust: bool = True) -> None:
        super().__init__()
        style = SNR if is_robust else nn.Identity
        self.near = nn.Sequential(
            convolution(3, 16, 3, 2), style(16), convolution(16, _CHANNELS, 3, 2), style(_CHANNELS)
        )
        self.far = nn.Sequential(
            convolution(_CHANNELS, 48, 3, 2), style(48), convolution(48, 48), convolution(48, _CHANNELS)
        )
        self.key_places = nn.Parameter(0.2 * torch.randn(1, _CHANNELS, *_KEYS))
        self.query_places = nn.Parameter(0.2 * torch.randn(1, _CHANNELS, _QUERIES, _QUERIES))
        self.texels = nn.Sequential(convolution(_CHANNELS + 3, _CHANNELS, 1), convolution(_CHANNELS, _CHANNELS))
        self.key, self.query = nn.Conv2d(_CHANNELS, 24, 1), nn.Conv2d(_CHANNELS, 24, 1)
        self.flow_and_mask = nn.Conv2d(_CHANNELS, 3, 3, padding=1)
        self.correction = nn.Sequential(nn.Linear(_CHANNELS + 3, 32), nn.ReLU(), nn.Linear(32, 3))
        for layer in (self.flow_and_mask, self.correction[-1]):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)
        rows, columns = ((torch.arange(side) + 0.5) / side * 2 - 1 for side in _KEYS)
        self.register_buffer("key_points", torch.stack(torch.meshgrid(columns, rows, indexing="xy"))[None])
        self.focus = nn.Parameter(torch.tensor([1.0, 5.0]))  # how near, in x and y, attention starts out looking

    def forward(self, crops: Tensor, texels: Tensor) -> Tensor:
        """`texels` is (batch, 3, size, size), as `Fit.texels` gives. → (batch, size, size, 3), from 0 to 255."""
        pixels = standardised(crops)
        near = self.near(pixels)
        features = near + functional.interpolate(self.far(near), scale_factor=2) + self.key_places
        coarse = functional.avg_pool2d(texels, 4)
        under = _sample(features.float(), coarse[:, :2])
        hidden = self.texels(torch.cat([under, coarse], 1) + functional.pad(self.query_places, (0, 0, 0, 0, 0, 3)))
        steering = functional.interpolate(self.flow_and_mask(hidden).float(), scale_factor=4, mode="bilinear")
        colours = crops.permute(0, 3, 1, 2).float()

        # A dot product of these extra columns is minus half the squared distance between two places.
        focus = self.focus.exp()[:, None, None].sqrt()
        at, to = coarse[:, :2] * focus, (self.key_points * focus).expand(len(crops), -1, -1, -1)
        queries = torch.cat([self.query(hidden).float() / 3, at, torch.ones_like(at[:, :1])], 1)
        keys = torch.cat([self.key(features).float(), to, -0.5 * to.square().sum(1, keepdim=True)], 1)
        values = functional.pad(functional.avg_pool2d(colours, 4), (0, 0, 0, 0, 0, keys.shape[1] - 3))
        with torch.autocast(crops.device.type, enabled=False):
            tokens = (each.flatten(2).transpose(1, 2)[:, None].contiguous() for each in (queries, keys, values))
            filled = functional.scaled_dot_product_attention(*tokens, scale=1.0)[:, 0, :, :3]
        filled = filled.transpose(1, 2).reshape(-1, 3, _QUERIES, _QUERIES)
        filled = functional.interpolate(filled, scale_factor=4, mode="bilinear")

        flow = steering[:, :2].tanh() * torch.tensor(_FURTHEST_FLOW, device=crops.device)[:, None, None]
        copied = _sample(colours, texels[:, :2] + flow)
        share = (steering[:, 2:] + 8 * texels[:, 2:] - 1.5).sigmoid()
        gains = self.correction(torch.cat([features.mean((2, 3)), pixels.mean((2, 3))], 1)).float()
        texture = (share * copied + (1 - share) * filled) * (_STRONGEST_CORRECTION * gains.tanh()).exp()[
            ..., None, None
        ]
        return texture.permute(0, 2, 3, 1)


def _sample(picture: Tensor, places: Tensor) -> Tensor:
    return functional.grid_sample(picture, places.permute(0, 2, 3, 1), padding_mode="border", align_corners=False)
