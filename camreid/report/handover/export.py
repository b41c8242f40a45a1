"""Writing a hand-over. It holds a case's confirmed sightings, and nothing of any other."""

import tempfile
import time
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from camreid.cases.judging import conflicts
from camreid.cases.records import Case, judged_visits, read_case
from camreid.detection.detector import Detector
from camreid.detection.loading import load_detector
from camreid.errors import InputError
from camreid.files import sha256_of
from camreid.report.cuts import cuts_of, source_problem
from camreid.report.floor_map import floor_maps
from camreid.report.handover.manifest import REPORT, ROUTE, TABLE, write_manifest
from camreid.report.handover.route_video import PORTRAITS, Leg, clock_text, write_route
from camreid.report.handover.stand_ins import with_others_blurred
from camreid.report.html import render_page
from camreid.report.provenance import CAUTION, model_versions
from camreid.report.tables import as_text, write_csv
from camreid.report.timeline import charts
from camreid.scoring.stored import allows_research
from camreid.store import audit, cameras, cases, settings, tracks, videos
from camreid.store.cases import CaseName
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.tracking.shots import keep_varied
from camreid.video.clock import format_offset, format_time

COLUMNS = (
    "sighting,track,camera,start,end,seconds,video,first_frame,last_frame,route_time,confirmed_by,confirmed_at,notes"
)

_MARGIN = 0.5  # seconds
_WITHOUT_FOOTAGE = {  # for a reader who has no camreid
    "crops": "was imported as pictures, with no footage",
    "stream": "was watched live, and its footage was not kept",
    "missing": "had been moved or deleted",
    "present": "had changed or could not be read",
}


@dataclass(frozen=True)
class Handover:
    path: Path
    sha256: str
    sightings: int
    warnings: list[str]


