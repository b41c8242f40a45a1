import csv
import json
import shutil
import subprocess
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import camreid
from camreid.files import sha256_of
from camreid.report.drawing import banner
from camreid.report.handover.stand_ins import with_others_blurred
from camreid.store import schema, tracks
from camreid.video.footage import open_video
from camreid.video.pictures import decode_jpeg, encode_jpeg, resize
from tests.conftest import skip_for_want_of
from tests.report.test_exports import HOSTILE
from tests.scenes import HEIGHT, TWO_WALKS, WIDTH, picture_at, save_crop


@pytest.fixture
def case(cli, site):
    cli("case open --reason why", HOSTILE)
    assert "no confirmed sighting" in cli("case export 1", status=1).err and not list(site.glob(".partial*"))
    for command in ("confirm 1 4 1", "reject 1 3", "note 1 --track 3 UNCONFIRMED", "note 1 --track 2 UNCONFIRMED"):
        cli(f"case {command}")
    cli("case note 1 --track 4", HOSTILE)


def test_a_hand_over_holds_the_confirmed_and_can_be_checked_without_camreid(cli, case):
    Path("site.toml").write_text('[[cameras]]\nname = "yard"\nvideos = ["yard.mp4"]\nclock_offset = 60\n')
    cli("ingest video --site site.toml")
    assert "case-1.zip: 2 sightings" in cli("case export 1").out
    assert sha256_of(Path("case-1.zip")) in cli("audit --last 1").out
    shutil.unpack_archive("case-1.zip", "out")
    checker = shutil.which("sha256sum") or skip_for_want_of("sha256sum on PATH")
    assert subprocess.check_output([checker, "-c", "SHA256SUMS"], cwd="out").count(b": OK") == 4

    manifest, page = json.loads(Path("out/manifest.json").read_text()), Path("out/report.html").read_text()
    assert [each["sha256"] for each in manifest["sources"]] == [sha256_of(Path(f"{n}.mp4")) for n in ("hall", "yard")]
    assert manifest["clock_offsets"] == {"hall": 0, "yard": 60} and "rgb-hog" in manifest["models"]["matching"]
    assert all("@" in each["confirmed_by"] for each in manifest["sightings"])
    rows = list(csv.DictReader(Path("out/sightings.csv").read_text().splitlines()))
    assert [(row["track"], row["start"], row["notes"]) for row in rows] == [
        ("1", "00:00:01.000", ""),
        ("4", "00:01:09.000", f"'{HOSTILE}"),
    ]
    assert "<script>" not in page and "DROP TABLE" in page and "Track 3" not in page
    assert not any(b"UNCONFIRMED" in path.read_bytes() for path in Path("out").iterdir())

    route = open_video(Path("out/route.mp4"))
    assert route.info.timeline.duration == pytest.approx(2 * 4.9, abs=0.2)
    frame, head = next(route.read(np.array([40]))).picture, banner("1/2  hall", "00:00:04 (no date)", 2 * WIDTH)
    assert (np.abs(frame[: len(head)].astype(int) - head) > 90).mean() < 0.002
    scene = resize(frame[len(head) : len(head) + 2 * HEIGHT], WIDTH, HEIGHT).astype(int)
    error = np.abs(scene - picture_at(4.5, TWO_WALKS)).max(axis=2)
    red, blue = (walk.box(4.5).round().astype(int) for walk in TWO_WALKS)
    assert error[red[1] + 6 : red[3] - 6, red[0] + 6 : red[2] - 6].mean() < 10
    assert error[blue[1] : blue[3], blue[0] : blue[2]].mean() > 20


def test_a_moved_source_is_said_plainly_and_any_change_is_found(cli, case):
    Path("hall.mp4").unlink()
    Path("yard.mp4").write_bytes(Path("yard.mp4").read_bytes() + b"x")
    warnings = cli("case export 1 c.zip").err
    assert "hall.mp4: it is no longer there" in warnings and "yard.mp4: it has changed" in warnings
    assert "Intact" in cli("case verify c.zip").out
    assert "source yard.mp4 is not in that footage" in cli("case verify c.zip --footage .", status=1).err
    shutil.unpack_archive("c.zip", "out")
    assert "The source hall had been moved or deleted." in Path("out/report.html").read_text()
    assert "Intact" in cli("case verify out").out

    whole = {path.name: path.read_bytes() for path in Path("out").iterdir()}
    forged = whole["SHA256SUMS"].replace(
        sha256_of(Path("out/route.mp4")).encode(), sha256_of(Path("yard.mp4")).encode()
    )
    for problem, changes in {
        "sightings.csv has changed.": {"sightings.csv": b"other"},
        "route.mp4 is missing.": {"route.mp4": None},
        "extra.jpg was added afterwards.": {"extra.jpg": b"x"},
        "manifest.json has changed.": {"manifest.json": whole["manifest.json"].replace(b"why", b"how")},
        "manifest.json cannot be read.": {"manifest.json": b"[]"},
        "SHA256SUMS is missing or cannot be read.": {"SHA256SUMS": b""},
        "route.mp4 has changed.": {"route.mp4": Path("yard.mp4").read_bytes(), "SHA256SUMS": forged},
    }.items():
        with zipfile.ZipFile("bad.zip", "w") as archive:
            for name, content in (whole | changes).items():
                if content is not None:
                    archive.writestr(name, content)
        assert problem in camreid.verify_handover("bad.zip").problems
    assert "not a zip file" in cli("case verify yard.mp4", status=1).err
    assert "not a hand-over" in cli("case verify .", status=1).err


def test_a_stored_crop_has_whoever_passes_in_front_blurred(site):
    noise = encode_jpeg(np.random.default_rng(0).integers(255, size=(80, 30, 3), dtype=np.uint8))
    with camreid.Store() as store, store.read() as db:
        red, blue = tracks.find(db, schema.tracks.c.id.in_([1, 2]))
        shot, path = replace(tracks.shots_of(db, [1])[1][0], jpeg=noise), tracks.trajectory(db, 1)
        shown = [
            decode_jpeg(with_others_blurred(db, red, replace(shot, frame=frame)).jpeg).std()
            for frame in range(path.frames[0], path.frames[-1])
        ]
    assert red.video_id == blue.video_id and shown[0] == shown[-1] > 2 * min(shown)


def test_imported_crops_have_zones_and_can_be_handed_over(cli):
    rows = [f"{save_crop(Path('red.png'), 'red')},door,{second},a,{100 * second},20,30,80" for second in range(4)]
    Path("crops.csv").write_text("\n".join(["file,camera,time,track,left,top,width,height", *rows]))
    for command in ("ingest crops crops.csv", "zone add door mat --box 110,50,210,100", "case open a --reason b"):
        cli(command)
    assert [each["seconds"] for each in cli("zone entries mat --format json").json["entries"]] == [2]
    cli("case confirm a 1")
    assert "imported as crops" in cli("case export a").err
    [source] = json.loads(zipfile.Path("case-1.zip", "manifest.json").read_text())["sources"]
    assert source["sha256"] is None and "Intact" in cli("case verify case-1.zip --footage .").out
