"""Made-up people: a build, clothes, hair and skin, for training and for the demo."""

from dataclasses import dataclass

import cv2
import numpy as np

from camreid.body import atlas as layout
from camreid.body.atlas import Atlas
from camreid.body.mesh import SHAPES
from camreid.types import Floats, Picture

# Heights above the pelvis, in metres, on the mean body.
_SHOES, _ANKLES, _WRISTS, _SHOULDERS, _EYES = -0.83, -0.8, -0.04, 0.45, 0.675
_PALEST_SKIN, _DARKEST_SKIN = np.array([(175, 195, 235), (45, 60, 90)])
_HAIR = np.array([(22, 22, 25), (25, 32, 45), (35, 55, 85), (95, 150, 185), (165, 165, 170)])


@dataclass(frozen=True)
class Outfit:
    shape: Floats  # β
    texture: Picture
    top: np.ndarray  # which texels each garment covers
    bottom: np.ndarray
    padding: Floats  # metres that the clothes add at each vertex
    top_colour: Floats  # the median on the torso, patterns included


class TextureGenerator:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._x, self._y, self._z = atlas.at_texels(atlas.body.standing)
        self._is_head, self._is_torso = atlas.parts == layout.HEAD, atlas.parts == layout.TORSO
        self._is_arm = np.isin(atlas.parts, (layout.LEFT_ARM, layout.RIGHT_ARM))
        self._is_trunk_or_leg = ~(self._is_head | self._is_arm)
        self._texel_of_vertex = np.zeros((2, len(atlas.body.template)), int)
        self._texel_of_vertex[:, atlas.body.faces] = (atlas.uv[..., ::-1] * atlas.size).astype(int).transpose(2, 0, 1)

    def outfit(self, random: np.random.Generator, top_colour: Floats | None = None) -> Outfit:
        x, y, z = np.abs(self._x), self._y, self._z
        texture = np.empty((*y.shape, 3), np.float32)
        thickness = np.zeros(y.shape, np.float32)

        def wear(where: np.ndarray, colour: Floats, metres: float) -> np.ndarray:
            texture[where], thickness[where] = colour, metres
            return where

        skin = _PALEST_SKIN + random.beta(1, 2) * (_DARKEST_SKIN - _PALEST_SKIN)
        texture[:] = skin
        hem, cuff = random.uniform(-0.14, 0.1), random.choice([_WRISTS, _WRISTS, 0.18, 0.3, 0.32])
        trouser_hem = random.choice([_ANKLES - 0.03, _ANKLES - 0.03, _ANKLES, -0.6, -0.42, -0.3])
        denim = random.uniform(0.35, 1.3) * np.array([150, 110, 80])
        bottom = self._is_trunk_or_leg & (y > trouser_hem) & (y <= hem)
        wear(bottom, denim if random.random() < 0.4 else cloth_colour(random, 0.25), random.uniform(0.008, 0.028))
        wear(self._is_trunk_or_leg & (y < _SHOES), cloth_colour(random, 0.15), 0.012)
        top = (self._is_trunk_or_leg & (y > hem)) | (self._is_arm & (y > cuff))
        wear(top, cloth_colour(random, 0.6) if top_colour is None else top_colour, random.uniform(0.012, 0.035))
        for _ in range(random.choice(3, p=(0.35, 0.55, 0.1))):
            texture[top & self._pattern(random)] = cloth_colour(random, 0.5)
        worn = np.median(texture[top & self._is_torso], axis=0)
        if random.random() < 0.3:
            colour, low = cloth_colour(random, 0.35), random.uniform(0.03, 0.2)
            wear(self._is_torso & (z < 0) & (x < 0.13) & (y > low) & (y < 0.45), colour, random.uniform(0.06, 0.12))
            texture[self._is_torso & (np.abs(x - 0.11) < 0.02) & (y > 0.25)] = colour

        hair = _HAIR[random.choice(len(_HAIR), p=(0.35, 0.25, 0.2, 0.13, 0.07))]
        hair_end = random.choice([0.62, 0.62, 0.55, random.uniform(0.35, 0.5)])
        is_face = self._is_head & (z > 0.09)
        texture[is_face & (np.abs(y - _EYES) < 0.012) & (np.abs(x - 0.032) < 0.018)] = 0.3 * skin
        texture[is_face & (np.abs(y - _EYES + 0.065) < 0.007) & (x < 0.024)] = skin * (0.65, 0.6, 0.8)
        wear(self._is_head & (y > hair_end) & (y - _EYES > np.minimum(2.2 * (z - 0.07), 0.055)), hair, 0.014)
        texture[self._is_torso & (y > hair_end) & (z < -0.02) & (x < 0.08)] = hair

        folds = cv2.resize(random.normal(1, 0.07, (24, 36)).astype(np.float32), y.shape, interpolation=cv2.INTER_CUBIC)
        painted = (texture * folds[..., None]).clip(0, 255).astype(np.uint8)
        return Outfit(random.normal(0, 0.8, SHAPES), painted, top, bottom, thickness[*self._texel_of_vertex], worn)

    def _pattern(self, random: np.random.Generator) -> np.ndarray:
        x, y, z = self._x, self._y, self._z
        pitch, level, breadth = random.uniform(0.05, 0.16), random.uniform(0.2, 0.42), random.uniform(0.03, 0.1)
        match random.choice(7, p=(0.13, 0.08, 0.27, 0.22, 0.1, 0.1, 0.1)):
            case 0:  # stripes
                return y % pitch < pitch / 2
            case 1:  # checks
                return (y % pitch < pitch / 2) ^ ((x + z) % pitch < pitch / 2)
            case 2:  # a print on the chest or the back
                is_inked = cv2.resize(random.random((48, 48)), y.shape) > 0.4
                is_on_its_side = self._is_torso & (z * random.choice([1, 1, -1]) > 0)
                return (
                    is_on_its_side & (np.abs(x) < breadth + 0.02) & (np.abs(y - level + 0.05) < pitch / 1.5) & is_inked
                )
            case 3:  # a shirt under an open jacket
                return self._is_torso & (z > 0.02) & (np.abs(x) < breadth)
            case 4:  # sleeves
                return self._is_arm
            case 5:  # a band
                return np.abs(y - level) < breadth / 2
            case _:  # a yoke
                return y > min(level + 0.05, _SHOULDERS)


def cloth_colour(random: np.random.Generator, chance_of_colour: float) -> Floats:
    """BGR. What is not coloured is near black, grey, beige or white."""
    if random.random() < chance_of_colour:
        hue, saturation, value = random.uniform(0, 360), random.uniform(0.25, 0.95), random.uniform(0.3, 0.95)
    else:
        hue, saturation = float(random.choice([35, 220, random.uniform(0, 360)])), random.uniform(0, 0.3)
        value = 0.08 + 0.88 * random.beta(0.55, 0.75)
    return 255 * cv2.cvtColor(np.array([[[hue, saturation, value]]], np.float32), cv2.COLOR_HSV2BGR)[0, 0]
