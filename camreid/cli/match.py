from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.options import (
    CameraFilter,
    Db,
    DetectorName,
    Format,
    OutputFormat,
    Reason,
    Since,
    Until,
    WithCase,
    ZoneFilter,
)
from camreid.cli.output import chance, counted, print_csv, print_json, print_table, say
from camreid.cli.query_options import (
    Box,
    IsCrop,
    Picks,
    Queries,
    Text,
    described,
    picker,
    require_someone,
    tell_what_was_understood,
)
from camreid.progress import log

if TYPE_CHECKING:
    from camreid.search.ranking import Matches

_SIGHTING_COLUMNS = "track", "camera", "video", "start", "end", "first_frame", "last_frame"


def match(
    query: Queries = None,
    text: Text = None,
    case: WithCase = None,
    top: Annotated[int, typer.Option(min=1, help="How many people to list.")] = 10,
    camera: CameraFilter = None,
    since: Since = None,
    until: Until = None,
    zone: ZoneFilter = None,
    pick: Picks = None,
    box: Box = None,
    crop: IsCrop = None,
    detector: DetectorName = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say why, with the facings and metric behind each score.")
    ] = False,
    output: OutputFormat = Format.table,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a self-contained HTML page.")] = None,
    views: Annotated[bool, typer.Option("--views", help="Add reconstructed views to that page.")] = False,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Where was this person? Ranks the stored people, each with their sightings."""
    require_someone(query, text, case)
    with camreid.Store(db) as store:
        matches = camreid.match(
            store,
            query or (),
            text=text,
            case=case,
            top=top,
            cameras=camera or (),
            since=since,
            until=until,
            zone=zone,
            box=box,
            pick=picker(store, list(pick or ()), report),
            is_crop=crop,
            detector=detector,
            explain=explain,
            reason=reason,
        )
        if report:
            camreid.write_report(store, matches, report, reason, views=views)
            log.info("Wrote %s", report)
    tell_what_was_understood(matches.query.description)
    if output is Format.json:
        summary = {"threshold": matches.threshold, "people_searched": matches.people_searched}
        print_json(
            {
                "query": matches.query.labels,
                **described(matches.query.description),
                **summary,
                "results": matches.results,
            }
        )
    elif output is Format.csv:
        rows = (
            (
                *(r.rank, r.person, r.score, str(r.is_match).lower()),
                *(getattr(s, name) for name in _SIGHTING_COLUMNS),
                *(r.probability, r.verdict),
            )
            for r in matches.results
            for s in r.sightings
        )
        print_csv(("rank", "person", "score", "is_match", *_SIGHTING_COLUMNS, "probability", "verdict"), rows)
    else:
        print_matches(matches)


def print_matches(matches: Matches) -> None:
    rows = []
    for result in matches.results:
        person = result.rank, result.person, f"{result.score:.2f}", chance(result.probability), result.verdict
        for number, sighting in enumerate(result.sightings):
            rows.append(
                (
                    *(("",) * 5 if number else person),
                    sighting.camera,
                    sighting.span + " (never moves)" * sighting.never_moves,
                    sighting.track,
                )
            )
    if rows:
        print_table(("rank", "person", "score", "probability", "verdict", "camera", "time", "track"), rows)
    terms = [
        (r.person, t.query_facing, t.stored_facing, t.metric, f"{t.share:.0%}", f"{t.score:.2f}")
        for r in matches.results
        for t in r.explanation or ()
    ]
    if terms or (rows and matches.query.description):
        say("")
        for result in matches.results:
            say(f"Person {result.person}: {' '.join(result.reasons)}")
    if terms:
        say("")
        print_table(("person", "query faces", "person faces", "metric", "share", "score"), terms)
    for kind, label in (("match", "Match"), ("possible", "Possible")):
        for result in (result for result in matches.results if result.verdict == kind):
            cameras = ", ".join(dict.fromkeys(sighting.camera for sighting in result.sightings))
            say(f"{label}: person {result.person}, with {counted(len(result.sightings), 'sighting')} in {cameras}.")
    if all(result.verdict == "no" for result in matches.results):
        say(f"No match among {counted(matches.people_searched, 'person', 'people')}.")
