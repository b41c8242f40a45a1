"""The whole job on generated footage: ingest, search, report."""

from dataclasses import dataclass
from pathlib import Path

from camreid.demo.footage import make_site
from camreid.errors import InputError
from camreid.ingest.pipeline import ingest_videos
from camreid.progress import log
from camreid.report.html import write_report
from camreid.search.ranking import Matches, match
from camreid.store.database import Store


@dataclass(frozen=True)
class Demo:
    store: Path
    matches: Matches
    report: Path


def run_demo(folder: str | Path = "camreid-demo") -> Demo:
    folder = Path(folder)
    log.info("Filming three cameras in %s", folder)
    site, query = make_site(folder)
    with Store(folder / "demo.db") as store:
        log.info("Ingesting their footage")
        if failures := ingest_videos(store, site=site).failures:
            raise InputError(f"{failures[0].path}: not the demo's own footage; name another folder")
        log.info("Searching for the person in %s", query)
        matches = match(store, query)
        return Demo(folder / "demo.db", matches, write_report(store, matches, folder / "report.html"))