def export_case(
    store: Store, case: CaseName, path: str | Path, *, detector: str | Detector | None = None, reason: str | None = None
) -> Handover:
    """Write a zip file with a report, a route video, a table and a manifest. `detector` finds whom to blur."""
    path = Path(path).expanduser()
    if path.suffix.lower() != ".zip":
        raise InputError(f"{path}: a hand-over's name must end in .zip")
    with store.output_file(path) as scratch, tempfile.TemporaryDirectory(prefix=".partial-", dir=path.parent) as name:
        with store.read() as db:
            stored = cases.get(db, case)
            record, zone, folder = read_case(db, stored), settings.time_zone(db), Path(name)
            if not record.confirmed:
                raise InputError(f"{stored} has no confirmed sighting to hand over")
            legs, sources, problems = _legs(db, record)
            facts = _facts(db, record, legs, sources, problems)
            maps = floor_maps(db, [part for leg in legs for part in leg.parts])
        if any(leg.cuts for leg in legs) and not isinstance(detector, Detector):
            detector = load_detector(detector, allows_research(store))
        finder = detector if isinstance(detector, Detector) else None
        write_route(folder / ROUTE, legs, zone, finder)
        facts["models"]["blurring"] = finder and finder.name
        _write_table(folder / TABLE, record, legs)
        _write_report(store, folder / REPORT, record, legs, zone, facts=facts, maps=maps)
        write_manifest(folder, facts)
        with zipfile.ZipFile(scratch, "w", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(folder.iterdir()):
                archive.write(file, file.name, zipfile.ZIP_STORED if file.name == ROUTE else None)
        digest = sha256_of(scratch)
    what = f"hand-over of {stored}, {len(legs)} sightings, to {path.resolve()}, SHA-256 {digest}"
    audit.record(store, "export", what, reason or stored.reason)
    lacking = (f"{v.path}: {problems[v.id]}. Stored pictures stand in for it." for v in sources if v.id in problems)
    return Handover(path, digest, len(legs), [*lacking, *facts["conflicts"]])


def _legs(db: sa.Connection, record: Case) -> tuple[list[Leg], list[StoredVideo], dict[int, str]]:
    """With their videos, and why any of those cannot be shown."""
    visits = judged_visits(db, record.summary.case, True)
    sources = {key: videos.get(db, key) for key in dict.fromkeys(part.video_id for parts in visits for part in parts)}
    problems = {key: problem for key, video in sources.items() if (problem := source_problem(video))}
    shots, legs = tracks.shots_of(db, (part.id for parts in visits for part in parts)), []
    for number, (judged, parts) in enumerate(zip(record.confirmed, visits, strict=True), 1):
        shown = [part for part in parts if part.video_id not in problems]
        lacking = (sources[key] for key in dict.fromkeys(part.video_id for part in parts) if key in problems)
        stored = [
            shot if sources[part.video_id].source == "crops" else with_others_blurred(db, part, shot)
            for part in parts
            for shot in keep_varied(shots[part.id], PORTRAITS)
        ]
        pictures = keep_varied(stored, PORTRAITS)
        why = [f"The source {video.name} {_WITHOUT_FOOTAGE[video.source]}." for video in lacking]
        legs.append(Leg(number, judged, parts, list(pictures), cuts_of(db, shown, _MARGIN) if shown else [], why))
    return legs, list(sources.values()), problems


def _facts(
    db: sa.Connection, record: Case, legs: Sequence[Leg], sources: Sequence[StoredVideo], problems: dict[int, str]
) -> dict[str, Any]:
    zone = settings.time_zone(db)
    return {
        "case": {key: getattr(record.summary, key) for key in ("name", "reason", "opened", "opened_by", "closed")},
        "exported": format_time(time.time(), True, zone),
        "exported_by": audit.user(),
        "caution": CAUTION,
        "conflicts": conflicts(db, record.summary.case),
        "models": {"matching": model_versions(db), "detectors": sorted({video.detector for video in sources})},
        "time_zone": zone and zone.key,
        "clock_offsets": {video.camera: 0.0 for video in sources}  # a stream has this machine's clock
        | {video.camera: cameras.clock_offset(db, video.camera) for video in sources if not video.is_stream},
        "sources": [
            {
                "camera": video.camera,
                "video": video.name,
                "file": None if video.source in ("crops", "stream") else Path(video.path).name,
                "sha256": None if video.is_live or video.source in ("crops", "stream") else video.file_sha256,
                "start": format_time(video.start, video.dated, zone),
                "fps_given": video.fps,
                "problem": _WITHOUT_FOOTAGE[video.source] if video.id in problems else None,
            }
            for video in sources
        ],
        "sightings": [
            {"sighting": leg.number}
            | {key: getattr(leg.judged.sighting, key) for key in ("track", "camera", "video", "start", "end")}
            | {"confirmed_by": leg.judged.who, "confirmed_at": leg.judged.when}
            for leg in legs
        ],
    }


def _write_table(path: Path, record: Case, legs: Sequence[Leg]) -> None:
    def row(leg: Leg) -> list[object]:
        seen = leg.judged.sighting
        notes = "\n".join(note.text for note in record.notes if note.track == seen.track)
        when = seen.start, seen.end, round(seen.end_s - seen.start_s, 2)
        where = as_text(seen.video), seen.first_frame, seen.last_frame, format_offset(leg.at)
        signed = as_text(leg.judged.who), leg.judged.when
        return [leg.number, seen.track, as_text(seen.camera), *when, *where, *signed, as_text(notes)]

    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv(file, COLUMNS.split(","), map(row, legs))


def _write_report(
    store: Store, path: Path, record: Case, legs: Sequence[Leg], zone: tzinfo | None, **values: object
) -> None:
    whole = [replace(leg.parts[0], end=max(part.end for part in leg.parts)) for leg in legs]
    lanes = {dated: list(dict.fromkeys(t.camera for t in whole if t.dated == dated)) for dated in (True, False)}
    values |= {"charts": charts(whole, lanes, zone), "numbers": {leg.parts[0].visit: leg.number for leg in legs}}
    render_page(store, path, "handover.html", case=record, legs=legs, clock=clock_text, offset=format_offset, **values)
