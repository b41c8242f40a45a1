"""SMPL's 24 joints, and posing them. x is the person's left, y is up and z is forward.

`xp` is numpy or torch, so that training and inference share this code. Leading dimensions are a batch.
"""

from typing import Any

import numpy as np

from camreid.types import Floats

PELVIS, LEFT_HIP, RIGHT_HIP, SPINE, LEFT_KNEE, RIGHT_KNEE, BELLY, LEFT_ANKLE, RIGHT_ANKLE, CHEST = range(10)
LEFT_FOOT, RIGHT_FOOT, NECK, LEFT_COLLAR, RIGHT_COLLAR, HEAD, LEFT_SHOULDER, RIGHT_SHOULDER = range(10, 18)
LEFT_ELBOW, RIGHT_ELBOW, LEFT_WRIST, RIGHT_WRIST, LEFT_HAND, RIGHT_HAND = range(18, 24)
PARENTS = -1, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 9, 12, 13, 14, 16, 17, 18, 19, 20, 21
JOINTS = len(PARENTS)


def rotation_matrices(turns: Any, xp: Any = np) -> Any:
    """(..., 3) axes times radians → (..., 3, 3)."""
    angle = xp.sqrt((turns**2).sum(-1) + 1e-12)
    x, y, z = (turns[..., axis] / angle for axis in range(3))
    cos, sin = xp.cos(angle), xp.sin(angle)
    rest = 1 - cos
    cells = [
        *(cos + x * x * rest, x * y * rest - z * sin, x * z * rest + y * sin),
        *(x * y * rest + z * sin, cos + y * y * rest, y * z * rest - x * sin),
        *(x * z * rest - y * sin, y * z * rest + x * sin, cos + z * z * rest),
    ]
    return xp.stack(cells, -1).reshape((*angle.shape, 3, 3))


def pose_joints(joints: Any, rotations: Any, xp: Any = np) -> tuple[Any, Any]:
    """From (..., 24, 3) places at rest and each joint's own rotation, the posed places and whole rotations."""
    bones = (joints - joints[..., [0, *PARENTS[1:]], :])[..., None]
    places, wholes = [bones[..., 0, :, :]], [rotations[..., 0, :, :]]  # the pelvis goes to the origin
    for joint, parent in enumerate(PARENTS[1:], 1):
        places.append(places[parent] + wholes[parent] @ bones[..., joint, :, :])
        wholes.append(wholes[parent] @ rotations[..., joint, :, :])
    return xp.stack(places, -3)[..., 0], xp.stack(wholes, -3)


def walking_pose(phase: float, stride: float = 1.0) -> Floats:
    """(24, 3), from a stance with limbs straight down. `phase` goes from 0 to 1 over two steps."""
    pose = np.zeros((JOINTS, 3), np.float32)
    for side, turn in enumerate(2 * np.pi * np.array([phase, phase + 0.5])):
        ahead, swinging = np.sin(turn), max(np.cos(turn + 0.5), 0) ** 2
        pose[LEFT_HIP + side, 0] = -stride * (0.3 * ahead + 0.08 + 0.15 * swinging)
        pose[LEFT_KNEE + side, 0] = stride * (0.14 + 0.85 * swinging)
        pose[LEFT_SHOULDER + side, 0] = 0.05 + 0.3 * stride * ahead
        pose[LEFT_ELBOW + side, 0] = -0.3 + 0.15 * stride * ahead
    pose[BELLY, 1] = 0.08 * stride * np.sin(2 * np.pi * phase)
    return pose
