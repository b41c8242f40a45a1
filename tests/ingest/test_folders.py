"""What a folder holds, and which cameras that is."""

import shutil
from datetime import datetime
from pathlib import Path

import av
import cv2
import numpy as np
import pytest
from PIL import Image

from tests.conftest import people_of, sightings_of
from tests.scenes import HEIGHT, WIDTH, Walk, encode, figure, film, picture_at

RED, BLUE = [Walk("red", 1, 5)], [Walk("blue", 1, 5, 290, 30)]


def pictures(walks, scene, seconds=6):
    """Before a grey background that differs from scene to scene."""
    cells = np.random.default_rng(scene).integers(70, 180, (12, 20), np.uint8)
    background = cv2.resize(cells, (WIDTH, HEIGHT), interpolation=cv2.INTER_CUBIC)[..., None]
    for number in range(seconds * 10):
        picture = picture_at(number / 10, walks)
        yield number / 10, np.where((picture == 120).all(axis=2, keepdims=True), background, picture)


def record(name, walks, scene):
    return encode(Path(name), pictures(walks, scene))


def cameras_of(cli):
    return sorted(each["camera"] for each in sightings_of(cli))


@pytest.mark.parametrize(
    ("first", "second", "cameras"),
    [
        ("ch01_20260314093000.mp4", "ch02_20260314093000.mp4", ["ch01", "ch02"]),
        ("Door - 3-14-2026, 9.30.00am.mp4", "Yard - 3-14-2026, 9.40.00am.mp4", ["Door", "Yard"]),
        ("2026-03-14/08/door/30.04.mp4", "2026-03-14/08/yard/30.04.mp4", ["door", "yard"]),
        ("east/20260314_093000.mp4", "west/20260314_093000.mp4", ["east", "west"]),
    ],
)
def test_one_folder_with_two_cameras(cli, first, second, cameras):
    record(f"nvr/{first}", RED, 1), record(f"nvr/{second}", BLUE, 2)
    assert "Cameras in nvr" in cli("ingest video nvr").err
    assert cameras_of(cli) == cameras
    assert "added" not in cli("ingest video nvr").out and cameras_of(cli) == cameras
    cli("ingest video nvr --camera all")
    assert cameras_of(cli) == ["all", "all"]


@pytest.mark.parametrize(("scene", "count"), [(1, 1), (2, 2)])
def test_files_of_one_name_are_one_camera_if_they_show_one_scene(cli, scene, count):
    cli("ingest video", record("a/v.mp4", RED, 1))
    cli("ingest video", record("b/v.mp4", BLUE, scene))
    assert len(set(cameras_of(cli))) == count


@pytest.mark.parametrize(("walks", "count"), [(RED, 1), (BLUE, 2)])
def test_files_over_the_same_minutes_are_one_camera_only_if_their_pictures_agree(cli, walks, count):
    tags = {"creation_time": "2026-03-14T09:30:00Z"}
    cli("ingest video", encode(Path("east/v.mp4"), pictures(RED, 1), tags=tags))
    cli("ingest video", encode(Path("west/v.mp4"), pictures(walks, 1), tags=tags, options={"crf": "28"}))
    assert len(set(cameras_of(cli))) == count


def test_correcting_a_camera_undoes_the_joins_made_under_the_wrong_one(cli):
    walk = [Walk("red", 3, 9)]
    film(Path("cam/20260314_093000.mp4"), walk, 6), film(Path("cam/20260314_093006.mp4"), walk, 6, since=6)
    cli("ingest video cam")
    assert cameras_of(cli) == ["cam"]
    cli("ingest video cam/20260314_093006.mp4 --camera other")
    assert cameras_of(cli) == ["cam", "other"]


def test_nothing_is_left_out_in_silence(cli):
    film(Path("cam/day1/v.mp4"), RED), film(Path("disk/day2/v.mp4"), BLUE)
    Path("cam/day2").symlink_to("../disk/day2")
    Path("cam/loop").symlink_to(".")
    Path("cam/gone").symlink_to("../nowhere")
    Path("cam/day3").mkdir()
    for number in range(60):
        cv2.imwrite(f"cam/day3/{number:03}.png", picture_at(number / 10, [Walk("green", 0, 6)]))
    result = cli("ingest video cam", status=1)
    assert len(people_of(cli)) == 3 and "gone" in result.err + result.out


def test_one_unreadable_file_does_not_undate_the_next(cli):
    film(Path("cam/20260314_093000_UTC.mp4"), RED), film(Path("cam/20260314_093200_UTC.mp4"), BLUE)
    Path("cam/20260314_093100_UTC.mp4").write_bytes(b"broken")
    cli("ingest video cam", status=1)
    assert [s["start"][14:19] for s in sightings_of(cli)] == ["30:01", "32:01"]


