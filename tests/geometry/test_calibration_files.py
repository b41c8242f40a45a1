import json
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest

from camreid.errors import InputError
from camreid.geometry import ground
from camreid.geometry.calibration.evidence import Walkers
from camreid.geometry.calibration.fitting import from_people, from_points
from camreid.geometry.calibration.readers import read_calibration
from camreid.geometry.calibration.settling import UnsettledError, settle
from camreid.geometry.camera import mounted_camera, pinhole
from tests.conftest import REPOSITORY
from tests.geometry.test_geometry import CAMERA, SIZE, boxes_at

INTRINSICS = pinhole(1000, SIZE)
POSE = np.linalg.inv(INTRINSICS) @ CAMERA.projection
HOMOGRAPHY = CAMERA.projection[:, [0, 1, 3]]
PLACES = np.array([[-2.0, 7], [3, 8], [4, 16], [-5, 14]])
PIXELS = CAMERA.project(np.insert(PLACES, 2, 0, axis=1))


def walkers(camera=CAMERA):
    random, times = np.random.default_rng(0), np.arange(25) * 0.2
    tracks = []
    for _ in range(30):
        heading, middle = random.uniform(0, 7), random.uniform([-3, 9], [3, 16])
        places = middle + np.outer(times - 2.4, [np.cos(heading), np.sin(heading)]) * random.normal(1.3, 0.15)
        boxes = boxes_at(camera, places, random.normal(ground.PERSON_HEIGHT, 0.07))
        tracks.append((times, boxes + random.normal(0, camera.size[0] / 2000, boxes.shape), np.ones(25)))
    return Walkers.of_tracks(camera.size, tracks)


def file_storage(name, **values):
    storage = cv2.FileStorage(name, cv2.FILE_STORAGE_WRITE)
    for key, value in values.items():
        storage.write(key, value)
    storage.release()
    return name


def write(name, text):
    Path(name).write_bytes(text.encode())
    return name


def rows(matrix, between=" ", end="\n"):
    return "".join(between.join(f"{value:.9f}" for value in row) + end for row in matrix)


TSAI = f"""<Camera><Geometry width="1280" height="720" dpx="0.005" dpy="0.005"/>
<Intrinsic focal="5" kappa1="0" cx="640" cy="360" sx="1"/>
<Extrinsic tx="0" ty="{1000 * POSE[1, 3]}" tz="{1000 * POSE[2, 3]}" rx="{np.radians(110)}" ry="0" rz="0"/></Camera>"""
RVEC = cv2.Rodrigues(POSE[:, :3])[0]
R_AND_T = {"R": POSE[:, :3].tolist(), "t": POSE[:, 3].tolist()}
CENTRED = np.array([[1, 0, -640], [0, 1, -360], [0, 0, 1]]) @ CAMERA.projection
FILES = {
    "Tsai, in mm": lambda: [write("c.xml", TSAI)],
    "OpenCV YAML": lambda: [file_storage("c.yml", camera_matrix=INTRINSICS, rvec=RVEC, tvec=POSE[:, 3])],
    "OpenCV pair, in cm": lambda: [
        file_storage("i.xml", K=INTRINSICS),
        file_storage("e.xml", R=POSE[:, :3], T=100 * POSE[:, 3]),
    ],
    "DeepStream": lambda: [write("c.yml", f"projectionMatrix_3x4: {CENTRED.ravel().tolist()}")],
    "DeepStream w2p": lambda: [write("c.yml", f"projectionMatrix_3x4_w2p: {(-CAMERA.projection).ravel().tolist()}")],
    "NVIDIA": lambda: [
        write(
            "c.json",
            json.dumps({"sensors": [{"id": "a", "K": 0}, {"id": "B", "cameraMatrix": CAMERA.projection.tolist()}]}),
        )
        + "#b"
    ],
    "R and t beside K": lambda: [write("c.json", json.dumps({"K": INTRINSICS.tolist()} | R_AND_T))],
    "R and t beside fx": lambda: [
        write("c.json", json.dumps({"fx": 1000, "fy": 1000, "cx": 640, "cy": 360} | R_AND_T))
    ],
    "printed by NumPy": lambda: [write("h.txt", str(HOMOGRAPHY))],
    "homography": lambda: [write("h.txt", rows(HOMOGRAPHY))],
    "inverse, from Windows": lambda: [write("h.txt", "\ufeff\r\n" + rows(np.linalg.inv(HOMOGRAPHY), ", ", "\r\n\r\n"))],
    "titled, from a spreadsheet": lambda: [write("h.csv", "sep=;\nGround plane\n" + rows(HOMOGRAPHY, ";;"))],
    "rows first": lambda: [write("h.txt", rows(np.linalg.inv(HOMOGRAPHY[[1, 0, 2]]), "\t"))],
    "decimal commas": lambda: [write("h.csv", rows(HOMOGRAPHY, ";").replace(".", ","))],
}


@pytest.mark.parametrize("scale", [1, 0.5])
@pytest.mark.parametrize("kind", FILES)
def test_every_format_settles_on_the_same_camera(kind, scale):
    footage = CAMERA.resized((round(1280 * scale), round(720 * scale)))
    reading = settle(read_calibration(FILES[kind]()), walkers(footage))
    assert reading.made_for == SIZE
    assert reading.camera.to_ground(PIXELS * scale) == pytest.approx(PLACES, abs=0.02)


