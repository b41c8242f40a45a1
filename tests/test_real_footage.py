"""The real networks on real footage. The floors are within two points of the figures in docs/benchmarks.md."""

import csv
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest

from camreid.demo.footage import make_site
from camreid.demo.site import FPS, WALKERS
from camreid.evaluation.mot_truth import read_truth
from camreid.evaluation.track_scores import overlaps_by_frame
from camreid.video.footage import open_video
from camreid.video.pictures import crop
from tests.conftest import sightings_of
from tests.scenes import encode


def test_the_demo(real_cli, models):
    assert "Match: person 1, with 3 sightings in entrance, corridor, yard." in real_cli("demo").out.splitlines()
    store = "--db", "camreid-demo/demo.db"
    assert len(real_cli("people list --format json", *store).json["people"]) == len(WALKERS)
    assert real_cli("eval tracks camreid-demo --ids person --iou 0.5 --format json", *store).json["idf1"] > 88
    real_cli("export boxes boxes.csv", *store)
    with Path("boxes.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["person"] == "1" and row["x_m"]]
    truth = [WALKERS[0].place_at((int(row["frame"]) - 1) / FPS)[0] for row in rows]
    assert (
        np.median(np.linalg.norm([[float(row["x_m"]), float(row["y_m"])] for row in rows] - np.array(truth), axis=1))
        < 0.3
    )


def test_people_across_two_cameras_and_a_search(real_cli, models, data):
    videos = sorted((data / "terrace").glob("*.mp4"))
    real_cli("ingest video", *videos)
    assert real_cli("eval tracks --ids person --format json", data / "terrace").json["idf1"] > 93.5
    for video in videos:
        assert (
            "unit mm, made for 720x576"
            in real_cli("camera add", video.stem, "--calibration", video.with_suffix(".xml")).out
        )
    assert real_cli("eval tracks --ids person --format json", data / "terrace").json["idf1"] > 93.5

    first = real_cli("match --format json --query", f"{videos[0].stem}@10").json["results"][0]
    assert first["is_match"] and {s["camera"] for s in first["sightings"]} == {video.stem for video in videos}
    truth = read_truth(data / "TUD-Campus" / "gt" / "gt.txt").scored
    cv2.imwrite("stranger.jpg", crop(next(open_video(data / "TUD-Campus").read(np.array([0]))).picture, truth.boxes[0]))
    assert "No match" in real_cli("match --query stranger.jpg").out


def test_tracks_in_a_crowd(real_cli, models, data):
    real_cli("ingest video", data / "mot16-09" / "MOT16-09.mp4")
    scores = real_cli("eval tracks --format json", data / "mot16-09" / "gt").json
    assert scores["hota"] > 62.5 and scores["idf1"] > 83


def test_tracks_of_people_who_cross_in_the_distance(real_cli, models, data):
    real_cli("ingest video", data / "pets" / "View_001.avi")
    scores = real_cli("eval tracks --format json", data / "pets").json
    assert scores["hota"] > 68.5 and scores["idf1"] > 90.5


def test_a_motchallenge_folder(real_cli, models, data):
    assert "no timestamps" not in real_cli("ingest video", data / "TUD-Campus").err
    assert (
        real_cli("eval tracks --format json", data / "TUD-Campus").json["idf1"] > 74
    )  # rounding alone moves it by five


def test_grey_night_video_gives_the_same_sightings(real_cli, models):
    make_site(Path())
    video = open_video(Path("entrance.mp4"))
    frames = video.read(np.arange(len(video.info.timeline.times)))
    encode(Path("night.mkv"), ((frame.time, frame.picture // 2) for frame in frames), FPS, pix_fmt="gray")
    real_cli("ingest video entrance.mp4 night.mkv")
    day, night = (
        [(s["start_s"], s["end_s"]) for s in sightings_of(real_cli) if s["camera"] == name]
        for name in ("entrance", "night")
    )
    assert len(day) == 3 and np.array(night) == pytest.approx(np.array(day), abs=0.41)


def test_people_across_rooms(real_cli, models, data):
    site = data / "wisenet" / "set_5"
    real_cli("ingest video", *sorted(site.glob("*.avi")))
    scores = real_cli("eval people --format json", site / "people.csv").json
    assert scores["idf1"] > 90 and scores["precision"] > 95 and scores["sure_links"]["right"] > 90


def test_people_who_enter_one_at_a_time(real_cli, models, data):
    assert "holds 6 people" in real_cli("ingest video", *(data / "one-by-one").glob("*.mp4")).out


def test_two_people_are_not_swapped_behind_a_board(real_cli, models, data):
    frames = list(open_video(data / "pets" / "View_001.avi").read(np.arange(140)))
    for frame in frames:
        frame.picture[100:400, 400:530] = 160, 96, 48
    real_cli("ingest video", encode(Path("v.mp4"), ((frame.index / 7, frame.picture) for frame in frames), 7))
    real_cli("export mot found")
    truth, found = (read_truth(each).scored for each in (data / "pets" / "gt" / "View_001.txt", Path("found/v.txt")))
    covered = Counter()
    for rows, columns, overlap in overlaps_by_frame(truth, found):
        covered.update((found.ids[columns[c]], truth.ids[rows[r]]) for r, c in np.argwhere(overlap > 0.6))
    assert max(Counter(track for (track, _), count in covered.items() if count > 15).values()) == 1


def test_a_screenshot_with_margins_is_a_query(real_cli, models, data):
    frames = list(open_video(data / "pets" / "View_001.avi").read(np.arange(50, 70)))
    real_cli("ingest video", encode(Path("v.mp4"), ((n / 7, frame.picture) for n, frame in enumerate(frames)), 7))
    picture = frames[9].picture
    person = cv2.resize(picture[205:296, 469:505], None, fx=6, fy=6)
    cv2.imwrite("snip.png", picture[190:420, 590:768])
    cv2.imwrite("phone.png", cv2.copyMakeBorder(person, 350, 350, 160, 160, cv2.BORDER_CONSTANT))
    for name in ("snip.png", "phone.png"):
        assert real_cli("match --format json --query", name).json["results"][0]["verdict"] == "match"


def test_a_table_is_no_person(real_cli, models, data):
    frames = open_video(data / "terrace" / "terrace1-c1.mp4").read(np.arange(750, 950))
    real_cli("ingest video", encode(Path("v.mp4"), ((frame.time - 30, frame.picture) for frame in frames), 25))
    real_cli("export mot found")
    found = read_truth(Path("found/v.txt")).scored
    assert min(np.median(found.boxes[found.ids == each, 2]) for each in set(found.ids)) > 35  # it is at the left edge


def test_someone_who_sits_still_half_hidden_is_found(real_cli, models, data):
    picture = next(open_video(data / "pets" / "View_001.avi").read(np.array([59]))).picture
    empty = cv2.resize(picture[430:570, 20:400], (640, 360))
    seated = empty.copy()
    seated[150:230, 300:372] = cv2.resize(picture[205:245, 469:505], (72, 80))
    real_cli("ingest video", encode(Path("v.mp4"), ((n / 5, seated if n >= 10 else empty) for n in range(70)), 5))
    assert [(s["start_s"], s["end_s"]) for s in sightings_of(real_cli)] == [pytest.approx((2, 13.8), abs=0.5)]


def test_very_dark_footage_gives_the_same_people(real_cli, models, data):
    frames = list(open_video(data / "pets" / "View_001.avi").read(np.arange(14)))
    for name, gain in (("day", 1), ("night", 0.07)):
        pictures = ((frame.index / 7, cv2.convertScaleAbs(frame.picture, alpha=gain, beta=8)) for frame in frames)
        real_cli("ingest video", encode(Path(f"{name}.mp4"), pictures, 7, options={"crf": "12"}))
    whole = Counter(s["camera"] for s in sightings_of(real_cli) if s["end_s"] - s["start_s"] > 1.5)
    assert whole["night"] == whole["day"] >= 3


def test_the_detector_that_needs_no_download(real_cli, models, data):
    real_cli("ingest video --detector builtin", data / "TUD-Campus")
    assert real_cli("eval tracks --format json", data / "TUD-Campus").json["hota"] > 45
