"""Cutting one sighting out of its video."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from camreid import progress
from camreid.errors import InputError
from camreid.report.drawing import draw_box
from camreid.store import tracks, videos
from camreid.store.database import Store
from camreid.types import Picture
from camreid.video.footage import fingerprint, open_video
from camreid.video.writer import write_video


def export_clip(store: Store, track_id: int, path: str | Path, margin: float = 1.0) -> Path:
    """Write a track as MP4 with its box drawn, from `margin` seconds before it to as long after."""
    path = Path(path)
    if path.suffix.lower() != ".mp4":
        raise InputError(f"{path}: a clip's name must end in .mp4")
    with store.read() as db:
        track = tracks.get(db, track_id)
        stored = videos.get(db, track.video_id)
        timeline = videos.timeline(db, stored)
        _, boxes = tracks.trajectory(db, track.id).on_every_frame(timeline)
    source = Path(stored.path)
    if not source.exists():
        raise InputError(f"{source}: no longer there; ingest it from its new place, which adds nothing else")
    if fingerprint(source) != stored.sha256:
        raise InputError(f"{source}: has changed since it was ingested")
    first = timeline.frame_at(timeline.times[track.first_frame] - margin)
    last = timeline.frame_at(timeline.times[track.last_frame] + margin)

    def marked_frames() -> Iterator[tuple[float, Picture]]:
        with progress.task(f"Cutting track {track.id}", last - first) as show:
            for frame in open_video(source).read(np.arange(first, last + 1)):
                if track.first_frame <= frame.index <= track.last_frame:
                    draw_box(frame.picture, boxes[frame.index - track.first_frame], f"track {track.id}")
                yield timeline.times[frame.index] - timeline.times[first], frame.picture
                show(frame.index - first)

    with store.output_file(path) as scratch:
        write_video(scratch, marked_frames(), 1 / timeline.frame_interval, {})
    return path
