import os
import subprocess

import cv2
import numpy as np
import pytest

from camreid.body import skeleton
from camreid.body.atlas import HEAD, LEFT_LEG, TORSO, Atlas, unwrap
from camreid.body.estimator import arrows_of
from camreid.body.fit import CAMERA, PARAMETERS, POSE, Fit
from camreid.body.mesh import read_body
from camreid.body.raster import rasterise
from camreid.body.reconstruction import Reconstructor
from camreid.body.synthetic_textures import TextureGenerator
from camreid.body.texture import Texture, merged
from camreid.body.views import BACKDROP, VIEWS, painted_view, seen_shares, seen_view
from camreid.errors import ModelError
from camreid.geometry import facing
from tests.scenes import sample_photo

BODIES = Reconstructor()
RED, BLUE, GREEN = (40, 40, 200), (200, 90, 30), (40, 170, 40)


def portrait(degrees, front=RED, back=RED):
    """A walker in blue trousers, and the fit that drew them."""
    atlas = BODIES.atlas
    outfit = TextureGenerator(atlas).outfit(np.random.default_rng(3))
    is_front = atlas.at_texels(atlas.body.standing)[2] > 0
    outfit.texture[outfit.bottom], outfit.texture[outfit.top & is_front] = BLUE, front
    outfit.texture[outfit.top & ~is_front] = back
    parameters = np.zeros(PARAMETERS, np.float32)
    parameters[POSE], parameters[CAMERA] = skeleton.walking_pose(0.2).ravel(), (0.1, 0, 0, -0.05, 0.1, 0)
    fit = Fit(np.radians(degrees), parameters)
    return fit.sketch(atlas, (64, 128), outfit.padding).paint(outfit.texture, np.full((128, 64, 3), 150, np.uint8)), fit


def nearest_colour(pixels):
    return min((RED, BLUE, GREEN), key=lambda colour: np.linalg.norm(np.median(pixels, axis=(0, 1)) - colour))


def test_a_joint_turns_only_what_hangs_from_it():
    body, pose = BODIES.atlas.body, np.zeros((24, 3))
    pose[skeleton.LEFT_KNEE, 0] = np.pi / 2
    before, after = (body.joint_regressor @ body.vertices(np.zeros(10), each) for each in (0 * pose, pose))
    shin = np.linalg.norm(before[skeleton.LEFT_ANKLE] - before[skeleton.LEFT_KNEE])
    assert after[skeleton.LEFT_ANKLE] == pytest.approx(before[skeleton.LEFT_KNEE] - (0, 0, shin), abs=0.04)
    assert after[skeleton.RIGHT_ANKLE] == pytest.approx(before[skeleton.RIGHT_ANKLE], abs=1e-4)
    assert before == pytest.approx(body.stance_joints(np.zeros(10)), abs=0.02)
    assert np.abs(body.vertices(np.eye(10)[0] * 2, 0 * pose) - body.standing).max() > 0.01


def test_an_smpl_file_in_a_t_pose_takes_the_same_stance_and_textures():
    body, raised = BODIES.atlas.body, np.zeros((24, 3))
    raised[[skeleton.LEFT_SHOULDER, skeleton.RIGHT_SHOULDER], 2] = 1.37, -1.37
    correctives = np.zeros((len(body.template), 3, 207))
    correctives[0, 2, 9 * (skeleton.LEFT_KNEE - 1) + 7] = 0.1  # the knee's sine moves one vertex
    arrays = {"J_regressor": body.joint_regressor, "weights": body.weights, "f": body.faces.astype(np.uint32)}
    arrays |= {"v_template": body.vertices(np.zeros(10), raised) + np.array([0, -0.3, 0])}
    np.savez("smpl.npz", shapedirs=np.zeros((len(body.template), 3, 300)), posedirs=correctives, **arrays)
    supplied = read_body("smpl.npz")
    assert np.ptp(supplied.template[:, 0]) > 1.4
    assert np.median(np.linalg.norm(supplied.standing - body.standing, axis=1)) < 0.01
    places = [Atlas(each).at_texels(each.standing) for each in (supplied, body)]
    assert np.median(np.linalg.norm(places[0] - places[1], axis=0)) < 0.02

    bent = np.zeros((24, 3))
    bent[skeleton.LEFT_KNEE, 0] = np.pi / 2
    np.savez("plain.npz", shapedirs=np.zeros((len(body.template), 3, 10)), **arrays)
    moved = supplied.vertices(np.zeros(10), bent) - read_body("plain.npz").vertices(np.zeros(10), bent)
    assert np.linalg.norm(moved[0]) == pytest.approx(0.1, abs=0.02) and np.abs(moved[1:]).max() < 0.02


