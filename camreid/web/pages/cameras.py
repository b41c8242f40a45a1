"""One camera: its zones, and checking and correcting what was concluded about its videos."""

from itertools import batched

from starlette.responses import Response

import camreid
from camreid.errors import InputError
from camreid.store import videos
from camreid.web.pages.site import coverage_of
from camreid.web.rendering import PAGE_SIZE
from camreid.web.routing import Call, Routes, coordinates

routes = Routes()


@routes.get("/camera")
def camera(call: Call) -> Response:
    [summary] = camreid.list_cameras(call.store, call.required("camera"))
    with call.store.read() as db:
        stored = [video for video in videos.find(db) if video.camera == summary.camera]
    listed = camreid.list_videos(call.store, summary.camera)
    return call.page(
        "camera.html",
        camera=summary,
        latest=stored[-1] if stored else None,
        videos=listed[call.offset : call.offset + PAGE_SIZE],
        total=len(listed),
        has_lost_videos=any(video.source == "missing" for video in listed),
        charts=coverage_of(call.store, stored, with_gaps=False),
        gaps=camreid.list_gaps(call.store, summary.camera),
        learned=camreid.learned_routes(call.store, summary.camera),
        zones=camreid.list_zones(call.store, summary.camera),
    )


@routes.post("/camera/rename")
def rename(call: Call) -> Response:
    camreid.rename_camera(call.store, call.required("camera"), name := call.required("name"))
    return call.done("Renamed the camera.", call.link("/camera", camera=name))


@routes.post("/camera/clock")
def set_clock(call: Call) -> Response:
    camreid.set_clock_offset(call.store, call.required("camera"), call.required("correction"))
    return call.done("Corrected the clock.")


@routes.post("/videos/{video}/place")
def place_video(call: Call) -> Response:
    changed = {name: call.text(name) for name in ("camera", "start") if call.text(name) != call.text(f"old_{name}")}
    if not any(changed.values()):
        raise InputError("Nothing is changed yet.")
    camreid.place_video(call.store, call.number("video"), camera=changed.get("camera"), start=changed.get("start"))
    return call.done(
        "Corrected the video.", call.link("/camera", camera=call.text("camera") or call.text("old_camera"))
    )


@routes.post("/zones")
def set_zone(call: Call) -> Response:
    if not (points := call.text("points")) or len(numbers := coordinates(points)) % 2:
        raise InputError("Draw the zone on the picture first.")
    corners = [(x, y) for x, y in batched(numbers, 2, strict=True)]
    camreid.set_zone(call.store, call.required("camera"), call.required("name"), corners)
    return call.done("Saved the zone.")


@routes.post("/zones/remove")
def remove_zone(call: Call) -> Response:
    camreid.remove_zone(call.store, call.required("camera"), call.required("name"))
    return call.done("Removed the zone.")
