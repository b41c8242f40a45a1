"""Adding cameras, calibrating them, and listing what each one holds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.geometry.boxes import sizes
from camreid.geometry.calibration.fitting import from_people, from_points
from camreid.geometry.calibration.readers import read_calibration
from camreid.geometry.calibration.stated import StatedCalibration, with_options
from camreid.identity.relinking import Change, relink
from camreid.scoring.stored import embedder_for
from camreid.site.calibrating import conclude, set_calibration, walkers_of
from camreid.site.site_file import parse_seconds
from camreid.site.zones import parse_zones, set_zones
from camreid.store import audit, calibrations, cameras, names, people, schema, settings, site_models, videos
from camreid.store.database import Store
from camreid.store.videos import Source, StoredVideo
from camreid.video.clock import format_time

_LARGEST_OFFSET = 50 * 366 * 86400  # seconds


@dataclass(frozen=True)
class CameraSummary:
    camera: str
    videos: int
    tracks: int
    clock_offset: float
    calibration: str | None  # what was concluded about it
    ground: str | None
    ignore: list[list[float]]  # left, top, width and height of each zone


@dataclass(frozen=True)
class VideoSummary:
    video: str
    start: str
    end: str
    frames: int
    size: str
    tracks: int
    finished: bool
    path: str
    skipped: list[tuple[float, float]] | None  # seconds into it that showed no movement; None if that went unrecorded
    id: int
    source: Source


@dataclass(frozen=True)
class Gap:
    start: str
    end: str
    cause: str


def add_camera(
    store: Store,
    name: str,
    calibration: str | Path | Sequence[str | Path] = (),
    *,
    unit: str | None = None,
    made_for: str | None = None,
    maps: str | None = None,
    ground: str | None = None,
    ignore: Sequence[object] | None = None,
) -> str | None:
    """Add a camera, or give one a calibration, which updates its tracks. Returns what was concluded from it."""
    name = cameras.clean_name(name)
    files = [calibration] if isinstance(calibration, str | Path) else calibration
    if not files and (unit or made_for or maps or ground):
        raise InputError("--unit, --made-for, --maps and --ground describe a calibration; give it with --calibration")
    stated = with_options(read_calibration(files, name), unit, made_for, maps) if files else None
    zones = None if ignore is None else parse_zones(ignore)
    if stated and not store.exists():
        conclude(None, 0, stated, ground)  # a calibration that is refused must not leave an empty store
    store.create()
    with store.write() as db:
        camera_id = cameras.ensure(db, name, even_if_former=True)
        if zones is not None:
            set_zones(db, camera_id, zones)
        return apply_calibration(store, db, camera_id, stated, ground) if stated else None


def rename_camera(store: Store, name: str, new_name: str, *, reason: str | None = None) -> None:
    """Footage that still comes under the old name goes to this camera too."""
    new_name = names.new_name(new_name, "camera")
    with store.write() as db:
        camera_id, known = cameras.id_of(db, name), cameras.names(db)
        if any(other == new_name for key, other in known.items() if key != camera_id):
            raise InputError(f"{new_name}: another camera has that name; `camreid video place` moves videos to it")
        if known[camera_id] != new_name:
            cameras.rename(db, camera_id, new_name)
            audit.add(db, "correction", f"rename camera {known[camera_id]} to {new_name}", reason)


def set_clock_offset(store: Store, camera: str, seconds: float | str, *, reason: str | None = None) -> None:
    """Add this to the camera's clock, in place of its offset so far, for its stored videos and all later ones."""
    offset = parse_seconds(seconds, "a clock offset")
    if abs(offset) > _LARGEST_OFFSET:
        raise InputError("a clock offset can be 50 years at most")
    with store.write() as db:
        camera_id = cameras.id_of(db, camera)
        name = cameras.names(db)[camera_id]
        if not (shift := offset - cameras.clock_offset(db, name)):
            return
        cameras.update(db, camera_id, clock_offset=offset)
        for video in videos.find(db, camera_id=camera_id):
            if (video.dated or video.is_imported) and not video.is_stream:  # a stream has this machine's clock
                videos.update(db, video.id, start=video.start + shift)
        site_models.discard(db)  # its travel times were measured on the old clock
        seen = people.seen(db, schema.videos.c.camera_id == camera_id).tolist()
        relink(db, Change(retimed_cameras=[camera_id], people=seen))
        audit.add(db, "correction", f"clock offset of camera {name}: {offset:+g} s", reason)


