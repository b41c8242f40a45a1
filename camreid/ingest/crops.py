"""`ingest crops`: another tracker's tracks into a store."""

import hashlib
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import batched
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid import progress
from camreid.appearance.describing import embed_shots, with_views
from camreid.appearance.embedder import Embedder
from camreid.errors import StoreError
from camreid.identity.relinking import Change, relink
from camreid.ingest.crop_table import CropRow, CropTracks, read_crop_table
from camreid.ingest.reembed import update_embedder
from camreid.models.devices import running_on
from camreid.privacy.retention import apply_retention
from camreid.scoring.stored import adopt_embedder, embedder_for
from camreid.store import cameras, imports, people, settings, tracks, videos
from camreid.store.database import Store
from camreid.threads import workers
from camreid.tracking.scenery import stays_inside
from camreid.tracking.shots import SHOT_HEIGHT, keep_varied, wholeness
from camreid.tracking.tuning import TRACKING
from camreid.types import Floats, Shot, Tracklet
from camreid.video.pictures import encode_jpeg, shrink_to_height
from camreid.video.timeline import Timeline

_ROWS_EMBEDDED = 2 * TRACKING.shots_per_track  # of one track, evenly spread; the most varied of them are kept
_TRACKS_PER_TRANSACTION = 256


@dataclass(frozen=True)
class Imported:
    tracks: int  # that were added or made longer
    rows: int  # that were new
    known_rows: int  # that the store had, or had erased
    people: int  # in the whole store


@dataclass(frozen=True)
class _NewTrack:
    name: str
    rows: list[CropRow]
    visit: int | None  # that earlier rows of this track are in

    @property
    def embedded(self) -> list[int]:
        count = len(self.rows)
        return np.linspace(0, count - 1, min(count, _ROWS_EMBEDDED)).round().astype(int).tolist()


def ingest_crops(store: Store, path: str | Path, *, embedder: str | None = None, device: str = "auto") -> Imported:
    """Store the tracks in a CSV file of crops, and link them. If any row cannot be used, nothing is stored."""
    path, zone = Path(path).expanduser().absolute(), None
    if store.exists():
        with store.write() as db:
            zone = settings.time_zone(db)
            for unfinished in videos.find(db, path=str(path.resolve()), is_imported=True, finished=False):
                videos.delete(db, unfinished.id)
    table = read_crop_table(path, zone)
    new = _new_tracks(store, table)
    added = [track for of_camera in new.values() for track in of_camera]
    with running_on(device), workers() as pool:
        list(pool.map(_check_pictures, added))
        update_embedder(store, embedder)
        if added or embedder:
            model = embedder_for(store, embedder)
        if added:
            _store(store, path, new, model, pool)
    apply_retention(store)
    new_rows = sum(len(track.rows) for track in added)
    all_rows = sum(len(rows) for of_camera in table.values() for rows in of_camera.values())
    with store.read() as db:
        return Imported(len(added), new_rows, all_rows - new_rows, people.count(db))


def _new_tracks(store: Store, table: CropTracks) -> dict[str, list[_NewTrack]]:
    known = {}
    if store.exists():
        with store.read() as db:
            known = imports.known(db, (row.digest for each in table.values() for rows in each.values() for row in rows))
    new: dict[str, list[_NewTrack]] = {}
    for camera, of_camera in table.items():
        for name, rows in of_camera.items():
            visits = [known[row.digest] for row in rows if row.digest in known]
            if None not in visits and len(visits) < len(rows):
                fresh = [row for row in rows if row.digest not in known]
                new.setdefault(camera, []).append(_NewTrack(name, fresh, visits[-1] if visits else None))
    return new


def _check_pictures(track: _NewTrack) -> None:
    for position in track.embedded:
        track.rows[position].picture()


def _store(store: Store, path: Path, new: dict[str, list[_NewTrack]], embedder: Embedder, pool: Executor) -> None:
    """The tracks stay unlinked, and so unseen, until the last transaction."""
    store.create()
    video_ids, done = [], 0
    with progress.task("Embedding tracks", sum(map(len, new.values()))) as show:
        for camera, of_camera in new.items():
            times = np.unique([row.time for track in of_camera for row in track.rows])
            with store.write() as db:
                adopt_embedder(db, embedder)
                video_ids.append(_add_video(db, path, camera, of_camera, times))
            for batch in batched(of_camera, _TRACKS_PER_TRANSACTION, strict=False):
                described = list(pool.map(partial(_describe, times=times, embedder=embedder), batch))
                with store.write() as db:
                    _add_tracks(db, video_ids[-1], zip(batch, described, strict=True), embedder)
                show(done := done + len(batch))
    with store.write() as db:
        for video_id in video_ids:
            videos.update(db, video_id, finished=True)
        relink(db, Change(tracked=video_ids))


def _add_video(db: sa.Connection, path: Path, camera: str, new: Sequence[_NewTrack], times: Floats) -> int:
    rows = [row for track in new for row in track.rows]
    width, height = np.ceil(np.max([(1, 1), *(row.box[2:] for row in rows if row.box)], axis=0)).astype(int).tolist()
    return videos.add(
        db,
        Timeline(times - times[0]),
        camera_id=cameras.ensure(db, camera),
        name=path.stem,
        path=str(path.resolve()),
        sha256=hashlib.sha256(b"".join(row.digest for row in rows)).hexdigest(),
        **dict.fromkeys(("width", "source_width"), width),
        **dict.fromkeys(("height", "source_height"), height),
        opening="0:",
        dated=rows[0].dated,
        start=float(times[0]) + cameras.clock_offset(db, camera),
        duration=float(times[-1] - times[0]),
        detector="imported",
        tracked_rate=0,
        is_imported=True,
    )


def _describe(track: _NewTrack, times: Floats, embedder: Embedder) -> Tracklet:
    frames = np.searchsorted(times, [row.time for row in track.rows])
    crops = [shrink_to_height(track.rows[position].picture(), SHOT_HEIGHT) for position in track.embedded]
    facings, looks = embedder.bodies.facings(crops), np.zeros((len(frames), 2))
    looks[track.embedded] = facings
    described = zip(frames[track.embedded].tolist(), crops, embed_shots(embedder, crops, facings), facings, strict=True)
    shots = [
        Shot(frame, float(wholeness(crop.shape[1], crop.shape[0])), encode_jpeg(crop), vector, facing)
        for frame, crop, vector, facing in described
    ]
    boxes = np.array([row.box or (np.nan,) * 4 for row in track.rows])
    frames, rows = np.unique(frames, return_index=True)
    whole = Tracklet(frames, times[frames] - times[0], boxes[rows], np.ones(len(rows)), looks[rows])
    return replace(whole, shots=with_views(embedder, keep_varied(shots, TRACKING.shots_per_track)))


def _add_tracks(
    db: sa.Connection, video_id: int, described: Iterable[tuple[_NewTrack, Tracklet]], embedder: Embedder
) -> None:
    in_use, found = settings.embedder(db), videos.find(db, id=video_id)
    if not found or not in_use or in_use.fingerprint != embedder.fingerprint:
        raise StoreError("another camreid command changed the store during this import; run it again")
    zones = cameras.zones(db, found[0].camera_id)
    for new, track in described:
        flags = {"is_static": False, "is_ignored": stays_inside(track.boxes, zones, TRACKING)}
        track_id = tracks.add(db, video_id, in_use.id, track, source_track=new.name, **flags)
        if new.visit:
            tracks.update(db, [track_id], visit=new.visit)
        imports.record(db, video_id, track_id, (row.digest for row in new.rows))
