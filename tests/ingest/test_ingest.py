import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from tests.conftest import REPOSITORY, people_of, sightings_of
from tests.scenes import TWO_WALKS, Walk, encode, film, picture_at, save_crop


def cameras(cli):
    return {each["camera"]: each["videos"] for each in cli("camera list --format json").json["cameras"]}


def moment(sighting):
    return datetime.fromisoformat(sighting["start"])


def test_people_are_linked_across_cameras(cli, site):
    assert {person: [s["camera"] for s in each] for person, each in people_of(cli).items()} == {
        1: ["hall", "yard"],
        2: ["hall"],
        3: ["yard"],
    }


def test_separate_calls_link_as_one_does(cli, site):
    cli("ingest video hall.mp4 --db other.db")
    cli("ingest video yard.mp4 --db other.db")
    assert people_of(cli, "--db", "other.db") == people_of(cli)


def test_the_same_video_under_another_name_adds_nothing(cli, site):
    before = people_of(cli)
    shutil.copy("hall.mp4", "copy.mov")
    assert "unchanged" in cli("ingest video copy.mov hall.mp4").out
    assert (people_of(cli), cameras(cli)) == (before, {"hall": 1, "yard": 1})


def test_an_unknown_time_is_an_offset_and_files_follow_in_name_order(cli, tmp_path):
    film(tmp_path / "door" / "10.mp4", [Walk("blue", 1, 5)])
    film(tmp_path / "door" / "9.mp4", [Walk("red", 1, 5)])
    cli("ingest video door")
    assert [(s["camera"], s["video"], s["start"]) for s in sightings_of(cli)] == [
        ("door", "9", "00:00:01.000"),
        ("door", "10", "00:00:09.000"),
    ]


def test_files_with_one_name_are_different_cameras(cli, tmp_path):
    film(tmp_path / "east" / "v.mp4")
    film(tmp_path / "west" / "v.mp4", [Walk("red", 1, 5)])
    cli("ingest video east/v.mp4 west/v.mp4")
    assert cli("export mot out").out.split() == ["out/east-v/v.txt", "out/west-v/v.txt"]


def test_start_comes_from_the_option_else_from_the_tag(cli, tmp_path):
    film(tmp_path / "v.mp4", tags={"creation_time": "2026-03-14T09:30:00Z"})
    cli("ingest video v.mp4")
    assert moment(sightings_of(cli)[0]) == datetime.fromisoformat("2026-03-14T09:30:01Z")
    assert "corrected" in cli("ingest video v.mp4 --start 2026-05-01T12:00:00+02:00").out
    cli("ingest video v.mp4")
    assert moment(sightings_of(cli)[0]) == datetime.fromisoformat("2026-05-01T10:00:01Z")


def test_a_clock_that_was_never_set_gives_no_date(cli, tmp_path):
    film(tmp_path / "v.mp4", tags={"creation_time": "1970-01-01T00:00:05Z"})
    cli("ingest video v.mp4")
    assert sightings_of(cli)[0]["start"] == "00:00:01.000"


def test_fps_and_camera_are_corrected_in_place(cli, site):
    cli("ingest video hall.mp4 --fps 20 --camera lobby")
    assert cameras(cli) == {"lobby": 1, "yard": 1}
    assert [(s["track"], s["camera"], s["start_s"]) for s in people_of(cli)[2]] == [(2, "lobby", 1.5)]


def test_a_far_lower_rate_tracks_again_and_keeps_ids_and_corrections(cli, site):
    walks = [Walk("yellow", 1, 9), Walk("cyan", 11, 19)]
    encode(site / "fast.mp4", ((n / 50, picture_at(n / 10, walks)) for n in range(200)), fps=50)
    cli("ingest video fast.mp4")
    old_tracks = {s["track"] for s in sightings_of(cli) if s["camera"] == "fast"}
    cli("people merge 2 5")
    cli("ingest video fast.mp4 --fps 10")
    merged = cli("people show 5 --format json").json
    assert [(s["camera"], s["start_s"]) for s in merged["sightings"]] == [("hall", 3), ("fast", 11)]
    assert merged["sightings"][1]["track"] not in old_tracks
    assert cli("people show 4 --format json").json["sightings"][0]["end_s"] == pytest.approx(8.8)


def test_a_correction_that_shows_one_person_twice_at_once_parts_them(cli, tmp_path):
    film(tmp_path / "a.mp4", [Walk("red", 1, 5)])
    film(tmp_path / "b.mp4", [Walk("red", 1, 5, 290, 30, feet=100)])
    cli("ingest video a.mp4 b.mp4 --start 2026-03-14T09:00")
    assert len(people_of(cli)) == 1
    cli("ingest video b.mp4 --camera a")
    assert len(people_of(cli)) == 2


BAD_VIDEOS = {
    "missing.mp4": (None, "no such file"),
    "empty.mp4": (b"", "empty"),
    "words.mp4": (b"not a video at all\n" * 50, "not a readable video"),
    "notes.txt": (b"plain text that FFmpeg would play\n" * 50, "not a video"),
    "list.m3u8": (b"#EXTM3U\n#EXT-X-TARGETDURATION:8\n#EXTINF:8,\nhall.mp4\n#EXT-X-ENDLIST\n", "video"),
}


