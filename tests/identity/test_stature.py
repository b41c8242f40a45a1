import numpy as np
import pytest

from camreid.geometry.camera import mounted_camera
from camreid.identity.stature import odds_between, stature

CAMERA = mounted_camera((640, 480), 600, 3, 15)


def boxes_of(metres, count=12):
    places = np.column_stack([np.linspace(-1, 1, count), np.linspace(7, 10, count)])
    feet, heads = (CAMERA.project(np.insert(places, 2, height, axis=1)) for height in (0, metres))
    half = 0.17 * (feet - heads)[:, 1]
    return np.column_stack([feet[:, 0] - half, heads[:, 1], feet[:, 0] + half, feet[:, 1]])


def test_height_is_read_from_the_boxes_that_show_a_whole_person():
    boxes = boxes_of(1.6, 20)
    boxes[:6, 3] -= 0.15 * (boxes[:6, 3] - boxes[:6, 1])  # their feet are hidden
    assert stature(CAMERA, boxes) == pytest.approx(1.6, abs=0.03)
    assert np.isnan(stature(CAMERA, boxes_of(1.6, 3))) and np.isnan(stature(CAMERA, boxes_of(1.6) * (1, 1, 1, 9)))


def test_heights_count_for_and_against_within_bounds_and_less_across_cameras():
    heights = np.array([1.7, 1.71, 1.3, np.nan, 1.71])
    same, other, unknown, elsewhere = odds_between(heights, np.array([1, 1, 1, 1, 2]))[0, 1:]
    assert 1 > same > elsewhere > unknown == 0 and -2.2 < other < -2
