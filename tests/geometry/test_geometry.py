from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from camreid.geometry import facing, ground
from camreid.geometry.alignment import upright
from camreid.geometry.camera import from_homography, mounted_camera, pinhole

SIZE = 1280, 720
CAMERA = mounted_camera(SIZE, 1000, 4, 20)
seeded = settings(derandomize=True, deadline=None, database=None)
cameras = st.builds(
    mounted_camera, st.just(SIZE), st.floats(700, 2500), st.floats(2.5, 12), st.floats(20, 60), st.floats(-20, 20)
)
pixels = st.tuples(st.floats(100, 1180), st.floats(400, 700)).map(lambda pixel: np.array([pixel]))


def boxes_at(camera, places, height=ground.PERSON_HEIGHT):
    """Of thin people standing at these places."""
    feet, heads = (camera.project(np.insert(np.array(places, float), 2, z, axis=1)) for z in (0, height))
    half_width = 0.12 * np.linalg.norm(feet - heads, axis=1, keepdims=True) * [1, 0]
    return np.hstack([np.minimum(feet, heads) - half_width, np.maximum(feet, heads) + half_width])


@seeded
@given(cameras, pixels, st.floats(-0.15, 0.1))
def test_pixels_go_to_the_ground_and_back_through_a_lens(camera, pixel, k1):
    camera = replace(camera, intrinsics=pinhole(1000, SIZE), distortion=np.array([k1, 0.01, 0.001, 0, 0]))
    place = camera.to_ground(pixel)
    assert camera.project(np.insert(place, 2, 0, axis=1)) == pytest.approx(pixel, abs=0.05)
    assert camera.resized((640, 480)).to_ground(pixel * [0.5, 2 / 3]) == pytest.approx(place, abs=0.01)


@seeded
@given(cameras, st.sampled_from([-3.0, 0.5]))
def test_a_homography_gives_its_camera_back(camera, factor):
    found = from_homography(factor * camera.projection[:, [0, 1, 3]], SIZE)
    assert found.position == pytest.approx(camera.position, abs=0.12 * camera.position[2])


def test_the_sky_has_no_place_on_the_ground():
    assert np.isnan(mounted_camera(SIZE, 1000, 2, 0).to_ground(np.array([[640.0, 100]]))).all()


@pytest.mark.parametrize("mirrored_world", [False, True])
@pytest.mark.parametrize(
    ("step", "expected"), [((0, -1), 0), ((1, 0), 90), ((0, 1), 180), ((-1, 0), 270), ((1, -1), 45)]
)
def test_facing_is_signed_whatever_the_worlds_handedness(step, expected, mirrored_world):
    times = np.arange(11) * 0.2
    boxes = boxes_at(CAMERA, (0, 9) + np.outer(times - 1, step) * 1.2)
    camera = (
        replace(CAMERA, projection=CAMERA.projection * [-1, 1, -1, 1] * -1).normalised() if mirrored_world else CAMERA
    )
    arrow = facing.from_motion(camera, times, boxes)[5]
    assert abs((facing.degrees(arrow) - expected + 180) % 360 - 180) < 3 and facing.confidence(arrow) > 0.9


def test_someone_standing_has_no_heading_until_a_picture_gives_one():
    times = np.arange(20) * 0.2
    boxes = boxes_at(CAMERA, [(0, 9)] * 20) + np.random.default_rng(0).normal(0, 1, (20, 4))
    moving, looks = facing.from_motion(CAMERA, times, boxes), np.zeros((20, 2))
    assert np.isnan(facing.degrees(facing.along_track(times, looks, moving))).all()
    looks[::4] = 0, -0.9
    assert facing.degrees(facing.along_track(times, looks, moving)) == pytest.approx(270, abs=2)


def test_a_confident_walk_overrules_a_picture_that_mistakes_back_for_front():
    assert facing.degrees(facing.combine(np.array([0.9, 0]), np.array([-0.95, 0]))) == pytest.approx(180)


def test_pose_bins_mirror_left_onto_right():
    radians = np.radians([10, 350, 80, 280, 170])
    arrows = np.vstack([np.column_stack([np.cos(radians), np.sin(radians)]), [0.1, 0]])
    assert facing.pose_bins(arrows, 3).tolist() == [0, 0, 1, 1, 2, 3]


@pytest.mark.parametrize(
    ("camera", "place"),
    [
        (mounted_camera(SIZE, 1000, 4, 20, roll=25), (1, 8)),
        (mounted_camera(SIZE, 700, 5, 65), (2.5, 2.5)),
        (mounted_camera(SIZE, 700, 5, 65), (-2.5, 2.5)),
    ],
    ids=["rolled", "steep right", "steep left"],
)
def test_crops_are_turned_upright(camera, place):
    foot, head = camera.project(np.array([[*place, 0], [*place, ground.PERSON_HEIGHT]])).round().astype(int)
    scene = cv2.line(np.zeros((SIZE[1], SIZE[0], 3), np.uint8), foot, head, (255, 0, 0), 14)
    cv2.circle(scene, head, 7, (255, 0, 255), cv2.FILLED)
    left, top, width, height = cv2.boundingRect(scene[..., 0])
    boxes = np.array([[left, top, left + width, top + height]], float)
    [lean] = ground.leans(camera, boxes)
    crop = upright(scene[top : top + height, left : left + width], lean)

    rows, columns = np.nonzero(crop[..., 0] > 128)
    assert abs(lean) > 20 and abs(np.degrees(np.arctan(np.polyfit(rows, columns, 1)[0]))) < 3
    assert np.nonzero(crop[..., 2] > 128)[0].mean() < 0.15 * len(crop) and np.ptp(rows) > 0.9 * len(crop)
    assert ground.positions(camera, boxes)[0] == pytest.approx(place, abs=0.25)
