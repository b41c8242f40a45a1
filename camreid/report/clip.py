"""Cutting one sighting out of its videos."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from camreid import progress
from camreid.detection.detector import Detector
from camreid.detection.loading import load_detector
from camreid.errors import InputError
from camreid.report.cuts import cuts_of, frame_rate, marked, source_problem
from camreid.report.drawing import caption
from camreid.report.provenance import CAUTION, model_versions
from camreid.scoring.stored import allows_research
from camreid.store import audit, tracks
from camreid.store.database import Store
from camreid.types import Picture
from camreid.video.pictures import resize
from camreid.video.writer import write_video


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
        cuts = cuts_of(db, parts, margin)
        sources = [f"{cut.video.name}: SHA-256 {cut.video.file_sha256}" for cut in cuts]
        notes = [CAUTION, *sources, f"{model_versions(db)}; detector {cuts[0].video.detector}"]
    for cut in cuts:
        if problem := source_problem(cut.video):
            raise InputError(f"{cut.video.camera if cut.video.is_imported else cut.video.path}: {problem}")
    finder = (
        (detector if isinstance(detector, Detector) else load_detector(detector, allows_research(store)))
        if blurs_bystanders
        else None
    )
    width, height = cuts[0].video.width, cuts[0].video.height
    strip = caption(notes, width)

    def frames() -> Iterator[tuple[float, Picture]]:
        start = cuts[0].times[0]
        with progress.task(f"Cutting track {track_id}", cuts[-1].times[-1] - start) as show:
            for time, picture, _ in marked(cuts, f"track {parts[0].visit}", finder):
                yield time - start, np.vstack([resize(picture, width, height), strip])
                show(time - start)

    with store.output_file(path) as scratch:
        write_video(scratch, frames(), frame_rate(cuts[0]), {"comment": "\n".join(notes)})
    how = "bystanders blurred" if blurs_bystanders else "nobody blurred"
    audit.record(store, "export", f"clip of track {parts[0].visit}, {how}, to {path.resolve()}", reason)
    return path
