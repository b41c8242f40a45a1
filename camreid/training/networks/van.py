"""3D-VAN: one backbone for a crop and for a canonical view of it, fused after stages 3 and 4."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from camreid.training.networks.fusion import Block
from camreid.training.networks.layers import SNR, imagenet_resnet, standardised

ORIGINAL, CANONICAL = 0, 1
_STRIPES = 4


@dataclass(frozen=True)
class Design:
    backbone: str  # "resnet50", or "small": ResNet-18 with a fourth stage like its third
    size: tuple[int, int]  # width, height
    has_views: bool = True  # the paper's "3D"
    has_attention: bool = True  # "Trans"
    is_asymmetric: bool = True


class Outputs(NamedTuple):
    original: Tensor
    canonical: Tensor | None = None
    class_token: Tensor | None = None


class DualBatchNorm(nn.Module):
    """Equation 4: real and rendered pictures each have their own statistics, gain and bias."""

    def __init__(self, norm: nn.Module) -> None:
        super().__init__()
        self.norms, self.kind = nn.ModuleList([norm, deepcopy(norm)]), ORIGINAL

    def forward(self, features: Tensor) -> Tensor:
        return self.norms[self.kind](features)


class Backbone(nn.Module):
    def __init__(self, name: str, has_dual_norms: bool = True) -> None:
        super().__init__()
        resnet = imagenet_resnet("resnet18" if name == "small" else name)
        if name == "small":
            resnet.layer4 = deepcopy(resnet.layer3[1:])
            nn.init.zeros_(resnet.layer4[0].bn2.weight)
        else:  # as is usual in re-identification, the last stage keeps its resolution
            resnet.layer4[0].conv2.stride = resnet.layer4[0].downsample[0].stride = (1, 1)
        self.channels = (64, 128, 256, 256) if name == "small" else (256, 512, 1024, 2048)
        first = nn.Sequential(resnet.conv1, resnet.bn1, resnet.act1, resnet.maxpool, resnet.layer1)
        layers = first, resnet.layer2, resnet.layer3, resnet.layer4
        styled = [nn.Sequential(layer, SNR(channels)) for layer, channels in zip(layers, self.channels, strict=True)]
        self.early, self.late = nn.Sequential(*styled[:3]), styled[3]
        for module in list(self.modules()) if has_dual_norms else ():
            for child_name, child in list(module.named_children()):
                if isinstance(child, nn.BatchNorm2d):
                    setattr(module, child_name, DualBatchNorm(child))

    def to_stage_3(self, pictures: Tensor, kind: int) -> Tensor:
        self._use_norms_for(kind)
        return self.early(standardised(pictures))

    def stage_4(self, features: Tensor, kind: int) -> Tensor:
        self._use_norms_for(kind)
        return self.late(features)

    def _use_norms_for(self, kind: int) -> None:
        # Set on each layer: `torch.export` gives every module its own copy of a shared switch.
        for module in self.modules():
            if isinstance(module, DualBatchNorm):
                module.kind = kind


class Stripes(nn.Module):
    """The small backbone's head. Its channels are too few to say where on the body a colour is."""

    def __init__(self, channels: int, dimensions: int) -> None:
        super().__init__()
        self.mix = nn.Sequential(nn.Linear(_STRIPES * channels, dimensions, bias=False), nn.BatchNorm1d(dimensions))

    def forward(self, features: Tensor) -> Tensor:
        return self.mix(features.permute(0, 2, 3, 1).flatten(1, 2).unflatten(1, (_STRIPES, -1)).mean(2).flatten(1))


