"""Every way of recording one scene gives the same people at the same times."""

import os
import struct
from dataclasses import replace
from datetime import datetime
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from camreid.video.footage import open_video
from tests.conftest import people_of, sightings_of
from tests.scenes import FPS, HEIGHT, TWO_WALKS, WIDTH, Walk, encode, film, picture_at

STEP = 0.21
TIMES = np.arange(8 * FPS) / FPS


def assert_two_walks(cli, step=STEP):
    assert len(people_of(cli)) == 2
    spans = [(s["start_s"], s["end_s"]) for s in sightings_of(cli)]
    assert np.array(spans) == pytest.approx(np.array([(walk.start, walk.end) for walk in TWO_WALKS]), abs=step)


def red_box_at(cli, frame):
    cli("export mot out")
    rows = np.loadtxt(next(Path("out").iterdir()), delimiter=",")
    return rows[(rows[:, 0] == frame) & (rows[:, 1] == 1)][0, 2:6]


X265 = {"x265-params": "log-level=none:pools=none:frame-threads=1"}
ENCODINGS = {
    "h264.mp4": {},
    "h264.mkv": {},
    "h264.mov": {},
    "h264.ts": {},
    "b-frames.avi": {"options": {"bf": "3", "b_strategy": "0"}},
    "h265.mp4": {"codec": "libx265", "options": X265},
    "h265.ts": {"codec": "libx265", "options": X265},
    "mjpeg.avi": {"codec": "mjpeg", "pix_fmt": "yuvj420p"},
    "mpeg4.avi": {"codec": "mpeg4", "options": {"bf": "2"}},
    "h264.mpg": {"format": "vob"},
    "vp9.webm": {"codec": "libvpx-vp9", "options": {"deadline": "realtime"}},
    "bare.h264": {},
    "bare.h265": {"codec": "libx265", "format": "hevc", "options": X265},
    "ten-bit.mkv": {"pix_fmt": "yuv420p10le"},
    "really-mkv.AVI": {"format": "matroska"},
    "вход 東 100%d.MP4": {"format": "mp4"},
}


@pytest.mark.parametrize("name", ENCODINGS)
def test_codecs_and_containers(cli, tmp_path, name):
    film(tmp_path / name, **ENCODINGS[name])
    notices = cli("ingest video", name).err
    assert_two_walks(cli)
    assert red_box_at(cli, 21) == pytest.approx([80, 70, 30, 80], abs=3)
    assert "lost" not in notices and "damaged" not in notices


@pytest.mark.parametrize(
    "name", ["h264.mp4", "h264.ts", "b-frames.avi", "mpeg4.avi", "h264.mpg", "bare.h264", "h265.mp4"]
)
def test_any_frame_can_be_read_by_its_number(tmp_path, name):
    encoding = ENCODINGS[name] | {"options": ENCODINGS[name].get("options", {}) | {"g": "12"}}
    bits = 2 ** np.arange(6)
    frames = (
        (n / FPS, np.kron(n & bits > 0, np.full((3, 64, 16), 255, np.uint8)).transpose(1, 2, 0)) for n in range(50)
    )
    video = open_video(encode(tmp_path / name, frames, **encoding))
    for wanted in ([0, 1, 2, 49], [23, 24, 37], [11], list(range(1, 50, 5))):
        found = [(frame.index, bits @ (frame.picture[32, 8::16, 0] > 128)) for frame in video.read(np.array(wanted))]
        assert found == [(n, n) for n in wanted]


def test_variable_frame_rate_uses_the_timestamps(cli, tmp_path):
    times = [*np.arange(0, 3, 0.04), *np.arange(3, 8, 0.2)]
    encode(tmp_path / "v.mkv", ((t, picture_at(t, TWO_WALKS)) for t in times), fps=1000)
    cli("ingest video v.mkv")
    assert_two_walks(cli)


@pytest.mark.parametrize("first_stamp", [5000, 2**33 / 90_000 - 4], ids=["far from zero", "wrapping"])
def test_first_timestamp(cli, tmp_path, first_stamp):
    encode(tmp_path / "v.ts", ((first_stamp + t, picture_at(t, TWO_WALKS)) for t in TIMES))
    cli("ingest video v.ts")
    assert_two_walks(cli)


def test_timestamps_that_jump_back(cli, tmp_path):
    halves = [film(tmp_path / f"{since}.part", seconds=4, since=since, format="mpegts") for since in (0, 4)]
    (tmp_path / "v.ts").write_bytes(b"".join(half.read_bytes() for half in halves))
    cli("ingest video v.ts")
    assert_two_walks(cli)


def test_a_rate_of_1000_is_refused_until_fps_gives_the_true_one(cli, tmp_path):
    encode(tmp_path / "v.avi", ((n / 1000, picture_at(t, TWO_WALKS)) for n, t in enumerate(TIMES)), fps=1000)
    assert "1000 frames a second" in cli("ingest video v.avi", status=1).err
    cli("ingest video v.avi --fps", FPS)
    assert_two_walks(cli)


