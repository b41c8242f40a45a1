"""Stores on a locked disk and on a network drive."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from tests.conftest import people_of


def test_a_read_only_store_is_searched_and_its_audit_kept_elsewhere(cli, site, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("CAMREID_AUDIT", str(tmp_path_factory.mktemp("audit")))
    before = {path: path.read_bytes() for path in Path().glob("camreid.db*")}
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)  # permissions do not bind root
    assert cli("match --query track:1 --reason theft --format json").json["results"][0]["person"] == 1
    assert "theft" in cli("audit").out and len(people_of(cli)) == 3
    assert "read-only" in cli("forget --person 1 --yes", status=1).err
    assert {path: path.read_bytes() for path in Path().glob("camreid.db*")} == before


@pytest.mark.parametrize(("file_system", "journal"), [("nfs4", "delete"), ("fuse.sshfs", "delete"), ("ext4", "wal")])
def test_a_network_drive_gets_no_write_ahead_log(cli, site, monkeypatch, file_system, journal):
    disks = [SimpleNamespace(mountpoint=str(place), fstype=kind, opts="rw") for place, kind in ((site, file_system),)]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
    assert len(people_of(cli)) == 3
    with closing(sqlite3.connect("camreid.db")) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == (journal,)
