"""Searching with judgements, on invented sites, and by box and by words on filmed figures."""

from pathlib import Path

import cv2
import numpy as np
import pytest

import camreid
from camreid.description.reading import Fit
from camreid.identity.learning import learn_site
from camreid.search import described
from camreid.search.weighed import Weighed
from camreid.store import site_models
from tests.scenes import TWO_WALKS, picture_at
from tests.sites import Pass, add_passes, corridor, direction


@pytest.fixture
def walked(store):
    """Each person's tracks in a, b and c."""
    found = add_passes(store, corridor(30))
    return {who: [track for each, track in found.items() if each.who == who] for who in range(30)}


def listed(findings):
    return [each.sighting.track for each in findings]


def test_judged_sightings_leave_the_review_and_steer_it(store, walked):
    a, b, c = walked[7]
    first = camreid.review(store, f"track:{a}", top=5).findings
    assert listed(first)[0] == a and set(listed(first)[1:3]) == {b, c}
    assert [each.verdict for each in first] == ["match"] * 3 + ["no"] * 2
    case = camreid.open_case(store, "a", "why").case
    with pytest.raises(camreid.CamreidError, match="no confirmed sighting yet"):
        camreid.review(store, case=case)
    camreid.judge_sightings(store, case, [a], "confirmed")
    camreid.judge_sightings(store, case, [b], "rejected")
    now = {each.sighting.track: each for each in camreid.review(store, case=case, top=100).findings}
    assert len(now) == 88 and not {a, b} & now.keys()
    assert now[c].probability < first[listed(first).index(c)].probability
    assert f"They also look like track {b}, which was rejected." in now[c].reasons
    assert [each.track for each in camreid.match(store, case=case).results[0].sightings] == [a, c]
    assert all(result.sightings for result in camreid.match(store, case=case, cameras=["b"]).results)
    assert camreid.audit_log(store, newest_first=True, limit=1)[0].reason == "why"


def test_a_confirmed_sighting_finds_what_the_query_alone_does_not(store, walked):
    """As after a change of clothes."""
    query, changed = f"track:{walked[3][0]}", walked[20]
    assert not set(changed) & set(listed(camreid.review(store, query, top=3).findings))
    found = camreid.review(store, query, confirmed=[changed[0]], top=5).findings
    assert set(listed(found)) == {*walked[3], *changed[1:]}


def test_a_twin_who_is_in_view_at_the_same_time_is_no_match_but_is_not_buried(store):
    found = add_passes(store, [*corridor(20), twin := Pass(5, "a", corridor(20)[15].start + 0.5)])
    findings = camreid.review(store, f"track:{found[corridor(20)[15]]}", top=4).findings
    [own] = [each for each in findings if each.sighting.track == found[twin]]
    assert own.verdict == "no" and "at the same moment" in own.reasons[0]


def test_before_and_after_follow_the_route(store, walked):
    a, b, c = walked[12]
    middle, start = (camreid.before_and_after(store, track, top=2) for track in (b, a))
    assert (listed(middle.before)[0], listed(middle.after)[0], listed(start.after)) == (a, c, [b, c])
    assert {each.verdict for each in start.before} == {"no"} and "s later" in start.after[0].reasons[0]
    judged = camreid.before_and_after(store, a, confirmed=[c], rejected=[b])
    assert b not in listed(judged.after) and judged.after[0].judgement == "confirmed"


def test_pages_hold_everyone_once_and_in_order(store, walked):
    pages = [camreid.browse(store, offset=offset, limit=40) for offset in (0, 40, 80, 120)]
    starts = [each.sighting.start for page in pages for each in page.findings]
    assert (
        starts == sorted(starts) and len({t for page in pages for t in listed(page.findings)}) == pages[3].total == 90
    )
    assert listed(camreid.browse(store, cameras=["b"], limit=1, newest_first=True).findings) == [walked[29][1]]
    latest = camreid.page_people(store, offset=1, limit=2)
    assert latest.total == 30 and [each.sightings[0].track for each in latest.people] == [walked[28][0], walked[27][0]]
    with pytest.raises(camreid.CamreidError, match="offset"):
        camreid.browse(store, offset=-1)


