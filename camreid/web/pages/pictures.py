"""Taking a picture to search with, and saying who in it is meant."""

from urllib.parse import parse_qs

import numpy as np
from starlette.responses import Response

import camreid
from camreid.errors import InputError, ModelError
from camreid.types import Picture
from camreid.video.pictures import crop, encode_jpeg, shrink_to_height
from camreid.web.routing import Call, Routes, coordinates
from camreid.web.sources import one_picture, stored_video
from camreid.web.uploads import read_upload

routes = Routes()

_CROP_SHAPE = 1.8  # a picture this much taller than wide leaves nobody to choose between
_FILLS = 0.6  # of its height; beside a smaller person there may be someone whom the detector missed


@routes.post("/pictures")
def upload(call: Call) -> Response:
    """`search` is the query of the search that the picture joins."""
    file, uploads = call.file("picture"), call.workbench.uploads
    picture = read_upload(file.file, file.filename or "The picture")
    held = uploads.get(name := uploads.hold(picture))
    try:
        held.people = camreid.find_people(call.store, held.picture, detector=call.workbench.detector)
    except ModelError as error:  # a box can still be drawn
        call.notices.append(str(error))
    query, (height, width) = parse_qs(call.text("search") or ""), held.picture.shape[:2]
    if len(held.people) == 1 and held.people[0][3] >= _FILLS * height:
        chosen = f"{name}:{','.join(str(round(side)) for side in held.people[0])}"
    elif not held.people and height >= _CROP_SHAPE * width:
        chosen = name
    else:
        return call.done(to=call.link(f"/pictures/{name}", **query))
    return call.done(to=call.link("/search", **query | {"picture": [*query.get("picture", ()), chosen]}))


@routes.post("/videos/{video}/picture")
def cut_from_video(call: Call) -> Response:
    """The box is in shares of the frame: left, top, right, bottom."""
    with call.store.read() as db:
        video = stored_video(db, call.number("video"))
    box = np.array(_four(call.required("box"))) * ((video.width, video.height) * 2)
    name = call.workbench.uploads.hold(crop(one_picture(call.store, video, call.number("frame")), box).copy())
    camreid.record_viewing(call.store, video=video.id)
    return call.done(to=call.link("/search", picture=name))


@routes.get("/pictures/{picture}.jpg")
def picture(call: Call) -> Response:
    shown = shrink_to_height(chosen_part(call, call.required("picture")), 1440)
    return Response(encode_jpeg(shown), media_type="image/jpeg")


@routes.get("/pictures/{name}")
def choose(call: Call) -> Response:
    held = call.workbench.uploads.get(name := call.required("name"))
    return call.page("picture.html", name=name, size=held.picture.shape[1::-1], people=held.people)


def chosen_part(call: Call, choice: str) -> Picture:
    """From `NAME`, or `NAME:LEFT,TOP,WIDTH,HEIGHT`."""
    name, _, box = choice.partition(":")
    whole = call.workbench.uploads.get(name).picture
    if not box:
        return whole
    left, top, width, height = _four(box)
    return crop(whole, np.array([left, top, left + width, top + height]))


def _four(box: str) -> list[float]:
    if len(sides := coordinates(box)) != 4:
        raise InputError("A box is four numbers.")
    return sides
