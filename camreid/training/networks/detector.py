"""The `builtin` detector: MobileNetV4 with a feature pyramid, and a score and a box for each cell of 8 pixels."""

import torch
from torch import Tensor, nn

from camreid.training.networks.layers import convolution, doubled, mobilenet_stages, standardised

STRIDE = 8
_CHANNELS = 96, 80, 56  # at strides 32, 16 and 8
_TYPICAL_REACH = 32.0  # pixels from a cell to a box's side


class PersonDetector(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        *first, self.middle, self.far = mobilenet_stages()
        self.near = nn.Sequential(*first)
        far, middle, near = _CHANNELS
        self.from_far = nn.Sequential(convolution(128, far), convolution(far, middle))
        self.with_middle, self.with_near = convolution(96, middle, 1), convolution(64, near, 1)
        self.from_middle = nn.Sequential(convolution(middle, middle), convolution(middle, near))
        self.head = nn.Sequential(convolution(near, near), convolution(near, near), nn.Conv2d(near, 5, 1))
        nn.init.normal_(self.head[-1].weight, std=0.01)
        self.head[-1].bias.data = torch.tensor([0, 0, 0, 0, -4.0])

    def forward(self, pictures: Tensor) -> Tensor:
        """(batch, cells, 5): the logarithms of each cell's reach to the left, top, right and bottom, and a logit."""
        near = self.near(standardised(pictures))
        middle = self.middle(near)
        features = self.with_middle(middle) + doubled(self.from_far(self.far(middle)))
        features = self.with_near(near) + doubled(self.from_middle(features))
        return self.head(features).flatten(2).transpose(1, 2).float()


def cell_centres(size: int, device: torch.device) -> Tensor:
    steps = STRIDE * (torch.arange(size // STRIDE, device=device) + 0.5)
    return torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1).flatten(0, 1)


def boxes_of(outputs: Tensor, centres: Tensor) -> Tensor:
    reach = _TYPICAL_REACH * outputs[..., :4].clamp(max=4).exp()
    return torch.cat([centres - reach[..., :2], centres + reach[..., 2:]], -1)


class DetectorExport(nn.Module):
    """Gives (1, cells, 5): a box in the input's pixels, and its score."""

    def __init__(self, detector: PersonDetector, size: int) -> None:
        super().__init__()
        self.detector = detector
        self.register_buffer("centres", cell_centres(size, torch.device("cpu")))

    def forward(self, pictures: Tensor) -> Tensor:
        outputs = self.detector(pictures)
        return torch.cat([boxes_of(outputs, self.centres), outputs[..., 4:].sigmoid()], -1)
