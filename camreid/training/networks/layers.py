"""Blocks that the networks share. Pictures go in as camreid holds them: (batch, height, width, 3) BGR bytes."""

from typing import Any

import torch
from torch import Tensor, nn

from camreid.errors import ModelUnavailableError
from camreid.models.export import download_from_hub
from camreid.models.runtime import IMAGENET_RGB


def imagenet_resnet(name: str) -> Any:
    """timm's `resnet18` or `resnet50`, with its first layer turned to take BGR."""
    try:
        folder = download_from_hub(f"timm/{name}.a1_in1k")
    except ModelUnavailableError as error:
        raise ModelUnavailableError(f"training starts from ImageNet weights, and {error}") from error
    import timm

    resnet = timm.create_model(name, checkpoint_path=folder / "model.safetensors")
    resnet.conv1.weight.data = resnet.conv1.weight.data.flip(1)
    return resnet


def standardised(pictures: Tensor) -> Tensor:
    """→ (batch, 3, height, width), still with the channels last in memory."""
    mean, scale = torch.tensor([IMAGENET_RGB.mean[::-1], IMAGENET_RGB.scale[::-1]], device=pictures.device)
    return ((pictures.float() - mean) / scale).permute(0, 3, 1, 2)


def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)
    )


class SNR(nn.Module):
    """Style normalisation and restitution: IN(F) + a·(F - IN(F)), where a gate `a` gives back what identifies."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.gain, self.bias = nn.Parameter(torch.ones(channels)), nn.Parameter(torch.zeros(channels))
        self.gate = nn.Sequential(nn.Linear(channels, channels // 8), nn.ReLU(), nn.Linear(channels // 8, channels))
        nn.init.constant_(self.gate[-1].bias, 1.0)  # mostly open, so that a pretrained backbone still works

    def forward(self, features: Tensor) -> Tensor:
        # Folded into one scale and one shift for each channel, which is far less work on large maps.
        mean = features.mean((2, 3)).float()
        variance = (features * features).mean((2, 3)).float() - mean**2
        kept = self.gate(mean - self.bias).float().sigmoid()
        normalising = self.gain * torch.rsqrt(variance.clamp(min=0) + 1e-2)
        scale, shift = kept + (1 - kept) * normalising, (1 - kept) * (self.bias - mean * normalising)
        return features * scale[..., None, None].to(features.dtype) + shift[..., None, None].to(features.dtype)
