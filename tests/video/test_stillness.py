"""Skipping what need not be decoded, and cutting a video into spans."""

from itertools import groupby
from pathlib import Path

import cv2
import numpy as np
import pytest

from camreid import threads
from camreid.errors import InputError
from camreid.ingest import executor
from camreid.ingest.spans import Remaining, cut_into_spans
from camreid.ingest.tuning import INGEST
from camreid.video.footage import open_video
from tests.conftest import sightings_of
from tests.scenes import encode, figure, film
from tests.store.test_durability import long_film

FPS, VISIT = 10, range(123, 143)
_X264 = {"preset": "superfast", "crf": "26", "sc_threshold": "0"}


def quiet_frames(seconds=26):
    """720p with noise and a running clock. One figure passes, for two seconds."""
    random = np.random.default_rng(0)
    scene = cv2.cvtColor(cv2.resize(random.integers(90, 150, (18, 32), np.uint8), (1280, 720)), cv2.COLOR_GRAY2BGR)
    noise = random.normal(0, 3, (820, 1280, 3)).round().astype(np.int8)
    for number in range(seconds * FPS):
        picture = scene.copy()
        if number in VISIT:
            left = 400 + 6 * (number - VISIT[0])
            picture[300:380, left : left + 30] = figure("blue")
        cv2.putText(picture, f"09:00:{number // FPS:02}", (30, 50), cv2.FONT_HERSHEY_SIMPLEX, 1, (255,) * 3, 2)
        yield number / FPS, cv2.add(picture, noise[random.integers(100) :][:720], dtype=cv2.CV_8U)


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("short-groups.ts", "libx264", _X264 | {"g": "20", "bf": "0"}),
        ("long-groups.mp4", "libx264", _X264 | {"g": "80"}),
        ("open-groups.mkv", "libx265", {"preset": "ultrafast", "x265-params": "keyint=20:log-level=none"}),
        ("long-open-groups.mp4", "libx264", _X264 | {"g": "70", "x264-params": "open-gop=1"}),
        ("unprobed.avi", "mpeg4", {"g": "12", "b": "8M"}),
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


def test_stillness_is_judged_at_the_true_frame_rate():
    """At the rate that this file claims, its keyframes are close enough to trust, and the visit lies between two."""
    frames = ((time / 10, picture) for time, picture in quiet_frames(20))
    video = open_video(encode(Path("v.avi"), frames, 10 * FPS, "mpeg4", options={"g": "50", "b": "80M"}))
    for fps, pictures in ((None, 1), (FPS, len(VISIT))):
        found = list(video.read(np.array(VISIT), skips_stillness=True, fps=fps))
        assert len({id(frame.picture) for frame in found}) == pictures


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
