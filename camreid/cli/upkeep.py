from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.filesize import decimal

import camreid
from camreid.cli.options import Db, Format, OutputFormat, Reason
from camreid.cli.output import counted, print_json, print_records, say

if TYPE_CHECKING:
    from camreid.report.status import Status

NEEDS_ATTENTION = 3  # an exit status


def status(
    silent_minutes: Annotated[
        float | None,
        typer.Option(min=0.01, help="How long any dated camera may go without footage. Default: 10, for live ones."),
    ] = None,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """Show how the cameras and the store are doing. The exit status is 3 if something needs attention."""
    with camreid.Store(db) as store:
        found = camreid.status(store, silent_minutes)
    if output is Format.json:
        print_json({"ok": not found.problems} | vars(found))
    else:
        columns = "camera", "is_live", "videos", "tracks", "last_footage", "gaps", "gap_seconds"
        print_records("cameras", columns, [[getattr(each, name) for name in columns] for each in found.cameras], output)
    if output is Format.table:
        _print_store(found)
    raise typer.Exit(NEEDS_ATTENTION if found.problems else 0)


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write.")], reason: Reason = None, db: Db = None
) -> None:
    """Copy the store, also while an ingest is writing to it."""
    with camreid.Store(db) as store:
        path = camreid.backup(store, file, reason=reason)
    say(f"{path}: {decimal(path.stat().st_size)}")


def _print_store(found: Status) -> None:
    held = (
        counted(found.tracks, "track"),
        counted(found.people, "person", "people"),
        counted(found.open_cases, "open case"),
    )
    free = "" if found.free_bytes is None else f"; {decimal(found.free_bytes)} free"
    say("")
    say(f"Store: {found.store}, with {', '.join(held)}")
    say(f"Size: {decimal(found.size_bytes)}, growing by about {decimal(found.growth_bytes_per_day)} a day{free}")
    say(f"Retention: {found.retention or 'for ever'}")
    say(f"Last backup: {found.last_backup or 'none'}")
    say(f"Models: {'; '.join([found.models, *(f'detector {name}' for name in found.detectors)])}")
    if found.missing_videos:
        say(f"Moved or deleted: {counted(found.missing_videos, 'video')}; `camreid video relocate` finds moved ones")
    for line in [f"Problem: {problem}" for problem in found.problems] or ["All is well."]:
        say(line)
