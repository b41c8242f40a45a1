"""Searching and reviewing. A search is all in its address, so that back and reload work."""

import re

from starlette.responses import Response

import camreid
from camreid.errors import InputError, ModelError
from camreid.search.query import QueryPart, stored_tracks
from camreid.web.notices import for_the_app
from camreid.web.pages.filters import chosen_filters, filter_choices
from camreid.web.pages.pictures import chosen_part
from camreid.web.routing import Call, Routes
from camreid.web.shots import shots_to_show

routes = Routes()

_FIRST_RESULTS, _MOST_RESULTS = 36, 600


@routes.get("/search")
def search(call: Call) -> Response:
    case = camreid.get_case(call.store, call.case) if call.case else None
    confirmed = case.confirmed if case else []
    pictures = [each for each in call.texts("picture") if each.partition(":")[0] in call.workbench.uploads]
    if len(pictures) < len(call.texts("picture")):
        call.notices.append("A picture of this search is no longer held, since camreid saves none. Add it again.")
    top = min(max(1, call.number("top", _FIRST_RESULTS)), _MOST_RESULTS)
    review, error, likes = None, None, dict.fromkeys(call.texts("like"), 0)
    try:
        likes = {each: _best_sighting(call, each) for each in likes}
        query: list[QueryPart] = [*likes, *(chosen_part(call, each) for each in pictures)]
        if query or call.text("text") or confirmed:
            asked = chosen_filters(call, "text", "zone")
            review = camreid.review(call.store, query, case=call.case, top=top, is_crop=True, **asked)
    except (InputError, ModelError) as failure:
        error = for_the_app(failure)
    tracks = [each.sighting.track for each in confirmed]
    listed = [each.sighting.track for each in review.findings] if review else []
    return call.page(
        "search.html",
        400 if error else 200,
        review=review,
        error=error,
        case=case,
        pictures=pictures,
        likes=likes,
        followed=next((each for each in (call.number("follow", 0), *reversed(tracks)) if each in tracks), None),
        more=min(2 * top, _MOST_RESULTS) if len(listed) == top < _MOST_RESULTS else None,
        shots=shots_to_show(call.store, [*listed, *tracks, *likes.values()]),
        choices=filter_choices(call),
    )


@routes.get("/sightings/{track}/route")
def route(call: Call) -> Response:
    finding = camreid.get_sighting(call.store, call.number("track"), case=call.case)
    is_brief = bool(call.text("brief"))
    near = camreid.before_and_after(call.store, finding.sighting.track, case=call.case, top=3 if is_brief else 6)
    shots = shots_to_show(call.store, (each.sighting.track for each in (finding, *near.before, *near.after)))
    return call.page("parts/near.html" if is_brief else "route.html", finding=finding, near=near, shots=shots)


def _best_sighting(call: Call, like: str) -> int:
    """A query may name a file too, which the app must never pass on."""
    if not re.fullmatch(r"(track|person):[0-9]{1,18}", like):
        raise InputError(f"'{like[:40]}' is neither a sighting nor a person.")
    return max(stored_tracks(call.store, like), key=lambda track: track.weight).visit
