"""Blocks that the networks share. Pictures go in as camreid holds them: (batch, height, width, 3) BGR bytes."""

from typing import Any

import torch
from torch import Tensor, nn

from camreid.errors import ModelUnavailableError
from camreid.extras import import_extra
from camreid.models.export import download_from_hub
from camreid.models.runtime import IMAGENET_RGB


def imagenet_resnet(name: str) -> Any:
    """timm's `resnet18` or `resnet50`."""
    return imagenet_network(f"{name}.a1_in1k")


def imagenet_network(name: str) -> Any:
    """One of timm's, with its first layer turned to take BGR."""
    try:
        folder = download_from_hub(f"timm/{name}", "train")
    except ModelUnavailableError as error:
        raise ModelUnavailableError(f"training starts from ImageNet weights, and {error}") from error
    network = import_extra("timm", "train", "training").create_model(name, checkpoint_path=folder / "model.safetensors")
    first = next(layer for layer in network.modules() if isinstance(layer, nn.Conv2d))
    first.weight.data = first.weight.data.flip(1)
    return network


def standardised(pictures: Tensor) -> Tensor:
    """→ (batch, 3, height, width), still with the channels last in memory."""
    mean, scale = torch.tensor([IMAGENET_RGB.mean[::-1], IMAGENET_RGB.scale[::-1]]).to(
        pictures.device, non_blocking=True
    )
    return ((pictures.float() - mean) / scale).permute(0, 3, 1, 2)


def doubled(features: Tensor) -> Tensor:
    return nn.functional.interpolate(features, scale_factor=2)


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


def mobilenet_stages() -> list[nn.Module]:
    """MobileNetV4's smallest form: 32, 32, 64, 96 and 128 channels, each stage halving the size."""
    mobilenet = imagenet_network("mobilenetv4_conv_small.e2400_r224_in1k")
    return [nn.Sequential(mobilenet.conv_stem, mobilenet.bn1), *mobilenet.blocks[:4]]
