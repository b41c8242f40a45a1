"""What a site teaches itself, on invented sites."""

from dataclasses import replace

import numpy as np
import pytest

import camreid
from camreid.identity import learning, relinking
from camreid.store import site_models
from camreid.video.pictures import is_grey
from tests.scenes import figure
from tests.sites import Pass, add_passes, corridor, idf1, people_by_pass


def count(store, found):
    return len(set(people_by_pass(store, found).values()))


@pytest.mark.parametrize("cast", [0.3, 2])
def test_strangers_who_pass_one_at_a_time_stay_apart_whatever_the_camera_adds(store, cast):
    assert count(store, add_passes(store, [Pass(n, "door", 9.0 * n) for n in range(60)], cast=cast / 2)) == 60


def test_a_camera_that_turns_grey_is_two_conditions(store):
    day, night = (
        [Pass(n, "door", 9.0 * n) for n in range(40)],
        [Pass(n, "door", 900 + 9.0 * n, True) for n in range(20, 60)],
    )
    assert idf1(store, add_passes(store, day + night, noise=0.3, cast=0.3)) > 95


def test_someone_who_is_seen_all_day_is_not_taken_for_the_cameras_own_look(store):
    passes = [Pass(0 if n % 3 else n, "desk", 9.0 * n) for n in range(90)]
    assert idf1(store, add_passes(store, passes)) > 97


def test_a_tint_is_not_colour():
    colour = np.vstack([figure("red"), figure("blue")])
    tinted = (colour.mean(axis=2, keepdims=True) * [1, 0.8, 1.1]).astype(np.uint8)
    assert (is_grey(colour), is_grey(tinted)) == (False, True)


def test_travel_times_are_learned_and_are_what_helps(store):
    passes, random = corridor(100), np.random.default_rng(0)
    timed = idf1(store, add_passes(store, passes, noise=1.2))
    with camreid.Store("shuffled.db") as other:
        times = random.permutation(len(passes)) * 5.0
        shuffled = idf1(
            other, add_passes(other, [replace(p, start=t) for p, t in zip(passes, times, strict=True)], 1.2)
        )
    assert timed > max(85, shuffled + 10)


def test_times_that_say_nothing_do_no_harm(store):
    times = np.random.default_rng(0).permutation(300) * 5.0
    assert idf1(store, add_passes(store, [replace(p, start=t) for p, t in zip(corridor(100), times, strict=True)])) > 98


@pytest.mark.parametrize("late", [0, 600])
def test_camera_show_tells_the_routes_and_a_wrong_clock(real_cli, store, late):
    assert idf1(store, add_passes(store, corridor(40, late=late))) > 98
    routes = real_cli("camera show b --format json").json["routes"]
    assert {(r["source"], r["target"]): r["seconds"] for r in routes} == pytest.approx(
        {("a", "b"): 18, ("b", "c"): 18 + late}, abs=2
    )
    assert ("clock is ahead" in real_cli("camera show c").out) == bool(late)
    assert "Clock:" not in real_cli("camera show a").out


@pytest.mark.parametrize(("noise", "learns"), [(-0.9, True), (0.7, False)])
def test_the_site_takes_its_own_pool_only_where_held_out_people_gain(store, noise, learns):
    add_passes(store, corridor(150), noise)
    assert (camreid.active_pool(store) is not None) == learns


def test_a_users_choice_of_pool_stays_in_force(store):
    add_passes(store, corridor(150), -0.9)
    camreid.use_pool(store, False)
    camreid.relink_people(store)
    assert camreid.active_pool(store) is None


def test_the_order_of_ingest_does_not_matter(store):
    passes, groupings = corridor(40), []
    for number, order in enumerate((["abc"], "abc", "cba")):
        with camreid.Store(f"{number}.db") as each:
            found = {}
            for names in order:
                found |= add_passes(each, [p for p in passes if p.camera in names], noise=1.1)
            owners = people_by_pass(each, found)
        groupings.append({frozenset(p for p in passes if owners[p] == person) for person in owners.values()})
    assert groupings[0] == groupings[1] == groupings[2]


def test_a_large_store_is_linked_a_window_at_a_time_and_keeps_a_users_word(store, monkeypatch):
    small = replace(learning.IDENTITY, most_tracks=90, fewest_revisited=30, whole_store_per_new=1)
    monkeypatch.setattr(relinking, "IDENTITY", small)
    found = add_passes(store, [*corridor(100), Pass(0, "a", 5000), Pass(1, "a", 5020)])
    assert idf1(store, found) > 97
    owners, returns = people_by_pass(store, found), Pass(0, "a", 5000)
    assert owners[returns] == owners[next(iter(found))]
    camreid.split_person(store, owners[returns], [found[returns]])
    strangers = [each for each in found if each.who in (2, 99)]
    camreid.merge_people(store, [owners[each] for each in strangers])
    camreid.relink_people(store)
    owners = people_by_pass(store, found)
    assert owners[returns] != owners[next(iter(found))] and len({owners[each] for each in strangers}) == 1


def test_ids_outlast_a_relink_and_more_footage(store):
    passes = corridor(30)
    found = add_passes(store, passes[:60])
    before = people_by_pass(store, found)
    add_passes(store, passes[60:])
    camreid.relink_people(store)
    assert people_by_pass(store, found) == before


def test_erasure_reaches_what_was_learned(store):
    found = add_passes(store, corridor(30))
    assert len(learning.site_model(store).appearance.cohort.signatures) == 90
    camreid.forget(store, person=[people_by_pass(store, found)[next(iter(found))]])
    with store.read() as db:
        assert site_models.get(db) is None
    assert len(learning.site_model(store).appearance.cohort.signatures) == 87


def test_people_show_says_why(real_cli, store):
    add_passes(store, corridor(30))
    links = real_cli("people show 5 --format json").json["links"]
    assert len(links) == 2 and all(link["probability"] > 0.9 for link in links)
    assert "People here often go from" in real_cli("people show 5").out
