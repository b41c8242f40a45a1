from pathlib import Path
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, DetectorName
from camreid.progress import log


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Default: 8765, or any free one if that is taken.")
    ] = None,
    opens: Annotated[bool, typer.Option("--open/--no-open", help="Whether to start a browser.")] = True,
    footage: Annotated[
        list[Path] | None, typer.Option(metavar="FOLDER", help="Let the app add videos from here. May be repeated.")
    ] = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. Any but the default lets other computers in.")
    ] = "127.0.0.1",
    name: Annotated[
        list[str] | None, typer.Option(metavar="HOST", help="Another host name that leads here, such as a proxy's.")
    ] = None,
    detector: DetectorName = None,
    db: Db = None,
) -> None:
    """Open the web app: search, review, build a case and hand it over."""

    def announce(address: str) -> None:
        print(address, flush=True)
        log.info("Open that address in a browser, and keep it to yourself. Ctrl-C stops the server.")

    with camreid.Store(db) as store:
        camreid.serve(
            store,
            port=port,
            host=host,
            names=name or (),
            footage=footage or (),
            detector=detector,
            opens_browser=opens,
            announce=announce,
        )
