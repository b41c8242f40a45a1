"""Making a crop look as if another camera and another detector had produced it. Strengths run from 0 to 1."""

import cv2
import numpy as np

from camreid.types import Floats, Picture


def reframing(size: tuple[int, int], random: np.random.Generator, strength: float = 1) -> Floats:
    """(2, 3): an affine move of a picture's pixels."""
    width, height = size
    zoom, stretch = 1 + strength * random.uniform((-0.12, -0.15), (0.15, 0.45))  # tight boxes widen slim people
    move = cv2.getRotationMatrix2D((width / 2, height / 2), random.normal(0, 3 * strength), zoom)
    move[0] *= stretch
    move[0, 2] += (1 - stretch) * width / 2
    move[:, 2] += random.normal(0, (0.05 * width * strength, 0.025 * height * strength))
    return move


def reframed(crop: Picture, move: Floats) -> Picture:
    return cv2.warpAffine(crop, move, crop.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def colour_cast(random: np.random.Generator, strength: float = 1, chance_of_grey: float = 0) -> Floats:
    """(3, 4), for `cv2.transform`: another exposure, white balance and saturation."""
    saturation = 0 if random.random() < chance_of_grey else 1 + strength * random.uniform(-0.5, 0.6)
    gains = np.exp(strength * (random.uniform(-0.45, 0.4) + random.uniform(-0.14, 0.14, (3, 1))))
    mixing = gains * (saturation * np.eye(3) + (1 - saturation) / 3)
    return np.hstack([mixing, np.full((3, 1), strength * random.uniform(-35, 25))])


def degraded(crop: Picture, random: np.random.Generator, strength: float = 1) -> Picture:
    """At another resolution or sharpness, and perhaps partly hidden."""
    height, width = crop.shape[:2]
    if random.random() < 0.5 * strength:
        scale = random.uniform(0.3, 0.9)
        crop = cv2.resize(cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), (width, height))
    elif random.random() < 0.4:
        amount = random.uniform(0.3, 1.5) * strength
        crop = cv2.addWeighted(crop, 1 + amount, cv2.GaussianBlur(crop, (5, 5), 0), -amount, 0)
    if random.random() < 0.3 * strength:
        top, left = random.integers(height // 5, height), random.integers(width)
        crop = crop.copy()
        crop[top : top + height // 3, max(0, left - width // 3) : left + width // 3] = random.integers(256, size=3)
    return crop


def disturbed(crop: Picture, random: np.random.Generator, strength: float = 1) -> Picture:
    """All of these at once; never mirrored."""
    moved = reframed(crop, reframing((crop.shape[1], crop.shape[0]), random, strength))
    return degraded(cv2.transform(moved, colour_cast(random, strength)), random, strength)
