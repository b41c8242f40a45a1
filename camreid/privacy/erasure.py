"""Erasing tracks, and everything that was derived from them."""

import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from camreid.errors import InputError
from camreid.identity.learning import site_model
from camreid.privacy.look_alikes import confirmed_with, hidden_tracks, other_people
from camreid.store import (
    audit,
    backups,
    cameras,
    cases,
    erased_paths,
    index,
    links,
    people,
    schema,
    settings,
    site_models,
    tracks,
    videos,
)
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.video.clock import format_time

_SECONDS_IN = {"hour": 3600, "day": 86400, "week": 7 * 86400, "year": 365 * 86400}


@dataclass(frozen=True)
class Erasure:
    """What goes."""

    tracks: list[int]
    people: list[int]  # who lose some or all of their tracks
    videos: list[str]
    cameras: list[str]
    backups: list[Path]
    look_alikes: list[int] = field(default_factory=list)  # people who may be the same, and who stay
    receipt: str | None = None  # once it is done; it holds no personal data
    cases: list[str] = field(default_factory=list)  # that lose sightings
    spared: int = 0  # tracks that are old enough to go, and stay because they are in an open case
    unreached_backups: list[str] = field(default_factory=list)  # from `camreid backup`; they keep what they hold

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
    model = site_model(store) if person else None
    with store.read() as db:
        camera_ids = {cameras.id_of(db, name) for name in camera}
        footage = [each for name in video for each in videos.meant(db, str(name))]
        footage += [each for camera_id in camera_ids for each in videos.find(db, camera_id=camera_id)]
        found = [part for track_id in track for part in tracks.of_visit(db, track_id)]
        look_alikes: set[int] = set()
        for members in tracks.of_people(db, {people.resolve(db, each) for each in person}).values():
            found += [*members, *(hidden_tracks(db, model, members) if model else ())]
            look_alikes.update(other_people(db, model, members) if model else ())
        look_alikes.update(confirmed_with(db, found) if person else ())
        found += [each for stored in footage for each in tracks.of_video(db, stored.id)]
        spared = 0
        if older_than:
            found += tracks.find(db, has_expired(age := parse_age(older_than)))
            spared = len(tracks.by_visit(tracks.find(db, cases.IN_AN_OPEN_CASE, is_older_than(age))))
        in_cases = [cases.get(db, case_id).name for case_id in sorted(_case_losses(db, found))]
        unreached = backups.made_since(db, {each.video_id for each in found} | {each.id for each in footage})
    visits, owners = {each.visit for each in found}, {each.person for each in found if each.person}
    files = list(dict.fromkeys(each.path for each in footage))
    erasure = Erasure(
        sorted(visits), sorted(owners), files, list(camera), store.backups(), sorted(look_alikes - owners)
    )
    erasure = replace(erasure, cases=in_cases, spared=spared, unreached_backups=unreached)
    if not erasure:
        return erasure
    if not confirm(erasure):
        return None
    with store.write() as db:
        if person or track:
            found += _keep_out(db, found)
        # While the user was deciding, an ingest may have added tracks to these videos, or a colleague judged some.
        found += (each for stored in footage for each in tracks.of_video(db, stored.id))
        if older_than:
            held = {each.id for each in tracks.find(db, cases.IN_AN_OPEN_CASE)}
            found = [each for each in found if each.id not in held]
        losses = _case_losses(db, found)
        _delete(db, found)
        for stored in footage:
            videos.delete(db, stored.id)
        for camera_id in camera_ids:
            cameras.delete(db, camera_id)
        if older_than:
            _keep_out_by_age(db, found)
            for stale in videos.find(db, _video_time(schema.videos.c.duration) < time.time() - parse_age(older_than)):
                videos.set_pending(db, stale.id, [])
        index.discard(db)
        site_models.discard_if_derived_from_erased(db)
        entry = audit.add(db, "erasure", f"{given[0]}: {len(visits)} tracks, {len(footage)} videos", reason)
        for case_id, count in losses.items():
            cases.add_note(db, case_id, f"Erasure {entry} took {count} of this case's sightings.", who="camreid")
        when = format_time(time.time(), True, settings.time_zone(db))
    store.scrub()
    counts = f"tracks {len(visits)}, videos' records {len(footage)}, backups {len(erasure.backups)}"
    return replace(erasure, receipt=f"erasure {entry} in the audit log, at {when}: {counts}")


