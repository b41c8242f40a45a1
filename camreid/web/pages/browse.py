"""Everyone who passed some cameras, or entered a zone, between two times."""

from typing import Any

from starlette.responses import Response

import camreid
from camreid.errors import InputError
from camreid.web.notices import for_the_app
from camreid.web.pages.filters import chosen_filters, filter_choices
from camreid.web.rendering import PAGE_SIZE
from camreid.web.routing import Call, Routes
from camreid.web.shots import shots_to_show

routes = Routes()


@routes.get("/browse")
def browse(call: Call) -> Response:
    asked, error = chosen_filters(call), None
    asked["offset"] = call.offset
    found: list[Any] = []
    total: int | None = None
    try:
        if zone := call.text("zone"):
            found = camreid.zone_entries(call.store, zone, limit=PAGE_SIZE + 1, **asked)
            total = call.offset + len(found) if len(found) <= PAGE_SIZE else None
        else:
            is_newest_first = call.text("order") == "newest"
            page = camreid.browse(call.store, case=call.case, limit=PAGE_SIZE, newest_first=is_newest_first, **asked)
            found, total = page.findings, page.total
    except InputError as failure:
        error = for_the_app(failure)
    return call.page(
        "browse.html",
        400 if error else 200,
        found=found[:PAGE_SIZE],
        total=total,
        error=error,
        shots=shots_to_show(call.store, (each.sighting.track for each in found)),
        choices=filter_choices(call),
    )
