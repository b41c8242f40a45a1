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


def cutting(size: tuple[int, int], random: np.random.Generator) -> Floats:
    """(2, 3): a move after which only part of the body is in the picture, as behind a counter or at a frame's edge."""
    kind = random.choice(("legs", "head", "side"), p=(0.75, 0.13, 0.12))
    top, bottom = random.uniform(0.1, 0.45) * (kind == "head"), random.uniform(0.3, 0.9) if kind == "legs" else 1
    across = random.uniform(0.5, 0.75) if kind == "side" else random.choice([1, random.uniform(0.65, 1)])
    left = (1 - across) * (random.integers(2) if kind == "side" else 0.5)
    return np.array([(1, 0, -left * size[0]), (0, 1, -top * size[1])]) / [[across], [bottom - top]]


def chained(first: Floats, second: Floats) -> Floats:
    return second @ np.vstack([first, (0, 0, 1)])


def reframed(crop: np.ndarray, move: Floats) -> np.ndarray:
    return cv2.warpAffine(crop, move, crop.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def colour_cast(random: np.random.Generator, strength: float = 1, chance_of_grey: float = 0) -> Floats:
    """(3, 4), for `cv2.transform`: another exposure, white balance and saturation."""
    saturation = 0 if random.random() < chance_of_grey else 1 + strength * random.uniform(-0.5, 0.6)
    gains = np.exp(strength * (random.uniform(-0.45, 0.4) + random.uniform(-0.14, 0.14, (3, 1))))
    mixing = gains * (saturation * np.eye(3) + (1 - saturation) / 3)
    return np.hstack([mixing, np.full((3, 1), strength * random.uniform(-35, 25))])


def tone_curve(random: np.random.Generator, strength: float = 1) -> np.ndarray:
    """For `cv2.LUT`."""
    return (255.5 * np.linspace(0, 1, 256) ** np.exp(random.normal(0, 0.25 * strength))).astype(np.uint8)


def resharpened(picture: Picture, random: np.random.Generator, strength: float = 1) -> Picture:
    """At another resolution or sharpness."""
    if random.random() < 0.5 * strength:
        scale = random.uniform(0.3, 0.9)
        return cv2.resize(
            cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), picture.shape[1::-1]
        )
    if random.random() < 0.4:
        amount = random.uniform(0.3, 1.5) * strength
        return cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (5, 5), 0), -amount, 0)
    return picture


def compressed(picture: Picture, random: np.random.Generator) -> Picture:
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(25, 85))]
    return cv2.imdecode(cv2.imencode(".jpg", picture, quality)[1], cv2.IMREAD_COLOR)


def degraded(crop: Picture, random: np.random.Generator, strength: float = 1) -> Picture:
    """At another resolution or sharpness, and perhaps partly hidden."""
    (height, width), crop = crop.shape[:2], resharpened(crop, random, strength)
    if random.random() < 0.3 * strength:
        top, left = random.integers(height // 5, height), random.integers(width)
        crop = crop.copy()
        crop[top : top + height // 3, max(0, left - width // 3) : left + width // 3] = random.integers(256, size=3)
    return crop


def blend(over: np.ndarray, under: np.ndarray, share: Floats) -> np.ndarray:
    return cv2.blendLinear(over, under, share, 1 - share)


def occluded(crop: Picture, mask: Floats, thing: Picture, random: np.random.Generator) -> tuple[Picture, Floats]:
    """With a piece of `thing` in front of the legs or of one side."""
    (height, width), cover = mask.shape, np.zeros_like(mask)
    if random.random() < 0.6:
        tops = height * (random.uniform(0.45, 0.9) + random.normal(0, 0.04, 2))
        corners = [(0, tops[0]), (width, tops[1]), (width, height), (0, height)]
    else:
        left, top = width * random.uniform(-0.3, 0.9), height * random.uniform(0.1, 0.7)
        right = left + width * random.uniform(0.15, 0.45)
        corners = [(left, top), (right, top), (right, height), (left, height)]
    cover = cv2.blur(cv2.fillConvexPoly(cover, np.array(corners, np.int32), 1), (2, 2))
    return blend(thing, crop, cover), mask * (1 - cover)


def disturbed(crop: Picture, random: np.random.Generator, strength: float = 1) -> Picture:
    """All of these at once; never mirrored."""
    moved = reframed(crop, reframing((crop.shape[1], crop.shape[0]), random, strength))
    return degraded(cv2.transform(moved, colour_cast(random, strength)), random, strength)
