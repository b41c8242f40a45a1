"""Correcting who is who: merging, splitting, cutting, settling doubtful links, and undoing any of them."""

from starlette.responses import Response

import camreid
from camreid.errors import InputError
from camreid.web.rendering import PAGE_SIZE
from camreid.web.routing import Call, Routes
from camreid.web.shots import shots_to_show

routes = Routes()

_MOST_COMPARED, _SIGHTINGS_COMPARED = 20, 12


@routes.get("/people/compare")
def compare(call: Call) -> Response:
    asked = call.numbers("person")[:_MOST_COMPARED]
    found = list({each.person: each for each in camreid.list_people(call.store, asked)}.values())
    if len(found) < 2:
        raise InputError("Choose two or more different people to compare.")
    listed = {each.person: each.sightings[:_SIGHTINGS_COMPARED] for each in found}
    shots = shots_to_show(call.store, (each.track for own in listed.values() for each in own))
    return call.page("compare.html", people=found, listed=listed, shots=shots)


@routes.get("/people/doubtful")
def doubtful(call: Call) -> Response:
    links = camreid.doubtful_links(call.store, limit=20)
    shots = shots_to_show(call.store, (each.track for link in links for each in (link.first, link.second)))
    return call.page("doubtful.html", links=links, shots=shots)


@routes.get("/people/corrections")
def history(call: Call) -> Response:
    made = camreid.list_corrections(call.store)[::-1]
    return call.page("corrections.html", corrections=made[call.offset : call.offset + PAGE_SIZE], total=len(made))


@routes.post("/people/merge")
def merge(call: Call) -> Response:
    if len(chosen := call.numbers("person")) < 2:
        raise InputError("Choose two or more people.")
    merged = camreid.merge_people(call.store, chosen, force=bool(call.text("force")), reason=call.text("reason"))
    return _corrected(call, f"They are now person {merged}.", call.link(f"/people/{merged}"))


@routes.post("/people/separate")
def separate(call: Call) -> Response:
    camreid.separate_people(call.store, chosen := call.numbers("person"), reason=call.text("reason"))
    return _corrected(call, "They will be kept apart.", call.link(f"/people/{chosen[0]}"))


@routes.post("/people/{person:int}/split")
def split(call: Call) -> Response:
    other = camreid.split_person(call.store, call.number("person"), call.numbers("track"))
    return _corrected(call, f"Moved to person {other}.")


@routes.post("/sightings/{track}/cut")
def cut(call: Call) -> Response:
    later = camreid.cut_track(call.store, call.number("track"), call.required("moment"))
    return _corrected(call, f"From that frame on it is track {later}.")


@routes.post("/links/settle")
def settle(call: Call) -> Response:
    is_same = call.required("answer") == "same"
    camreid.settle_link(call.store, call.number("track"), call.number("other_track"), is_same)
    return _corrected(call, "Kept as one person." if is_same else "They are now two people.")


@routes.post("/corrections/{correction}/undo")
def undo(call: Call) -> Response:
    return call.done(f"Undone: {camreid.undo_correction(call.store, call.number('correction')).what}.")


def _corrected(call: Call, message: str, to: str | None = None) -> Response:
    last = camreid.list_corrections(call.store)[-1].correction
    return call.done(message, to, undo=[[f"/corrections/{last}/undo", {}]])
