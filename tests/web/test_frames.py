import json
from base64 import b64decode

import numpy as np
import pytest

import camreid
from camreid.store import videos
from camreid.video.pictures import decode_jpeg
from camreid.web import sources
from tests.scenes import HEIGHT, TWO_WALKS, WIDTH, film, picture_at
from tests.web.conftest import client_of


def fetch(client, first, count, video=1, **more):
    answer = client.get(f"/videos/{video}/frames", params={"first": first, "count": count, **more})
    return [json.loads(line) for line in answer.text.splitlines()]


@pytest.mark.parametrize(
    ("name", "encoding", "can_seek"),
    [
        ("a.mp4", {"options": {"g": "12"}}, True),
        ("a.ts", {"options": {"g": "12"}}, True),
        ("a.mkv", {"codec": "libx265", "options": {"x265-params": "keyint=12:pools=none:log-level=none"}}, True),
        ("a.avi", {"codec": "mpeg4"}, True),
        ("a.avi", {"options": {"g": "12", "bf": "2"}}, False),
        ("a.h264", {"format": "h264", "options": {"g": "12"}}, False),
    ],
)
def test_any_codec_gives_the_very_frames_asked_for(cli, store, tmp_path, monkeypatch, name, encoding, can_seek):
    cli("ingest video", film(tmp_path / name, **encoding))
    with store.read() as db:
        [video] = videos.find(db)
    expected = [frame.picture for frame in video.open().read(np.arange(80))]
    monkeypatch.setattr(sources, "LONG_FILE", 0)
    sources._indexed.cache_clear()
    sources.prepare(store, video)
    assert sources._indexed.cache_info().misses == (not can_seek)
    for wanted in (np.arange(5), np.arange(23, 40), np.arange(47, 48), np.arange(70, 80)):
        found = list(sources.read_frames(store, video, wanted))
        assert [frame.index for frame in found] == wanted.tolist()
        assert all(np.array_equal(frame.picture, expected[frame.index]) for frame in found)
    assert sources._indexed.cache_info().misses == (not can_seek)


def test_a_turned_tile_is_played_as_it_was_ingested(cli, store, tmp_path, monkeypatch):
    cli("ingest video --grid 2x1 --rotate 90 --fps 5", film(tmp_path / "split.mp4", seconds=4))
    monkeypatch.setattr(sources, "LONG_FILE", 0)
    with store.read() as db:
        for video in videos.find(db):
            assert np.array_equal(
                sources.one_picture(store, video, 31), next(video.open().read(np.array([31]))).picture
            )


def test_frames_come_with_their_time_and_boxes_and_the_viewing_is_logged(client, store):
    lines = fetch(client, 20, 3, track=1)
    assert [(line["frame"], line["moment"]) for line in lines] == [(20 + n, f"00:00:02.{n}00") for n in range(3)]
    [person], picture = lines[0]["people"], decode_jpeg(b64decode(lines[0]["jpeg"]))
    assert np.array(person["box"]) * (WIDTH, HEIGHT, WIDTH, HEIGHT) == pytest.approx(TWO_WALKS[0].box(2), abs=3)
    assert np.abs(picture.astype(int) - picture_at(2, TWO_WALKS)).mean() < 4
    fetch(client, 0, 1, video=2, track=1)  # which is not in that video
    viewings = [entry.what for entry in camreid.audit_log(store, action="view")]
    assert viewings == ["track 1, camera hall", "video yard, camera yard"]


def test_a_source_that_has_moved_or_changed_is_named(client, site):
    (site / "hall.mp4").move(site / "elsewhere.mp4")
    for path in ("/sightings/1", "/videos/1", "/videos/1/frames?first=0&count=1"):
        assert "The source video has moved" in client.get(path).text
    assert "Found 1 video" in client.post("/footage/relocate").json()["message"]
    assert len(fetch(client, 0, 2)) == 2
    film(site / "yard.mp4", seconds=14)
    assert "has changed" in fetch(client, 0, 2, video=2)[0]["error"]


def test_watching_leads_to_the_video_of_that_time(cli, serve, tmp_path):
    for minute, seconds in (("00", 2), ("30", 3)):
        film(tmp_path / "door" / f"2026-03-14_09-{minute}-00.mp4", seconds=seconds)
    cli("ingest video door")
    with client_of(serve()) as client:
        there, nearby = (
            client.get("/watch", params={"camera": "door", "at": f"2026-03-14 {time}"})
            for time in ("09:30:01", "09:10")
        )
        assert there.headers["location"] == "/videos/2?frame=10"
        assert "door has no footage at 2026-03-14 09:10" in client.get(nearby.headers["location"]).text
        assert client.get("/site/coverage").text.count("<rect") == 2
