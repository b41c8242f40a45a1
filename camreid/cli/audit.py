from dataclasses import astuple
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Format, OutputFormat
from camreid.cli.output import print_records


def audit(
    action: Annotated[
        str | None,
        typer.Option(metavar="KIND", help="Only search, view, export, case, correction, erasure or retention."),
    ] = None,
    last: Annotated[int | None, typer.Option(min=1, help="Only so many of the newest entries.")] = None,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """List every search, viewing of footage, export and erasure."""
    with camreid.Store(db) as store:
        rows = [astuple(entry) for entry in camreid.audit_log(store, action=action, limit=last, newest_first=True)][
            ::-1
        ]
    print_records("entries", ("when", "who", "action", "what", "reason"), rows, output)