def test_an_events_captures_are_read_without_their_copies(cli):
    Path("13466").mkdir()
    for number in range(60):
        cv2.imwrite(f"13466/{number + 1:05}-capture.jpg", picture_at(number / 10, RED))
    for copy in ("00020-analyse", "00040-analyse", "snapshot", "alarm"):
        shutil.copy("13466/00030-capture.jpg", f"13466/{copy}.jpg")
    cli("ingest video 13466 --fps 10")
    assert [(s["start_s"], s["end_s"]) for s in sightings_of(cli)] == [(1, 4.8)]


def test_a_folder_of_pictures_that_grows_is_stored_once(cli):
    Path("cam").mkdir()
    for last in (30, 60):
        for number in range(last - 30, last):
            cv2.imwrite(f"cam/{number:03}.png", picture_at(number / 10, RED))
        cli("ingest video cam --fps 10")
    assert [(s["start_s"], s["end_s"]) for s in sightings_of(cli)] == [(1, 4.8)]


def test_fragments_named_by_unix_time_are_one_dated_video(cli):
    Path("street").mkdir()
    hls = {"hls_time": "2", "hls_segment_type": "fmp4", "hls_list_size": "0", "hls_segment_filename": "street/%d.m4s"}
    with av.open("street/list.m3u8", "w", format="hls", options=hls) as container:
        stream = container.add_stream("libx264", 10, {"g": "20", "sc_threshold": "0"}, width=WIDTH, height=HEIGHT)
        for _, picture in pictures(RED, 1):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="bgr24")))
        container.mux(stream.encode())
    Path("street/list.m3u8").unlink()
    for number in range(3):
        Path(f"street/{number}.m4s").rename(f"street/{1773480600 + 2 * number}.m4s")
    cli("ingest video street")
    [sighting] = sightings_of(cli)
    assert [datetime.fromisoformat(sighting[end]).timestamp() for end in ("start", "end")] == [1773480601, 1773480604.8]


@pytest.mark.parametrize(("second_scene", "cameras"), [(2, ["v-1", "v-2"]), (None, ["v"])])
def test_a_file_with_two_cameras_or_with_a_thumbnail_stream(cli, second_scene, cameras):
    first = pictures(BLUE, second_scene) if second_scene else ((t, p[::4, ::4].copy()) for t, p in pictures(RED, 1))
    with av.open("v.mkv", "w") as container:
        sizes = (1 if second_scene else 4), 1
        streams = [container.add_stream("libx264", 10, width=WIDTH // n, height=HEIGHT // n) for n in sizes]
        for frames in zip(first, pictures(RED, 1), strict=True):
            for stream, (_, picture) in zip(streams, frames, strict=True):
                container.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format="bgr24")))
        for stream in streams:
            container.mux(stream.encode())
    cli("ingest video v.mkv")
    assert cameras_of(cli) == cameras


def test_each_tile_of_a_split_screen_is_a_camera(cli):
    frames = zip(pictures(RED, 1), pictures(RED, 2), strict=True)
    cli("ingest video --grid 2x1", encode(Path("v.mp4"), ((t, np.hstack([a, b])) for (t, a), (_, b) in frames)))
    assert cameras_of(cli) == ["v-1", "v-2"] and len(people_of(cli)) == 1
    assert "columns by rows" in cli("ingest video v.mp4 --grid four", status=1).err


def test_a_camera_on_its_side_is_pointed_out_and_can_be_turned(cli):
    encode(Path("v.mp4"), ((time, np.rot90(picture)) for time, picture in pictures(RED, 1)))
    assert "--rotate 90" in cli("ingest video v.mp4").err
    assert "--rotate" not in cli("ingest video v.mp4 --rotate 90").err
    cli("export mot found")
    assert np.loadtxt("found/v.txt", delimiter=",")[20, 2:6] == pytest.approx([145, 70, 30, 80], abs=4)


def test_movement_with_nobody_in_it_gets_a_line(cli):
    def frames(moves):
        for number in range(60):
            yield number / 10, cv2.circle(picture_at(0, []), (30 + 4 * number * moves, 100), 25, (250,) * 3, -1)

    assert "something moves" in cli("ingest video", encode(Path("ball.mp4"), frames(True))).err
    assert "something moves" not in cli("ingest video", encode(Path("still.mp4"), frames(False))).err


def test_a_heic_picture_is_a_query(cli, site):
    from pillow_heif import from_pillow

    from_pillow(Image.fromarray(figure("blue")[..., ::-1])).save("blue.heic", quality=95)
    assert cli("match --query blue.heic --format json").json["results"][0]["person"] == 2
