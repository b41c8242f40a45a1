"""Crops of made-up people, whose pose, shape, camera and texture are known exactly."""

from dataclasses import dataclass

import cv2
import numpy as np

from camreid.body import skeleton
from camreid.body.atlas import Atlas
from camreid.body.fit import CAMERA, PARAMETERS, POSE, SHAPE, Fit
from camreid.body.synthetic_textures import Outfit, TextureGenerator
from camreid.training.people import People
from camreid.training.scenery import behind_a_crop
from camreid.types import Floats, Picture


@dataclass
class CropRenderer:
    atlas: Atlas
    people: People  # the margins of whose crops serve as scenery

    def __post_init__(self) -> None:
        self.textures = TextureGenerator(self.atlas)
        self._scenery = self.people.training

    def shoot(self, outfit: Outfit, random: np.random.Generator) -> tuple[Picture, Fit, Floats]:
        """Also gives the person's pixels, from 0 to 1."""
        height, width = self.people.crops.shape[1:3]
        parameters = np.zeros(PARAMETERS, np.float32)
        parameters[POSE], parameters[SHAPE] = _any_pose(random).ravel(), outfit.shape
        pitch, zoom = random.uniform(0, 0.75) * random.random(), random.normal(0.02, 0.04)
        parameters[CAMERA] = zoom + random.normal(0.1, 0.08), zoom - np.log(np.cos(0.8 * pitch)), 0, -0.05, pitch, 0
        fit = Fit(random.uniform(0, 2 * np.pi), parameters)
        light = random.normal((0, 0.8, 0.5), 0.6), random.uniform(0.45, 0.9)
        sketch = fit.sketch(self.atlas, (width, height), outfit.padding, light)
        picture = sketch.paint(outfit.texture, self.background(random))
        mask = cv2.GaussianBlur((sketch.light > 0).astype(np.float32), (3, 3), 0.6)
        return cv2.GaussianBlur(picture, (3, 3), random.uniform(0.5, 1)), fit, mask

    def background(self, random: np.random.Generator) -> Picture:
        return behind_a_crop(self.people.crops, self._scenery, random)


def _any_pose(random: np.random.Generator) -> np.ndarray:
    pose = skeleton.walking_pose(random.random(), float(random.choice([0, 0.6, 1, 1.2], p=(0.2, 0.25, 0.4, 0.15))))
    pose[1:] += random.normal(0, 0.035, pose[1:].shape)
    pose[skeleton.HEAD] += random.normal((0.1, 0, 0), (0.15, 0.3, 0.05))
    for side, inwards in enumerate((-1, 1)):
        pose[skeleton.LEFT_HIP + side, 2] += inwards * random.uniform(-0.02, 0.07)
        if random.random() < 0.3:  # a phone, a bag or a pocket
            pose[skeleton.LEFT_ELBOW + side, 0] -= random.uniform(0.5, 1.9)
            pose[skeleton.LEFT_SHOULDER + side, 1] += inwards * random.uniform(0, 0.9)
    return pose