class VAN(nn.Module):
    def __init__(self, design: Design, dimensions: int) -> None:
        super().__init__()
        self.design, self.backbone = design, Backbone(design.backbone, design.has_views or design.backbone != "small")
        channels, grid = self.backbone.channels[2:], (design.size[1] // 16, design.size[0] // 16)
        width = min(channels[0], 512)

        def head() -> nn.Module:
            if design.backbone == "small":
                return Stripes(channels[1], dimensions)
            return nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.BatchNorm1d(dimensions))

        def blocks() -> nn.ModuleList:
            return nn.ModuleList(Block(each, width, grid) for each in channels)

        self.original_head = head()
        self.original_blocks = blocks() if design.has_attention else None
        if design.has_views:
            self.canonical_head = head()
            self.canonical_blocks = blocks() if design.has_attention else None
        if design.has_views and design.has_attention:
            self.class_token = nn.Parameter(0.02 * torch.randn(1, 1, channels[1]))
            self.class_head = nn.Sequential(nn.Linear(channels[1], dimensions, bias=False), nn.BatchNorm1d(dimensions))

    def forward(self, crops: Tensor, views: Tensor | None) -> Outputs:
        if not self.design.is_asymmetric and views is not None:
            return self._symmetric(crops, views)
        vectors, maps = self.original(crops)
        return Outputs(vectors) if views is None else self.canonical(views, vectors, maps)[0]

    def original(self, crops: Tensor) -> tuple[Tensor, list[Tensor]]:
        """A crop's vector, and the maps that its views attend to. Nothing here depends on a view."""
        maps = [self.backbone.to_stage_3(crops, ORIGINAL)]
        maps.append(self.backbone.stage_4(self._attend_to_self(maps[0], 0), ORIGINAL))
        return self.original_head(self._attend_to_self(maps[1], 1)), maps

    def canonical(self, views: Tensor, vectors: Tensor, maps: Sequence[Tensor]) -> tuple[Outputs, Tensor | None]:
        """Also gives (batch, view places, crop places): where each place in a view looks, at the last fusion."""
        features, token, affinity = self.backbone.to_stage_3(views, CANONICAL), None, None
        for stage in range(2):
            if stage:
                features = self.backbone.stage_4(features, CANONICAL)
            if self.canonical_blocks and self.original_blocks:
                block = self.canonical_blocks[stage]
                own, crop = block.project(features), self.original_blocks[stage].project(maps[stage])
                token = self._class_token(block, own, crop) if stage and self.training else None
                features, affinity = block.refine(features, own, crop)
                affinity = affinity[..., own.shape[3] :].mean(1)
        return Outputs(vectors, self.canonical_head(features), token), affinity

    def _attend_to_self(self, features: Tensor, stage: int) -> Tensor:
        if not self.original_blocks:
            return features
        block = self.original_blocks[stage]
        return block.refine(features, block.project(features))[0]

    def _class_token(self, block: Block, *projected: Tensor) -> Tensor:
        token = self.class_token.expand(projected[0].shape[1], -1, -1)
        return self.class_head(block(token, block.project.of_tokens(token), *projected)[0][:, 0])

    def _symmetric(self, crops: Tensor, views: Tensor) -> Outputs:
        """The ablation in which the crop attends to the view as well."""
        assert self.original_blocks and self.canonical_blocks
        both = [self.backbone.to_stage_3(crops, ORIGINAL), self.backbone.to_stage_3(views, CANONICAL)]
        for stage, blocks in enumerate(zip(self.original_blocks, self.canonical_blocks, strict=True)):
            if stage:
                both = [self.backbone.stage_4(features, kind) for kind, features in enumerate(both)]
            projected = [block.project(features) for block, features in zip(blocks, both, strict=True)]
            both = [
                block.refine(both[kind], projected[kind], projected[1 - kind])[0] for kind, block in enumerate(blocks)
            ]
        token = self._class_token(self.canonical_blocks[1], *projected) if self.training else None
        return Outputs(self.original_head(both[ORIGINAL]), self.canonical_head(both[CANONICAL]), token)


class OriginalExport(nn.Module):
    def __init__(self, van: VAN) -> None:
        super().__init__()
        self.van = van

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        vectors, maps = self.van.original(crops)
        return vectors, *(maps if self.van.design.has_views else ())


class CanonicalExport(nn.Module):
    """One view, with the vector and maps of the crop that it attends to → its features and its attention."""

    def __init__(self, van: VAN) -> None:
        super().__init__()
        self.van = van

    def forward(self, views: Tensor, vectors: Tensor, third: Tensor, fourth: Tensor) -> tuple[Tensor, ...]:
        outputs, affinity = self.van.canonical(views, functional.normalize(vectors), (third, fourth))
        return functional.normalize(outputs.canonical), *([] if affinity is None else [affinity])
