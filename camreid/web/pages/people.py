"""People as camreid has linked them: everyone, and one person's sightings, company and look-alikes."""

from dataclasses import replace

from starlette.responses import Response

import camreid
from camreid.report.floor_map import floor_maps
from camreid.report.timeline import charts
from camreid.report.views import views_strip
from camreid.search.sightings import Person
from camreid.store import people, settings, tracks
from camreid.web.rendering import PAGE_SIZE
from camreid.web.routing import Call, Routes
from camreid.web.shots import covers, shots_to_show

routes = Routes()

_MOST_ON_A_CHART, _TRACKS_FOR_VIEWS = 300, 12


@routes.get("/people")
def everyone(call: Call) -> Response:
    page = camreid.page_people(call.store, offset=call.offset, limit=PAGE_SIZE)
    return call.page("people.html", page=page, covers=covers(call.store, page.people))


@routes.get("/people/{person:int}")
def person(call: Call) -> Response:
    found = _person(call)
    listed = found.sightings[call.offset : call.offset + PAGE_SIZE]
    drawn = {each.track for each in (found.sightings if len(found.sightings) <= _MOST_ON_A_CHART else listed)}
    with call.store.read() as db:
        own = [track for track in tracks.of_people(db, [found.person])[found.person] if track.visit in drawn]
        visits = [replace(parts[0], end=max(part.end for part in parts)) for parts in tracks.by_visit(own)]
        cameras = {dated: list(dict.fromkeys(t.camera for t in own if t.dated == dated)) for dated in (True, False)}
        pictures = {"charts": charts(visits, cameras, settings.time_zone(db)), "maps": floor_maps(db, own)}
    case = camreid.get_case(call.store, call.case) if call.case else None
    return call.page(
        "person.html",
        person=found,
        sightings=listed,
        links={link.other_track: link for link in found.links},
        judged={each.sighting.track: each.judgement for each in (*case.confirmed, *case.rejected)} if case else {},
        shots=shots_to_show(call.store, (each.track for each in listed)),
        covers=covers(call.store, [found]),
        **pictures,
    )


@routes.get("/people/{person:int}/company")
def company(call: Call) -> Response:
    found = _person(call)
    companions = camreid.company(call.store, found.person)
    listed = companions[call.offset : call.offset + PAGE_SIZE]
    return call.page(
        "company.html",
        person=found,
        companions=listed,
        total=len(companions),
        covers=covers(call.store, [found, *listed]),
    )


@routes.get("/people/{person:int}/alike")
def look_alikes(call: Call) -> Response:
    found = _person(call)
    others = [
        r for r in camreid.match(call.store, f"person:{found.person}", top=13).results if r.person != found.person
    ]
    return call.page("alike.html", person=found, others=others, covers=covers(call.store, [found, *others]))


@routes.get("/people/{person:int}/views.jpg")
def views(call: Call) -> Response:
    with call.store.read() as db:
        own = tracks.of_people(db, [person := people.resolve(db, call.number("person"))])[person]
        best = sorted(own, key=lambda track: -track.weight)[:_TRACKS_FOR_VIEWS]
        shots = [shot for each in tracks.shots_of(db, (track.id for track in best)).values() for shot in each]
    return Response(views_strip(call.store, shots), media_type="image/jpeg")


def _person(call: Call) -> Person:
    [found] = camreid.list_people(call.store, [asked := call.number("person")])
    if found.person != asked:
        call.notices.append(f"Person {asked} is now listed as person {found.person}.")
    return found
