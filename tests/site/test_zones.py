"""Red crosses the hall from x = 30 to 290 between 1 s and 5 s, with feet at y = 150. Blue comes back at y = 170."""

from pathlib import Path

import pytest

from tests.scenes import Walk, film


def entries(cli, *options):
    return [
        (e["person"], e["entered"][3:-2], e["seconds"])
        for e in cli("zone entries --format json", *options).json["entries"]
    ]


def test_a_zone_says_who_entered_when_and_for_how_long(cli, site):
    cli("zone add hall Till 97,140 228,140 228,160 97,160")
    assert entries(cli, "till") == [(1, "00:02.1", pytest.approx(2, abs=0.11))]
    assert entries(cli, "till", "--since", "4.5") == []
    found = cli("match -q person:2 --zone till --format json").json["results"]
    assert [[s["track"] for s in each["sightings"]] for each in found] == [[1]]
    cli("zone add hall till --box 0,160,100,32")
    assert [each[0] for each in entries(cli, "till")] == [2]
    cli("people cut 2 6.4")
    assert len(entries(cli, "till")) == 2
    cli("video place hall --camera yard --start 2026-03-14T09:00")
    assert entries(cli, "till") == [] and len(cli("zone list --format json").json["zones"]) == 1
    for bad, cause in (
        ("1,2,3", "points such as"),
        ("5,5 9,9 20,20", "no area"),
        ("400,0 500,50", "outside"),
        ("", "either"),
    ):
        assert cause in cli(f"zone add yard door {bad}", status=1).err
    cli("zone remove hall till")
    assert "no such zone" in cli("browse --zone till", status=1).err


def test_zones_from_the_site_file_and_company(cli, tmp_path):
    walks = [Walk("red", 1, 9, 20, 250), Walk("green", 1, 9, 65, 295), Walk("blue", 1, 4, 300, 200, feet=85)]
    film(tmp_path / "v.mp4", walks, 10)
    camera = '[[cameras]]\nname = "v"\nvideos = ["v.mp4"]\n[[cameras.zones]]\n'
    Path("site.toml").write_text(f'{camera}name = "far"\npoints = [[0, 0], [320, 0], [320, 100], [0, 100]]\n')
    cli("ingest video --site site.toml")
    [(blue, *_)] = entries(cli, "far")
    red = min({1, 2, 3} - {blue})
    found = cli("people company --format json", red).json["company"]
    assert [(each["person"] == blue, each["is_close"], round(each["seconds"])) for each in found] == [
        (False, True, 8),
        (True, False, 3),
    ]
    Path("site.toml").write_text(f'{camera}name = "far"\nbox = [0, 0, 320]\n')
    assert "camera v: a zone's box is left, top" in cli("ingest video --site site.toml", status=1).err