def test_a_settled_link_leaves_the_queue_and_can_be_undone(store):
    add_passes(store, corridor(30), noise=1.0)
    queue = camreid.doubtful_links(store, 100)
    assert [link.probability for link in queue] == sorted(link.probability for link in queue)

    def ends(link):
        return {link.first.track, link.second.track}

    same, apart = queue[0], next(link for link in queue if link.person != queue[0].person)
    camreid.settle_link(store, *ends(same), True)
    camreid.settle_link(store, *ends(apart), False)
    camreid.relink_people(store)
    assert not any(ends(link) in (ends(same), ends(apart)) for link in camreid.doubtful_links(store, 100))
    assert [len({camreid.get_sighting(store, t).person for t in ends(link)}) for link in (same, apart)] == [1, 2]
    camreid.undo_correction(store)
    assert len({camreid.get_sighting(store, track).person for track in ends(apart)}) == 1


def test_erasure_keeps_the_site_model_only_if_it_owes_nothing_to_the_erased(store, walked):
    with store.write() as db:
        learn_site(db, most_tracks=30)
    for track, is_kept in ((walked[0][0], True), (walked[29][2], False)):
        camreid.forget(store, track=[track])
        with store.read() as db:
            assert bool(site_models.get(db)) == is_kept


def test_a_box_picks_a_person_in_a_photo(cli, site, store):
    cv2.imwrite("photo.png", photo := picture_at(4.9, TWO_WALKS))
    boxes = camreid.find_people(store, photo)
    found = [cli("match -q photo.png --format json --box", ",".join(map(str, box))).json["results"][0] for box in boxes]
    assert [each["person"] for each in found] == [2, 1]
    assert [each.person for each in camreid.people_at(store, "hall", 4.7)] == [2, 1]
    assert "too little of the picture" in cli("match -q photo.png --box 400,0,50,50", status=1).err
    assert "exactly one" in cli("match -q track:1 --box 0,0,50,50", status=1).err
    cli("match", status=2)
    for _ in range(2):
        camreid.record_viewing(store, track=1)
    assert [each.what for each in camreid.audit_log(store, action="view")] == ["track 1, camera hall"]


class Reader:
    """Takes every description to fit person 4 of an invented site, and nobody else."""

    def fit(self, description, signatures, bands, greys):
        fits = np.tile((signatures @ direction("who", 4) > 0.4)[:, None], len(description.clues))
        return Fit(description, np.where(fits, 6.0, -3.0), fits.astype(float))

    def probe(self, description, dimensions):
        return direction("who", 4)[None].astype(np.float32)


def test_a_description_never_makes_a_match(real_cli, store, walked, monkeypatch):
    assert "cannot be searched by description" in real_cli("match --text", "red top", status=1).err
    monkeypatch.setattr(described, "attribute_reader", lambda fingerprint: Reader())
    found = real_cli("match --format json --report r.html --text", "a tall man in a red top").json
    best, *rest = found["results"]
    assert [each["track"] for each in best["sightings"]] == walked[4] and best["probability"] < 0.7
    assert best["verdict"] == "possible" and {each["verdict"] for each in rest} == {"no"}
    assert found["description"]["understood"] == ["red top"] and "man" in str(found["description"]["ignored"])
    assert "Understood: red top" in Path("r.html").read_text()
    assert set(listed(camreid.review(store, text="red top", top=3).findings)) == set(walked[4])


@pytest.mark.parametrize(
    ("appearance", "words", "verdict"), [(0.5, 2.5, "possible"), (2, 2.5, "match"), (2, -2.5, "possible")]
)
def test_beside_a_picture_it_can_take_a_match_away_but_not_give_one(appearance, words, verdict):
    assert Weighed(1, [], 0, appearance, 0, described=words).verdict == verdict
