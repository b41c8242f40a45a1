"""Laying sightings out on a time axis, with a lane per camera."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from math import ceil

from camreid.store.tracks import Track
from camreid.video.clock import format_offset, format_time

_TICK_SECONDS = 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 14400, 21600, 43200, 86400
_MOST_TICKS = 7


@dataclass(frozen=True)
class Bar:
    track: Track
    left: float  # percent of the axis
    width: float
    row: int  # sightings that would cover each other are stacked
    title: str


@dataclass(frozen=True)
class Axis:
    origin: float
    span: float  # seconds
    caption: str
    ticks: list[tuple[float, str]]  # percent, label

    def percent(self, time: float) -> float:
        return 100 * (time - self.origin) / self.span


@dataclass(frozen=True)
class Chart:
    caption: str
    ticks: list[tuple[float, str]]  # percent, label
    lanes: dict[str, list[Bar]]


def charts(shown: Sequence[Track], cameras_by_clock: Mapping[bool, Sequence[str]], zone: tzinfo | None) -> list[Chart]:
    """Dated and undated footage share no clock, so each has its own chart."""
    by_clock = ([track for track in shown if track.dated == dated] for dated in (True, False))
    return [_chart(tracks, cameras_by_clock[tracks[0].dated], zone) for tracks in by_clock if tracks]


def _chart(tracks: list[Track], cameras: Sequence[str], zone: tzinfo | None) -> Chart:
    dated = tracks[0].dated
    axis = time_axis(min(track.start for track in tracks), max(track.end for track in tracks), dated, zone)
    lanes: dict[str, list[Bar]] = {camera: [] for camera in cameras}
    for track in sorted(tracks, key=lambda track: track.start):
        left, width = axis.percent(track.start), max(0.6, 100 * (track.end - track.start) / axis.span)
        taken = {bar.row for bar in lanes[track.camera] if bar.left + bar.width > left}
        title = " to ".join(format_time(time, dated, zone) for time in (track.start, track.end))
        lanes[track.camera].append(Bar(track, left, width, min(set(range(len(taken) + 1)) - taken), title))
    return Chart(axis.caption, axis.ticks, lanes)


def time_axis(first: float, last: float, dated: bool, zone: tzinfo | None) -> Axis:
    margin = max(1.0, 0.03 * (last - first))
    origin, span = first - margin, last - first + 2 * margin
    step = next((s for s in _TICK_SECONDS if span / s <= _MOST_TICKS), 86400 * ceil(span / 86400 / _MOST_TICKS))
    start = datetime.fromtimestamp(first, zone).astimezone(zone) if dated else None
    shift = start.utcoffset().total_seconds() if start else 0  # type: ignore[union-attr]
    times = [n * step - shift for n in range(ceil((origin + shift) / step), int((origin + span + shift) // step) + 1)]
    pattern = "%H:%M:%S" if span < 86400 else "%d %b %H:%M"
    labels = [datetime.fromtimestamp(t, zone).strftime(pattern) if dated else format_offset(t)[:-4] for t in times]
    caption = f"From {start:%Y-%m-%d}, UTC{start:%z}" if start else "Offsets into the footage; its date is unknown"
    ticks = [(100 * (t - origin) / span, label) for t, label in zip(times, labels, strict=True)]
    return Axis(origin, span, caption, ticks)
