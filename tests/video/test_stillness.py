"""Skipping what need not be decoded, and cutting a video into spans."""

from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
import pytest

import camreid
from camreid import threads
from camreid.errors import InputError
from camreid.ingest import executor
from camreid.ingest.spans import Remaining, cut_into_spans
from camreid.ingest.tuning import INGEST
from camreid.video.footage import open_video
from tests.conftest import people_of, sightings_of
from tests.scenes import HUES, encode, figure, film
from tests.store.test_durability import long_film

FPS, VISIT = 10, range(123, 143)
_X265 = "log-level=none:pools=none:frame-threads=1"  # its threads spin while other tests hold the cores
_X264 = {"preset": "superfast", "crf": "26", "sc_threshold": "0"}


def quiet_frames(seconds=26, visits=(VISIT,), top=300):
    """With noise and a running clock. One figure passes, by default for two seconds."""
    random, size = np.random.default_rng(0), (1280, 720)
    scene = cv2.cvtColor(cv2.resize(random.integers(90, 150, (18, 32), np.uint8), size), cv2.COLOR_GRAY2BGR)
    noise = random.normal(0, 3, 2 * scene.size).round().astype(np.int8)
    for number in range(seconds * FPS):
        picture = scene.copy()
        for visit, who in zip(visits, reversed(HUES), strict=False):
            if number in visit:
                left = 400 + 6 * (number - visit[0])
                picture[top : top + 80, left : left + 30] = figure(who)
        cv2.putText(picture, f"09:00:{number // FPS:02}", (30, 50), cv2.FONT_HERSHEY_SIMPLEX, 1, (255,) * 3, 2)
        yield (
            number / FPS,
            cv2.add(picture, noise[random.integers(scene.size) :][: scene.size].reshape(scene.shape), dtype=cv2.CV_8U),
        )


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("short-groups.ts", "libx264", _X264 | {"g": "20", "bf": "0"}),
        ("long-groups.mp4", "libx264", _X264 | {"g": "50"}),
        ("open-groups.mkv", "libx265", {"preset": "ultrafast", "x265-params": f"keyint=20:{_X265}"}),
        ("long-open-groups.mp4", "libx264", _X264 | {"g": "45", "x264-params": "open-gop=1"}),
    ],
)
def test_still_stretches_are_skipped_and_a_short_visit_is_not(cli, name, codec, options):
    video = open_video(encode(Path(name), quiet_frames(), FPS, codec, options=options))
    wanted = video.info.timeline.sample(0.2)
    frames = list(video.read(wanted, skips_stillness=True))
    assert [frame.index for frame in frames] == wanted.tolist()
    assert len(list(groupby(frames, lambda frame: id(frame.picture)))) < 0.65 * len(wanted)
    during = wanted[np.isin(wanted, VISIT)]
    for exact, quick in zip(video.read(during), (frame for frame in frames if frame.index in VISIT), strict=True):
        assert np.array_equal(exact.picture, quick.picture)
    for start in (45, 77):  # in a still stretch, and just after the visit
        resumed = zip(video.read(wanted[start:], skips_stillness=True), frames[start:], strict=True)
        assert all(np.array_equal(again.picture, first.picture) for again, first in resumed)
    cli("ingest video", name)
    [sighting] = sightings_of(cli)
    assert (sighting["start_s"], sighting["end_s"]) == pytest.approx((12.3, 14.2), abs=0.21)


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("v.mp4", "libx264", _X264 | {"g": "10"}),
        ("v.ts", "libx264", _X264 | {"g": "40", "bf": "0"}),
        ("v.mkv", "libx265", {"preset": "ultrafast", "x265-params": f"keyint=20:{_X265}"}),
        ("v.avi", "mpeg4", {"g": "12", "b": "8M"}),
    ],
)
def test_every_visit_of_half_a_second_is_found(cli, name, codec, options):
    starts = range(13, 90, 21)  # each at another place between two keyframes
    visits = [range(start, start + FPS // 2) for start in starts]
    cli("ingest video", encode(Path(name), quiet_frames(10, visits), FPS, codec, options=options))
    assert [s["start_s"] for s in sightings_of(cli)] == pytest.approx([start / FPS for start in starts], abs=0.3)


def test_what_was_skipped_is_recorded_and_can_be_read_later(cli, store):
    encode(Path("v.ts"), quiet_frames(), FPS, options=_X264 | {"g": "20", "bf": "0"})
    cli("ingest video v.ts")
    assert camreid.list_videos(store, "v")[0].skipped
    assert "unchanged" not in cli("ingest video v.ts --every-frame").out
    assert camreid.list_videos(store, "v")[0].skipped == [] and list(people_of(cli)) == [1]
    assert "unchanged" in cli("ingest video v.ts --every-frame").out


def test_a_small_walker_beside_the_printed_clock_is_found(cli):
    frames = quiet_frames(16, top=0)
    cli("ingest video", encode(Path("v.ts"), frames, FPS, options=_X264 | {"g": "20", "bf": "0"}))
    assert [s["start_s"] for s in sightings_of(cli)] == pytest.approx([12.3], abs=0.21)


@pytest.mark.parametrize(
    ("name", "encoding", "can_be_cut"),
    [
        ("v.mp4", {}, True),
        ("v.ts", {}, True),
        ("v.mkv", {"options": {"x264-params": "open-gop=1:keyint=30"}}, True),
        ("v.mpg", {"codec": "mpeg2video", "fps": 25}, True),
        ("v.avi", {"codec": "mpeg4"}, True),
        ("strips.mp4", {"options": {"x264-params": "intra-refresh=1:keyint=30"}}, False),
        ("reordered.avi", {}, False),
    ],
)
def test_spans_hold_the_frames_that_one_reading_gives(name, encoding, can_be_cut):
    video = open_video(film(Path(name), seconds=80, since=-70, **{"options": {"g": "30"}} | encoding))
    spans = cut_into_spans(video, Remaining(None, 0, False), 8, INGEST)
    assert (len(spans) > 3) == can_be_cut
    parts = (frame for span in spans for frame in video.read(span.wanted))
    for part, whole in zip(parts, video.read(video.info.timeline.sample(0.2)), strict=True):
        assert part.index == whole.index and np.array_equal(part.picture, whole.picture)


def test_the_number_of_workers_changes_nothing(cli, monkeypatch, tmp_path):
    videos = [long_film(tmp_path / f"{name}.mp4", 150, shift) for shift, name in enumerate("ab")]
    for count in (1, 5):
        for module in (threads, executor):
            monkeypatch.setattr(module, "worker_count", lambda count=count: count)
        cli("ingest video --db", f"{count}.db", *videos, film(tmp_path / "c.mp4"))
        cli("export boxes", f"{count}.csv", "--db", f"{count}.db")
    assert len(Path("1.csv").read_text()) > 10_000 and Path("1.csv").read_text() == Path("5.csv").read_text()


def test_a_file_that_is_replaced_while_it_is_read_is_refused():
    video = open_video(film(Path("v.mp4")))
    film(Path("v.mp4"), since=2)
    with pytest.raises(InputError, match="has changed"):
        list(video.read(np.arange(5)))