@pytest.mark.parametrize("arrays", [{"v_template": np.array([{}])}, {"f": np.zeros((1, 3))}])
def test_a_pickled_or_incomplete_body_is_refused(arrays):
    np.savez("body.npz", **arrays)
    with pytest.raises(ModelError, match="not a body in SMPL's format"):
        read_body("body.npz")


def test_the_baked_uv_map_is_the_one_that_the_code_makes():
    atlas = BODIES.atlas
    assert np.mean(np.abs(unwrap(atlas.body) - atlas.uv) < 0.002) > 0.995
    heights = atlas.at_texels(atlas.body.standing)[1]
    assert (
        heights[atlas.parts == HEAD].mean()
        > heights[atlas.parts == TORSO].mean()
        > 0
        > heights[atlas.parts == LEFT_LEG].mean()
    )


def test_the_rasteriser_keeps_the_nearest_triangle_and_corrects_for_perspective():
    triangles = np.array(
        [[(0, 0, 2), (8, 0, 2), (0, 8, 2)], [(-1, -1, 1), (3.2, -1, 1), (-1, 3.2, 1)], [(9, 9, 0)] * 3]
    )
    faces = rasterise(triangles, (4, 3)).interpolate(np.arange(3.0).repeat(3).reshape(3, 3, 1), -1)[..., 0]
    assert faces.round().tolist() == [[1, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]]
    slope = np.array([[(0, 0.5, 1), (3, 0.5, 3), (0, 9, 1)]])
    assert rasterise(slope, (3, 1)).weights[1] == pytest.approx([0.5, 0.5, 0])
    assert rasterise(slope, (3, 1), in_perspective=True).weights[1] == pytest.approx([0.75, 0.25, 0])
    assert not len(rasterise(slope + 50, (3, 1)).pixels)


_PYTORCH3D = """
import numpy as np, torch
from pytorch3d.renderer.mesh import rasterize_meshes
from pytorch3d.structures import Meshes

given = np.load("mesh.npz")
mesh = Meshes([torch.tensor(given["points"])], [torch.tensor(given["faces"])])
faces, _, weights, _ = rasterize_meshes(mesh, 128, faces_per_pixel=1, perspective_correct=True, bin_size=0)
np.savez("reference.npz", faces=faces.ravel().numpy(), weights=weights.reshape(-1, 3).numpy())
"""

if PYTORCH3D_PYTHON := os.environ.get("CAMREID_PYTORCH3D_PYTHON"):  # opt-in; see docs/development.md

    def test_the_rasteriser_agrees_with_pytorch3d():
        body = BODIES.atlas.body
        turned = body.vertices(np.ones(10), skeleton.walking_pose(0.2)) @ skeleton.rotation_matrices(
            np.array([0.3, 0.9, 0])
        )
        depths = 2.2 - turned[:, 2:]
        points = np.hstack([2 * turned[:, :2] / depths, depths]).astype(np.float32)
        np.savez("mesh.npz", points=points, faces=body.faces)
        subprocess.run([PYTORCH3D_PYTHON, "-c", _PYTORCH3D], check=True)
        ours = rasterise(np.hstack([(1 - points[:, :2]) * 64, depths])[body.faces], (128, 128), in_perspective=True)
        with np.load("reference.npz") as theirs:
            assert set(ours.pixels) == set(np.flatnonzero(theirs["faces"] >= 0)) and len(ours.pixels) > 1500
            assert np.array_equal(ours.faces, theirs["faces"][ours.pixels])
            assert ours.weights == pytest.approx(theirs["weights"][ours.pixels], abs=0.01)


