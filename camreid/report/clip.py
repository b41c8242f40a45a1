"""Cutting one sighting out of its videos."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid import progress
from camreid.detection.detector import Detector
from camreid.detection.loading import load_detector
from camreid.errors import InputError
from camreid.report.bystanders import Bystanders
from camreid.report.drawing import caption, draw_box
from camreid.report.provenance import CAUTION, model_versions
from camreid.store import audit, schema, tracks, videos
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.types import Floats, Ints, Picture
from camreid.video.footage import fingerprint
from camreid.video.pictures import resize
from camreid.video.writer import write_video


@dataclass(frozen=True)
class _Cut:
    """The part of a clip that comes from one video."""

    video: StoredVideo
    frames: Ints
    times: Floats  # on the camera's clock
    subject: dict[int, Floats]  # by frame
    others: list[dict[int, Floats]]


def export_clip(
    store: Store,
    track_id: int,
    path: str | Path,
    margin: float = 1.0,
    *,
    blurs_bystanders: bool = True,
    detector: str | Detector | None = None,
    reason: str | None = None,
) -> Path:
    """Write a track as MP4 with its box drawn, from `margin` seconds before it to as long after."""
    path = Path(path)
    if path.suffix.lower() != ".mp4":
        raise InputError(f"{path}: a clip's name must end in .mp4")
    with store.read() as db:
        parts = tracks.of_visit(db, track_id)
        span = parts[0].start - margin, max(part.end for part in parts) + margin
        cuts = [_cut(db, parts, video_id, *span) for video_id in dict.fromkeys(part.video_id for part in parts)]
        sources = [f"{cut.video.name}: SHA-256 {cut.video.file_sha256}" for cut in cuts]
        notes = [CAUTION, *sources, f"{model_versions(db)}; detector {cuts[0].video.detector}"]
    for cut in cuts:
        _check_source(cut.video)
    finder = (detector if isinstance(detector, Detector) else load_detector(detector)) if blurs_bystanders else None
    width, height = cuts[0].video.width, cuts[0].video.height
    strip = caption(notes, width)

    def frames() -> Iterator[tuple[float, Picture]]:
        shown_until = -np.inf
        with progress.task(f"Cutting track {track_id}", span[1] - span[0]) as show:
            for cut in cuts:
                for time, picture in _marked(cut, f"track {parts[0].visit}", finder):
                    if time > shown_until:  # overlapping exports show each moment once
                        shown_until = time
                        yield time - cuts[0].times[0], np.vstack([resize(picture, width, height), strip])
                        show(time - span[0])

    fps = len(cuts[0].frames) / max(float(np.ptp(cuts[0].times)), 0.04)
    with store.output_file(path) as scratch:
        write_video(scratch, frames(), max(1, round(fps)), {"comment": "\n".join(notes)})
    how = "bystanders blurred" if blurs_bystanders else "nobody blurred"
    audit.record(store, "export", f"clip of track {parts[0].visit}, {how}, to {path.resolve()}", reason)
    return path


def _cut(db: sa.Connection, parts: list[Track], video_id: int, start: float, end: float) -> _Cut:
    video = videos.get(db, video_id)
    timeline = videos.timeline(db, video)
    frames = np.arange(timeline.frame_at(start - video.start), timeline.frame_at(end - video.start) + 1)
    during = schema.tracks.c.first_frame <= int(frames[-1]), schema.tracks.c.last_frame >= int(frames[0])
    subject: dict[int, Floats] = {}
    others = []
    for track in tracks.find(db, schema.tracks.c.video_id == video_id, *during):
        indexes, boxes = tracks.trajectory(db, track.id).on_every_frame(timeline)
        by_frame = dict(zip(indexes.tolist(), boxes, strict=True))
        if track.visit == parts[0].visit:
            subject |= by_frame
        else:
            others.append(by_frame)
    return _Cut(video, frames, video.start + timeline.times[frames], subject, others)


def _check_source(video: StoredVideo) -> None:
    if video.is_imported:
        raise InputError(f"{video.camera}: this track was imported as crops, so there is no footage to cut a clip from")
    if video.is_stream:
        raise InputError(
            f"{video.camera}: a live stream keeps no frames to cut a clip from; ingest the recorder's files"
        )
    if not Path(video.path).exists():
        raise InputError(f"{video.path}: no longer there; ingest it from its new place, which adds nothing else")
    if fingerprint(Path(video.path)) != video.file_sha256:
        raise InputError(f"{video.path}: has changed since it was ingested, or is still being recorded")


def _marked(cut: _Cut, label: str, detector: Detector | None) -> Iterator[tuple[float, Picture]]:
    source = cut.video.open()
    bystanders = Bystanders(source, cut.frames, cut.times, cut.subject, cut.others, detector) if detector else None
    for frame in source.read(cut.frames):
        picture = bystanders.blurred(frame) if bystanders else frame.picture.copy()
        if (own := cut.subject.get(frame.index)) is not None:
            draw_box(picture, own, label)
        yield float(cut.times[frame.index - cut.frames[0]]), picture
