import csv
import os
import re
import shutil
import subprocess
from pathlib import Path

import av
import cv2
import numpy as np
import pytest

from camreid.files import sha256_of
from camreid.video.footage import open_video
from tests.conftest import sightings_of, skip_for_want_of
from tests.scenes import HEIGHT, TWO_WALKS, Walk, film, picture_at

HOSTILE = "=1+1 <script>x</script> [bold]'; DROP TABLE tracks;-- ../up"


def test_mot_files_have_a_box_for_every_frame(cli, site):
    cli("export mot out --ids person")
    rows = np.loadtxt("out/yard.txt", delimiter=",")
    red = rows[rows[:, 1] == 1]
    assert red[:, 0].tolist() == list(range(91, 130))
    truth = [Walk("red", 9, 13, 290, 30).box((frame - 1) / 10)[0] for frame in red[:, 0]]
    assert red[:, 2] == pytest.approx(truth, abs=2)


def test_boxes_csv_leaves_the_unknown_empty(cli, site):
    cli("export boxes boxes.csv")
    header, first, *rest = Path("boxes.csv").read_text().splitlines()
    assert header == "camera,video,frame,time,track,person,left,top,width,height,x_m,y_m,facing_deg"
    cells = first.split(",")
    assert cells[:6] == ["hall", "hall", "11", "00:00:01.000", "1", "1"] and cells[10:12] == ["", ""]
    assert len(rest) + 1 == 4 * 39


def test_a_clip_shows_its_person_boxed_and_blurs_the_rest(cli, site):
    def frame(*options):
        cli("export clip track:1 clip.mp4 --margin 0.5", *options)
        video = open_video(Path("clip.mp4"))
        assert video.info.timeline.duration == pytest.approx(4.9, abs=0.11)
        return next(video.read(np.array([40]))).picture[:HEIGHT].astype(int)

    error = np.abs(frame() - picture_at(4.5, TWO_WALKS)).max(axis=2)
    red, blue = (walk.box(4.5).round().astype(int) for walk in TWO_WALKS)
    assert error[red[1] + 6 : red[3] - 6, red[0] + 6 : red[2] - 6].mean() < 8
    assert error[red[3], red[0] : red[2]].mean() > 60
    assert error[blue[1] : blue[3], blue[0] : blue[2]].mean() > 20
    assert np.abs(frame("--no-blur") - picture_at(4.5, TWO_WALKS))[blue[1] : blue[3], blue[0] : blue[2]].mean() < 8
    with av.open("clip.mp4") as clip:
        assert (
            sha256_of(site / "hall.mp4") in clip.metadata["comment"]
            and "not an identification" in clip.metadata["comment"]
        )


def test_a_clip_needs_the_very_file_that_was_ingested(cli, site):
    Path("hall.mp4").rename("moved.mp4")
    assert "no longer there" in cli("export clip 1", status=1).err
    cli("ingest video moved.mp4")
    assert cli("export clip 1").out.strip() == "track-1.mp4"
    shutil.copy("yard.mp4", "moved.mp4")
    assert "has changed" in cli("export clip 1", status=1).err


@pytest.mark.parametrize(
    "command", ["export boxes camreid.db", "export clip 1 hall.mp4", "match --query track:1 --report camreid.db"]
)
def test_an_export_never_overwrites_the_store_or_its_footage(cli, site, command):
    assert "refusing to overwrite" in cli(command, status=1).err


def test_the_report_is_self_contained_and_names_its_sources(cli, site):
    cli("match --query track:1 --report r.html")
    page = Path("r.html").read_text()
    assert all(url.startswith(("data:image/jpeg", "#")) for url in re.findall(r'(?:src|href)="([^"]*)', page))
    assert re.findall(r'class="camera">(\w+)', page) == ["hall", "yard"]
    assert page.count('class="bar c1"') == 2
    assert sha256_of(site / "yard.mp4") in page and "embedder rgb-hog" in page and "not an identification" in page


def test_the_report_renders_in_a_browser(cli, site):
    browser = shutil.which("chromium") or skip_for_want_of("chromium on PATH")
    cli("match --query track:1 --report r.html")
    quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync "
    quiet += "--disable-background-networking --disable-component-update"
    options = [*quiet.split(), "--host-resolver-rules=MAP * ~NOTFOUND", *["--no-sandbox"] * (os.geteuid() == 0)]
    command = [browser, *options, "--user-data-dir=profile", "--window-size=1200,900", "--screenshot=shot.png"]
    subprocess.run([*command, (site / "r.html").as_uri()], check=True, capture_output=True, timeout=120)
    shot = cv2.imread("shot.png").astype(int)
    for colour in ((189, 110, 10), (18, 18, 180)):  # the timeline's bars, and the red figure
        assert (np.abs(shot - colour).max(axis=2) < 25).sum() > 2000


def test_names_stay_text_everywhere(cli, tmp_path):
    film(tmp_path / "a" / "@v.mp4")
    film(tmp_path / "b" / "@v.mp4", TWO_WALKS[:1])
    cli("ingest video a --camera", HOSTILE)
    cli("ingest video b")
    assert HOSTILE in cli("match --query track:1 --report r.html --camera", HOSTILE).out
    assert "<script>" not in Path("r.html").read_text()
    cli("export boxes boxes.csv")
    for text in (Path("boxes.csv").read_text(), cli("match --query track:2 --format csv").out):
        first = next(csv.DictReader(text.splitlines()))
        assert (first["camera"], first["video"]) == (f"'{HOSTILE}", "'@v")
    written = cli("export mot out").out.splitlines()
    assert [Path(path).resolve().parent.parent for path in written] == [tmp_path / "out"] * 2


def test_files_are_readable_by_their_owner_alone(cli, site):
    for command in (
        "export mot out",
        "export boxes b.csv",
        "export clip 1 c.mp4",
        "match --query track:1 --report r.html",
    ):
        cli(command)
    assert {
        Path(name).stat().st_mode & 0o777 for name in ("camreid.db", "out/hall.txt", "b.csv", "c.mp4", "r.html")
    } == {0o600}


def test_a_runner_is_blurred_on_every_frame(cli):
    walks = [Walk("red", 0, 4, 150, 170, feet=85), Walk("blue", 2.05, 2.33, 30, 290, feet=185)]
    cli("ingest video", film(Path("v.mp4"), walks, 4, fps=25))
    cli("export clip", max(sightings_of(cli), key=lambda s: s["end_s"] - s["start_s"])["track"], "clip.mp4")
    for frame in open_video(Path("clip.mp4")).read(np.arange(52, 59)):
        left, top, right, bottom = walks[1].box(frame.index / 25).round().astype(int)
        error = np.abs(frame.picture[:HEIGHT].astype(int) - picture_at(frame.index / 25, walks)).max(axis=2)
        assert error[top:bottom, left:right].mean() > 20, frame.index