def calibrate(store: Store, camera: str, points: Sequence[Sequence[float]] = (), ground: str | None = None) -> str:
    """Calibrate from rows of pixel x, pixel y, metres x, metres y; with none, from the camera's people."""
    with store.read() as db:
        camera_id = cameras.id_of(db, camera)
        walkers = walkers_of(db, camera_id)
    if walkers is None:
        raise InputError(f"{camera}: has no footage yet; ingest some first")
    if ground and not len(points):
        raise InputError("a calibration from people has its own origin, so it cannot share a --ground")
    table = np.array(points, float).reshape(-1, 4)
    stated = from_points(table[:, :2], table[:, 2:], walkers.size) if len(table) else from_people(walkers)
    with store.write() as db:
        return apply_calibration(store, db, camera_id, stated, ground)


def remove_calibration(store: Store, camera: str) -> None:
    with store.write() as db:
        set_calibration(db, cameras.id_of(db, camera), None, cache(lambda: embedder_for(store)))


def apply_calibration(
    store: Store, db: sa.Connection, camera_id: int, stated: StatedCalibration, ground: str | None
) -> str:
    before = calibrations.get(db, camera_id)
    if before and before.model and (replace(before.stated, source=stated.source), before.ground) == (stated, ground):
        return before.conclusion
    calibration = conclude(db, camera_id, stated, ground)
    set_calibration(db, camera_id, calibration, cache(lambda: embedder_for(store)))
    return calibration.conclusion


def list_cameras(store: Store, name: str | None = None) -> list[CameraSummary]:
    with store.read() as db:
        wanted = None if name is None else cameras.id_of(db, name)
        calibrated, summaries = calibrations.by_camera(db), []
        for camera in cameras.all_cameras(db):
            if wanted in (None, camera.id):
                calibration, zones = calibrated.get(camera.id), cameras.zones(db, camera.id)
                summaries.append(
                    CameraSummary(
                        *(camera.name, camera.videos, camera.tracks, camera.clock_offset),
                        calibration=calibration.conclusion if calibration else None,
                        ground=calibration.ground if calibration else None,
                        ignore=np.hstack([zones[:, :2], sizes(zones)]).tolist(),
                    )
                )
        return summaries


def list_gaps(store: Store, camera: str) -> list[Gap]:
    """When a camera saw nothing: a stream's outages, and the stretches of its files that have no frames."""
    with store.read() as db:
        camera_id, zone = cameras.id_of(db, camera), settings.time_zone(db)
        found = [(True, *gap) for gap in cameras.gaps_of(db, camera_id)]
        for video in videos.find(db, camera_id=camera_id, is_imported=False):
            version = video.frame_count, video.fps
            gaps = store.kept(f"gaps of video {video.id}", version, partial(_gaps_in, db, video))
            found += [
                (video.dated, video.start + start, video.start + end, f"no frames in {video.name}")
                for start, end in gaps
            ]
    return [
        Gap(format_time(start, dated, zone), format_time(end, dated, zone), cause)
        for dated, start, end, cause in sorted(found)
    ]


def list_videos(store: Store, camera: str) -> list[VideoSummary]:
    with store.read() as db:
        zone, counts = settings.time_zone(db), videos.track_counts(db)
        return [
            VideoSummary(
                video.name,
                format_time(video.start, video.dated, zone),
                format_time(video.start + video.duration, video.dated, zone),
                video.frame_count,
                f"{video.source_width}x{video.source_height}",
                counts[video.id],
                video.finished,
                video.path,
                None if video.reads_every_frame is None and not video.is_imported else _skipped_times(db, video),
                video.id,
                video.source,
            )
            for video in videos.find(db, camera_id=cameras.id_of(db, camera))
        ]


def _gaps_in(db: sa.Connection, video: StoredVideo) -> list[tuple[float, float]]:
    return videos.timeline(db, video).gaps()


def _skipped_times(db: sa.Connection, video: StoredVideo) -> list[tuple[float, float]]:
    runs = videos.skipped(db, video.id)
    times = videos.timeline(db, video).times.round(3).tolist() if runs else []
    return [(times[first], times[last]) for first, last in runs]
