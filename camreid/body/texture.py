"""A person's texture: what their crops show of each texel, and how well."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from camreid.types import Floats, Picture

_GLIMPSED = 0.01  # the weight of a texel that was barely seen, beside one seen squarely
_MISFIT = 9, 5  # pixels by which the mesh may miss the person


@dataclass(frozen=True)
class Texture:
    colours: Floats  # (size, size, 3), from 0 to 255
    visibility: Floats  # (size, size), from 0 to 1
    shape: Floats  # β


def copied_texels(crop: Picture, mask: Floats, texels: Floats) -> tuple[Floats, Floats]:
    """Colours and visibility, from `Fit.texels`. A texel that lands beside the person takes their nearest colours."""
    person = cv2.merge([*cv2.split(crop.astype(np.float32) * mask[..., None]), mask])
    person += 0.05 * (near := cv2.blur(person, _MISFIT))
    x, y = ((texels[axis] + 1) * (side / 2) - 0.5 for axis, side in enumerate(mask.shape[::-1]))
    found, nearness = (
        cv2.remap(each, x, y, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE) for each in (person, near[..., 3])
    )
    return found[..., :3] / (found[..., 3:] + 1e-6), texels[2] * (5 * nearness - 0.5).clip(0, 1)


def merged(textures: Sequence[Texture], qualities: Floats | Sequence[float]) -> Texture:
    """One texture for a track. Each texel comes mostly from the clear shots that saw it squarely."""
    if len(textures) == 1:
        return textures[0]
    trust = np.asarray(qualities, np.float32) + 1e-3
    trust /= trust.max()
    seen = np.array([each.visibility for each in textures], np.float32)
    weights = (seen**3 + np.minimum(seen, _GLIMPSED) + 1e-6) * trust[:, None, None] ** 3
    colours = np.einsum("nyx,nyxc->yxc", weights / weights.sum(axis=0), np.array([each.colours for each in textures]))
    shape = np.average([each.shape for each in textures], axis=0, weights=trust)
    return Texture(colours, (seen * trust[:, None, None] ** 0.5).max(axis=0), shape)
