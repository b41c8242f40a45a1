"""New people made from a few real ones. A student that has seen only one season's clothes knows only those."""

from collections.abc import Callable
from functools import lru_cache

import cv2
import numpy as np

from camreid.body import atlas
from camreid.body.drawing import Sketch
from camreid.body.reconstruction import Reconstructor
from camreid.body.synthetic_textures import cloth_colour
from camreid.training import augment
from camreid.training.people import People
from camreid.training.rendered import CropRenderer
from camreid.types import Floats, Ints, Picture

CROPS_PER_LOOK = 4
NOBODY_REAL = -1
_CHANCE_RENDERED = 0.15
_CLOTHING = 0.035  # metres
_SAME_CLOTH = 52.0  # how far a pixel's colour can be from a garment's and still be part of it
_DISTURBANCE = 0.6


class SyntheticIdentities:
    def __init__(self, people: People, bodies: Reconstructor) -> None:
        self._people, self._renderer = people, CropRenderer(bodies.atlas, people)
        self._everyone = people.by_person(people.training)
        self._fits = bodies.fit(people.crops, people.facings)
        self._facings = np.array([fit.facing for fit in self._fits])
        size = people.crops.shape[2], people.crops.shape[1]
        self._sketch: Callable[[int], Sketch] = lru_cache(16_000)(
            lambda row: self._fits[row].sketch(bodies.atlas, size, _CLOTHING)
        )
        heights, parts = bodies.atlas.at_texels(bodies.atlas.body.standing)[1], bodies.atlas.parts
        is_arm, is_head = np.isin(parts, (atlas.LEFT_ARM, atlas.RIGHT_ARM)), parts == atlas.HEAD
        is_low = ~is_arm & (heights < -0.02)
        # Each garment's reach, and the middle of it, whose colour is surely the garment's.
        self._top = ~is_head & (is_arm | (heights > -0.12)), (parts == atlas.TORSO) & (np.abs(heights - 0.22) < 0.15)
        self._bottom = is_low & (heights > -0.84), is_low & (np.abs(heights + 0.22) < 0.1)

    def make(self, random: np.random.Generator) -> tuple[list[Picture], Floats, int]:
        """Some crops of one new person, their facings, and the real person behind them."""
        outfit = self._renderer.textures.outfit(random)
        if random.random() < _CHANCE_RENDERED:
            drawings, fits = zip(*(self._renderer.shoot(outfit, random) for _ in range(CROPS_PER_LOOK)), strict=True)
            return _filmed(list(drawings), np.array([fit.facing for fit in fits]), NOBODY_REAL, random)
        own = self._everyone[random.integers(len(self._everyone))]
        rows = random.choice(own, CROPS_PER_LOOK, replace=len(own) < CROPS_PER_LOOK)
        crops = list(self._people.crops[rows])
        if random.random() < 0.25:
            crops = self._with_other_legs(crops, rows, random)
        for garment, drawn, chances in (
            (self._bottom, outfit.bottom, (0.4, 0.3, 0.3)),
            (self._top, outfit.top, (0.25, 0.55, 0.2)),
        ):
            edit = random.choice(("keep", "dye", "dress"), p=chances)
            if edit == "dye":
                crops = self._dyed(crops, rows, *garment, cloth_colour(random, 0.6 if garment is self._top else 0.3))
            elif edit == "dress":
                crops = [self._dressed(crop, row, outfit.texture, drawn) for crop, row in zip(crops, rows, strict=True)]
        if random.random() < 0.12:
            order = random.permutation(3)
            crops = [np.ascontiguousarray(crop[..., order]) for crop in crops]
        crops = [
            self._elsewhere(crop, row, random) if random.random() < 0.5 else crop
            for crop, row in zip(crops, rows, strict=True)
        ]
        return _filmed(crops, self._facings[rows], int(self._people.people[rows[0]]), random)

    def _mask(self, row: int, texels: np.ndarray) -> Floats:
        sketch = self._sketch(row)
        return sketch.look_up(texels.astype(np.float32)) * (sketch.light > 0)

    def _dyed(
        self, crops: list[Picture], rows: Ints, reach: np.ndarray, middle: np.ndarray, colour: Floats
    ) -> list[Picture]:
        cloths = [crop[self._mask(row, middle) > 0.5] for crop, row in zip(crops, rows, strict=True)]
        if not all(map(len, cloths)):
            return crops
        own = np.array([np.median(cloth[::2], axis=0) for cloth in cloths], np.float32)
        dyed = []
        for crop, row, cloth in zip(crops, rows, own, strict=True):
            distances = cv2.transform(np.square(crop - cloth), np.ones((1, 3))) / (3 * _SAME_CLOTH**2)
            share = cv2.blur(cv2.dilate(self._mask(row, reach), np.ones((5, 7))), (5, 5)) * np.exp(-(distances**2))
            dyed.append(_blend(cv2.add(crop, (*(colour - own.mean(axis=0)).tolist(), 0)), crop, share))
        return dyed

    def _dressed(self, crop: Picture, row: int, texture: Picture, garment: np.ndarray) -> Picture:
        grey = cv2.cvtColor(crop, cv2.COLOR_BGR2GRAY).astype(np.float32)
        creases = (grey - cv2.blur(grey, (7, 7))).clip(-12, 12)
        sketch = self._sketch(row)
        drawn = cv2.add(
            Sketch(sketch.uv, np.sqrt(sketch.light)).paint(texture, crop), cv2.merge([creases] * 3), dtype=cv2.CV_8U
        )
        return _blend(drawn, crop, cv2.blur(self._mask(row, garment), (3, 3)))

    def _with_other_legs(self, crops: list[Picture], rows: Ints, random: np.random.Generator) -> list[Picture]:
        other = self._everyone[random.integers(len(self._everyone))]
        nearest = other[np.cos(self._facings[rows, None] - self._facings[other]).argmax(axis=1)]
        height, width = crops[0].shape[:2]
        lower = np.tile(((np.arange(height, dtype=np.float32) / height - 0.49) / 0.05).clip(0, 1)[:, None], width)
        return [_blend(self._people.crops[row], crop, lower) for crop, row in zip(crops, nearest, strict=True)]

    def _elsewhere(self, crop: Picture, row: int, random: np.random.Generator) -> Picture:
        on_body = cv2.blur(cv2.dilate((self._sketch(row).light > 0).astype(np.float32), np.ones((7, 7))), (7, 7))
        cast = augment.colour_cast(random, 2)
        return _blend(crop, cv2.transform(np.ascontiguousarray(crop[..., random.permutation(3)]), cast), on_body)


def _blend(over: Picture, under: Picture, share: Floats) -> Picture:
    return cv2.blendLinear(over, under, share, 1 - share)


def _filmed(
    crops: list[Picture], facings: Floats, person: int, random: np.random.Generator
) -> tuple[list[Picture], Floats, int]:
    if random.random() < 0.5:
        crops, facings = [crop[:, ::-1] for crop in crops], -facings
    return [augment.disturbed(crop, random, _DISTURBANCE) for crop in crops], facings, person