def test_the_estimator_reads_a_photo_and_its_mirror_image_oppositely():
    crop = sample_photo()[398:902, 50:246]  # he walks towards the picture's right
    angle, mirrored = facing.degrees(arrows_of(BODIES.estimate([crop, crop[:, ::-1]])))
    assert 20 < angle < 110 and mirrored == pytest.approx(360 - angle, abs=30)


@pytest.mark.parametrize("degrees", [0, 70, 180, 260])
def test_a_fitted_body_lies_on_the_true_one(degrees):
    crop, truth = portrait(degrees)
    (fit,) = BODIES.fit([crop])
    assert np.cos(fit.facing - truth.facing) > 0.85
    ours, true = (each.sketch(BODIES.atlas, (64, 128)).light > 0 for each in (fit, truth))
    assert (ours & true).sum() / (ours | true).sum() > 0.6


def test_a_sure_trajectory_settles_front_against_back():
    headless = portrait(0)[0]
    headless[:28] = 150
    front, back = BODIES.fit([headless] * 2, np.array([(0.95, 0), (-0.95, 0)]))
    assert np.cos(front.facing) > 0.8 and np.cos(back.facing) < -0.8


CHEST, THIGHS = np.s_[32:46, 27:37], np.s_[72:82, 24:40]


def seen_texture(*crops):
    return merged(BODIES.seen_textures(crops, BODIES.estimate(crops), np.zeros((len(crops), 2))), [1] * len(crops))


def test_only_what_was_seen_is_drawn_and_a_person_who_turned_has_a_real_back():
    front, back = (portrait(degrees, RED, GREEN)[0] for degrees in (0, 180))
    alone, turned = (
        {name: seen_view(BODIES.atlas, texture, number, (64, 128)) for number, name in enumerate(VIEWS)}
        for texture in (seen_texture(front), seen_texture(front, back))
    )
    assert [nearest_colour(alone["front"][part][..., :3]) for part in (CHEST, THIGHS)] == [RED, BLUE]
    assert (alone["back"][CHEST] == (BACKDROP, BACKDROP, BACKDROP, 0)).all()
    assert [nearest_colour(view[CHEST][..., :3]) for view in (turned["front"], turned["back"])] == [RED, GREEN]


def test_the_papers_texture_fills_in_the_back():
    crops = [portrait(0, RED, GREEN)[0]]
    back = painted_view(BODIES.atlas, BODIES.filled_textures(crops, BODIES.fit(crops))[0], 2, (64, 128))
    assert [nearest_colour(back[part]) for part in (CHEST, THIGHS)] == [RED, BLUE]


def test_the_background_stays_off_the_texture():
    crop, fit = portrait(0)
    is_off = cv2.dilate(fit.sketch(BODIES.atlas, (64, 128), 0.03).light, None) <= 0
    crop[is_off] = GREEN
    texture = seen_texture(crop)
    assert np.mean(np.linalg.norm(texture.colours[texture.visibility > 0.3] - GREEN, axis=1) < 50) < 0.03


@pytest.mark.parametrize("kept", [0.45, 0.6, 1])
def test_a_body_that_runs_out_of_its_crop_is_padded_and_its_legs_are_unseen(kept):
    whole = sample_photo()[398:902, 50:246]
    crop = whole[: int(kept * len(whole))]
    [body] = BODIES.estimate([crop])
    assert len(body.framed(crop)) == pytest.approx(len(whole), rel=0.2)
    chest, shins = seen_shares(BODIES.atlas, seen_texture(crop)).max(axis=0)[[2, 6]]
    assert chest > 0.5 and (shins > 0.4 if kept == 1 else shins < 0.1)


def test_the_views_keep_the_build():
    def area(build):
        texture = Texture(np.zeros((96, 96, 3), np.float32), np.ones((96, 96), np.float32), build)
        return seen_view(BODIES.atlas, texture, 0, (64, 128))[..., 3].mean()

    assert max(abs(np.log(area(2 * each) / area(-2 * each))) for each in np.eye(10)[:3]) > 0.1
