"""A search as one self-contained HTML page."""

from base64 import b64encode
from dataclasses import replace
from pathlib import Path

import jinja2

from camreid.report.drawing import numbered
from camreid.report.floor_map import floor_maps
from camreid.report.provenance import CAUTION, model_versions
from camreid.report.timeline import charts
from camreid.search.query import SeveralPeopleError
from camreid.search.ranking import Matches
from camreid.store import audit, settings, tracks, videos
from camreid.store.database import Store
from camreid.tracking.shots import keep_varied
from camreid.types import Shot
from camreid.video.pictures import encode_jpeg, shrink_to_height

_QUERY_SHOTS = 8
_PEOPLE_WITH_VIEWS = 5
_SHOTS_PER_SIGHTING = 4
_ILLUSTRATED_SIGHTINGS = 40  # for each person


def write_report(
    store: Store, matches: Matches, path: str | Path, reason: str | None = None, *, views: bool = False
) -> Path:
    """`views` adds the reconstructed front, sides and back of the query and of the likeliest people."""
    results = matches.results
    matched = [result for result in results if result.is_match] or [r for r in results if r.verdict == "possible"]
    colours = {result.person: result.rank for result in matched}
    with store.read() as db:
        listed = {sighting.track for result in results for sighting in result.sightings}
        owned = tracks.of_people(db, (result.person for result in results))
        shown = [track for each in owned.values() for track in each if track.visit in listed]
        illustrated = {s.track for result in results for s in result.sightings[:_ILLUSTRATED_SIGHTINGS]}
        by_part = tracks.shots_of(db, (track.id for track in shown if track.visit in illustrated))
        stored = videos.find(db)
        models, zone = model_versions(db), settings.time_zone(db)
        maps = floor_maps(db, [track for track in shown if track.person in colours])
    visits = tracks.by_visit(shown)
    shots = {v[0].visit: keep_varied([s for part in v for s in by_part[part.id]], _SHOTS_PER_SIGHTING) for v in visits}
    whole_visits = [replace(parts[0], end=max(part.end for part in parts)) for parts in visits]
    cameras = {dated: sorted({v.camera for v in stored if v.dated == dated}) for dated in (True, False)}
    pictured = (result.person for result in (matched or results)[:_PEOPLE_WITH_VIEWS])
    subjects = {0: matches.query.shots} | {p: [s for t in owned[p] for s in by_part[t.id]] for p in pictured}
    strips = _views(store, subjects) if views else {}
    render_page(
        store,
        Path(path),
        "report.html",
        matches=matches,
        matched=matched,
        query_shots=keep_varied(matches.query.shots, _QUERY_SHOTS) if matches.query.sets else [],
        shots=shots,
        query_views=strips.get(0),
        views=strips,
        colours=colours,
        charts=charts([visit for visit in whole_visits if visit.person in colours] or whole_visits, cameras, zone),
        maps=maps,
        sources=[video for video in stored if video.id in {track.video_id for track in shown}],
        models=models,
        caution=CAUTION,
    )
    audit.record(store, "export", f"report on {', '.join(matches.query.labels)} to {Path(path).resolve()}", reason)
    return Path(path)


def _views(store: Store, subjects: dict[int, list[Shot]]) -> dict[int, bytes]:
    from camreid.report.views import views_strip

    return {key: views_strip(store, shots) for key, shots in subjects.items() if shots}


def write_choice_page(store: Store, question: SeveralPeopleError, path: str | Path) -> Path:
    """A photo with its people numbered, for a user who has to pick one."""
    photo = encode_jpeg(shrink_to_height(numbered(question.picture, question.boxes), 1080))
    return render_page(store, Path(path), "choice.html", label=question.label, photo=photo)


def render_page(store: Store, path: Path, template: str, **values: object) -> Path:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("camreid.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["jpeg_url"] = lambda jpeg: f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
    with store.output_file(path) as scratch:
        scratch.write_text(environment.get_template(template).render(values), encoding="utf-8", errors="replace")
    return path
