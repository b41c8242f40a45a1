from dataclasses import astuple

import camreid
from camreid.cli.options import Db, Format, OutputFormat
from camreid.cli.output import print_records


def audit(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List every search, export and erasure."""
    with camreid.Store(db) as store:
        rows = [astuple(entry) for entry in camreid.audit_log(store)]
    print_records("entries", ("when", "who", "action", "what", "reason"), rows, output)