def test_motion_triggered_gaps_keep_their_length(cli, tmp_path):
    walks = [Walk("red", 0, 4), Walk("red", 60, 64)]
    encode(tmp_path / "v.mkv", ((t, picture_at(t, walks)) for t in [*TIMES[:40], *(TIMES[:40] + 60)]))
    assert "no frames from 00:00:03.900 to 00:01:00.000" in cli("ingest video v.mkv").err
    assert [s["start_s"] for s in people_of(cli)[1]] == [0, 60]
    assert "Gap: 00:00:03.900" in cli("camera show v").out


def test_one_frame_a_second(cli, tmp_path):
    film(tmp_path / "v.mp4", [replace(TWO_WALKS[0], feet=85), TWO_WALKS[1]], fps=1)
    cli("ingest video v.mp4")
    assert_two_walks(cli, step=1.01)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_rotation_tags(cli, tmp_path, turns):
    frames = ((t, np.rot90(picture_at(t, TWO_WALKS), -turns)) for t in TIMES)
    encode(tmp_path / "v.mp4", frames, prepare=lambda stream: stream.set_display_rotation(90 * turns))
    cli("ingest video v.mp4")
    assert red_box_at(cli, 21) == pytest.approx([80, 70, 30, 80], abs=3)


def test_non_square_pixels_are_exported_as_the_file_has_them(cli, tmp_path):
    def widen(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(2)

    frames = ((t, cv2.resize(picture_at(t, TWO_WALKS), (WIDTH // 2, HEIGHT))) for t in TIMES)
    assert open_video(encode(tmp_path / "v.mp4", frames, prepare=widen)).info.width == WIDTH
    cli("ingest video v.mp4")
    assert_two_walks(cli)
    assert red_box_at(cli, 21) == pytest.approx([40, 70, 15, 80], abs=3)


def test_interlaced_fields_are_not_mixed(tmp_path):
    combed = np.zeros((HEIGHT, WIDTH, 3), np.uint8)
    combed[1::2] = 200
    video = encode(
        tmp_path / "v.ts", [(n / FPS, combed) for n in range(5)], options={"flags": "+ildct", "x264-params": "tff=1"}
    )
    assert next(open_video(video).read(np.array([2]))).picture.std() < 5


def test_a_change_of_resolution_moves_nobody(cli, tmp_path):
    first = film(tmp_path / "a.part", seconds=2, format="mpegts", options={"bf": "0"})
    larger = ((t, cv2.resize(picture_at(t, TWO_WALKS), None, fx=2, fy=2)) for t in TIMES[20:])
    second = encode(tmp_path / "b.part", larger, format="mpegts", options={"bf": "0"})
    (tmp_path / "v.ts").write_bytes(first.read_bytes() + second.read_bytes())
    cli("ingest video v.ts")
    assert_two_walks(cli)
    assert red_box_at(cli, 31) == pytest.approx([145, 70, 30, 80], abs=4)


@pytest.mark.parametrize("flags_lie", [False, True])
def test_dahua_files_with_their_start_time(cli, tmp_path, flags_lie):
    with av.open(str(film(tmp_path / "bare.h264", options={"bf": "0"}))) as bare:
        packets = [(bytes(packet), packet.is_keyframe) for packet in bare.demux() if packet.size]
    with (tmp_path / "v.dav").open("wb") as file:
        for number, (payload, is_key) in enumerate(packets):
            date = 26 << 26 | 3 << 22 | 14 << 17 | 9 << 12 | 30 << 6 | number // FPS
            extension = bytes([0x80, 0, WIDTH // 8, HEIGHT // 8, 0x81, 0, 8, FPS])
            length = 24 + len(extension) + len(payload) + 8
            header = (
                b"DHAV",
                0xFD if is_key or (flags_lie and number % 5 == 0) else 0xFC,
                0,
                0,
                0,
                number,
                length,
                date,
                number * 1000 // FPS,
                len(extension),
                0,
            )
            file.write(struct.pack("<4s4B3IH2B", *header) + extension + payload + struct.pack("<4sI", b"dhav", length))
    cli("ingest video v.dav")
    assert_two_walks(cli)
    assert sightings_of(cli)[0]["start"].startswith("2026-03-14T09:30:01")
    error = next(open_video(Path("v.dav")).read(np.array([41]))).picture.astype(int) - picture_at(4.1, TWO_WALKS)
    assert np.abs(error).mean() < 3


def test_pictures_numbered_without_padding(cli, tmp_path):
    (tmp_path / "cam").mkdir()
    for number, time in enumerate(TIMES, 1):
        cv2.imwrite(f"cam/{number}.PNG", picture_at(time, TWO_WALKS))
    assert "no timestamps" in cli("ingest video cam").err
    cli("ingest video cam --fps", FPS)
    assert_two_walks(cli, step=0.5)


def test_a_folder_finds_videos_by_content(cli, tmp_path):
    film(tmp_path / "cam" / "export.bin", format="matroska")
    (tmp_path / "cam" / "player.exe").write_bytes(b"MZ" + bytes(500))
    cli("ingest video cam")
    assert_two_walks(cli)


@pytest.mark.parametrize("name", ["v.mkv", "v.avi"])
def test_a_truncated_file_keeps_what_decodes(cli, tmp_path, name):
    path = film(tmp_path / name, seconds=12, codec="mjpeg", pix_fmt="yuvj420p")
    os.truncate(path, path.stat().st_size * 3 // 4)
    assert "to 00:00:12.000 (the file is cut short)" in cli("ingest video", name).err
    assert_two_walks(cli)


@pytest.mark.parametrize("name", ["v.mov", "v.avi"])
def test_damage_in_the_middle_is_not_the_end(cli, tmp_path, name):
    path = film(tmp_path / name, [Walk("red", 0, 2), Walk("blue", 5, 8)], codec="mjpeg", pix_fmt="yuvj420p")
    with av.open(str(path)) as container:
        packets = [(packet.pos, packet.size) for packet in container.demux() if packet.size]
    with path.open("r+b") as file:
        file.seek(packets[30][0])
        file.write(bytes(sum(packets[40]) - packets[30][0]))
    assert "lost from 00:00:03.000 to 00:00:04.000" in cli("ingest video", name).err
    assert [s["start_s"] for s in sightings_of(cli)] == [0, pytest.approx(5, abs=STEP)]


def test_reading_goes_on_after_a_long_run_of_junk(cli, tmp_path):
    whole = film(tmp_path / "v.ts", [Walk("red", 0, 2), Walk("blue", 9, 12)], 12, options={"g": "10"}).read_bytes()
    third = len(whole) // 3 // 188 * 188
    Path("v.ts").write_bytes(whole[: third + 188 * 5] + bytes(300_000) + whole[2 * third - 188 * 5 :])
    assert "no frames from" in cli("ingest video v.ts").err
    assert [s["start_s"] for s in sightings_of(cli)] == [0, pytest.approx(9, abs=STEP)]


def test_frames_over_the_limit_are_refused(cli, tmp_path):
    encode(tmp_path / "v.avi", [(0, np.zeros((16, 10_016, 3), np.uint8))], codec="mjpeg", pix_fmt="yuvj420p")
    assert "over the limit" in cli("ingest video v.avi", status=1).err


@pytest.mark.parametrize("undated", [False, True])
def test_a_visit_that_spans_two_files_is_one_track(cli, tmp_path, undated):
    film(tmp_path / "cam" / ("2.mp4" if undated else "ch01_20260314093000.mp4"), seconds=4)
    film(tmp_path / "cam" / ("10.mp4" if undated else "ch01_20260314093004.mp4"), seconds=4, since=4)
    cli("ingest video cam")
    assert_two_walks(cli)
    assert [len(s["continues_in"]) for s in sightings_of(cli)] == [1, 1]
    cli("export mot out")
    assert [set(np.loadtxt(path, delimiter=",")[:, 1]) for path in Path("out").iterdir()] == [{1, 2}, {1, 2}]
    cli("export clip 1 clip.mp4 --margin 0")
    assert open_video(Path("clip.mp4")).info.timeline.duration == pytest.approx(4, abs=STEP)


def test_files_may_come_in_any_order_and_be_moved_apart(cli, tmp_path):
    film(tmp_path / "a.mp4", seconds=4)
    film(tmp_path / "b.mp4", seconds=4, since=4)
    cli("ingest video b.mp4 --camera c --start 2026-03-14T09:30:04")
    cli("ingest video a.mp4 --camera c --start 2026-03-14T09:30:00")
    assert_two_walks(cli)
    cli("ingest video b.mp4 --start 2026-03-14T11:00:00")
    assert [s["continues_in"] for s in sightings_of(cli)] == [[]] * 4


def test_overlapping_exports_do_not_double_a_sighting(cli, tmp_path):
    film(tmp_path / "cam" / "20260314_093000.mp4", seconds=6)
    film(tmp_path / "cam" / "20260314_093002.mp4", seconds=5.6, since=2.4)  # its name drops the fraction
    cli("ingest video cam")
    spans = [(s["start"][17:19], s["end"][17:19]) for s in sightings_of(cli)]
    assert spans == [("01", "04"), ("02", "06")] and len(people_of(cli)) == 2


def test_different_scenes_with_one_start_time_stay_apart(cli, tmp_path):
    tags = {"creation_time": "2026-03-14T09:30:00Z"}
    film(tmp_path / "cam" / "a.mp4", [Walk("red", 1, 5)], tags=tags)
    film(tmp_path / "cam" / "b.mp4", [Walk("blue", 1, 5, 290, 30)], tags=tags)
    cli("ingest video cam")
    assert [datetime.fromisoformat(s["start"]).timestamp() for s in sightings_of(cli)] == [1773480601] * 2