def test_a_homography_to_a_maps_pixels_is_scaled_by_the_people():
    reading = settle(
        read_calibration([write("h.txt", rows(np.diag([40, 40, 1]) @ np.linalg.inv(HOMOGRAPHY)))]), walkers()
    )
    assert reading.metres_per_unit == pytest.approx(1 / 40, rel=0.04)


def test_people_17_metres_tall_are_an_error():
    with pytest.raises(InputError, match=r"makes people 17.* m tall"):
        settle(replace(read_calibration([write("c.xml", TSAI)]), metres_per_unit=0.01), walkers())


def test_an_ambiguous_unit_asks_for_the_option():
    camera = mounted_camera(SIZE, 1000, 1250, 20)  # 1.25 m up, or 12.5 m?
    with pytest.raises(UnsettledError, match="--unit"):
        settle(read_calibration([write("p.txt", rows(camera.projection))]), None)


def test_tsai_distortion_matches_its_definition():
    camera = settle(read_calibration([write("c.xml", TSAI.replace('kappa1="0"', 'kappa1="0.005"'))]), None).camera
    distorted = (np.array([[30.0, 700], [900, 400]]) - (640, 360)) * 0.005
    ideal = distorted * (1 + 0.005 * (distorted**2).sum(axis=1, keepdims=True))
    assert camera.undistort(distorted / 0.005 + (640, 360)) == pytest.approx(ideal / 0.005 + (640, 360), abs=0.05)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("camera_matrix: [1, 0, 5, 0, 1, 5, 0, 0, 1]", "intrinsics alone"),
        ("rvec: [0, 0, 1]\ntvec: [1, 2, 3]", "intrinsics .* are missing"),
        ("1 2 3\n4 5 6\n7 8", "found 8 values"),
        ("1 2 3\n2 4 6\n0 0 1", "singular"),
        ("1 0 0\n0 nan 0\n0 0 1", "finite numbers"),
        ("a: &a [1]\nh: [*a, *a]", "aliases"),
        ("h: !!python/object/apply:os.mkdir [sprung]", "not a number"),
        ("<Camera", "not a readable"),
    ],
)
def test_bad_files_are_named(text, cause):
    with pytest.raises(InputError, match=f"bad.txt.*{cause}"):
        read_calibration([write("bad.txt", text)])
    assert not Path("sprung").exists()


def test_mangled_files_load_or_get_a_message():
    random, outcomes = np.random.default_rng(0), set()
    originals = [Path(FILES[kind]()[0].partition("#")[0]).read_bytes() for kind in FILES]
    for _ in range(600):
        content = originals[random.integers(len(originals))]
        at = random.integers(len(content))
        junk = random.choice([b"", b"0", b"-", b"e99", b"[", b":", b'"', b"\n", b"\xff"])
        Path("m.txt").write_bytes(content[:at] + junk + content[at + random.integers(12) :])
        try:
            outcomes.add(np.isfinite(settle(read_calibration(["m.txt"]), None).camera.position).all())
        except InputError as error:
            outcomes.add(str(error)[:5])
    assert outcomes == {True, "m.txt"}


def test_picked_points():
    reading = settle(from_points(PIXELS, PLACES + 500_000, SIZE), walkers())
    assert reading.camera.position == pytest.approx([500_000, 500_000, 4], abs=0.1)
    with pytest.raises(InputError, match="cross over"):
        from_points(PIXELS, PLACES[[1, 0, 2, 3]], SIZE)
    with pytest.raises(InputError, match="one line"):
        from_points(PIXELS, np.array([[0, 0], [1, 1], [2, 2], [0, 5.0]]), SIZE)


def test_people_alone_calibrate_a_camera():
    true = mounted_camera(SIZE, 1400, 5, 22, roll=3)
    found = settle(from_people(walkers(true)), walkers(true)).camera
    assert np.median(np.abs(walkers(true).speeds(found) / walkers(true).speeds(true) - 1)) < 0.06


def test_the_example_files_describe_what_their_comments_say():
    camera = settle(read_calibration([REPOSITORY / "calibration" / "entrance.yml"]), None).camera
    assert camera.position == pytest.approx([0, 0, 3.5], abs=1e-3)


def test_real_files_load_or_say_what_is_missing(data):
    paths = sorted(path for path in (data / "calibration").rglob("*") if path.is_file())
    for path in paths:
        try:
            assert 1.5 < settle(read_calibration([path]), None).camera.position[2] < 15, path
        except InputError as error:
            assert any(cause in str(error) for cause in ("missing", "choose", "--maps")), error
    assert len(paths) > 70


def test_pets_ground_positions_agree_with_its_annotations(data):
    truth = np.loadtxt(data / "pets" / "gt" / "View_001.txt", delimiter=",")
    camera = settle(read_calibration([data / "pets" / "View_001.xml"]), None).camera
    feet = truth[:, 2:4] + truth[:, 4:6] * [0.5, 1]
    misses = np.linalg.norm(camera.to_ground(feet) - truth[:, 7:9], axis=1)
    assert np.median(misses) < 0.15 and misses.max() < 0.4  # a pixel is up to 0.15 m here


def test_two_real_descriptions_of_one_camera_agree(data):
    tsai, json_file = (
        data / "campus" / "campus4-c1.xml",
        data / "calibration/other_json/Campus/calibration_campus.json#1",
    )
    first, second = (settle(read_calibration([path]), None).camera.position for path in (tsai, json_file))
    assert first == pytest.approx(second, abs=0.01)
