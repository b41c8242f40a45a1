from itertools import combinations

import numpy as np
import pytest

from tests.conftest import people_of
from tests.scenes import HUES, Walk, film, save_crop


def tracks_by_person(cli):
    return {person: sorted(s["track"] for s in each) for person, each in people_of(cli).items()}


def test_twins_seen_together_are_never_merged(cli, tmp_path):
    film(tmp_path / "a.mp4", [Walk("red", 1, 5, feet=90), Walk("red", 1, 5, feet=185)])
    film(tmp_path / "b.mp4", [Walk("red", 1, 5)])
    cli("ingest video a.mp4 b.mp4")
    assert sorted(map(len, people_of(cli).values())) == [1, 2]
    assert "at the same moment" in cli("people merge 1 2", status=1).err


def test_a_merged_id_keeps_working_and_the_merge_survives_relinking(cli, site):
    cli("people merge 2 3")
    cli("ingest video hall.mp4 yard.mp4 --start 2026-03-14T09:00")
    assert tracks_by_person(cli) == {1: [1, 4], 2: [2, 3]}
    assert cli("people show person:3 --format json").json["person"] == 2
    assert cli("match --format json --query person:3").json["results"][0]["person"] == 2


@pytest.mark.parametrize("moved", [1, 4])
def test_a_split_survives_relinking_and_later_ingests(cli, site, moved):
    assert "person 4" in cli("people split 1", moved).out
    cli("ingest video hall.mp4 yard.mp4 --start 2026-03-14T09:00")
    cli("ingest video", film(site / "gate.mp4", [Walk("red", 2, 6)]))
    found = tracks_by_person(cli)
    assert moved in found[4] and 5 - moved in found[1] and sum(5 in each for each in found.values()) == 1
    cli("people merge 1 4")
    cli("people relink")
    assert tracks_by_person(cli)[1] == [1, 4, 5]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("people show 99", "person 99: no such person"),
        ("people show 99999999999999", "no such person"),
        ("people merge 1 99", "person 99: no such person"),
        ("people split 1 2", "track 2: not one of person 1's"),
        ("people split 1 1 4", "leave at least one"),
        ("export clip 99", "track 99: no such track"),
        ("camera show cellar", "no such camera"),
    ],
)
def test_bad_ids(cli, site, command, cause):
    before = (site / "camreid.db").read_bytes()
    assert cause in cli(command, status=1).err
    assert (site / "camreid.db").read_bytes() == before


@pytest.mark.parametrize("seed", range(3))
def test_any_sequence_of_commands_keeps_the_stores_promises(cli, store, tmp_path, seed):
    import camreid

    random, ids_seen = np.random.default_rng(seed), set()
    for step in range(14):
        before = {each.person: each.sightings for each in camreid.list_people(store)} if step else {}
        action = random.choice(["ingest", "merge", "split", "move"]) if step > 1 else "ingest"
        if action == "ingest":
            walks = [
                Walk(who, 0.1 * step + row, 4 + row, feet=90 + 90 * row)
                for row, who in enumerate(random.choice(list(HUES)[:3], 2))
            ]
            cli("ingest video --camera", f"c{step % 2}", film(tmp_path / f"{step}.mp4", walks, 12))
        elif action == "move":
            cli("ingest video", f"{random.integers(2)}.mp4", "--camera", f"c{random.integers(3)}")
        else:
            first, second = (int(each) for each in random.choice(list(before), 2))
            try:
                if action == "merge":
                    camreid.merge_people(store, [first, second])
                else:
                    camreid.split_person(store, first, [before[first][0].track])
            except camreid.CamreidError as error:
                assert "same moment" in str(error) or "leave at least one" in str(error)

        everyone = camreid.list_people(store)
        ids_seen |= {each.person for each in everyone}
        assert len(camreid.list_people(store, list(ids_seen))) == len(ids_seen)
        assert sum(len(each.sightings) for each in everyone) == 2 * len(list(tmp_path.glob("*.mp4")))
        merged = any("merge" in each.what for each in camreid.list_corrections(store))  # a user's word outranks this
        for each in everyone:
            assert merged or not any(
                a.camera == b.camera and b.start <= a.end for a, b in combinations(each.sightings, 2)
            )


def test_someone_merged_across_a_change_of_clothes_is_found_in_either(cli, site):
    cli("people merge 2 3")
    for clothes in ("blue", "green"):
        best = cli("match --format json --query", save_crop("q.png", clothes)).json["results"][0]
        assert (best["person"], best["is_match"], len(best["sightings"])) == (2, True, 2)
