"""A parametric body in SMPL's format: shape β and pose θ give a skinned mesh."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from camreid.body import skeleton
from camreid.body.skeleton import JOINTS, PARENTS, pose_joints, rotation_matrices
from camreid.errors import ModelError
from camreid.types import Floats, Ints

MESH_FILE = "body.npz"
SHAPES = 10
# Where the bone that ends at each joint points in the stance; the right side mirrors it.
_STANCE = {
    skeleton.LEFT_KNEE: (0.0, -1, 0.02),
    skeleton.LEFT_ANKLE: (0.0, -1, -0.06),
    skeleton.LEFT_ELBOW: (0.2, -1, -0.03),
    skeleton.LEFT_WRIST: (0.1, -1, 0.05),
}


@dataclass(frozen=True, eq=False)
class Body:
    """In metres. A pose is relative to one stance, whether the file's body rests in a T or in an A."""

    template: Floats  # (vertices, 3)
    shape_directions: Floats  # (vertices, 3, 10)
    pose_directions: Floats | None  # (vertices, 3, 207)
    joint_regressor: Floats  # (24, vertices)
    weights: Floats  # (vertices, 24)
    faces: Ints  # (faces, 3), anticlockwise from outside
    uv: Floats | None  # (faces, 3, 2) in `camreid.body.atlas`'s layout, where the file has it

    def vertices(self, shape: Floats, pose: Floats) -> Floats:
        """Equation 1 of the paper, with the pelvis at the origin. `pose` is (24, 3)."""
        rest = self.template + (self.shape_directions.reshape(-1, SHAPES) @ shape).reshape(-1, 3)
        joints = self.joint_regressor @ rest
        from_parent = np.concatenate([np.eye(3)[None], self._stance[list(PARENTS[1:])]]).transpose(0, 2, 1)
        rotations = from_parent @ rotation_matrices(pose) @ self._stance
        if self.pose_directions is not None:
            rest = rest + self.pose_directions @ (rotations[1:] - np.eye(3)).ravel()
        places, wholes = pose_joints(joints, rotations)
        moves = np.concatenate([wholes, places[..., None] - wholes @ joints[..., None]], axis=2)
        blended = (self.weights @ moves.reshape(JOINTS, 12).astype(np.float32)).reshape(-1, 3, 4)
        return np.einsum("vij,vj->vi", blended[..., :3], rest.astype(np.float32)) + blended[..., 3]

    def stance_joints(self, shape: Floats) -> Floats:
        joints = self.joint_regressor @ (self.template + self.shape_directions @ shape)
        places = np.zeros_like(joints)
        for joint, parent in enumerate(PARENTS[1:], 1):
            places[joint] = places[parent] + self._stance[parent] @ (joints[joint] - joints[parent])
        return places

    @cached_property
    def standing(self) -> Floats:
        """The mean body's vertices in the stance."""
        return self.vertices(np.zeros(SHAPES), np.zeros((JOINTS, 3)))

    def normals(self, vertices: Floats) -> Floats:
        first, second, third = np.ascontiguousarray(vertices.T).take(self.faces.T, axis=1).swapaxes(0, 1)
        of_faces = np.cross(second - first, third - first, axis=0).astype(float)
        sums = np.column_stack([np.bincount(self._corners, np.tile(each, 3), len(vertices)) for each in of_faces])
        return (sums / np.sqrt((sums**2).sum(axis=1, keepdims=True) + 1e-20)).astype(np.float32)

    @cached_property
    def _corners(self) -> Ints:
        return self.faces.T.ravel().astype(np.intp)

    @cached_property
    def _stance(self) -> Floats:
        """(24, 3, 3): each joint's whole rotation from the file's rest pose to the stance."""
        joints = self.joint_regressor @ self.template
        aims = {
            PARENTS[end + side]: (end + side, np.multiply(aim, (1 - 2 * side, 1, 1)))
            for end, aim in _STANCE.items()
            for side in (0, 1)
        }
        wholes = [np.eye(3)]
        for joint, parent in enumerate(PARENTS[1:], 1):
            whole = wholes[parent]
            if joint in aims:
                end, aim = aims[joint]
                bone = whole @ (joints[end] - joints[joint])
                axis = np.cross(bone, aim)
                sine = np.linalg.norm(axis) + 1e-12
                whole = rotation_matrices(axis / sine * np.arctan2(sine, bone @ aim)) @ whole
            wholes.append(
                np.eye(3) if joint in (skeleton.LEFT_ANKLE, skeleton.RIGHT_ANKLE) else whole
            )  # feet stay flat
        return np.array(wholes)


def read_body(path: Path) -> Body:
    try:
        with np.load(path, allow_pickle=False) as arrays:
            template, directions, regressor, weights = (
                arrays[name].astype(np.float32) for name in ("v_template", "shapedirs", "J_regressor", "weights")
            )
            with_features, uv = (
                arrays[name].astype(np.float32) if name in arrays else None for name in ("posedirs", "corner_uv")
            )
            faces = arrays["f"].astype(np.intp)
        count = len(template)
        shapes = template.shape, directions[..., :SHAPES].shape, regressor.shape, weights.shape, faces.shape[1:]
        if shapes != ((count, 3), (count, 3, SHAPES), (JOINTS, count), (count, JOINTS), (3,)):
            raise ValueError("its arrays do not describe a body of 24 joints and 10 shapes")
        if not 0 <= faces.min() <= faces.max() < count or (
            with_features is not None and with_features.shape != (count, 3, 207)
        ):
            raise ValueError("its faces or pose correctives do not fit its vertices")
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise ModelError(f"{path}: not a body in SMPL's format, as an .npz of plain arrays ({error})") from error
    return Body(template, np.ascontiguousarray(directions[..., :SHAPES]), with_features, regressor, weights, faces, uv)
