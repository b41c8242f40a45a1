import configparser
import json
import shlex
import shutil
import subprocess
import time
from pathlib import Path

import camreid
from camreid.store import cameras, videos
from tests.cli.test_docs import parse
from tests.conftest import REPOSITORY, people_of, sightings_of, skip_for_want_of
from tests.scenes import Walk, film


def test_status_tells_a_monitor_what_needs_attention(cli, site, store):
    for name, start in (("hall", "09:00:00"), ("yard", "09:01:08")):
        cli(f"video place {name} --camera hall --start 2026-03-14T{start}Z")
    report = cli("status --format json").json
    [hall] = report["cameras"]
    assert (
        report["ok"]
        and report["size_bytes"] > 0
        and (report["tracks"], hall["gaps"], hall["gap_seconds"]) == (4, 1, 60)
    )
    assert "hall has had no footage for" in cli("status --silent-minutes 5", status=3).out
    for is_live, problem in ((False, "not fully ingested"), (True, "no footage for")):
        with store.write() as db:
            videos.update(db, 2, finished=False, is_live=is_live)
        assert [problem in each for each in cli("status --format json", status=3).json["problems"]] == [True]
    with store.write() as db:
        videos.update(db, 2, start=time.time() - 60)
    assert "All is well" in cli("status").out


def test_a_backup_is_whole_during_a_write_and_erasure_names_it(cli, site, store, monkeypatch):
    before, copy_to = people_of(cli), camreid.Store.copy_to

    def copy_during_a_write(self, target):
        with store.write() as db:
            cameras.delete(db, 1)
            copy_to(self, target)
            db.rollback()

    monkeypatch.setattr(camreid.Store, "copy_to", copy_during_a_write)
    cli("backup safe/copy.db")
    assert [path.name for path in Path("safe").iterdir()] == ["copy.db"]
    assert people_of(cli, "--db", "safe/copy.db") == before and Path("safe/copy.db").stat().st_mode & 0o777 == 0o600
    for name in ("camreid.db", "camreid.db-wal", "hall.mp4"):
        assert "refusing to overwrite" in cli("backup", name, status=1).err
    cli("ingest video", film(Path("gate.mp4"), [Walk("pink", 1, 3)], 4))
    assert "cannot reach" not in cli("forget --video gate --yes").err
    assert f"cannot reach the backup {site / 'safe' / 'copy.db'}" in cli("forget --person 2 --yes").err


def test_a_renamed_camera_keeps_its_footage_old_and_new(cli, site):
    assert "another camera has that name" in cli("camera rename hall yard", status=1).err
    cli("camera rename hall", "Front door")
    cli("ingest video hall.mp4")
    cli("ingest video --camera hall", film(Path("more.mp4"), [Walk("pink", 1, 3)], 4))
    assert {each["camera"]: each["videos"] for each in cli("camera list --format json").json["cameras"]} == {
        "Front door": 2,
        "yard": 1,
    }


def test_a_corrected_start_and_clock_hold_for_later_ingests(cli, tmp_path):
    film(tmp_path / "rec" / "ch01_20260314093000.mp4", [Walk("pink", 1, 3)], 4)
    cli("ingest video rec")
    assert "not a date" in cli("video place ch01_20260314093000 --start 90", status=1).err
    cli("video place ch01_20260314093000 --camera door --start", "2026-03-14 11:00")
    cli("ingest video rec")
    assert [(each["camera"], each["start"][11:19]) for each in sightings_of(cli)] == [("door", "11:00:01")]
    for offset in ("90", "-00:02:30"):
        cli("camera clock door --offset", offset)
    cli("ingest video --camera door", film(tmp_path / "20260314120000.mp4", [Walk("red", 1, 3)], 4))
    assert [each["start"][11:19] for each in sightings_of(cli)] == ["10:57:31", "11:57:31"]


def test_moved_footage_is_found_by_content_and_never_by_name(cli, site):
    Path("archive/deep").mkdir(parents=True)
    Path("hall.mp4").rename("archive/deep/renamed.mp4")
    Path("yard.mp4").unlink()
    film(Path("archive/yard.mp4"), [], 1)
    result = cli("video relocate archive")
    assert "Found 1 video; 1 still missing" in result.out and "yard.mp4 is still missing" in result.err
    assert [cli("camera show --format json", name).json["videos"][0]["source"] for name in ("hall", "yard")] == [
        "present",
        "missing",
    ]
    cli("video relocate archive", status=1)


def test_the_units_and_the_image_run_commands_that_exist(tmp_path):
    analyser = shutil.which("systemd-analyze") or skip_for_want_of("systemd-analyze on PATH")
    for unit in (REPOSITORY / "deploy").glob("*.service"):
        settings = configparser.ConfigParser()
        settings.read(unit)
        program, *words = shlex.split(settings["Service"]["ExecStart"])
        parse(words)
        (tmp_path / unit.name).write_text(unit.read_text().replace(program, shutil.which("true")))
    checked = subprocess.run([analyser, "verify", *tmp_path.glob("*.service")], capture_output=True, text=True)
    assert checked.returncode == 0 and "camreid" not in checked.stderr
    parse(json.loads((REPOSITORY / "Dockerfile").read_text().rpartition("CMD ")[2]))
