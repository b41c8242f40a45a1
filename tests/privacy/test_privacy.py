import io
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.conftest import REPOSITORY, people_of, sightings_of
from tests.scenes import Walk, film, save_crop


def personal_bytes(person):
    """Pieces of a person's crops and vectors, short enough to lie within one page of the file."""
    with closing(sqlite3.connect("camreid.db")) as db:
        joined = "shots JOIN embeddings ON shot_id = shots.id JOIN tracks ON tracks.id = track_id "
        joined += "JOIN people ON people.id = person_id"
        rows = db.execute(
            f"SELECT jpeg, vector, tracks.signature, people.signature FROM {joined} WHERE person_id = ?", [person]
        )
        return {blob[-48:] for row in rows for blob in row}


def kept_bytes():
    return b"".join(path.read_bytes() for path in Path().glob("camreid.db*"))


def test_forget_removes_the_bytes_from_every_file(cli, site):
    secrets = personal_bytes(2)
    shutil.copy("camreid.db", "camreid.db.format-0000.backup")
    with closing(sqlite3.connect("camreid.db")) as other:  # an open connection keeps the write-ahead log alive
        other.execute("UPDATE shots SET jpeg = jpeg || ''")
        other.commit()
        assert all(secret in kept_bytes() for secret in secrets)
        assert "format-0000.backup" in cli("forget --person 2 --yes").err
        assert not any(secret in kept_bytes() for secret in secrets)
    assert sorted(people_of(cli)) == [1, 3]
    assert "unchanged" in cli("ingest video hall.mp4").out and sorted(people_of(cli)) == [1, 3]


@pytest.mark.parametrize(("answer", "status", "left"), [("n\n", 1, 4), ("", 1, 4), ("y\n", 0, 2)])
def test_forget_shows_what_will_go_and_asks(cli, site, monkeypatch, answer, status, left):
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    assert "tracks: 1, 4" in cli("forget --person 1", status=status).err
    assert len(sightings_of(cli)) == left


@pytest.mark.parametrize(
    ("selector", "left"),
    [
        ("--track 1", {1: [4], 2: [2], 3: [3]}),
        ("--camera hall", {1: [4], 3: [3]}),
        ("--video yard.mp4", {1: [1], 2: [2]}),
    ],
)
def test_other_selectors_leave_the_rest_under_their_ids(cli, site, selector, left):
    cli(f"forget --yes {selector}")
    assert {person: [s["track"] for s in each] for person, each in people_of(cli).items()} == left
    assert cli("match --format json --query person:1").json["results"][0]["person"] == 1


def test_retention(cli, site, monkeypatch):
    cli("ingest video hall.mp4 --start", (datetime.now(UTC) - timedelta(days=40)).isoformat())
    cli("match --query track:1")
    assert len(sightings_of(cli)) == 4 and "for ever" in cli("retention").out
    cli("retention 30days --yes")
    assert {s["camera"] for s in sightings_of(cli)} == {"yard"}  # undated footage is as old as its ingest
    next_month = time.time() + 31 * 86400
    monkeypatch.setattr(time, "time", lambda: next_month)
    assert cli("match --format json --query", save_crop("q.png", "red")).json["results"] == []
    assert "not an age" in cli("retention 30m", status=1).err


def test_audit_lists_searches_exports_and_erasures_but_keeps_no_picture(cli, site):
    cli("match --query", save_crop(site / "q.jpg", "yellow"), "--reason", "case 12")
    cli("export clip 2")
    cli("forget --track 3 --yes --reason request")
    entries = cli("audit --format json").json["entries"]
    assert [(each["action"], each["reason"]) for each in entries] == [
        ("search", "case 12"),
        ("export", None),
        ("erasure", "request"),
    ]
    assert "q.jpg" in entries[0]["what"] and "@" in entries[0]["who"]
    assert abs(datetime.fromisoformat(entries[0]["when"]).timestamp() - time.time()) < 3600
    assert (site / "q.jpg").read_bytes()[-48:] not in kept_bytes()


# Loaded by every Python process that the command starts. It blocks each attempt, and notes it.
TRIPWIRE = """
import os, sys

def watch(event, arguments):
    is_network = event.startswith(("socket.getaddrinfo", "socket.gethostby", "socket.connect", "socket.send"))
    is_install = event in ("subprocess.Popen", "os.system") and " install" in str(arguments[:2]).replace("'", " ")
    is_heavy = event == "import" and arguments[0] in os.environ["FORBIDDEN_IMPORTS"].split()
    if is_network or is_install or is_heavy:
        with open(os.environ["TRIPWIRE_LOG"], "a") as log:
            print(event, str(arguments)[:200], file=log)
        raise OSError("blocked")

sys.addaudithook(watch)
"""


