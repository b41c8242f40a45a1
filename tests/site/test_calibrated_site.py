import csv
from pathlib import Path

import cv2
import numpy as np
import pytest

import camreid
from camreid.geometry.camera import mounted_camera
from camreid.report.floor_map import floor_maps
from camreid.store import tracks
from tests.conftest import people_of
from tests.scenes import HEIGHT, WIDTH, Walk, film

# Level with the figures' heads, so that one whose feet are on row 176 is 1.72 m tall and 8.6 m away.
CAMERA = mounted_camera((WIDTH, HEIGHT), 400, 1.72, 0)
FEET = 176


def calibration(name="c.txt", east=0.0, camera=CAMERA):
    """For a camera that stands `east` metres from the origin."""
    projection = camera.projection.copy()
    projection[:, 3] -= east * projection[:, 0]
    np.savetxt(name, projection)
    return name


def walk(who, start=1, end=5, *path):
    return Walk(who, start, end, *path, feet=FEET)


def boxes(cli, *options):
    cli("export boxes b.csv", *options)
    return list(csv.DictReader(Path("b.csv").read_text().splitlines()))


def test_a_calibration_gives_places_and_facings_whenever_it_comes(cli, tmp_path):
    film(tmp_path / "v.mp4", [walk("red"), walk("blue", 6, 10, 290, 30)], 10)
    cli("ingest video v.mp4")
    assert "people 1.7" in cli("camera add v --calibration", calibration()).out
    assert "provisional" in cli("camera add v --db first.db --calibration c.txt").out
    cli("ingest video v.mp4 --db first.db")

    rows = boxes(cli)
    assert rows == boxes(cli, "--db", "first.db")
    middle = [row for row in rows if row["frame"] in ("31", "81")]
    found = [[float(row[key]) for key in ("x_m", "y_m", "facing_deg")] for row in middle]
    assert np.array(found) == pytest.approx(np.array([[0, 8.6, 90], [0, 8.6, 270]]), abs=0.2, rel=0.15)
    cli("match --query track:1 --report r.html")
    assert Path("r.html").read_text().count("<polyline") == 1


def test_a_wrong_calibration_is_refused_or_set_aside(cli, tmp_path):
    film(tmp_path / "v.mp4", [walk("red")])
    cli("camera add v --unit 10 --calibration", calibration())
    assert "17.2 m tall" in cli("ingest video v.mp4", status=1).err
    assert {row["x_m"] for row in boxes(cli)} == {""}
    assert "17.2 m tall" in cli("camera add v --unit 10 --calibration c.txt", status=1).err
    cli("camera add v --calibration c.txt")
    assert boxes(cli)[0]["x_m"]


def test_shots_of_a_rolled_camera_are_embedded_upright_until_the_calibration_goes(cli, store, tmp_path):
    def shots():
        with store.read() as db:
            return tracks.shots_of(db, [1])[1]

    cli("ingest video", film(tmp_path / "v.mp4", [walk("red", 1, 5, 140, 180)]))
    before = shots()
    cli(
        "camera add v --unit m --calibration",
        calibration(camera=mounted_camera((WIDTH, HEIGHT), 400, 1.72, 0, roll=12)),
    )
    assert [shot.lean for shot in shots()] == pytest.approx([12] * len(before), abs=1)
    assert shots()[0].vector @ before[0].vector < 0.9 and shots()[0].jpeg == before[0].jpeg
    cli("calibrate v --remove")
    assert shots()[0].lean == 0


def test_picked_points_make_a_calibration_and_a_picture_to_judge_it_by(cli, tmp_path):
    cli("ingest video", film(tmp_path / "v.mp4", [walk("red")]))
    places = np.array([[-2, 8, 0], [2, 8, 0], [4, 14, 0], [-3, 15, 0]])
    points = [
        f"--point={u:.1f},{v:.1f}={x},{y}" for (u, v), (x, y, _) in zip(CAMERA.project(places), places, strict=True)
    ]
    assert "camera 1.7 m above the ground" in cli("calibrate v --picture grid.png", *points).out
    assert (cv2.imread("grid.png") == (0, 215, 255)).all(axis=2).sum() > 300
    assert "at least four" in cli("calibrate v", *points[:3], status=1).err
    assert "--point" in cli("calibrate v", status=1).err  # one person at one distance is too little
    cli("calibrate v --picker pick.html")
    assert "--point" in Path("pick.html").read_text()


def two_cameras(cli, first, second, east, *options):
    for name, walks, shift in (("a", first, 0), ("b", second, east)):
        cli("camera add", name, "--calibration", calibration(f"{name}.txt", shift), *options)
        cli("ingest video", film(Path(f"{name}.mp4"), walks, 20))
    return sorted(len(each) for each in people_of(cli).values())


def test_one_person_cannot_be_in_two_distant_places(cli):
    assert two_cameras(cli, [walk("red")], [walk("red", 6, 10)], 60, "--ground", "site") == [1, 1]


def test_a_walkable_distance_is_no_obstacle(cli):
    assert two_cameras(cli, [walk("red")], [walk("red", 14, 18)], 20, "--ground", "site") == [2]


def test_calibrations_with_unrelated_origins_forbid_nothing(cli):
    assert two_cameras(cli, [walk("red", 1, 9)], [walk("red", 1, 9.1)], 60) == [2]


def test_places_tell_twins_apart_once_others_have_proved_the_ground_shared(cli, store):
    proof = walk("blue", 0, 13)
    left, right = walk("red", 15, 19, 30, 100), walk("red", 15, 19, 290, 220)
    assert two_cameras(cli, [proof, left], [proof, right], 0) == [1, 1, 2]
    assert [len(person.sightings) for person in camreid.list_people(store)] == [2, 1, 1]


def test_least_travel_times(cli, site):
    cameras = "".join(f'[[cameras]]\nname = "{name}"\nvideos = "{name}.mp4"\n' for name in ("hall", "yard"))
    for seconds, people in ((10, 4), (3, 3)):
        Path("site.toml").write_text(f'{cameras}[[travel]]\nbetween = ["yard", "hall"]\nseconds = {seconds}\n')
        cli("ingest video --site site.toml")
        assert len(people_of(cli)) == people


def test_a_floor_map_draws_no_move_that_nobody_could_make(cli, store):
    two_cameras(cli, [walk("red")], [walk("red", 6, 10)], 60, "--ground", "site")
    with store.read() as db:
        assert len(floor_maps(db, tracks.find(db))) == 1
    cli("people merge 1 2")
    with store.read() as db:
        assert [[camera.name for camera in each.cameras] for each in floor_maps(db, tracks.find(db))] == [["a"], ["b"]]
