import os
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from camreid.errors import InputError
from camreid.video.clock import format_offset, format_time, parse_date, parse_offset, to_timestamp
from camreid.video.start_times import recording_start
from camreid.video.timeline import Timeline

PARIS = ZoneInfo("Europe/Paris")
NINE_THIRTY = datetime(2026, 3, 14, 9, 30, tzinfo=PARIS).timestamp()
seeded = settings(derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize(
    "typed",
    [
        *("2026-03-14T09:30:00", "2026-03-14 09:30", " 2026/3/14 9:30 ", "20260314T093000", "2026-03-14T08:30Z"),
        *(
            "14.03.2026 09:30",
            "3/14/2026 9:30 AM",
            "14 mar 2026 09:30",
            "March 14, 2026 9:30am",
            "2026-03-14 09:30 UTC+1",
        ),
    ],
)
def test_spellings_of_one_moment(typed):
    assert to_timestamp(parse_date(typed), PARIS) == NINE_THIRTY


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/04/2026", "day-first or month-first"),
        ("09:30 am", "lacks a year"),
        ("March 14", "lacks a year"),
        ("yesterday", "not a date"),
        ("2026-03-14 09:30 XYZ", "not a date"),
        ("2026-10-25 02:30", "daylight saving"),
        ("2026-03-29 02:30", "daylight saving"),
    ],
)
def test_doubtful_dates_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        to_timestamp(parse_date(typed), PARIS)


@pytest.mark.parametrize(
    "name",
    [
        "ch01_20260314093000.mp4",
        "NVR_ch3_main_20260314093000_20260314100000.dav",
        "RecM01_20260314_093000_093100_6D28808_1A468F.mp4",
        "door 2026-03-14 09.30.00.mkv",
        "2026-03-14T09-30-00.ts",
        "PXL_20260314_083000123.mp4",
        "2026-03-14/001/dav/09/09.30.00-09.45.00[R][0@0][0].dav",
    ],
)
def test_start_times_in_names(name):
    assert recording_start(Path(name), None, 60, PARIS) == NINE_THIRTY


@pytest.mark.parametrize("name", ["camera_20261999093000.mp4", "00010000123000000.mp4", "2026-03-14.mp4"])
def test_numbers_that_are_not_times(name):
    assert recording_start(Path(name), None, 60, PARIS) is None


def test_a_name_outranks_the_tag_of_a_later_export():
    assert (
        recording_start(Path("20260314_093000.mp4"), datetime(2026, 4, 2, 17, 3, tzinfo=UTC), 60, PARIS) == NINE_THIRTY
    )


def test_the_repeated_hour_is_settled_by_the_file_or_refused():
    path = Path("20261025_023000.mp4")
    path.touch()
    for fold in (0, 1):
        start = datetime(2026, 10, 25, 2, 30, tzinfo=PARIS, fold=fold).timestamp()
        os.utime(path, (start + 61, start + 61))
        assert recording_start(path, None, 60, PARIS) == start
    os.utime(path, (0, 0))
    with pytest.raises(InputError, match="daylight saving"):
        recording_start(path, None, 60, PARIS)


@seeded
@given(st.integers(0, 10**9))
def test_offsets_read_back(milliseconds):
    assert parse_offset(format_offset(milliseconds / 1000)) == pytest.approx(milliseconds / 1000)


@seeded
@given(st.integers(10**12, 2 * 10**12), st.sampled_from(["Europe/Paris", "America/St_Johns", "Australia/Lord_Howe"]))
def test_dates_read_back_in_any_zone(milliseconds, zone):
    shown = format_time(milliseconds / 1000, True, ZoneInfo(zone))
    assert to_timestamp(parse_date(shown), UTC) == pytest.approx(milliseconds / 1000, abs=1e-3, rel=0)


@seeded
@given(st.lists(st.floats(0.001, 3), min_size=1, max_size=200))
def test_every_frame_is_within_a_step_of_a_sampled_one(steps):
    timeline = Timeline(np.cumsum([0, *steps]))
    sampled = timeline.times[timeline.sample(0.2)]
    assert (timeline.times - sampled[np.searchsorted(sampled, timeline.times, "right") - 1]).max() <= 0.2 + 1e-9
    assert len(sampled) <= timeline.times[-1] / 0.2 + 3
