from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.options import (
    CameraFilter,
    Db,
    DetectorName,
    Format,
    Offset,
    OutputFormat,
    Reason,
    Since,
    TrackId,
    Until,
    WithCase,
    ZoneFilter,
    stored_id,
)
from camreid.cli.output import chance, print_json, print_sightings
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
    from camreid.search.sightings import Finding

_WEIGHED = "person", "probability", "verdict", "why"


def review(
    query: Queries = None,
    text: Text = None,
    case: WithCase = None,
    top: Annotated[int, typer.Option(min=1, help="How many sightings to list.")] = 20,
    camera: CameraFilter = None,
    since: Since = None,
    until: Until = None,
    zone: ZoneFilter = None,
    pick: Picks = None,
    box: Box = None,
    crop: IsCrop = None,
    detector: DetectorName = None,
    output: OutputFormat = Format.table,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Rank the single sightings that are still to be confirmed or rejected."""
    require_someone(query, text, case)
    with camreid.Store(db) as store:
        found = camreid.review(
            store,
            query or (),
            text=text,
            case=case,
            top=top,
            cameras=camera or (),
            since=since,
            until=until,
            zone=zone,
            pick=picker(store, list(pick or ()), None),
            box=box,
            is_crop=crop,
            detector=detector,
            reason=reason,
        )
    tell_what_was_understood(found.description)
    if output is Format.json:
        print_json(vars(found) | described(found.description))
    else:
        print_sightings(_WEIGHED, [(each.sighting, *_weighed(each)) for each in found.findings], output)


def follow(
    track: TrackId,
    case: WithCase = None,
    top: Annotated[int, typer.Option(min=1, help="How many sightings to list each way.")] = 5,
    output: OutputFormat = Format.table,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Show what is likely to come just before and just after a sighting."""
    with camreid.Store(db) as store:
        found = camreid.before_and_after(store, stored_id(track, "track"), case=case, top=top, reason=reason)
    if output is Format.json:
        print_json(found)
    else:
        rows = [(each.sighting, way, *_weighed(each)) for way, listed in vars(found).items() for each in listed]
        print_sightings(("comes", *_WEIGHED), rows, output)


def browse(
    camera: CameraFilter = None,
    since: Since = None,
    until: Until = None,
    zone: ZoneFilter = None,
    case: Annotated[str | None, typer.Option("--case", metavar="CASE", help="Mark what this case has judged.")] = None,
    offset: Offset = 0,
    limit: Annotated[int, typer.Option(min=1, help="How many sightings to list.")] = 100,
    output: OutputFormat = Format.table,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """List everyone who passed a camera between two times."""
    with camreid.Store(db) as store:
        page = camreid.browse(
            store,
            cameras=camera or (),
            since=since,
            until=until,
            zone=zone,
            case=case,
            offset=offset,
            limit=limit,
            reason=reason,
        )
    if output is Format.json:
        print_json(page)
        return
    print_sightings(("person", "judgement"), [(f.sighting, f.person, f.judgement) for f in page.findings], output)
    if offset + limit < page.total:
        log.info("There are %d in all; --offset %d lists the next", page.total, offset + limit)


def _weighed(finding: Finding) -> tuple[object, ...]:
    verdict = finding.judgement or finding.verdict
    return finding.person, chance(finding.probability or 0), verdict, " ".join(finding.reasons)
