from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Format, OutputFormat, group
from camreid.cli.output import print_records, print_table, say
from camreid.errors import ModelError
from camreid.progress import log

app = group("See, download and quantise the networks.")


@app.command("list")
def list_(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List the built-in models and where each is on this machine, and the terms that bind the store."""
    header = "name", "role", "licence", "default", "path"
    rows = [(m.name, m.role, m.licence, m.is_default, m.path and str(m.path)) for m in camreid.list_models()]
    with camreid.Store(db) as store:
        terms = camreid.store_terms(store) if db or store.exists() else []
    if output is Format.table:
        rows = [(*row[:3], "yes" if row[3] else "", row[4] or "not downloaded") for row in rows]  # type: ignore[misc]
    print_records("models", header, rows, output, store_terms=terms)
    if terms and output is Format.table:
        say("")
        print_table((f"{store} uses", "role", "licence"), [(each.part, each.role, each.licence) for each in terms])
        if any(each.is_research_only for each in terms):
            say("This store is for research only. One made with --embedder 0277#no-research is not.")


@app.command()
def pull(
    names: Annotated[list[str] | None, typer.Argument(help="Default: the default detector and embedder.")] = None,
) -> None:
    """Download and export models, for use with no network."""
    failed = False
    for name in names or [model.name for model in camreid.list_models() if model.is_default]:
        try:
            say(f"{name}: {camreid.pull_model(name)}")
        except ModelError as error:
            log.error("%s", error)
            failed = True
    raise typer.Exit(int(failed))


@app.command()
def quantise(
    footage: Annotated[list[Path], typer.Argument(help="Videos from the site, with people in them.")],
    to: Annotated[Path, typer.Option(metavar="FOLDER", help="A new folder for the copy.")],
    detector: Annotated[str, typer.Option(metavar="NAME", help="Any name that ingest takes.")] = "yolo26n",
) -> None:
    """Make a faster, 8-bit copy of a detector, if it finds the same people in this footage."""
    result = camreid.quantise_detector(footage, to, detector)
    say(f"The copy agrees on {result.agreement}% of {result.boxes} boxes. Use it with --detector {result.folder}")
