"""Baking `weights/body.npz` from anny: `python -m camreid.training.bake_body FILE`, with the `bake` extra."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from camreid.body.atlas import unwrap
from camreid.body.mesh import SHAPES, Body
from camreid.body.skeleton import JOINTS, PARENTS
from camreid.types import Floats, Ints

_FACES = 2600
_PEOPLE = 300
_HEIGHT = 1.7  # a crop does not show how tall someone is, so every shape has this height
_VERTICES_PER_JOINT = 24
# The anny bone at each of SMPL's joints. Every other bone moves with its nearest ancestor here.
_BONES = [
    "root",
    "upperleg01.L",
    "upperleg01.R",
    "spine04",
    "lowerleg01.L",
    "lowerleg01.R",
    "spine02",
    "foot.L",
    "foot.R",
    "spine01",
    "toe3-1.L",
    "toe3-1.R",
    "neck01",
    "clavicle.L",
    "clavicle.R",
    "head",
    "upperarm01.L",
    "upperarm01.R",
    "lowerarm01.L",
    "lowerarm01.R",
    "wrist.L",
    "wrist.R",
    "finger3-1.L",
    "finger3-1.R",
]


def bake(target: Path) -> None:
    import anny
    import fast_simplification
    import torch

    model = anny.Anny().to(dtype=torch.float32)
    random = np.random.default_rng(0)
    traits = {name: random.beta(2, 2, _PEOPLE) for name in model.phenotype_labels}
    traits |= {"age": random.uniform(0.6, 0.95, _PEOPLE), "gender": random.random(_PEOPLE)}
    made = model(phenotype_kwargs={name: torch.tensor(values, dtype=torch.float32) for name, values in traits.items()})
    bones = [model.bone_labels.index(name) for name in _BONES]
    people, joints = (made[name].numpy()[..., [0, 2, 1]] * (1, 1, -1) for name in ("rest_vertices", "rest_bone_heads"))
    scale = _HEIGHT / np.ptp(people[..., 1], axis=1)[:, None, None]
    people, joints = (people - joints[:, :1]) * scale, (joints[:, bones] - joints[:, :1]) * scale

    mean = people.mean(axis=0)
    used, skin = np.unique(_outer_skin(model.faces.numpy()), return_inverse=True)
    template, faces = fast_simplification.simplify(mean[used], skin.reshape(-1, 3), target_count=_FACES)
    originals = used[KDTree(mean[used]).query(template)[1]]
    offsets = (people - mean)[:, originals]
    _, spreads, directions = np.linalg.svd(offsets.reshape(_PEOPLE, -1), full_matrices=False)
    directions = (directions[:SHAPES].T * spreads[:SHAPES] / np.sqrt(_PEOPLE)).reshape(-1, 3, SHAPES)
    weights, regressor = _skinning(model, bones)[originals], _joint_regressor(template + offsets, joints)
    np.savez_compressed(
        target,
        v_template=template.astype(np.float32),
        shapedirs=directions.astype(np.float16),
        J_regressor=regressor.astype(np.float32),
        weights=weights,
        kintree_table=np.array([PARENTS, range(JOINTS)]),
        f=faces.astype(np.uint16),
        corner_uv=unwrap(Body(template, directions, None, regressor, weights, faces, None)).astype(np.float16),
    )


def _outer_skin(faces: Ints) -> Ints:
    """Without the eyes and the tongue, which are separate pieces."""
    edges = coo_array((np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, axis=1).ravel())))
    pieces = connected_components(edges, directed=False)[1][faces[:, 0]]
    return faces[pieces == np.bincount(pieces).argmax()]


def _skinning(model: Any, bones: list[int]) -> Floats:
    joint_of: list[int] = []
    for bone, parent in enumerate(model.bone_parents):
        joint_of.append(bones.index(bone) if bone in bones else joint_of[parent])
    owners = np.eye(JOINTS, dtype=np.float32)[joint_of][model.vertex_bone_indices.numpy()]
    return np.einsum("vb,vbj->vj", model.vertex_bone_weights.numpy(), owners)


def _joint_regressor(people: Floats, joints: Floats) -> Floats:
    """Each joint as a weighted mean of the vertices around it."""
    regressor = np.zeros((JOINTS, people.shape[1]))
    for joint, near in enumerate(KDTree(people.mean(axis=0)).query(joints.mean(axis=0), _VERTICES_PER_JOINT)[1]):
        offsets = (people[:, near] - joints[:, joint, None]).transpose(0, 2, 1).reshape(-1, len(near))
        weights = np.linalg.solve(offsets.T @ offsets / len(offsets) + 1e-5 * np.eye(len(near)), np.ones(len(near)))
        regressor[joint, near] = weights / weights.sum()
    return regressor


if __name__ == "__main__":
    bake(Path(sys.argv[1]))
