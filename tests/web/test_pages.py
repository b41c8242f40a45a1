import re
import tempfile
import time

import camreid
from tests.scenes import Walk, film, save_crop
from tests.web.conftest import client_of


def tracks_on(page):
    return [int(track) for track in re.findall(r'data-card="track-(\d+)"', page.text)]


def test_filters_narrow_and_explain_themselves(client):
    assert tracks_on(client.get("/browse?camera=yard&since=00:00:08")) == [4]
    assert set(tracks_on(client.get("/search?like=track:1&camera=yard"))) == {3, 4}
    backwards = client.get("/browse?since=00:00:09&until=00:00:02")
    assert backwards.status_code == 400 and "From 00:00:09 and To 00:00:02" in backwards.text
    assert "Nobody was seen" in client.get("/browse?since=01:00:00").text


def test_a_description_that_cannot_be_searched_stays_in_its_field(client):
    for text, cause in (("a tall man", "nothing to search by"), ("red top", "cannot be searched by description")):
        page = client.get("/search", params={"text": text}).text
        assert cause in page and f'value="{text}"' in page


def test_a_picture_that_is_no_longer_held_leaves_the_rest_of_the_search(client, site):
    found = client.post("/pictures", files={"picture": save_crop(site / "red.png", "red").read_bytes()}).json()["to"]
    assert set(tracks_on(client.get(found))[:2]) == {1, 4}
    page = client.get("/search?picture=0123&like=track:2")
    assert "no longer held" in page.text and tracks_on(page)[0] == 2


def test_only_what_was_previewed_is_erased(client, store):
    seal = re.search(r'name="seal" value="(\w+)"', client.get("/erase?person=1").text)[1]
    assert "Nothing was erased" in client.post("/erase", data={"person": 1}).json()["error"]
    camreid.merge_people(store, [1, 3], force=True)
    assert "Nothing was erased" in client.post("/erase", data={"person": 1, "seal": seal}).json()["error"]
    assert camreid.browse(store).total == 4


def test_retention_is_previewed_set_and_lifted(client, store):
    seal = re.search(r'name="seal" value="(\w+)"', client.get("/erase?retention=30d").text)[1]
    assert camreid.retention(store) is None
    client.post("/erase", data={"retention": "30d", "seal": seal}).raise_for_status()
    assert camreid.retention(store) == "30d"
    client.post("/retention/off").raise_for_status()
    assert camreid.retention(store) is None


def test_what_another_process_ingests_appears_while_the_server_runs(client, site, spawn):
    assert len(tracks_on(client.get("/search?like=track:1"))) == 4
    ingest = spawn("ingest video", film(site / "gate.mp4", [Walk("red", 20, 24)], 25))
    while ingest.poll() is None:
        client.get("/search?like=track:1").raise_for_status()
        client.get("/videos/1/frames?first=0&count=5").raise_for_status()
        time.sleep(0.5)
    assert 5 in tracks_on(client.get("/search?like=track:1"))[:3]


def test_a_read_only_store_can_be_searched_and_says_that_it_cannot_be_changed(site, serve, monkeypatch):
    monkeypatch.setattr("camreid.store.database.is_read_only", lambda path: True)
    monkeypatch.setenv("CAMREID_AUDIT", str(site / "audit"))
    with client_of(serve()) as client:
        assert tracks_on(client.get("/search?like=track:1"))
        assert "read-only" in client.post("/cases", data={"name": "a", "reason": "b"}).json()["error"]
        assert "track:1" in client.get("/audit").text


def test_a_hand_over_is_deleted_once_its_case_changes(client, store, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    camreid.open_case(store, "a/b", "c")
    camreid.judge_sightings(store, 1, [1], "confirmed")
    client.post("/cases/1/handover").raise_for_status()
    while "data-poll" in client.get("/cases/1/handover").text:
        time.sleep(0.2)
    assert 'filename="case-1-a-b.zip"' in client.get("/cases/1/handover.zip").headers["content-disposition"]
    camreid.forget(store, track=[1])
    assert "has changed since" in client.get("/cases/1/handover.zip").json()["error"]
    assert not list(scratch.iterdir())


def test_adding_footage_can_be_stopped_and_runs_one_at_a_time(client, site):
    adding = {"path": str(film(site / "gate.mp4", seconds=1))}
    client.post("/footage", data=adding).raise_for_status()
    assert "still being added" in client.post("/footage", data=adding).json()["error"]
    client.post("/footage/stop").raise_for_status()
    assert "Stopped" in client.get("/footage/progress").text
