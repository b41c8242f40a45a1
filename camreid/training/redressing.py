"""Made-up people with known clothes, painted over real crops along their keypoints.

Market-1501 is one summer: it has hardly a coat, few jeans, and no column for pink, orange or brown tops.
"""

import cv2
import numpy as np

from camreid.body.synthetic_textures import cloth_colour
from camreid.description.clues import ATTRIBUTES
from camreid.description.heads import COLUMNS
from camreid.training import augment
from camreid.training.attribute_labels import colour_shares, set_class
from camreid.types import Floats, Picture

# In OpenPose's order, right side first.
_NECK, _HEAD, _TORSO = 1, [0, 14, 15, 16, 17], [2, 5, 11, 8]
_ARMS, _LEGS = [[2, 3, 4], [5, 6, 7]], [[8, 9, 10], [11, 12, 13]]
_SAME_CLOTH = 50.0  # how far a pixel's colour can be from a garment's and still be part of it


def can_be_redressed(keypoints: Floats) -> bool:
    """`keypoints` are (18, 2): x and y, or -1 where missing."""
    return bool((keypoints[[_NECK, *_TORSO, 9, 12]] >= 0).all() and (keypoints[[10, 13]] >= 0).any())


def redressed(crop: Picture, keypoints: Floats, labels: Floats, random: np.random.Generator) -> tuple[Picture, Floats]:
    """Someone else, as another camera would show them, and their labels."""
    figure = _Figure(crop, keypoints, labels, random)
    for chance, change in ((0.85, figure.change_bottom), (0.9, figure.change_top), (0.1, figure.add_hat)):
        if random.random() < chance:
            change()
    size, strength, scale = (crop.shape[1], crop.shape[0]), random.uniform(0.2, 0.8), random.uniform(0.5, 1.3)
    filmed = augment.reframed(figure.picture.clip(0, 255).astype(np.uint8), augment.reframing(size, random, strength))
    filmed = cv2.transform(filmed, augment.colour_cast(random, strength))
    filmed = cv2.resize(cv2.resize(filmed, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), size)
    if random.random() < 0.05:
        filmed = cv2.cvtColor(cv2.cvtColor(filmed, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        figure.labels[COLUMNS["upper colour"]] = figure.labels[COLUMNS["lower colour"]] = 0
    return cv2.flip(filmed, 1) if random.random() < 0.5 else filmed, figure.labels


class _Figure:
    def __init__(self, crop: Picture, keypoints: Floats, labels: Floats, random: np.random.Generator) -> None:
        self._crop, self._points, self._random = crop.astype(np.float32), keypoints, random
        self.picture, self.labels = self._crop.copy(), labels.copy()
        self._neck, self._pelvis = keypoints[_NECK], keypoints[_TORSO[2:]].mean(axis=0)
        self._size = max(float(np.linalg.norm(self._neck - self._pelvis)), 20)  # the torso's length
        self._facing = (keypoints[5, 0] - keypoints[2, 0]) / self._size  # about 0.7 from the front, -0.7 from behind
        self._y, self._x = np.indices(crop.shape[:2])
        self._grey = cv2.cvtColor(self._crop, cv2.COLOR_BGR2GRAY)

    def change_bottom(self) -> None:
        random, legs = self._random, [self._limb(each) for each in _LEGS]
        wash = random.uniform(0, 1) ** 1.5
        denim = np.array([48, 32, 24]) + wash * np.array([150, 135, 115]) + random.normal(0, (7, 2, 5))
        colour = denim if random.random() < 0.42 else cloth_colour(random, 0.22)
        below_hem = (self._y > self._pelvis[1] - 0.05 * self._size).astype(np.float32)
        if self._is("legs", "short") and random.random() < 0.45:
            thighs = [np.array([leg[0], (leg[0] + leg[1]) / 2]) for leg in legs]
            self._dye(self._strokes(legs, 0.6) * below_hem, self._strokes(thighs, 0.2), colour)
        else:
            if self._is("legs", "long") or self._is("skirt", "no"):
                self._dye(self._strokes(legs, 0.55) * below_hem, self._strokes([leg[:2] for leg in legs], 0.15), colour)
            if self._is("legs", "short") or random.random() < 0.2:
                hips = self._strokes([*(leg[:2] for leg in legs), self._points[_TORSO[2:]]], 0.4)
                self._paint(np.maximum(hips, self._strokes(legs, random.uniform(0.26, 0.36))) * below_hem, colour)
            set_class(self.labels, "legs", "long")
            self.labels[COLUMNS["skirt"]] *= 1, 0  # a skirt that was painted over is neither there nor gone
        self.labels[COLUMNS["lower colour"]] = colour_shares(colour[None])[0]

    def change_top(self) -> None:
        random, arms = self._random, [self._limb(each) for each in _ARMS]
        colour, hem = cloth_colour(random, 0.5), self._pelvis[1] + random.uniform(0, 0.2) * self._size
        shares = colour_shares(colour[None])[0]
        trunk = self._strokes([self._points[[*_TORSO, _TORSO[0]]]], 0.3, is_filled=True)
        trunk = np.maximum(trunk, self._strokes([np.array([self._neck, self._pelvis])], 0.55))
        trunk *= (self._y > self._neck[1] - 0.15 * self._size) & (self._y < hem)
        hides_top = self._is("bag", "backpack") and self._facing < 0.3
        is_painted = hides_top or random.random() < 0.45
        reach = cv2.dilate(np.maximum(trunk, self._strokes([arm[:2] for arm in arms], 0.3)), np.ones((5, 7)))
        self._dye(reach, self._strokes([np.array([self._neck, self._pelvis])], 0.3) * trunk, colour)
        cloth = np.broadcast_to(colour, self.picture.shape)
        if is_painted:
            if random.random() < 0.45:
                other, where = cloth_colour(random, 0.4), self._pattern()
                cloth = np.where(where[..., None], other, cloth)
                shares += np.average(where, weights=trunk + 1e-6) * (colour_shares(other[None])[0] - shares)
            self._paint(trunk, cloth)
            self.labels[COLUMNS["bag"]] *= 1, 0, 0
        if self._is("sleeves", "long") or random.random() < (0.8 if is_painted else 0.45):
            self._paint(self._strokes(arms, random.uniform(0.22, 0.32)), cloth)
            set_class(self.labels, "sleeves", "long")
        if is_painted and abs(self._facing) > 0.35 and random.random() < 0.3:
            self._add_backpack()
        self.labels[COLUMNS["upper colour"]] = shares

    def add_hat(self) -> None:
        if len(head := self._limb(_HEAD)):
            x, y = (head.min(axis=0) + head.max(axis=0)) / 2
            dome = np.hypot(self._x - x, self._y - y + 0.08 * self._size) < 0.25 * self._size
            self._paint(dome * (self._y < y - 1), cloth_colour(self._random, 0.4))
            set_class(self.labels, "hat", "yes")

    def _add_backpack(self) -> None:
        down, colour = self._pelvis - self._neck, cloth_colour(self._random, 0.25) * 0.8
        straps = (0.4 * self._neck + 0.6 * self._points[_TORSO[:2]])[:, None] + np.outer((-0.08, 0.55), down)
        self._paint(self._strokes(list(straps), 0.08), colour)
        if self._facing < 0:
            self._paint(self._strokes([self._neck + np.outer((0.42, 0.72), down)], 0.66), colour)
        set_class(self.labels, "bag", "backpack")

    def _pattern(self) -> np.ndarray:
        random = self._random
        across, down = (self._x - self._neck[0]) / self._size, (self._y - self._neck[1]) / self._size
        pitch, breadth = random.uniform(0.1, 0.3), random.uniform(0.07, 0.2)
        stripes, front = down % pitch < pitch / 2, np.abs(across) < breadth
        choices = stripes, stripes ^ (across % pitch < pitch / 2), down < 2 * breadth, front & (abs(down - 0.4) < 0.2)
        is_open_jacket = self._facing > 0.2 and random.random() < 0.6
        return front if is_open_jacket else choices[random.integers(len(choices))]

    def _is(self, attribute: str, name: str) -> bool:
        return bool(self.labels[COLUMNS[attribute]][ATTRIBUTES[attribute].index(name)])

    def _limb(self, joints: list[int]) -> Floats:
        return self._points[joints][self._points[joints, 0] >= 0]

    def _strokes(self, lines: list[Floats], width: float, is_filled: bool = False) -> Floats:
        mask, drawn = np.zeros(self._grey.shape, np.float32), [line.round().astype(np.int32) for line in lines]
        cv2.polylines(mask, drawn, False, 1, max(round(width * self._size), 1))
        return cv2.fillPoly(mask, drawn, 1) if is_filled else mask

    def _dye(self, reach: Floats, middle: Floats, colour: Floats) -> None:
        """Whatever has the colour of the garment's middle, so that its folds, and bags in front of it, stay."""
        own = np.median(self._crop[middle >= middle.max()], axis=0)
        likeness = np.exp(-np.square(np.square(self._crop - own).mean(axis=2) / _SAME_CLOTH**2))
        shading = (self._grey - own.mean())[..., None] * min(1, (colour.mean() + 30) / (own.mean() + 30))
        self._lay(cv2.blur(reach, (5, 5)) * likeness, colour + shading)

    def _paint(self, mask: Floats, cloth: Floats) -> None:
        mask = mask.astype(np.float32)
        folds = cv2.resize(self._random.normal(1, 0.1, (14, 9)), mask.shape[::-1], interpolation=cv2.INTER_CUBIC)
        creases = (self._grey - cv2.blur(self._grey, (7, 7))).clip(-14, 14) / 90
        light = (folds + creases) * (0.72 + 0.3 * cv2.blur(mask, (7, 7)))
        self._lay(cv2.blur(mask, (3, 3)), cloth * light[..., None])

    def _lay(self, share: Floats, over: Floats) -> None:
        self.picture += share[..., None] * (over - self.picture)
