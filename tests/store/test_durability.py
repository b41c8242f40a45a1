"""Interruptions, full disks, several processes, and other versions' stores."""

import resource
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import camreid
from camreid.store import database, schema
from tests.conftest import REPOSITORY, people_of, sightings_of
from tests.scenes import HUES, Walk, film


def long_film(path, seconds=240, shift=0):
    starts = np.arange(shift, seconds - 8, 4.5)
    return film(
        path, [Walk(list(HUES)[n % 6], t, t + 7, feet=90 + 95 * (n % 2)) for n, t in enumerate(starts)], seconds, fps=5
    )


def query(sql, path="camreid.db"):
    with closing(sqlite3.connect(f"file:{path}?mode=rw", uri=True)) as db:
        return db.execute(sql).fetchall()


def progress():
    try:
        return query("SELECT next_frame FROM videos")[0][0]
    except sqlite3.Error, IndexError:
        return 0


def assert_whole():
    assert query("PRAGMA integrity_check") == [("ok",)]
    parts = "SELECT track_id FROM trajectories JOIN shots USING (track_id) JOIN embeddings ON shot_id = shots.id"
    assert query(f"SELECT id FROM tracks WHERE id NOT IN ({parts})") == []


def assert_as_unbroken(cli):
    assert_whole()
    cli("ingest video v.mp4")
    cli("ingest video v.mp4 --db unbroken.db")
    for name in ("camreid", "unbroken"):
        cli("export boxes", f"{name}.csv", "--db", f"{name}.db")
    assert Path("camreid.csv").read_text() == Path("unbroken.csv").read_text()
    assert len(people_of(cli)) == 6


def wait_for_progress(process, before, seconds=60):
    deadline = time.monotonic() + seconds
    while progress() == before and process.poll() is None and time.monotonic() < deadline:
        time.sleep(0.005)


def test_ten_kills_lose_and_duplicate_nothing(cli, spawn, tmp_path):
    long_film(tmp_path / "v.mp4", 500)
    random = np.random.default_rng(0)
    for kill in range(10):
        before, process = progress(), spawn("ingest video v.mp4")
        wait_for_progress(process, before, 60 if kill % 4 else random.uniform(0, 1.2))  # some die while starting
        time.sleep(random.uniform(0, 0.08))
        process.kill()
        assert process.wait() == -signal.SIGKILL, "it finished before the kills did"
        assert progress() >= before
    assert "not fully ingested" in cli("people list").err
    assert_as_unbroken(cli)


def test_ctrl_c(cli, spawn, tmp_path):
    long_film(tmp_path / "v.mp4")
    process = spawn("ingest video v.mp4", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_for_progress(process, 0)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1] and process.returncode == 130
    assert_as_unbroken(cli)


def test_a_full_disk(cli, spawn, tmp_path):
    cli("ingest video --db warm.db", film(tmp_path / "warm.mp4"))  # fills the cache of compiled networks
    long_film(tmp_path / "v.mp4")
    process = spawn(
        "ingest video v.mp4", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1_200_000,) * 2)
    )
    assert "error: camreid.db: d" in process.communicate()[1] and process.returncode == 1
    assert progress() > 0
    assert_as_unbroken(cli)


def test_two_ingests_and_searches_at_once(cli, spawn, tmp_path):
    cli("ingest video", film(tmp_path / "first.mp4"))
    running = [
        spawn("ingest video", long_film(tmp_path / f"{name}.mp4", 120, shift)) for shift, name in enumerate("ab")
    ]
    while any(process.poll() is None for process in running):
        assert cli("match --format json --query track:1").json["results"][0]["person"] == 1
    assert [process.returncode for process in running] == [0, 0]
    assert len(sightings_of(cli)) == 2 + 25 + 25


def test_several_processes_may_create_one_store(cli, spawn):
    running = [spawn("camera add", name) for name in "abcd"]
    assert [process.communicate()[1] for process in running] == [""] * 4
    assert len(cli("camera list --format json").json["cameras"]) == 4


@pytest.mark.parametrize("by_migrations", [False, True])
def test_the_migrations_build_the_schema(store, monkeypatch, by_migrations):
    if by_migrations:
        monkeypatch.setattr(database, "_create_tables", database._migrate)
    store.create()
    with store.read() as db:
        context = MigrationContext.configure(db, opts={"version_table": schema.VERSION_TABLE})
        assert (context.get_current_revision(), compare_metadata(context, schema.metadata)) == (schema.REVISION, [])


def test_a_newer_store_is_refused_untouched(cli, site):
    with closing(sqlite3.connect("camreid.db")) as db, db:
        db.execute("UPDATE camreid_version SET version_num = '9999'")
    before = Path("camreid.db").read_bytes()
    assert "made by a newer camreid" in cli("ingest video hall.mp4 --fps 5", status=1).err
    assert Path("camreid.db").read_bytes() == before


@pytest.mark.parametrize("revision", [f"{number:04}" for number in range(1, int(schema.REVISION) + 1)])
def test_a_store_of_every_format_opens_whole(cli, revision):
    shutil.copy(REPOSITORY / "tests" / "stores" / f"{revision}.sqlite", "camreid.db")
    assert {person: [s["camera"] for s in each] for person, each in people_of(cli).items()} == {
        1: ["hall", "yard"],
        2: ["hall", "yard"],
    }
    assert cli("match --format json --report r.html --query person:3").json["results"][0]["person"] == 2
    cli("export boxes b.csv")
    assert Path("b.csv").read_text().splitlines()[1].split(",")[10] != ""
    cli("case open new --reason upgraded")
    cli("zone add yard all --box 0,0,320,192")
    assert len(cli("zone entries all --format json").json["entries"]) == 2
    confirmed = [each["confirmed"] for each in cli("case list --format json").json["cases"]]
    assert confirmed == ([2, 0] if revision >= "0004" else [0])


@pytest.mark.parametrize("fails", [False, True])
def test_an_older_store_is_backed_up_and_migrated_whole_or_not_at_all(cli, site, monkeypatch, fails):
    shutil.copytree(REPOSITORY / "camreid" / "store" / "migrations", "migrations")
    steps = "op.add_column('cameras', sa.Column('note', sa.Text))" + "; op.execute('nonsense')" * fails
    header = f"import sqlalchemy as sa\nfrom alembic import op\nrevision, down_revision = '9000', '{schema.REVISION}'"
    Path("migrations/versions/next.py").write_text(f"{header}\ndef upgrade(): {steps}\n")
    monkeypatch.setattr(database, "MIGRATIONS", str(site / "migrations"))
    backup = f"camreid.db.format-{schema.REVISION}.backup"
    monkeypatch.setattr(schema, "REVISION", "9000")

    cli("people list", status=int(fails))
    assert ("note" in [column[1] for column in query("PRAGMA table_info(cameras)")]) != fails
    assert query("SELECT count(*) FROM tracks", backup) == query("SELECT count(*) FROM tracks") == [(4,)]


def test_a_failed_transaction_keeps_nothing(store):
    store.create()
    with pytest.raises(camreid.CamreidError), store.write() as db:
        db.execute(schema.cameras.insert().values(name="a"))
        db.execute(sa.text("nonsense"))
    assert camreid.list_cameras(store) == []
