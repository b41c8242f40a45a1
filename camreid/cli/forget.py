from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

import camreid
from camreid.cli.options import Db, Reason, Yes, stored_id
from camreid.cli.output import agrees, counted, say
from camreid.errors import InputError
from camreid.progress import log

if TYPE_CHECKING:
    from camreid.privacy.erasure import Erasure

_MOST_LISTED = 20
_SPARED = "Older tracks that stay, because they are in an open case: %d"


def forget(
    person: Annotated[list[str] | None, typer.Option(metavar="ID", help="Every track of this person.")] = None,
    track: Annotated[list[str] | None, typer.Option(metavar="ID", help="This track.")] = None,
    camera: Annotated[list[str] | None, typer.Option(metavar="NAME", help="This camera, with all it holds.")] = None,
    video: Annotated[
        list[str] | None, typer.Option(metavar="PATH-or-NAME", help="This video, with its tracks.")
    ] = None,
    older_than: Annotated[str | None, typer.Option(metavar="AGE", help="Tracks older than 12h, 30d, 8w, 1y.")] = None,
    yes: Yes = False,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Erase tracks from the store for good. The video files themselves are not touched."""
    if sum(map(bool, (person, track, camera, video, older_than))) != 1:
        raise typer.BadParameter("give exactly one of --person, --track, --camera, --video and --older-than")
    with camreid.Store(db) as store:
        erased = camreid.forget(
            store,
            person=[stored_id(each, "person") for each in person or ()],
            track=[stored_id(each, "track") for each in track or ()],
            camera=camera or (),
            video=video or (),
            older_than=older_than,
            confirm=_confirmation(yes, store if person or track else None),
            reason=reason,
        )
    say(f"Erased {counted(len(erased.tracks), 'track')}." if erased else "Nothing to erase.")
    if erased:
        say(f"Receipt: {erased.receipt}.")
    elif erased is not None and erased.spared:
        log.info(_SPARED, erased.spared)


def retention(
    age: Annotated[str | None, typer.Argument(help="Such as 30d, or `off`. Default: show it.")] = None,
    yes: Yes = False,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Set how long tracks are kept. With no period set, nothing is ever deleted."""
    with camreid.Store(db) as store:
        if age:
            camreid.set_retention(store, None if age.lower() == "off" else age, _confirmation(yes), reason)
        period = camreid.retention(store)
    say(f"Tracks are erased after {period}." if period else "Tracks are kept for ever.")


def _confirmation(yes: bool, pictured: camreid.Store | None = None) -> Callable[[Erasure], bool]:
    def confirm(erasure: Erasure) -> bool:
        log.info("This erases, with their crops and vectors:")
        parts: dict[str, Sequence[object]] = {
            "tracks": erasure.tracks,
            "of the people": erasure.people,
            "videos' records": erasure.videos,
            "cameras": erasure.cameras,
            "from the cases": erasure.cases,
            "whole backups": erasure.backups,
        }
        for name, items in parts.items():
            if items:
                more = f" and {len(items) - _MOST_LISTED} more" * (len(items) > _MOST_LISTED)
                log.info("  %s: %s%s", name, ", ".join(map(str, items[:_MOST_LISTED])), more)
        if erasure.look_alikes:
            log.info("These people look alike, and are left: %s", ", ".join(map(str, erasure.look_alikes)))
        if erasure.spared:
            log.info(_SPARED, erasure.spared)
        for backup in erasure.unreached_backups:
            log.warning("Erasure cannot reach the backup %s; delete or replace it", backup)
        with ExitStack() as stack:
            if pictured and not yes:
                from camreid.report.contact_sheet import contact_sheet

                log.info(
                    "Until you answer, %s shows them", stack.enter_context(contact_sheet(pictured, erasure)).as_uri()
                )
            if yes or agrees("Erase them?"):
                return True
        raise InputError("nothing was erased; answer y, or add --yes")

    return confirm
