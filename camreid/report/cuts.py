"""The frames that show one sighting, with its box drawn and everyone else blurred."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid.detection.detector import Detector
from camreid.errors import InputError
from camreid.geometry.boxes import intersections, sizes
from camreid.report.bystanders import Bystanders
from camreid.report.drawing import draw_box
from camreid.store import schema, tracks, videos
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.types import Floats, Ints, Picture
from camreid.video.footage import fingerprint
from camreid.video.pictures import crop

_LEAST_CLARITY = 0.4  # of a sighting's best


@dataclass(frozen=True)
class Cut:
    """The part of a clip that comes from one video."""

    video: StoredVideo
    frames: Ints
    times: Floats  # on the camera's clock
    subject: dict[int, Floats]  # by frame
    others: list[dict[int, Floats]]


def cuts_of(db: sa.Connection, parts: Sequence[Track], margin: float) -> list[Cut]:
    span = parts[0].start - margin, max(part.end for part in parts) + margin
    return [_cut(db, parts, video_id, *span) for video_id in dict.fromkeys(part.video_id for part in parts)]


def source_problem(video: StoredVideo) -> str | None:
    """Why its footage cannot be shown, if it cannot. The whole file is read to check it."""
    problems = {
        "crops": "it was imported as crops, so there is no footage",
        "stream": "a live stream keeps no frames; ingest the recorder's files",
        "missing": "it is no longer there; `camreid video relocate` finds it in its new place",
    }
    if video.source in problems:
        return problems[video.source]
    try:
        is_same = fingerprint(Path(video.path)) == video.file_sha256
    except InputError, OSError:
        return "it can no longer be read"
    return None if is_same else "it has changed since it was ingested, or is still being recorded"


def marked(
    cuts: Sequence[Cut], label: str, detector: Detector | None
) -> Iterator[tuple[float, Picture, Picture | None]]:
    """Times on the camera's clock, each with the picture and the subject's part of it. No detector, no blurring."""
    shown_until = -np.inf
    for cut in cuts:
        source = cut.video.open()
        bystanders = Bystanders(source, cut.frames, cut.times, cut.subject, cut.others, detector) if detector else None
        for frame in source.read(cut.frames[cut.times > shown_until]):  # overlapping exports show each moment once
            picture = bystanders.blurred(frame) if bystanders else frame.picture.copy()
            portrait = None
            if (own := cut.subject.get(frame.index)) is not None:
                portrait = crop(picture, own).copy()
                draw_box(picture, own, label)
            shown_until = float(cut.times[frame.index - cut.frames[0]])
            yield shown_until, picture, portrait


def clearest_times(cuts: Sequence[Cut], count: int) -> list[float]:
    """When the subject is large, upright and alone: a few times that are spread out, the best first."""
    clarity = {}
    for cut in cuts:
        for frame, time in zip(cut.frames.tolist(), cut.times.tolist(), strict=True):
            if (own := cut.subject.get(frame)) is not None:
                others, (width, height) = np.reshape([o[frame] for o in cut.others if frame in o], (-1, 4)), sizes(own)
                covered = min(1, intersections(own[None], others).sum() / max(width * height, 1))
                clarity[time] = height**0.5 * min(height / max(width, 1), 2.2) ** 2 * (1.05 - covered) ** 2
    parts = np.array_split(sorted(clarity), 2 * count)
    best = sorted(
        (max(part.tolist(), key=clarity.__getitem__) for part in parts if len(part)), key=lambda t: -clarity[t]
    )
    return [time for time in best[:count] if clarity[time] >= _LEAST_CLARITY * clarity[best[0]]]


def frame_rate(cut: Cut) -> int:
    return max(1, round(len(cut.frames) / max(float(np.ptp(cut.times)), 0.04)))


def _cut(db: sa.Connection, parts: Sequence[Track], video_id: int, start: float, end: float) -> Cut:
    video = videos.get(db, video_id)
    timeline = videos.timeline(db, video)
    frames = np.arange(timeline.frame_at(start - video.start), timeline.frame_at(end - video.start) + 1)
    during = schema.tracks.c.first_frame <= int(frames[-1]), schema.tracks.c.last_frame >= int(frames[0])
    subject: dict[int, Floats] = {}
    others = []
    for track in tracks.find(db, schema.tracks.c.video_id == video_id, *during):
        indexes, boxes = tracks.trajectory(db, track.id).on_every_frame(timeline)
        by_frame = dict(zip(indexes.tolist(), boxes, strict=True))
        if track.id in (part.id for part in parts):
            subject |= by_frame
        else:
            others.append(by_frame)
    return Cut(video, frames, video.start + timeline.times[frames], subject, others)
