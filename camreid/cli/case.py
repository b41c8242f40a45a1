from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.options import Db, DetectorName, Format, OutputFormat, Reason, Yes, group, stored_id
from camreid.cli.output import agrees, counted, print_json, print_records, print_sightings, say
from camreid.errors import InputError
from camreid.progress import log

if TYPE_CHECKING:
    from camreid.search.sightings import Judgement

app = group("Keep what you have confirmed, and hand it over.")

CaseName = Annotated[str, typer.Argument(help="A case's number or name.")]
Tracks = Annotated[list[str], typer.Argument(metavar="TRACK", help="The sightings' track ids.")]


@app.command("open")
def open_(
    name: Annotated[str, typer.Argument(help="What to call it.")],
    reason: Annotated[str, typer.Option(metavar="TEXT", help="Why this person is sought. It goes into the audit log.")],
    db: Db = None,
) -> None:
    """Start a case about one person."""
    with camreid.Store(db) as store:
        opened = camreid.open_case(store, name, reason)
    say(f"Opened case {opened.case}: {opened.name}.")


@app.command("list")
def list_(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List the cases."""
    with camreid.Store(db) as store:
        rows = [astuple(each)[:-1] for each in camreid.list_cases(store)]
    columns = "case", "name", "reason", "is_open", "opened", "opened_by", "closed", "confirmed", "rejected"
    print_records("cases", columns, rows, output)


@app.command()
def show(case: CaseName, output: OutputFormat = Format.table, db: Db = None) -> None:
    """Show a case's sightings and notes."""
    with camreid.Store(db) as store:
        found = camreid.get_case(store, case)
    if output is Format.json:
        print_json(found)
        return
    if output is Format.table:
        summary = found.summary
        say(f"Case {summary.case}: {summary.name} ({'open' if summary.is_open else 'closed'})")
        say(f"Reason: {' '.join(summary.reason.split())}")
        for note in found.notes:
            about = f" on track {note.track}" if note.track else ""
            say(f"Note {note.note}{about}, by {note.who}: {' '.join(note.text.split())}")
    rows = [
        (each.sighting, each.person, each.judgement, each.who, each.when) for each in found.confirmed + found.rejected
    ]
    print_sightings(("person", "judgement", "who", "when"), rows, output)


@app.command()
def confirm(case: CaseName, tracks: Tracks, db: Db = None) -> None:
    """Say that these sightings show the person. They join the case's searches."""
    _judge(db, case, tracks, "confirmed")


@app.command()
def reject(case: CaseName, tracks: Tracks, db: Db = None) -> None:
    """Say that these sightings show someone else. They count against their look-alikes."""
    _judge(db, case, tracks, "rejected")


@app.command()
def clear(case: CaseName, tracks: Tracks, db: Db = None) -> None:
    """Take back what was said of these sightings."""
    _judge(db, case, tracks, None)


@app.command()
def note(
    case: CaseName,
    text: Annotated[str, typer.Argument(help="The note.")],
    track: Annotated[str | None, typer.Option(metavar="ID", help="The sighting that it is about.")] = None,
    db: Db = None,
) -> None:
    """Add a note to a case or to one of its sightings."""
    with camreid.Store(db) as store:
        say(f"Added note {camreid.add_note(store, case, text, stored_id(track, 'track') if track else None)}.")


@app.command()
def remove_note(case: CaseName, note: Annotated[int, typer.Argument(help="Its number.")], db: Db = None) -> None:
    """Remove a note."""
    with camreid.Store(db) as store:
        camreid.remove_note(store, case, note)
    say(f"Removed note {note}.")


@app.command()
def edit(
    case: CaseName,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Its new name.")] = None,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Its new reason.")] = None,
    db: Db = None,
) -> None:
    """Change a case's name or reason."""
    if name is None and reason is None:
        raise typer.BadParameter("give --name or --reason")
    with camreid.Store(db) as store:
        edited = camreid.edit_case(store, case, name=name, reason=reason)
    say(f"Changed case {edited.case}: {edited.name}.")


@app.command()
def export(
    case: CaseName,
    file: Annotated[Path | None, typer.Argument(help="Default: case-NUMBER.zip.")] = None,
    detector: DetectorName = None,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Write a zip of the confirmed sightings: a report, a route video, a table and a manifest."""
    with camreid.Store(db) as store:
        path = file or f"case-{camreid.get_case(store, case).summary.case}.zip"
        written = camreid.export_case(store, case, path, detector=detector, reason=reason)
    for warning in written.warnings:
        log.warning("%s", warning)
    say(f"{written.path}: {counted(written.sightings, 'sighting')}, SHA-256 {written.sha256}")


@app.command()
def verify(
    file: Annotated[Path, typer.Argument(help="The zip file, or the folder that it was unpacked to.")],
    footage: Annotated[
        list[Path] | None, typer.Option(metavar="FOLDER", help="Also look here for the unchanged source videos.")
    ] = None,
    db: Annotated[str | None, typer.Option(hidden=True)] = None,  # scripts pass it to every command
) -> None:
    """Check that a hand-over is as it was written. It needs no store."""
    checked = camreid.verify_handover(file, footage or ())
    for problem in checked.problems:
        log.error("%s", problem)
    if checked.problems:
        raise typer.Exit(1)
    say(f"Intact: {', '.join([*checked.files, *checked.sources])}.")
    if checked.sha256:
        say(f"Compare its SHA-256 with the sender's: {checked.sha256}")


@app.command()
def close(case: CaseName, db: Db = None) -> None:
    """Close a case. It can still be exported, but retention no longer spares its sightings."""
    with camreid.Store(db) as store:
        say(f"Case {camreid.close_case(store, case).case} is closed.")


@app.command()
def reopen(case: CaseName, db: Db = None) -> None:
    """Open a closed case again."""
    with camreid.Store(db) as store:
        say(f"Case {camreid.reopen_case(store, case).case} is open.")


@app.command()
def delete(case: CaseName, yes: Yes = False, reason: Reason = None, db: Db = None) -> None:
    """Delete a case with its judgements and notes. The tracks stay."""
    with camreid.Store(db) as store:
        doomed = camreid.get_case(store, case).summary
        question = f"Delete case {doomed.case}, with {counted(doomed.confirmed, 'confirmed sighting')}?"
        if not (yes or agrees(question)):
            raise InputError("nothing was deleted; answer y, or add --yes")
        camreid.delete_case(store, doomed.case, reason=reason)
    say(f"Deleted case {doomed.case}.")


def _judge(db: str | None, case: str, tracks: list[str], judgement: Judgement | None) -> None:
    with camreid.Store(db) as store:
        for warning in camreid.judge_sightings(store, case, [stored_id(each, "track") for each in tracks], judgement):
            log.warning("%s", warning)
        now = camreid.get_case(store, case).summary
    say(f"Case {now.case} has {now.confirmed} confirmed and {now.rejected} rejected.")
