"""The camera, time and zone filters that searching and browsing share."""

from typing import Any

import sqlalchemy as sa

import camreid
from camreid.store import schema, settings
from camreid.video.clock import format_time
from camreid.web.routing import Call


def chosen_filters(call: Call, *more: str) -> dict[str, Any]:
    return {"cameras": call.texts("camera"), **{name: call.text(name) for name in ("since", "until", "reason", *more)}}


def filter_choices(call: Call) -> dict[str, Any]:
    """What the form offers."""
    videos = schema.videos.c
    spans = sa.select(videos.dated, sa.func.min(videos.start), sa.func.max(videos.start + videos.duration))
    with call.store.read() as db:
        zone, names = settings.time_zone(db), db.scalars(sa.select(schema.cameras.c.name)).all()
        clocks = {
            dated: [format_time(time, dated, zone) for time in span]
            for dated, *span in db.execute(spans.group_by(videos.dated))
        }
    zones = sorted({each.name for each in camreid.list_zones(call.store)})
    return {"cameras": sorted(names), "zones": zones, "clocks": clocks}
