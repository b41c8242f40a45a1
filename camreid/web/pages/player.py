"""Footage and crops. Each is asked for by its id in the store, so that no other file can be reached."""

from itertools import chain

from starlette.exceptions import HTTPException
from starlette.responses import RedirectResponse, Response, StreamingResponse

import camreid
from camreid.errors import InputError
from camreid.store import cameras, schema, settings, tracks, videos
from camreid.store.moments import parse_moment
from camreid.video.clock import format_time
from camreid.video.pictures import encode_jpeg, shrink_to_height
from camreid.web.frames import frame_lines
from camreid.web.routing import Call, Routes, coordinates
from camreid.web.shots import jpeg_of, shots_to_show
from camreid.web.sources import one_picture, prepare, stored_video, why_unplayable

routes = Routes()

_MARGIN = 2.0  # seconds before and after a sighting
_SHOTS_IN_VIEWER = 8


@routes.get("/sightings/{track}")
def viewer(call: Call) -> Response:
    finding = camreid.get_sighting(call.store, call.number("track"), case=call.case)
    track, parts, problems = finding.sighting.track, [], []
    with call.store.read() as db:
        found = tracks.of_visit(db, track)
        for video in (videos.get(db, each) for each in dict.fromkeys(part.video_id for part in found)):
            if problem := why_unplayable(video):
                problems.append((video, problem))
                continue
            timeline, own = videos.timeline(db, video), [part for part in found if part.video_id == video.id]
            first = timeline.frame_at(own[0].start - video.start - _MARGIN)
            last = timeline.frame_at(max(part.end for part in own) - video.start + _MARGIN)
            parts.append({"video": video.id, "first": first, "start": own[0].first_frame, "last": last})
    shots = shots_to_show(call.store, [track], _SHOTS_IN_VIEWER)[track]
    return call.page("parts/viewer.html", finding=finding, parts=parts, problems=problems, shots=shots)


@routes.get("/sightings/{track}/prepare")
def prepare_source(call: Call) -> Response:
    with call.store.read() as db:
        video = videos.get(db, tracks.of_visit(db, call.number("track"))[0].video_id)
    prepare(call.store, video)
    return Response(status_code=204)


@routes.get("/watch")
def watch(call: Call) -> Response:
    """Leads to the video that shows a camera at a time, or the nearest to it."""
    with call.store.read() as db:
        stored = videos.find(db, camera_id=cameras.id_of(db, name := call.required("camera")))
        if typed := call.text("at"):
            dated, time = parse_moment(db, typed)
        elif seconds := call.text("seconds"):
            dated, time = call.text("clock") == "dated", coordinates(seconds, 1e11)[0]
        else:
            dated, time = any(video.dated for video in stored), float("-inf")
        if not (stored := [video for video in stored if video.dated == dated]):
            raise InputError(f"{name} has no {'dated' if dated else 'undated'} footage.")
        video = min(stored, key=lambda each: max(each.start - time, time - each.start - each.duration, 0))
        frame = videos.timeline(db, video).frame_at(time - video.start)
    missed = typed if typed and not -1 <= time - video.start <= video.duration else None
    return RedirectResponse(call.link(f"/videos/{video.id}", frame=frame, missed=missed), 303)


@routes.get("/videos/{video}")
def video_page(call: Call) -> Response:
    with call.store.read() as db:
        video = stored_video(db, call.number("video"))
        others = videos.find(db, schema.videos.c.dated == video.dated)
        start = format_time(video.start, video.dated, settings.time_zone(db))
    siblings = [None, *(each for each in others if each.camera == video.camera), None]
    at, last = [each and each.id for each in siblings].index(video.id), video.frame_count - 1
    return call.page(
        "video.html",
        video=video,
        start=start,
        problem=why_unplayable(video),
        parts=[{"video": video.id, "first": 0, "start": min(call.number("frame", 0), last), "last": last}],
        earlier=siblings[at - 1],
        later=siblings[at + 1],
        cameras=list(dict.fromkeys(each.camera for each in others)),
    )


@routes.get("/videos/{video}/frames")
def frames(call: Call) -> Response:
    with call.store.read() as db:
        video = stored_video(db, call.number("video"))
    lines = frame_lines(call.store, video, call.number("first"), call.number("count"))
    opening = next(lines, "")  # so that a failure is an error, and not a viewing
    if track := call.number("track", 0):
        with call.store.read() as db:
            track *= any(part.video_id == video.id for part in tracks.of_visit(db, track))
    reason = case.reason if (case := call.case_summary) else None
    camreid.record_viewing(call.store, track=track or None, video=None if track else video.id, reason=reason)
    return StreamingResponse(chain([opening], lines), media_type="application/x-ndjson")


@routes.get("/videos/{video}/still.jpg")
def still(call: Call) -> Response:
    with call.store.read() as db:
        video = stored_video(db, call.number("video"))
    picture = shrink_to_height(one_picture(call.store, video, 0), min(1080, max(16, call.number("height", 360))))
    return Response(encode_jpeg(picture), media_type="image/jpeg")


@routes.get("/shots/{shot}.jpg")
def shot(call: Call) -> Response:
    if (jpeg := jpeg_of(call.store, call.number("shot"))) is None:
        raise HTTPException(404)
    return Response(jpeg, media_type="image/jpeg")
