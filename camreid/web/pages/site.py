"""The site: its cameras, their footage, and the routes between them."""

from collections import defaultdict
from collections.abc import Sequence

from starlette.responses import Response

import camreid
from camreid.store import settings, videos
from camreid.store.database import Store
from camreid.store.moments import parse_moment
from camreid.store.videos import StoredVideo
from camreid.web.layout import Coverage, coverage, route_map
from camreid.web.routing import Call, Routes

routes = Routes()


@routes.get("/")
def overview(call: Call) -> Response:
    with call.store.read() as db:
        stored = videos.find(db)
    return call.page(
        "site.html",
        cameras=camreid.list_cameras(call.store),
        latest={video.camera: video for video in stored},
        live={video.camera for video in stored if video.is_live},
        charts=coverage_of(call.store, stored, with_gaps=False),
    )


@routes.get("/site/coverage")
def coverage_with_gaps(call: Call) -> Response:
    """Finding the gaps inside files reads the time of every frame, so the page does not wait for it."""
    with call.store.read() as db:
        stored = videos.find(db)
    return call.page("parts/coverage.html", charts=coverage_of(call.store, stored, with_gaps=True))


@routes.get("/site/routes")
def learned_routes(call: Call) -> Response:
    with call.store.read() as db:
        names = dict.fromkeys(video.camera for video in videos.find(db))
    learned = {name: camreid.learned_routes(call.store, name) for name in names}
    found = sorted({route for each in learned.values() for route in each.routes}, key=lambda r: (r.source, -r.walks))
    doubts = {name: each.clock_notice for name, each in learned.items() if each.clock_notice}
    return call.page("parts/routes.html", routes=found, map=route_map(found), doubts=doubts)


def coverage_of(store: Store, stored: Sequence[StoredVideo], with_gaps: bool) -> list[Coverage]:
    listed = {name: camreid.list_gaps(store, name) for name in {video.camera for video in stored if with_gaps}}
    gaps = defaultdict(list)
    with store.read() as db:
        for name, gap in ((name, gap) for name, own in listed.items() for gap in own):
            (dated, start), (_, end) = (parse_moment(db, each.lstrip("-")) for each in (gap.start, gap.end))
            gaps[name, dated].append((start, end))
        return coverage(stored, gaps, settings.time_zone(db))
