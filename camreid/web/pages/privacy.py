"""Erasure, retention and the audit log."""

import hashlib
from collections.abc import Callable
from typing import Any

from starlette.responses import Response

import camreid
from camreid.errors import InputError
from camreid.privacy.erasure import Erasure
from camreid.search.sightings import Sighting
from camreid.store import settings, tracks
from camreid.web.pages.filters import filter_choices
from camreid.web.rendering import PAGE_SIZE, counted
from camreid.web.routing import Call, Routes
from camreid.web.shots import covers, shots_to_show
from camreid.web.sources import stored_video

routes = Routes()

_MOST_SHOWN = 120


@routes.get("/privacy")
def privacy(call: Call) -> Response:
    return call.page("privacy.html", retention=camreid.retention(call.store), cameras=filter_choices(call)["cameras"])


@routes.get("/audit")
def audit(call: Call) -> Response:
    action = call.text("action")
    entries = camreid.audit_log(call.store, action=action, offset=call.offset, limit=PAGE_SIZE + 1, newest_first=True)
    total = call.offset + len(entries) if len(entries) <= PAGE_SIZE else None
    return call.page("audit.html", entries=entries[:PAGE_SIZE], total=total)


@routes.get("/erase")
def preview(call: Call) -> Response:
    shown: list[Erasure] = []

    def decline(erasure: Erasure) -> bool:
        shown.append(erasure)
        return False

    empty = camreid.forget(call.store, **_selector(call), confirm=decline)
    erasure = shown[0] if empty is None else empty
    with call.store.read() as db:
        zone, going = settings.time_zone(db), [tracks.of_visit(db, each) for each in erasure.tracks[:_MOST_SHOWN]]
    staying = camreid.list_people(call.store, erasure.look_alikes)
    return call.page(
        "erase.html",
        erasure=erasure,
        seal=_seal(call, erasure),
        going=[(parts[0].person, Sighting.of(parts, zone)) for parts in going],
        shots=shots_to_show(call.store, erasure.tracks[:_MOST_SHOWN]),
        staying=staying,
        covers=covers(call.store, staying),
    )


@routes.post("/erase")
def erase(call: Call) -> Response:
    confirm, reason = _if_as_previewed(call), call.text("reason")
    if age := call.text("retention"):
        camreid.set_retention(call.store, age, confirm, reason)
        message = f"Tracks are now erased after {age}."
    elif erased := camreid.forget(call.store, **_selector(call), confirm=confirm, reason=reason):
        message = f"Erased {counted(len(erased.tracks), 'track')}. Receipt: {erased.receipt}."
    else:
        message = "There was nothing to erase."
    call.workbench.drop_copies()
    return call.done(message, "/audit", stays=True)


@routes.post("/retention/off")
def keep_for_ever(call: Call) -> Response:
    camreid.set_retention(call.store, None)
    return call.done("Tracks are now kept for ever.")


def _selector(call: Call) -> dict[str, Any]:
    with call.store.read() as db:
        files = [stored_video(db, each).sha256 for each in call.numbers("video")]
    selector = {"person": call.numbers("person"), "track": call.numbers("track"), "camera": call.texts("camera")}
    chosen = selector | {"video": files, "older_than": call.text("retention") or call.text("older_than")}
    if sum(map(bool, chosen.values())) != 1:
        raise InputError("Choose one kind of thing to erase: people, tracks, a camera, a video, or an age.")
    return chosen


def _if_as_previewed(call: Call) -> Callable[[Erasure], bool]:
    def confirm(erasure: Erasure) -> bool:
        if call.text("seal") != _seal(call, erasure):
            raise InputError("Nothing was erased, because the store has changed since this preview. Reload the page.")
        return True

    return confirm


def _seal(call: Call, erasure: Erasure) -> str:
    """A camera and an age take in more tracks by the minute, and that is what the user asked for."""
    named = erasure.tracks if call.texts("person") or call.texts("track") else None
    return hashlib.sha256(ascii((_selector(call), named, erasure.cases)).encode()).hexdigest()
