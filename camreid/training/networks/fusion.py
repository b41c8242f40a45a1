"""The transformer that fuses a crop's features into a canonical view's: equations 5 and 6."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_HEAD_SIZE = 32


class Projection(nn.Module):
    """Equation 5, with CvT's separable convolutions: (batch, C, h, w) → Q, K and V, each (batch, heads, h·w, 32)."""

    def __init__(self, channels: int, width: int, size: tuple[int, int]) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(channels)
        self.local = nn.Conv2d(channels, channels, 3, padding=1, groups=channels)
        self.places = nn.Parameter(torch.zeros(size[0] * size[1], channels))
        self.mix = nn.Linear(channels, 3 * width)

    def forward(self, features: Tensor) -> Tensor:
        normed = self.norm(features.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)
        return self.of_tokens(tokens_of(normed + self.local(normed)) + self.places)

    def of_tokens(self, tokens: Tensor) -> Tensor:
        return self.mix(tokens).unflatten(2, (3, -1, _HEAD_SIZE)).permute(2, 0, 3, 1, 4)


class Block(nn.Module):
    """Attention and a perceptron for one kind of token. It starts as the identity."""

    def __init__(self, channels: int, width: int, size: tuple[int, int]) -> None:
        super().__init__()
        self.project = Projection(channels, width, size)
        self.gather = nn.Linear(width, channels)
        self.perceptron = nn.Sequential(
            nn.LayerNorm(channels), nn.Linear(channels, width), nn.GELU(), nn.Linear(width, channels)
        )
        for layer in (self.gather, self.perceptron[-1]):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)

    def forward(self, tokens: Tensor, own: Tensor, *others: Tensor) -> tuple[Tensor, Tensor]:
        """Equation 6: `own`'s queries attend to its keys and the others'. Also gives the affinities."""
        keys, values = (torch.cat([each[part] for each in (own, *others)], 2) for part in (1, 2))
        affinity = functional.softmax(own[0] @ keys.transpose(2, 3) * _HEAD_SIZE**-0.5, -1)
        tokens = tokens + self.gather((affinity @ values).transpose(1, 2).flatten(2))
        return tokens + self.perceptron(tokens), affinity

    def refine(self, features: Tensor, own: Tensor, *others: Tensor) -> tuple[Tensor, Tensor]:
        """The same, from and to a map."""
        tokens, affinity = self(tokens_of(features), own, *others)
        return tokens.unflatten(1, features.shape[2:]).permute(0, 3, 1, 2), affinity


def tokens_of(features: Tensor) -> Tensor:
    return features.flatten(2).transpose(1, 2)