@pytest.fixture
def as_a_user(tmp_path, models, cache):
    """Runs Python with none of the variables that make libraries keep quiet. Returns what it attempted."""
    for folder in ("hooks", "home"):
        Path(folder).mkdir()
    Path("hooks/sitecustomize.py").write_text(TRIPWIRE)

    def run(*arguments, forbidden_imports="", check=True):
        log = tmp_path / "attempts.log"
        log.write_text("")
        environment = {"PATH": os.defpath, "HOME": tmp_path / "home", "CAMREID_MODELS": models, "CAMREID_CACHE": cache}
        environment |= {"PYTHONPATH": f"{tmp_path / 'hooks'}{os.pathsep}{REPOSITORY}"}
        environment |= {"TRIPWIRE_LOG": log, "FORBIDDEN_IMPORTS": forbidden_imports}
        done = subprocess.run([sys.executable, *map(str, arguments)], env=environment, capture_output=True, text=True)
        assert not check or done.returncode == 0, done.stderr
        return log.read_text()

    return run


def test_the_tripwire_sees_an_attempt(as_a_user):
    assert "getaddrinfo" in as_a_user("-c", "import socket; socket.create_connection(('127.0.0.1', 9))", check=False)


def test_nothing_leaves_the_machine_and_nothing_heavy_is_imported(as_a_user):
    store = "--db", "camreid-demo/demo.db"
    for command in (
        ["--help"],
        ["demo"],
        ["match", "--query", "camreid-demo/entrance.mp4@1.2", *store],
        ["export", "clip", "1", *store],
        ["models", "pull"],
    ):
        assert as_a_user("-m", "camreid", *command, forbidden_imports="torch ultralytics transformers") == ""
    assert list(Path("home").iterdir()) == []


def test_exporting_a_detector_sends_and_installs_nothing(as_a_user, checkpoints):
    film(Path("v.mp4"), [Walk("red", 0, 1)], 1)
    for detector in checkpoints("yolo26n"), checkpoints("hub"):
        assert (
            as_a_user(
                "-m", "camreid", "ingest", "video", "v.mp4", "--detector", detector, "--db", f"{detector.stem}.db"
            )
            == ""
        )
    assert not list(Path("home").rglob("settings.json"))


def test_someone_erased_stays_erased_when_the_video_is_tracked_again(cli, site):
    secrets = personal_bytes(2)
    assert "Receipt" in cli("forget --person 2 --yes").out
    assert "their people were erased: 1" in cli("ingest video hall.mp4 --fps 3").err
    assert sorted(people_of(cli)) == [1, 3] and not any(secret in kept_bytes() for secret in secrets)


def test_forget_reaches_an_ignore_zone_and_an_unfinished_backup(cli, site):
    film(Path("gate.mp4"), [Walk("blue", 1, 5, 40, 60)])
    Path("site.toml").write_text('[[cameras]]\nname = "gate"\nvideos = ["gate.mp4"]\nignore = [[0, 0, 120, 192]]\n')
    cli("ingest video --site site.toml")
    shutil.copy("camreid.db", partial := Path(".partial-x1y2z3.backup"))
    cli("forget --person 2 --yes")
    with closing(sqlite3.connect("camreid.db")) as db:
        assert db.execute("SELECT count(*), sum(is_ignored) FROM tracks").fetchone() == (3, 0)
    assert not partial.exists()


def test_forget_shows_a_contact_sheet_only_while_it_asks(cli, site, monkeypatch):
    sheets = {}

    class Answer(io.StringIO):
        def readline(self, *_):
            sheets.update({path: path.read_text() for path in Path("temporary").rglob("*.html")})
            return "y\n"

    Path("temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(Path("temporary").resolve()))
    monkeypatch.setattr(sys, "stdin", Answer())
    cli("forget --person 1")
    [(path, page)] = sheets.items()
    assert page.count("data:image/jpeg") >= 2 and not path.exists()


def test_retention_spares_footage_whose_clock_was_reset(cli, site):
    cli("retention 30d")
    name = film(Path("ch01_20010101000500.mp4"), [Walk("pink", 1, 5)])
    assert "clock had been reset" in cli("ingest video", name).err
    cli("ingest video", name, "--start", datetime.now(UTC).isoformat())
    assert len(sightings_of(cli)) == 5
