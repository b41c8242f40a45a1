"""Times and cameras in the names that recorders give their files."""

from datetime import UTC, datetime
from pathlib import Path

import av
import numpy as np
import pytest

from camreid.video.names import camera_in_layout, time_in_name
from tests.conftest import sightings_of
from tests.scenes import Walk, film, picture_at


@pytest.mark.parametrize(
    ("name", "stated"),
    [
        ("Roof_2026-03-14T09_30_00-0800.mp4", "2026-03-14T09:30:00-08:00"),
        ("2026-03-14T09_30_00+00_00.mp4", "2026-03-14T09:30:00Z"),
        ("gate_20260314_093000_UTC.mp4", "2026-03-14T09:30:00Z"),
        ("Video 2026-03-14 at 10.30.00 PM.mp4", "2026-03-14T22:30:00"),
        ("Video 2026-03-14 at 12.05.00 AM.mp4", "2026-03-14T00:05:00"),
        ("Door - 3-14-2026, 1.15.00pm.mp4", "2026-03-14T13:15:00"),
        ("Hall 3-14-2026, 09.30.00 GMT-4 - 3-14-2026, 09.30.01 GMT-4.mp4", "2026-03-14T09:30:00-04:00"),
        ("14_03_2026 09_30_00 (UTC-04_00).mp4", "2026-03-14T09:30:00-04:00"),
        ("1773480600.mp4", "2026-03-14T09:30:00Z"),
        ("recordings/2026-03-14/08/door/45.10.mp4", "2026-03-14T08:45:10Z"),
        ("2026-03-14/102345/102345-video.mp4", None),
        ("clip_99999999999.mp4", None),
    ],
)
def test_the_time_in_a_name(name, stated):
    assert time_in_name(Path(name)).moments == ((datetime.fromisoformat(stated),) if stated else ())


def test_a_date_with_two_readings_is_not_guessed(cli):
    assert "day-first or month-first" in cli("ingest video", film(Path("03-04-2026 09.30.00.mp4"))).err
    assert sightings_of(cli)[0]["start"].startswith("00:00:01")


@pytest.mark.parametrize(
    ("name", "camera"),
    [("ch01_20260314093000.mp4", "ch01"), ("recordings/2026-03-14/08/door/45.10.mp4", "door"), ("clip.mp4", None)],
)
def test_the_camera_in_a_layout(name, camera):
    assert (camera_in_layout(Path(name)) or [None])[0] == camera


def test_a_name_in_utc_does_not_overrule_the_tag(cli):
    film(Path("20260314_083000.mp4"), tags={"creation_time": "2026-03-14T08:30:00Z"})
    Path("site.toml").write_text('time_zone = "Europe/Paris"\n[[cameras]]\nname = "a"\nvideos = ["*.mp4"]\n')
    cli("ingest video --site site.toml")
    assert sightings_of(cli)[0]["start"] == "2026-03-14T09:30:01.000+01:00"


def test_sound_that_starts_first_shifts_nothing(cli):
    with av.open("20260314_093000_UTC.mkv", "w") as container:
        video = container.add_stream("libx264", 10, width=320, height=192)
        audio = container.add_stream("pcm_s16le", 8000, layout="mono")
        silence = av.AudioFrame.from_ndarray(np.zeros((1, 72000), np.int16), layout="mono")
        silence.rate, silence.pts = 8000, 0
        container.mux(audio.encode(silence))
        for number in range(60):
            frame = av.VideoFrame.from_ndarray(picture_at(number / 10, [Walk("red", 1, 5)]), format="bgr24")
            frame.pts = 30 + number
            container.mux(video.encode(frame))
        container.mux(video.encode())
    cli("ingest video 20260314_093000_UTC.mkv")
    assert datetime.fromisoformat(sightings_of(cli)[0]["start"]) == datetime(2026, 3, 14, 9, 30, 4, tzinfo=UTC)
