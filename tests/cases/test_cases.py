"""In the `site` fixture, red has tracks 1 and 4, blue has 2, and green has 3."""

import time
from pathlib import Path

import pytest

import camreid
from tests.conftest import sightings_of
from tests.scenes import Walk, encode, film, picture_at


def judged(cli, kind="confirmed", key="track"):
    return [each["sighting"][key] for each in cli("case show 1 --format json").json[kind]]


@pytest.fixture
def case(cli, site):
    cli("case open Bag --reason", "report 12")
    cli("case confirm bag 1 track:4")
    cli("case reject 1 3")


def test_a_case_keeps_who_said_what_through_every_change_of_people(cli, case):
    cli("case note 1 --track 4", "Drops it.\nRuns.")
    before = cli("case show 1 --format json").json
    assert "@" in before["confirmed"][0]["who"] and before["notes"][0]["text"] == "Drops it.\nRuns."
    cli("case confirm 1 1")
    for command in ("people merge 1 3 --force", "people undo", "people split 1 4", "people undo", "people relink"):
        cli(command)
    cli("reembed --embedder builtin#no-canonical")
    after = cli("case show 1 --format json").json
    for record in (before, after):
        for each in record["confirmed"] + record["rejected"]:
            del each["person"]
    assert after == before and judged(cli) == [1, 4] and judged(cli, "rejected") == [3]


def test_judging_warns_refuses_and_can_be_taken_back(cli, case):
    assert "saw them at the same moment" in cli("case confirm 1 2").err
    cli("case clear 1 2 3")
    assert (judged(cli), judged(cli, "rejected")) == ([1, 4], [])
    assert "no such track" in cli("case reject 1 4 99", status=1).err and judged(cli) == [1, 4]
    assert "already has that name" in cli("case open BAG --reason x", status=1).err
    assert "reason must have" in cli("case open other --reason", " ", status=1).err
    assert "no such case" in cli("case show", 10**30, status=1).err
    cli("case close 1")
    assert "is closed" in cli("case note 1 late", status=1).err
    cli("case reopen 1")
    cli("case edit 1 --name 7")
    cli("case note 7 early")
    cli("case remove-note 7 1")
    assert cli("case show 7 --format json").json["notes"] == []
    entries = cli("audit --action case --format json").json["entries"]
    assert len(entries) == 10 and {each["reason"] for each in entries} == {"report 12"}
    cli("case delete 1 --yes")
    assert cli("case list --format json").json["cases"] == [] and len(sightings_of(cli)) == 4


def test_a_cut_leaves_one_side_confirmed_and_undo_makes_it_whole(cli, case):
    cli("people cut 1 3")
    cli("people cut 3 3")
    assert len(judged(cli)) == 2 and len(judged(cli, "rejected")) == 2
    cli("case note 1 --track 6 later")
    cli("people undo")
    cli("people undo")
    assert judged(cli, key="last_frame") == [49, 129] and judged(cli, "rejected") == [3]
    assert cli("case show 1 --format json").json["notes"][0]["track"] == 3


def test_judgements_pass_to_the_tracks_of_a_video_that_is_tracked_again(cli, tmp_path):
    walks = [Walk("yellow", 1, 9), Walk("cyan", 11, 19)]
    cli(
        "ingest video", encode(tmp_path / "fast.mp4", ((n / 50, picture_at(n / 10, walks)) for n in range(200)), fps=50)
    )
    for command in ("open a --reason b", "confirm 1 2", "reject 1 1", "note 1 seen --track 2"):
        cli(f"case {command}")
    cli("ingest video fast.mp4 --fps 10")
    yellow, cyan = (each["track"] for each in sightings_of(cli))
    assert (judged(cli), judged(cli, "rejected")) == ([cyan], [yellow]) and yellow > 2
    assert cli("case show 1 --format json").json["notes"][0]["track"] == cyan


def test_retention_spares_an_open_case_even_when_its_video_is_tracked_again(cli, case, monkeypatch):
    next_month = time.time() + 31 * 86400
    monkeypatch.setattr(time, "time", lambda: next_month)
    assert "in an open case: 3" in cli("retention 30d --yes").err
    cli("ingest video hall.mp4 --fps 3")  # it finds nobody, since all of that video has expired
    assert sorted(s["track"] for s in sightings_of(cli)) == [1, 3, 4]
    cli("case close 1")
    assert cli("browse --format json").json["total"] == 0 and judged(cli) == []


def test_forget_names_the_case_and_erases_there_too(cli, case, store):
    cli("case note 1 --track 4 red-handed")
    previews = []
    assert camreid.forget(store, person=[2], confirm=previews.append) is None and previews[0].cases == []
    cli("case confirm 1 2")
    camreid.forget(store, person=[1], confirm=previews.append)
    assert previews[1].look_alikes == [2]
    cli("case clear 1 2")
    assert "from the cases: Bag" in cli("forget --person 1 --yes").err
    notes = cli("case show 1 --format json").json["notes"]
    assert (
        judged(cli) == [] and judged(cli, "rejected") == [3] and ["took 2" in each["text"] for each in notes] == [True]
    )
    assert not any(b"red-handed" in path.read_bytes() for path in Path().glob("camreid.db*"))


def test_what_a_later_video_adds_to_a_confirmed_visit_is_not_confirmed(cli, tmp_path):
    for name, since in (("a", 0), ("b", 4)):
        film(tmp_path / f"{name}.mp4", [Walk("red", 1, 7)], 4, since=since)
    cli("ingest video a.mp4 --camera door --start 2026-03-14T09:00:00Z")
    cli("case open a --reason b")
    cli("case confirm 1 1")
    cli("ingest video b.mp4 --camera door --start 2026-03-14T09:00:04Z")
    assert judged(cli, key="continues_in") == [[]]
    assert [len(f["sighting"]["continues_in"]) for f in cli("review --case 1 --format json").json["findings"]] == [1]
    for options in ((), ("--since", "2026-03-14T09:00:05Z")):
        page = cli("browse --format json", *options).json
        assert page["total"] == len(page["findings"]) == 1
    cli("zone add door all --box 0,0,320,192")
    assert [e["seconds"] for e in cli("zone entries all --format json").json["entries"]] == [
        pytest.approx(5.9, abs=0.2)
    ]