def _case_losses(db: sa.Connection, doomed: Sequence[Track]) -> Counter[int]:
    """How many sightings each case has among these tracks."""
    visit_of = {track.id: track.visit for track in doomed}
    return Counter(case for case, _ in {(j.case_id, visit_of[j.track_id]) for j in cases.judgements_on(db, visit_of)})


def _keep_out(db: sa.Connection, doomed: Sequence[Track]) -> list[Track]:
    """Note where these tracks ran. Returns those of an unfinished ingest that follow the same paths."""
    footage = {each: videos.get(db, each) for each in {track.video_id for track in doomed}}
    for track in tracks.by_ids(db, (track.id for track in doomed)):
        if not footage[track.video_id].is_imported:
            path = tracks.trajectory(db, track.id)
            erased_paths.add(db, footage[track.video_id], path.frames, path.boxes)
    copies = []
    for video in (each for each in footage.values() if not each.finished):
        erased = erased_paths.of_video(db, video)
        videos.set_pending(
            db, video.id, [t for t in videos.pending(db, video.id) if not erased.covers(t.frames, t.boxes)]
        )
        unlinked = ((t, tracks.trajectory(db, t.id)) for t in tracks.of_video(db, video.id) if not t.person)
        copies += [track for track, path in unlinked if erased.covers(path.frames, path.boxes)]
    return copies


def _keep_out_by_age(db: sa.Connection, doomed: Sequence[Track]) -> None:
    last_frames = {track.video_id: track.last_frame for track in sorted(doomed, key=lambda track: track.last_frame)}
    for video_id, frame in last_frames.items():
        if not (video := videos.get(db, video_id)).is_stream:
            erased_paths.set_until(db, video, frame + round(video.tracked_rate))  # another run may end a little later


def _video_time(offset: Any) -> Any:
    """Undated footage is as old as its ingest, and so is footage whose clock seems to have been reset."""
    return sa.case(
        (schema.videos.c.dated & ~schema.videos.c.clock_is_doubted, schema.videos.c.start + offset),
        else_=schema.videos.c.ingested_at,
    )


def has_expired(seconds: float) -> Any:
    return is_older_than(seconds) & ~cases.IN_AN_OPEN_CASE


def is_older_than(seconds: float) -> Any:
    limit = time.time() - seconds
    old_videos = (
        sa.select(schema.videos.c.id).where(_video_time(0) < limit).correlate(None)
    )  # spares reading every track
    return schema.tracks.c.video_id.in_(old_videos) & (_video_time(schema.tracks.c.end) < limit)


def _delete(db: sa.Connection, doomed: Sequence[Track]) -> None:
    ids = {track.id for track in doomed}
    owned = tracks.of_people(db, {track.person for track in tracks.by_ids(db, ids) if track.person})
    known_links = links.of_tracks(db, (track.id for members in owned.values() for track in members))
    people.dissolve(db, owned)
    tracks.delete(db, ids, even_in_cases=True)
    for members in owned.values():
        if remaining := [track for track in members if track.id not in ids]:
            for track in set(members) - set(remaining):
                people.move_anchors(db, track.id, people.best_track(remaining).id)
            people.assign(db, remaining)
    people.drop_anchors(db, ids)
    for parts in tracks.by_visit(t for members in owned.values() for t in members if t.id not in ids):
        if parts[0].visit in ids:
            tracks.update(db, (part.id for part in parts), visit=parts[0].id)
    links.add(db, [link for link in known_links if not {link.track_id, link.other_track_id} & ids])
