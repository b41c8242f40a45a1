"""Erasing tracks, and everything that was derived from them."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from camreid.errors import InputError
from camreid.store import audit, cameras, index, links, people, schema, site_models, tracks, videos
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo

_SECONDS_IN = {"hour": 3600, "day": 86400, "week": 7 * 86400, "year": 365 * 86400}


@dataclass(frozen=True)
class Erasure:
    """What goes."""

    tracks: list[int]
    people: list[int]  # who lose some or all of their tracks
    videos: list[str]
    cameras: list[str]
    backups: list[Path]

    def __bool__(self) -> bool:
        return bool(self.tracks or self.videos or self.cameras)


def parse_age(text: str) -> float:
    found = re.fullmatch(r"\s*(\d{1,6}(?:\.\d+)?)\s*([a-z]+?)s?\s*", text.lower())
    units = [seconds for name, seconds in _SECONDS_IN.items() if found and name.startswith(found[2])]
    if not found or not units:
        raise InputError(f"'{text}' is not an age such as 12h, 30d, 8w or 1y")
    return float(found[1]) * units[0]


def forget(
    store: Store,
    *,
    person: Sequence[int] = (),
    track: Sequence[int] = (),
    camera: Sequence[str] = (),
    video: Sequence[str | Path] = (),
    older_than: str | None = None,
    confirm: Callable[[Erasure], bool] = lambda _: True,
    reason: str | None = None,
) -> Erasure | None:
    """Erase by one kind of selector. `confirm` is shown what will go; if it declines, returns None."""
    selectors = {
        "person": person,
        "track": track,
        "camera": camera,
        "video": video,
        "older than": [older_than] * bool(older_than),
    }
    given = [f"{name} {', '.join(map(str, values))}" for name, values in selectors.items() if values]
    if len(given) != 1:
        raise InputError("say what to forget with exactly one of --person, --track, --camera, --video and --older-than")
    with store.read() as db:
        camera_ids = {cameras.id_of(db, name) for name in camera}
        footage = [_video_named(db, str(name)) for name in video]
        footage += [each for camera_id in camera_ids for each in videos.find(db, camera_id=camera_id)]
        found = [part for track_id in track for part in tracks.of_visit(db, track_id)]
        found += [t for each in tracks.of_people(db, {people.resolve(db, p) for p in person}).values() for t in each]
        found += [each for stored in footage for each in tracks.of_video(db, stored.id)]
        found += tracks.find(db, is_older_than(parse_age(older_than))) if older_than else []
    visits, owners = {each.visit for each in found}, {each.person for each in found if each.person}
    erasure = Erasure(sorted(visits), sorted(owners), [each.path for each in footage], list(camera), store.backups())
    if not erasure:
        return erasure
    if not confirm(erasure):
        return None
    with store.write() as db:
        # An ingest may have added tracks to these videos while the user was deciding.
        _delete(db, [*found, *(each for stored in footage for each in tracks.of_video(db, stored.id))])
        for stored in footage:
            videos.delete(db, stored.id)
        for camera_id in camera_ids:
            cameras.delete(db, camera_id)
        if older_than:
            for stale in videos.find(db, _video_time(schema.videos.c.duration) < time.time() - parse_age(older_than)):
                videos.set_pending(db, stale.id, [])
        index.discard(db)
        site_models.discard(db)
        audit.add(db, "erasure", f"{given[0]}: {len(visits)} tracks, {len(footage)} videos", reason)
    store.scrub()
    return erasure


def _video_time(offset: Any) -> Any:
    """Undated footage is as old as its ingest."""
    return sa.case((schema.videos.c.dated, schema.videos.c.start + offset), else_=schema.videos.c.ingested_at)


def is_older_than(seconds: float) -> Any:
    limit = time.time() - seconds
    old_videos = (
        sa.select(schema.videos.c.id).where(_video_time(0) < limit).correlate(None)
    )  # spares reading every track
    return schema.tracks.c.video_id.in_(old_videos) & (_video_time(schema.tracks.c.end) < limit)


def _video_named(db: sa.Connection, name: str) -> StoredVideo:
    found = videos.named(db, name)
    if len(found) != 1:
        options = ", ".join(f"{each.path} ({each.sha256})" for each in found[:4])
        raise InputError(
            f"{name}: could be {options}; give its path or SHA-256" if found else f"{name}: no such video in the store"
        )
    return found[0]


def _delete(db: sa.Connection, doomed: Sequence[Track]) -> None:
    ids = {track.id for track in doomed}
    owned = tracks.of_people(db, {track.person for track in tracks.by_ids(db, ids) if track.person})
    known_links = links.of_tracks(db, (track.id for members in owned.values() for track in members))
    people.dissolve(db, owned)
    tracks.delete(db, ids)
    for members in owned.values():
        remaining = [track for track in members if track.id not in ids]
        for track in set(members) - set(remaining):
            people.move_anchors(db, track.id, people.best_track(remaining).id if remaining else None)
        if remaining:
            people.assign(db, remaining)
    for parts in tracks.by_visit(t for members in owned.values() for t in members if t.id not in ids):
        if parts[0].visit in ids:
            tracks.update(db, (part.id for part in parts), visit=parts[0].id)
    links.add(db, [link for link in known_links if not {link.track_id, link.other_track_id} & ids])
