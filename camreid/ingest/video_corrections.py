"""Correcting a stored video's camera or start, without its file."""

from functools import cache
from pathlib import Path

from camreid.errors import InputError
from camreid.identity.relinking import Change, relink
from camreid.ingest.placement import Placement, correct_video
from camreid.ingest.tuning import INGEST
from camreid.progress import log
from camreid.scoring.stored import embedder_for
from camreid.site.calibrating import update_tracks
from camreid.site.zones import apply_zones
from camreid.store import audit, calibrations, settings, videos
from camreid.store.database import Store
from camreid.store.moments import Moment, parse_moment
from camreid.video.clock import format_time


def place_video(
    store: Store,
    video: int | str | Path,
    *,
    camera: str | None = None,
    start: Moment | None = None,
    reason: str | None = None,
) -> bool:
    """Give a video, named by its id, path or name, another camera or its true start. Says whether anything changed."""
    if camera is None and start is None:
        raise InputError("give the video's camera, its start, or both")
    with store.write() as db:
        found, moment = videos.meant(db, video), None if start is None else parse_moment(db, start)
        if moment and not moment[0]:
            raise InputError(f"'{start}' is not a date and time such as 2026-03-14 09:30:00")
        if camera is not None and len(found) > 1:
            raise InputError(f"{video}: holds {len(found)} cameras; rename each with `camreid camera rename`")
        if any(each.is_imported or each.is_live for each in found):
            raise InputError(f"{video}: imported crops, and footage that is still being recorded, cannot be placed")
        place = Placement(camera, moment[1] if moment else None, None)
        changed = [each for each in found if correct_video(db, each, place, INGEST)]
        for before in changed:
            now = videos.get(db, before.id)
            if now.camera_id != before.camera_id:
                apply_zones(db, now.camera_id)
                if calibrations.by_camera(db):
                    update_tracks(db, [now], cache(lambda: embedder_for(store)))
            if before.finished and not now.finished:
                log.warning("%s lost tracks to retention for its wrong date; ingest it again to restore them", now.path)
            when = format_time(now.start, now.dated, settings.time_zone(db))
            audit.add(db, "correction", f"place video {now.name} in camera {now.camera} at {when}", reason)
        relink(db, Change())
        return bool(changed)
