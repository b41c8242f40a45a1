"""`ingest video`: a batch of paths into one store."""

import re
import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Literal

from camreid.detection.detector import Detector
from camreid.errors import InputError
from camreid.identity.relinking import Change, relink
from camreid.ingest.executor import Executor, ThreadExecutor
from camreid.ingest.networks import Networks
from camreid.ingest.notices import looks_reset, tell_if_nobody, tell_of_age, tell_of_flaws
from camreid.ingest.placement import (
    Placement,
    add_video,
    correct_video,
    extend_video,
    find_stored,
    restart_tracking,
    track_again_if_asked,
)
from camreid.ingest.plan import CameraClock, plan_cameras
from camreid.ingest.prefetch import as_stored, prefetch
from camreid.ingest.ray_executor import ray_executor
from camreid.ingest.reembed import update_embedder
from camreid.ingest.scheduler import Scheduler
from camreid.ingest.sorting import CameraFiles, CameraSorter, Source
from camreid.ingest.tuning import INGEST, IngestTuning
from camreid.ingest.watching import FolderWatch
from camreid.ingest.writer import TrackWriter, remaining_of
from camreid.models.detector_files import STOOD_IN
from camreid.models.devices import running_on
from camreid.privacy.retention import apply_retention
from camreid.progress import log
from camreid.scoring.stored import adopt_embedder
from camreid.site.calibrating import check_calibration, update_tracks
from camreid.site.setup import apply_site
from camreid.site.site_file import CameraFootage, check_fps, read_site
from camreid.site.zones import apply_zones
from camreid.store import calibrations, cameras, people, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.threads import workers
from camreid.video.clock import parse_date
from camreid.video.footage import Video, video_name
from camreid.video.readings import parse_grid, parse_rotation
from camreid.video.start_times import recording_start

type Status = Literal["added", "resumed", "corrected", "unchanged", "failed"]

_FASTEST_CAMERA = 300  # frames a second


@dataclass(frozen=True)
class Outcome:
    path: str
    status: Status
    camera: str | None = None
    tracks: int = 0
    error: str | None = None


@dataclass(frozen=True)
class Ingested:
    videos: list[Outcome]
    people: int  # in the whole store
    calibration_errors: list[str]

    @property
    def failures(self) -> list[Outcome]:
        return [outcome for outcome in self.videos if outcome.status == "failed"]


def ingest_videos(
    store: Store,
    paths: Sequence[str | Path] | str | Path = (),
    *,
    camera: str | None = None,
    start: datetime | str | None = None,
    fps: float | None = None,
    rotate: int | None = None,
    grid: str | None = None,
    every_frame: bool = False,
    site: str | Path | None = None,
    detector: str | Detector | None = None,
    embedder: str | None = None,
    watch_until: threading.Event | None = None,
    device: str = "auto",
    ray: str | None = None,
    _tuning: IngestTuning = INGEST,
) -> Ingested:
    """Track the people in some videos and link them with those already stored.

    A video that cannot be read is listed as failed, and does not stop the others.
    With `watch_until`, keep following the paths until that event is set, or Ctrl-C.
    `ray` is the address of a Ray cluster whose nodes see the videos at the same paths.
    """
    paths = [paths] if isinstance(paths, str | Path) else paths
    if any(re.match(r"\w{3,}:/", str(path)) for path in paths):
        raise InputError("a URL is followed with `camreid ingest stream`")
    described = read_site(Path(site)) if site else None
    start = parse_date(start) if isinstance(start, str) else start
    said = CameraFootage("", [], start=start, fps=check_fps(fps), rotate=parse_rotation(rotate), grid=parse_grid(grid))
    planned = plan_cameras([Path(path) for path in paths], described, camera, said)
    if ray and device == "cuda":
        raise InputError("Ray's workers run on their CPUs; leave out --ray or --device cuda")
    with ExitStack() as stack:
        stack.enter_context(running_on("cpu" if ray and device == "auto" else device))
        pool = stack.enter_context(workers())  # with Ray too, since BLAS's thread count changes its rounding
        update_embedder(store, embedder)
        networks = Networks(store, detector, embedder)
        executor = stack.enter_context(ray_executor(ray, networks)) if ray else ThreadExecutor(pool, networks)
        batch = _Batch(store, executor, networks, _tuning, every_frame)
        if store.exists() and embedder:
            networks.embedder  # noqa: B018 (a wrong embedder is refused even where no video is new)
        if described:
            apply_site(store, described)
        outcomes = (
            batch.watch(planned, watch_until) if watch_until else batch.ingest(CameraSorter(store, None).sort(planned))
        )
    if not store.exists():
        return Ingested(outcomes, 0, [])
    with store.read() as db:
        return Ingested(outcomes, people.count(db), batch.calibration_errors)


