import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.options import Db, DetectorName, Format, OutputFormat, Reason
from camreid.cli.output import chance, counted, print_csv, print_json, print_table, say
from camreid.progress import log

if TYPE_CHECKING:
    from camreid.search.ranking import Matches

_SIGHTING_COLUMNS = "track", "camera", "video", "start", "end", "first_frame", "last_frame"


def match(
    query: Annotated[
        list[str],
        typer.Option(
            "--query",
            "-q",
            metavar="Q",
            help="A picture, track:ID, person:ID, VIDEO@TIME or CAMERA@TIME. Repeat for more views.",
        ),
    ],
    top: Annotated[int, typer.Option(min=1, help="How many people to list.")] = 10,
    camera: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Only this camera. May be repeated.")] = None,
    since: Annotated[str | None, typer.Option(metavar="TIME", help="A date, or an offset in undated footage.")] = None,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="As --since. A bare date includes that day.")
    ] = None,
    pick: Annotated[
        list[int] | None, typer.Option(min=1, help="Who is meant in a photo of several people, from the left.")
    ] = None,
    crop: Annotated[
        bool | None,
        typer.Option("--crop/--photo", help="Whether pictures are crops of one person. Default: work it out."),
    ] = None,
    detector: DetectorName = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say why, with the facings and metric behind each score.")
    ] = False,
    output: OutputFormat = Format.table,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a self-contained HTML page.")] = None,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Where was this person? Ranks the stored people, each with their sightings."""
    with camreid.Store(db) as store:
        matches = camreid.match(
            store,
            query,
            top=top,
            cameras=camera or (),
            since=since,
            until=until,
            pick=_picker(store, list(pick or ()), report),
            is_crop=crop,
            detector=detector,
            explain=explain,
            reason=reason,
        )
        if report:
            camreid.write_report(store, matches, report, reason)
            log.info("Wrote %s", report)
    if output is Format.json:
        summary = {"threshold": matches.threshold, "people_searched": matches.people_searched}
        print_json({"query": matches.query.labels, **summary, "results": matches.results})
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
    if terms:
        say("")
        for result in matches.results:
            say(f"Person {result.person}: {' '.join(result.reasons)}")
        say("")
        print_table(("person", "query faces", "person faces", "metric", "share", "score"), terms)
    for kind, label in (("match", "Match"), ("possible", "Possible")):
        for result in (result for result in matches.results if result.verdict == kind):
            cameras = ", ".join(dict.fromkeys(sighting.camera for sighting in result.sightings))
            say(f"{label}: person {result.person}, with {counted(len(result.sightings), 'sighting')} in {cameras}.")
    if all(result.verdict == "no" for result in matches.results):
        say(f"No match among {counted(matches.people_searched, 'person', 'people')}.")


def _picker(store: camreid.Store, picks: list[int], report: Path | None) -> Callable[[camreid.SeveralPeopleError], int]:
    def choose(question: camreid.SeveralPeopleError) -> int:
        if picks:
            return picks.pop(0)
        boxes = question.boxes.round().astype(int).tolist()
        rows = [(n, left, top, right - left, bottom - top) for n, (left, top, right, bottom) in enumerate(boxes, 1)]
        print_table(("pick", "left", "top", "width", "height"), rows, to_stderr=True)
        if report:
            from camreid.report.html import write_choice_page

            log.info("%s shows them numbered", write_choice_page(store, question, report))
        if not sys.stdin.isatty():
            raise question
        return int(typer.prompt("Which person", type=int, err=True))

    return choose