@pytest.mark.parametrize("name", [*BAD_VIDEOS, "still.png", "folder"])
def test_a_bad_video_gets_one_line_and_changes_nothing(cli, site, name):
    content, cause = BAD_VIDEOS.get(name, (None, "video"))
    if content is not None:
        Path(name).write_bytes(content)
    save_crop("still.png", "red")
    Path("folder").mkdir()
    before = Path("camreid.db").read_bytes()
    [line] = cli("ingest video", name, status=1).err.splitlines()
    assert name in line and cause in line
    assert Path("camreid.db").read_bytes() == before
    cli("ingest video --db new.db", name, status=1)
    assert not Path("new.db").exists()


def test_one_bad_video_does_not_stop_the_others(cli, tmp_path):
    film(tmp_path / "good.mp4")
    result = cli("ingest video --format json bad.mp4 good.mp4", status=1).json
    assert [(each["status"], each["tracks"]) for each in result["videos"]] == [("failed", 0), ("added", 2)]


@pytest.mark.parametrize("command", ["ingest video v.mp4", "people list", "match --query track:1"])
def test_a_file_that_is_no_store_is_left_alone(cli, tmp_path, command):
    film(tmp_path / "v.mp4")
    Path("text.db").write_text("my notes " * 200)
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    for name in ("text.db", "other.db"):
        before = Path(name).read_bytes()
        assert f"{name}: not a camreid store" in cli(command, "--db", name, status=1).err
        assert Path(name).read_bytes() == before


def test_the_store_is_named_by_option_url_or_environment(cli, site, monkeypatch):
    Path("camreid.db").rename("my store%20?.db")
    assert "no store here" in cli("people list", status=1).err
    monkeypatch.setenv("CAMREID_DB", "my store%20?.db")
    assert len(people_of(cli)) == 3
    shutil.copy("my store%20?.db", "plain.db")
    assert len(people_of(cli, "--db", "sqlite:///plain.db")) == 3


SITE = """
time_zone = "Asia/Tokyo"

[[cameras]]
name = "front door"
videos = ["clips/door-*.mp4"]
start = 2026-03-14T09:30:00
clock_offset = "-00:01:00"

[[cameras]]
name = "back"
videos = [{ path = "clips/back.mp4", start = "14 March 2026 10:00", fps = 20 }]
"""


@pytest.fixture
def clips(tmp_path):
    film(tmp_path / "site" / "clips" / "door-1.mp4", TWO_WALKS[:1])
    film(tmp_path / "site" / "clips" / "door-2.mp4", TWO_WALKS[1:])
    film(tmp_path / "site" / "clips" / "back.mp4", [Walk("green", 2, 8)])
    return tmp_path / "site" / "site.toml"


@pytest.mark.parametrize(
    "saved",
    [
        SITE,
        "\ufeff" + SITE.replace("\n", "\r\n"),
        SITE.replace("time_zone", "TimeZone").replace("Asia/Tokyo", "asia/tokyo"),
    ],
    ids=["clean", "from Windows", "other spellings"],
)
def test_site_file(cli, clips, saved):
    clips.write_bytes(saved.encode())
    cli("ingest video --site", clips)
    assert [(s["camera"], s["start"]) for s in sightings_of(cli)] == [
        ("front door", "2026-03-14T09:29:01.000+09:00"),
        ("front door", "2026-03-14T09:29:11.000+09:00"),
        ("back", "2026-03-14T10:00:00.950+09:00"),  # at its faster rate, a frame lies within half a step
    ]
    clips.write_text(SITE.replace('"-00:01:00"', "30"))
    cli("ingest video --site", clips)
    assert sightings_of(cli)[0]["start"] == "2026-03-14T09:30:31.000+09:00"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("clock_offset", "clock_ofset", "unknown key 'clock_ofset'"),
        ("Asia/Tokyo", "Mars/Olympus", "not a time zone"),
        ("14 March 2026", "03/04/2026", "day-first or month-first"),
        ('"back"', '"front door"', "listed twice"),
        ("fps = 20", "fps = 0", "fps must be"),
        ('"clips/back.mp4"', r'"C:\clips\back.mp4"', "single quotes"),
        ("time_zone", "#" * 5_000_000 + "\ntime_zone", "larger than the limit"),
    ],
    ids=lambda value: value[:16],
)
def test_site_file_mistakes_are_named(cli, clips, old, new, cause):
    clips.write_text(SITE.replace(old, new))
    assert cause in cli("ingest video --site", clips, status=1).err
    assert not Path("camreid.db").exists()


def test_the_example_site_file_is_valid():
    from camreid.site.site_file import read_site

    site = read_site(REPOSITORY / "calibration" / "site.toml")
    assert site.time_zone and site.travel_times and any(camera.calibration for camera in site.cameras)


@pytest.mark.parametrize(
    "command", ["ingest video", "match", "ingest video v.mp4 --fps 0", "people merge 1", "people show x"]
)
def test_wrong_usage_is_status_2(cli, command):
    assert "Usage" in cli(command, status=2).err


def test_a_name_that_is_not_unicode_fails_alone(cli, site):
    shutil.copy(film(site / "new.mp4", TWO_WALKS[:1]), b"caf\xe9.mp4")
    assert "not valid Unicode" in cli("ingest video", "caf\udce9.mp4", "new.mp4", status=1).err
    assert "new" in cameras(cli)


def test_a_deeply_nested_site_file_is_refused(cli):
    Path("site.toml").write_text("a = " + "[" * 5000 + "]" * 5000)
    assert "site.toml" in cli("ingest video --site site.toml", status=1).err


def test_a_console_that_is_not_utf_8(cli, monkeypatch):
    cli("ingest video --camera 门口", film(Path("v.mp4")))
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert b"\\u95e8\\u53e3" in subprocess.check_output([sys.executable, "-m", "camreid", "people", "list"])