@dataclass
class _Batch:
    store: Store
    executor: Executor
    networks: Networks
    tuning: IngestTuning
    every_frame: bool
    seen: dict[str, Outcome] = field(default_factory=dict)  # by SHA-256
    calibration_errors: list[str] = field(default_factory=list)

    def ingest(self, cameras: Sequence[CameraFiles], is_watching: bool = False) -> list[Outcome]:
        in_order = (file for camera in cameras for of_recording in camera.files for file in of_recording)
        with closing(
            Scheduler(self.executor, prefetch(self.store, in_order, self.every_frame), self.tuning)
        ) as scheduler:
            outcomes = [
                each for camera in cameras for each in self._ingest_camera(camera.footage, camera.files, scheduler)
            ]
        if self.store.exists() and any(outcome.status != "failed" for outcome in outcomes):
            with self.store.write() as db:
                relink(db, Change(), is_live=is_watching)
            apply_retention(self.store)
        return outcomes

    def watch(self, planned: Sequence[CameraFootage], stop: threading.Event) -> list[Outcome]:
        recordings = [recording for footage in planned for recording in footage.recordings]
        if any(each.start for each in planned) or any(each.start for each in recordings):
            raise InputError("a watched folder's files are dated by their names or tags, and take no start time")
        if missing := [each.path for each in recordings if not each.path.exists()]:
            raise InputError(f"{missing[0]}: no such folder")
        log.info("Watching for footage; Ctrl-C stops")
        sorter, outcomes = CameraSorter(self.store, FolderWatch(self.tuning.quiet_seconds)), []
        with suppress(KeyboardInterrupt):
            while not stop.is_set():
                for outcome in self.ingest(sorter.sort(planned), is_watching=True):
                    outcomes.append(outcome)
                    log.info("%s: %s, %d tracks", outcome.path, outcome.status, outcome.tracks)
                stop.wait(self.tuning.poll_seconds)
        return outcomes

    def _ingest_camera(
        self, footage: CameraFootage, files: list[list[Source]], scheduler: Scheduler
    ) -> Iterator[Outcome]:
        zone, offset = None, 0.0
        if self.store.exists() and footage.name.isprintable():
            with self.store.read() as db:
                zone, offset = settings.time_zone(db), cameras.clock_offset(db, footage.name)
        clock = CameraClock(zone, offset)
        clock.set(footage.start)
        for recording, of_recording in zip(footage.recordings, files, strict=True):
            clock.set(recording.start)
            for file in of_recording:
                try:
                    if file.is_live:
                        with suppress(InputError):  # an MP4 cannot be read until it is closed
                            self._ingest(file, footage, clock, scheduler)
                    else:
                        yield self._ingest(file, footage, clock, scheduler)
                except (InputError, OSError) as error:
                    message = str(error) if isinstance(error, InputError) else f"{file.path}: {error.strerror}"
                    log.error("%s", message)
                    clock.pass_over(partial(recording_start, file.path, None, 0, zone, is_quiet=True))
                    yield Outcome(str(file.path), "failed", error=message)

    def _ingest(self, file: Source, footage: CameraFootage, clock: CameraClock, scheduler: Scheduler) -> Outcome:
        upcoming = scheduler.next_video()
        if upcoming.error:
            raise upcoming.error
        path, fps, is_live, sha256, video = file.path, file.fps, file.is_live, upcoming.sha256, upcoming.video
        assert video
        if twin := self.seen.get(sha256 or ""):
            return Outcome(str(path), "unchanged", twin.camera, twin.tracks)
        stored = as_stored(self.store, video, sha256, upcoming.reading)
        timeline = video.info.timeline.with_fps(fps or (stored.fps if stored else None))
        if not fps and len(timeline.times) / timeline.duration > _FASTEST_CAMERA:
            rate = len(timeline.times) / timeline.duration
            raise InputError(f"{path}: claims {rate:.0f} frames a second; give the true rate with --fps")
        # What the store has stands, unless the user speaks of time or of this camera's clock.
        is_to_be_dated = stored is None or clock.is_set_by_user or footage.clock_offset is not None
        own_start = partial(recording_start, path, video.info.recorded_at, timeline.duration, clock.zone)
        is_dated_by_itself, lead_in = not clock.is_set_by_user, video.info.lead_in
        start = clock.date(own_start, lead_in + timeline.duration) if is_to_be_dated else None
        place = Placement(
            camera=footage.name if footage.is_named_by_user or not stored else None,
            start=start and start + lead_in,
            fps=fps,
            is_live=is_live,
            reading=upcoming.reading,
            reads_every_frame=self.every_frame,
            clock_is_doubted=is_dated_by_itself and start is not None and looks_reset(start),
        )

        status: Status = "added"
        if stored is None:
            stored = self._add(video, sha256, place)
            tell_of_age(self.store, stored, place.clock_is_doubted)
        else:
            status, stored = self._revisit(stored, video, sha256, place)
        if not stored.finished:
            if not is_live:
                tell_of_flaws(video, stored)
            stored = self._claim(stored)
            writer = TrackWriter(self.store, stored, self.networks.embedder, self.tuning)
            self._report(writer.write_video(video, scheduler.chunks(remaining_of(stored))))
            if writer.erased_tracks:
                log.info("%s: tracks left out because their people were erased: %d", path, writer.erased_tracks)
            elif not is_live:
                tell_if_nobody(self.store, video, stored, writer.moving_frames, lambda: self.networks.detector)
        with self.store.read() as db:
            outcome = Outcome(str(path), status, stored.camera, len(tracks.by_visit(tracks.of_video(db, stored.id))))
        if sha256:
            self.seen[sha256] = outcome
        return outcome

    def _add(self, video: Video, sha256: str | None, place: Placement) -> StoredVideo:
        embedder, detector = (
            self.networks.embedder,
            self.networks.detector_name,
        )  # a missing model must not leave an empty store
        self.store.create()
        with self.store.write() as db:
            adopt_embedder(db, embedder)
            if added_meanwhile := find_stored(db, video, sha256, place.reading):
                return added_meanwhile
            location = str(video.path.resolve())
            key = sha256 or f"growing-{secrets.token_hex(8)}{place.reading.key}"  # until the file has a lasting SHA-256
            return add_video(db, video_name(video.path), location, key, video.info, place, detector)

    def _revisit(
        self, stored: StoredVideo, video: Video, sha256: str | None, place: Placement
    ) -> tuple[Status, StoredVideo]:
        may_change = self.networks.detector_choice or stored.detector.endswith(STOOD_IN)
        detector = self.networks.detector_name if may_change else None
        with self.store.write() as db:
            if not Path(stored.path).exists():
                videos.update(db, stored.id, path=str(video.path.resolve()))  # it has been moved
            if sha256 != stored.sha256:
                extend_video(db, stored, video.info, sha256, place.is_live)
            changed = correct_video(db, videos.get(db, stored.id), place, self.tuning)
            again = track_again_if_asked(db, videos.get(db, stored.id), video.info, place, detector)
            now = videos.get(db, stored.id)
            if changed and (calibrations.get(db, stored.camera_id) or calibrations.get(db, now.camera_id)):
                update_tracks(db, [now], lambda: self.networks.embedder)
                self._report(check_calibration(db, now.camera_id, lambda: self.networks.embedder))
            if now.camera_id != stored.camera_id:
                apply_zones(db, now.camera_id)
        if changed or again or now.finished:
            return "corrected" if changed or again else "unchanged", now
        return "added" if stored.is_live else "resumed", now

    def _claim(self, stored: StoredVideo) -> StoredVideo:
        """One video is tracked by one detector throughout."""
        if stored.detector == self.networks.detector_name:
            return stored
        with self.store.write() as db:
            restart_tracking(db, stored.id)
            videos.update(db, stored.id, detector=self.networks.detector_name)
            return videos.get(db, stored.id)

    def _report(self, calibration_error: str | None) -> None:
        if calibration_error and calibration_error not in self.calibration_errors:
            log.error("%s", calibration_error)
            self.calibration_errors.append(calibration_error)
