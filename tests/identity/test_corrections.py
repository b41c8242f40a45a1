from pathlib import Path

import pytest

from tests.conftest import people_of, sightings_of
from tests.identity.test_people import tracks_by_person
from tests.scenes import Walk, film


def test_a_merge_can_be_forced_and_outlasts_a_relink(cli, tmp_path):
    cli("ingest video", film(tmp_path / "a.mp4", [Walk("red", 1, 5, feet=90), Walk("red", 1, 5, feet=185)]))
    assert "--force" in cli("people merge 1 2", status=1).err
    cli("people merge 1 2 --force")
    cli("people relink")
    assert tracks_by_person(cli) == {1: [1, 2]}
    assert "A user said that these are one person" in cli("people show 1").out


def test_not_the_same_person_is_remembered_by_links_and_searches(cli, site):
    cli("people split 1 4")
    cli("people merge 3 4")
    cli("people separate 1 2")
    found = {r["person"]: r for r in cli("match --format json --query person:1").json["results"]}
    assert all(found[n]["probability"] == 0 and "A user said" in found[n]["reasons"][0] for n in (2, 3))
    assert "different people" in cli("people separate 3 4", status=1).err


@pytest.mark.parametrize("command", ["people merge 2 3", "people split 1 4", "people separate 2 3", "people cut 1 3"])
def test_each_correction_is_logged_and_can_be_undone(cli, site, command):
    before = people_of(cli)
    cli(command, "--reason", "seen by eye")
    assert (people_of(cli) != before) == ("separate" not in command)
    assert "Undid correction 1" in cli("people undo").out
    assert people_of(cli) == before
    cli("people relink")
    assert people_of(cli) == before
    entries = cli("audit --format json").json["entries"]
    assert [(each["action"], each["reason"]) for each in entries] == [
        ("correction", "seen by eye"),
        ("correction", None),
    ]
    assert [each["is_undone"] for each in cli("people corrections --format json").json["corrections"]] == [True]
    assert "no correction to undo" in cli("people undo", status=1).err


def test_a_correction_that_another_builds_on_is_undone_after_it(cli, site):
    cli("people split 1 4")
    cli("people merge 1 4")
    assert "undo it first" in cli("people undo 1", status=1).err
    cli("people undo")
    assert tracks_by_person(cli) == {1: [1], 2: [2], 3: [3], 4: [4]}


def test_a_cut_makes_two_people_and_outlasts_tracking_again(cli, tmp_path):
    cli("ingest video", film(tmp_path / "v.mp4", [Walk("red", 0.2, 1.4)], 1.6, fps=50))
    assert "runs from 00:00:00.120 to" in cli("people cut 1 9", status=1).err
    assert "track 2" in cli("people cut 1 0.8").out
    assert [(s["first_frame"], s["last_frame"]) for s in sightings_of(cli)][1][0] >= 41
    cli("ingest video v.mp4 --fps 8")
    first, second = sightings_of(cli)
    assert first["track"] > 2 and abs(second["first_frame"] - 41) < 11 and len(people_of(cli)) == 2
    cli("people undo")
    assert len(sightings_of(cli)) == 1


def test_a_cut_needs_a_crop_on_each_side(cli, site):
    Path("hall.mp4").unlink()
    before = people_of(cli)
    assert "no footage to take one from" in cli("people cut 1 4.75", status=1).err
    assert people_of(cli) == before


def test_undated_clips_do_not_join_strangers_who_stand_in_one_spot(cli, tmp_path):
    for number, who in enumerate(("red", "blue", "green", "green")):
        film(tmp_path / "desk" / f"clip{number}.mp4", [Walk(who, 0, 4, 150, 152 + number)], 4)
    cli("ingest video desk")
    assert [len(s["continues_in"]) for s in sightings_of(cli)] == [0, 0, 1]
