"""`ingest video`: a batch of paths into one store."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Literal

from camreid.appearance.embedder import Embedder
from camreid.errors import InputError
from camreid.ingest.calibrating import check_calibration, update_tracks
from camreid.ingest.placement import Placement, add_video, correct_video, restart_tracking
from camreid.ingest.plan import CameraClock, plan_cameras
from camreid.ingest.site import CameraFootage, Site, check_fps, read_site
from camreid.ingest.site_setup import apply_site
from camreid.ingest.tracking import track_video
from camreid.matching.stored import embedder_for
from camreid.progress import log
from camreid.store import calibrations, cameras, people, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.tracking.detector import Detector
from camreid.tracking.detector_loading import load_detector
from camreid.video.clock import parse_date
from camreid.video.footage import Video, find_videos, fingerprint, open_video


@dataclass(frozen=True)
class Outcome:
    path: str
    status: Literal["added", "resumed", "corrected", "unchanged", "failed"]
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
    site: str | Path | None = None,
    detector: str | Detector | None = None,
    embedder: str | None = None,
) -> Ingested:
    """Track the people in some videos and link them with those already stored.

    A video that cannot be read is listed as failed, and does not stop the others.
    """
    paths = [paths] if isinstance(paths, str | Path) else paths
    described = read_site(Path(site)) if site else None
    start = parse_date(start) if isinstance(start, str) else start
    planned = plan_cameras([Path(path) for path in paths], described, camera, start, check_fps(fps))
    batch = _Batch(store, described or Site([]), detector, embedder)
    if store.exists() and embedder:
        batch.embedder  # noqa: B018 (a wrong embedder is refused even where no video is new)
    if described:
        apply_site(store, described)
    outcomes = [outcome for footage in planned for outcome in batch.ingest_camera(footage)]
    if not store.exists():
        return Ingested(outcomes, 0, [])
    with store.read() as db:
        return Ingested(outcomes, people.count(db), batch.calibration_errors)


@dataclass
class _Batch:
    store: Store
    site: Site
    detector_choice: str | Detector | None
    embedder_name: str | None
    seen: dict[str, Outcome] = field(default_factory=dict)  # by SHA-256
    calibration_errors: list[str] = field(default_factory=list)

    @cached_property
    def detector(self) -> Detector:
        choice = self.detector_choice
        return choice if isinstance(choice, Detector) else load_detector(choice)

    @cached_property
    def embedder(self) -> Embedder:
        return embedder_for(self.store, self.embedder_name)

    def ingest_camera(self, footage: CameraFootage) -> Iterator[Outcome]:
        zone, offset = self.site.time_zone, footage.clock_offset
        if self.store.exists():
            with self.store.read() as db:
                zone = zone or settings.time_zone(db)
                offset = cameras.clock_offset(db, footage.name) if offset is None else offset
        clock = CameraClock(zone, offset or 0)
        clock.set(footage.start)
        for recording in footage.recordings:
            clock.set(recording.start)
            for path in find_videos(recording.path):
                try:
                    yield self._ingest(path, footage, clock, recording.fps or footage.fps)
                except (InputError, OSError) as error:
                    message = str(error) if isinstance(error, InputError) else f"{path}: {error.strerror}"
                    log.error("%s", message)
                    clock.lose_track()
                    yield Outcome(str(path), "failed", error=message)

    def _ingest(self, path: Path, footage: CameraFootage, clock: CameraClock, fps: float | None) -> Outcome:
        sha256 = fingerprint(path)
        if twin := self.seen.get(sha256):
            return Outcome(str(path), "unchanged", twin.camera, twin.tracks)
        stored = None
        if self.store.exists():
            with self.store.read() as db:
                stored = next(iter(videos.find(db, sha256=sha256)), None)
        video = open_video(path)
        rate = fps or (stored.fps if stored else None)
        start = clock.date(video.info.recorded_at, video.info.timeline.with_fps(rate).duration)

        status: Literal["added", "resumed", "corrected", "unchanged"]
        if stored is None:
            status, stored = "added", self._add(video, sha256, Placement(footage.name, start, fps))
        else:
            is_timed_by_user = clock.is_set_by_user or footage.clock_offset is not None
            place = Placement(
                footage.name if footage.is_named_by_user else None, start if is_timed_by_user else None, fps
            )
            was_finished = stored.finished
            changed, stored = self._correct(stored, path, place)
            status = "corrected" if changed else "unchanged" if was_finished else "resumed"
        if not stored.finished:
            self._report(track_video(self.store, self._claim(stored), video, self.detector, self.embedder))
        with self.store.read() as db:
            self.seen[sha256] = Outcome(str(path), status, stored.camera, len(tracks.of_video(db, stored.id)))
        return self.seen[sha256]

    def _add(self, video: Video, sha256: str, place: Placement) -> StoredVideo:
        if not place.fps and not video.info.states_its_rate:
            rate = 1 / video.info.timeline.frame_interval
            log.warning(
                "%s has no timestamps; taking %.4g frames a second, which --fps corrects", video.path, rate
            )
        embedder, detector = self.embedder, self.detector  # a missing model must not leave an empty store
        self.store.create()
        with self.store.write() as db:
            if settings.embedder(db) is None:
                settings.use_embedder(db, settings.register_embedder(db, embedder.name, embedder.fingerprint))
            return add_video(db, video.path, sha256, video.info, place, detector.name)

    def _correct(self, stored: StoredVideo, path: Path, place: Placement) -> tuple[bool, StoredVideo]:
        with self.store.write() as db:
            if not Path(stored.path).exists():
                videos.update(db, stored.id, path=str(path.resolve()))  # it has been moved
            changed = correct_video(db, videos.get(db, stored.id), place)
            now = videos.get(db, stored.id)
            if changed and (calibrations.get(db, stored.camera_id) or calibrations.get(db, now.camera_id)):
                update_tracks(db, [now], lambda: self.embedder)
                self._report(check_calibration(db, now.camera_id, lambda: self.embedder))
        return changed, now

    def _claim(self, stored: StoredVideo) -> StoredVideo:
        """One video is tracked by one detector throughout."""
        if stored.detector == self.detector.name:
            return stored
        with self.store.write() as db:
            restart_tracking(db, stored.id)
            videos.update(db, stored.id, detector=self.detector.name)
            return videos.get(db, stored.id)

    def _report(self, calibration_error: str | None) -> None:
        if calibration_error and calibration_error not in self.calibration_errors:
            log.error("%s", calibration_error)
            self.calibration_errors.append(calibration_error)
