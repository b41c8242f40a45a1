"""`train body`: the network that reads facing, pose, shape and camera from a crop."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from camreid.body import skeleton
from camreid.body.estimator import ANGLES, ESTIMATOR_FILE, HEIGHT, WIDTH, arrows_from_logits
from camreid.body.fit import CAMERA, PARAMETERS, POSE, SHAPE, project, towards_camera
from camreid.body.mesh import SHAPES
from camreid.body.reconstruction import Reconstructor
from camreid.files import atomic_file
from camreid.training import augment
from camreid.training.body_labels import MIRRORED_KEYPOINTS, BodyLabels, chances_around, label_bodies
from camreid.training.loop import Run, export, mixed_precision, tensor
from camreid.training.networks.body_estimator import BodyEstimator
from camreid.training.people import People, read_people
from camreid.training.rendered import CropRenderer

_REAL, _RENDERED = 54, 10  # crops in a batch
# The joint that carries each keypoint, and the face's offsets from the head's joint in metres.
_CARRIERS = [15, 12, 17, 19, 21, 16, 18, 20, 2, 5, 8, 1, 4, 7, 15, 15, 15, 15]
_FACE = {
    0: (0, 0.005, 0.115),
    14: (-0.032, 0.04, 0.085),
    15: (0.032, 0.04, 0.085),
    16: (-0.075, 0.02, 0),
    17: (0.075, 0.02, 0),
}
_LIMB_STARTS, _LIMB_ENDS = [2, 3, 5, 6, 8, 9, 11, 12], [3, 4, 6, 7, 9, 10, 12, 13]
_HEAD_POINTS, _ANKLES = list(_FACE), [10, 13]


@dataclass(frozen=True)
class TrainedBody:
    """The scores are in percent, on people held out."""

    network: Path
    within_45: float  # of crops whose facing, left and right folded, is within 45° of its label
    keypoint_error: float  # of the height from the eyes to the ankles


def train_body(
    sources: Sequence[str],
    output: str | Path,
    *,
    teacher: str | Path,
    facings: str | Path | None = None,
    keypoints: str | Path | None = None,
    steps: int = 3600,
    seed: int = 0,
) -> TrainedBody:
    output = Path(output)
    people = read_people(sources, (WIDTH, HEIGHT), seed)
    files = [Path(path) if path else None for path in (facings, keypoints)]
    run = Run(
        output / "runs" / "body", {"crops": len(people.crops), "labels": [bool(f) for f in files], "steps": steps}, seed
    )
    if not (kept := run.folder / "labels.npz").exists():
        labels = label_bodies(people, Path(teacher), *files)
        with atomic_file(kept) as scratch:
            np.savez(scratch, **vars(labels))
    with np.load(kept) as arrays:
        objective = _Losses(
            people, BodyLabels(**arrays), CropRenderer(Reconstructor(output).atlas, people), BodyEstimator()
        )
    summary = "{:.1f}% of held-out crops within 45°, keypoints off by {:.1f}% of height"
    run.train(objective.network, objective, lambda: summary.format(*objective.validate()), steps, 2e-3)
    export(objective.network, [torch.zeros(1, HEIGHT, WIDTH, 3, dtype=torch.uint8)], output / ESTIMATOR_FILE)
    return TrainedBody(output / ESTIMATOR_FILE, *objective.validate())


class _Losses:
    def __init__(self, people: People, labels: BodyLabels, renderer: CropRenderer, network: BodyEstimator) -> None:
        self._people, self._labels, self._renderer, self.network = people, labels, renderer, network
        self._joints = renderer.atlas.body.stance_joints(np.zeros(SHAPES))
        self._joints_per_shape = (
            np.array([renderer.atlas.body.stance_joints(each) for each in np.eye(SHAPES)]) - self._joints
        )
        self._offsets = np.array([_FACE.get(point, (0, 0, 0)) for point in range(len(_CARRIERS))])[..., None]
        # How dearly each joint's turn about each axis is paid for: limbs swing forward and back for nothing.
        stiffness = np.ones((skeleton.JOINTS, 3))
        stiffness[[1, 2, 4, 5, 16, 17, 18, 19], 0], stiffness[[15, 16, 17], 1], stiffness[[1, 2, 16, 17], 2] = (
            0.02,
            0.1,
            0.2,
        )
        self._stiffness = stiffness.ravel()

    def batch(self, random: np.random.Generator) -> list[Any]:
        examples = [self._real(row, random) for row in random.choice(self._people.training, _REAL)]
        examples += [self._rendered(random) for _ in range(_RENDERED)]
        return list(zip(*examples, strict=True))

    def losses(self, *batch: Tensor) -> dict[str, Tensor]:
        crops, chances, facings, truths, points, skeletons, moves = batch
        with mixed_precision():
            logits, found = self.network(crops, facings[:, None])
        found = found[:, 0].float()
        turned, flat = self._keypoints(found, facings)
        with torch.no_grad():
            skeletons[_REAL:], points[_REAL:] = self._keypoints(truths[_REAL:], facings[_REAL:])
        pixels = (points + 1) * tensor([WIDTH / 2, HEIGHT / 2]) @ moves[..., :2].transpose(1, 2) + moves[:, None, :, 2]
        limbs = [
            functional.normalize(each[:, _LIMB_ENDS] - each[:, _LIMB_STARTS], dim=-1) for each in (turned, skeletons)
        ]
        pose = found[:_REAL, POSE].reshape(_REAL, -1, 3)
        backwards = (
            pose[:, [skeleton.LEFT_ELBOW, skeleton.RIGHT_ELBOW], 0],
            -pose[:, [skeleton.LEFT_KNEE, skeleton.RIGHT_KNEE], 0],
        )
        exact = (found - truths)[_REAL:]
        return {
            "facing": functional.cross_entropy(logits, chances),
            "keypoints": 30 * _mean_miss((flat + 1) * tensor([WIDTH / 2, HEIGHT / 2]), pixels) / HEIGHT,
            "limbs": 0.3 * _mean_miss(*limbs),
            "rendered": (
                exact[:, POSE].abs().mean()
                + 0.1 * exact[:, SHAPE].square().mean()
                + 0.3 * exact[:, CAMERA][:, 4].abs().mean()
            ),
            "plausible": (found[:_REAL, POSE].square() * tensor(self._stiffness)).sum(1).mean() * 0.3
            + torch.cat(backwards).relu().mean()
            + 0.05 * found[:_REAL, SHAPE].square().mean()
            + 0.5 * (found[:_REAL, CAMERA][:, 4] - 0.15).square().mean(),
        }

    def validate(self) -> tuple[float, float]:
        rows, arrows, flats = self._people.held_out, [], []
        for batch in np.array_split(rows, 1 + len(rows) // 128):
            with torch.no_grad():
                logits, found = self.network(tensor(self._people.crops[batch]))
                arrows.append(arrows_from_logits(logits.cpu().numpy()))
                best = logits.argmax(1)
                flats.append(
                    self._keypoints(found[range(len(batch)), best], tensor(np.radians(ANGLES))[best])[1].cpu().numpy()
                )
        cos, sin = np.concatenate(arrows).T
        is_near = np.abs(np.degrees(np.arctan2(np.abs(sin), cos)) - self._labels.folded[rows]) <= 45
        wanted, found = (
            np.ma.masked_invalid(each) * (WIDTH, HEIGHT)
            for each in (self._labels.keypoints[rows], np.concatenate(flats))
        )
        heights = wanted[:, _ANKLES, 1].max(axis=1) - wanted[:, _HEAD_POINTS, 1].min(axis=1)
        errors = np.ma.sqrt(((found - wanted) ** 2).sum(axis=2)) / heights[:, None]
        return 100 * float(is_near.mean()), 100 * float(np.ma.filled(errors.mean(), np.nan))

    def _keypoints(self, parameters: Tensor, facings: Tensor) -> tuple[Tensor, Tensor]:
        """In the camera's axes, and in the crop."""
        joints = tensor(self._joints) + torch.einsum(
            "bs,sjk->bjk", parameters[:, SHAPE], tensor(self._joints_per_shape)
        )
        rotations = skeleton.rotation_matrices(parameters[:, POSE].reshape(len(joints), -1, 3), torch)
        places, wholes = skeleton.pose_joints(joints, rotations, torch)
        points = places[:, _CARRIERS] + (wholes[:, _CARRIERS] @ tensor(self._offsets))[..., 0]
        points = torch.cat(
            [points[:, :1], points[:, [2, 5]].mean(1, keepdim=True), points[:, 2:]], 1
        )  # OpenPose's neck
        turned = points @ towards_camera(facings, parameters[:, CAMERA], torch).transpose(1, 2)
        return turned, project(turned, parameters[:, CAMERA], torch)

    def _real(self, row: int, random: np.random.Generator) -> tuple[Any, ...]:
        crop, chances = self._people.crops[row], self._labels.chances[row]
        points, limbs = self._labels.keypoints[row], self._labels.skeletons[row]
        if random.random() < 0.5:
            crop, chances = crop[:, ::-1], chances[-np.arange(len(ANGLES))]
            points, limbs = points[MIRRORED_KEYPOINTS] * (-1, 1), limbs[MIRRORED_KEYPOINTS] * (-1, 1, 1)
        facing = np.radians(random.choice(ANGLES, p=chances**2 / (chances**2).sum()))
        return self._example(crop, chances, facing, np.zeros(PARAMETERS), points, limbs, random)

    def _rendered(self, random: np.random.Generator) -> tuple[Any, ...]:
        crop, fit, _ = self._renderer.shoot(self._renderer.textures.outfit(random), random)
        blank = np.zeros((len(_CARRIERS), 3))  # filled in from the parameters, a batch at a time
        return self._example(
            crop, chances_around(np.degrees(fit.facing)), fit.facing, fit.parameters, blank[:, :2], blank, random
        )

    @staticmethod
    def _example(crop: Any, *rest: Any) -> tuple[Any, ...]:
        *labels, random = rest
        move = augment.reframing((WIDTH, HEIGHT), random, random.choice([0.3, 1, 1]))
        crop = cv2.transform(augment.reframed(crop, move), augment.colour_cast(random, chance_of_grey=0.1))
        return augment.degraded(crop, random), *labels, move


def _mean_miss(found: Tensor, wanted: Tensor) -> Tensor:
    """The mean distance over the points that are known."""
    is_known = ~wanted.isnan().any(-1)
    misses = ((found - wanted.nan_to_num()).square().sum(-1) + 1e-4).sqrt()
    return (misses * is_known).sum() / is_known.sum().clamp(min=1)
