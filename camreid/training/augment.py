"""Making a crop look as if another camera and another detector had produced it."""

import cv2
import numpy as np

from camreid.types import Picture


def disturb(crop: Picture, random: np.random.Generator) -> Picture:
    """The same size, and never mirrored."""
    height, width = crop.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height / 2), random.normal(0, 3), random.uniform(0.88, 1.15))
    stretch = random.uniform(0.85, 1.45)  # tight boxes on slim people widen them
    move[0] *= stretch
    move[:, 2] += (1 - stretch) * width / 2 + random.normal(0, 0.05 * width), random.normal(0, 0.025 * height)
    crop = cv2.warpAffine(crop, move, (width, height), borderMode=cv2.BORDER_REPLICATE)
    if random.random() < 0.5:
        scale = random.uniform(0.35, 0.9)
        crop = cv2.resize(cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), (width, height))
    saturation = 0 if random.random() < 0.1 else random.uniform(0.5, 1.5)
    mixing = saturation * np.eye(3) + (1 - saturation) / 3
    gains = random.uniform(0.6, 1.4) * random.uniform(0.85, 1.15, (3, 1))
    crop = cv2.transform(crop, np.hstack([gains * mixing, np.full((3, 1), random.uniform(-35, 25))]))
    if random.random() < 0.3:
        top, left = random.integers(height // 5, height), random.integers(width)
        crop[top : top + height // 3, max(0, left - width // 3) : left + width // 3] = random.integers(256, size=3)
    return crop
