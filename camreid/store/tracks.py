"""Tracks in the store, with their trajectories and shots."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import batched
from typing import Any

import numpy as np
import sqlalchemy as sa

from camreid.appearance.similarity import signature
from camreid.errors import InputError
from camreid.geometry.boxes import interpolate
from camreid.store import blobs, schema, settings, zones
from camreid.store.schema import cameras, embeddings, shots, tracks, trajectories, videos
from camreid.types import Boxes, Floats, Ints, Shot, Tracklet
from camreid.video.pictures import decode_jpeg, is_grey
from camreid.video.timeline import Timeline

LARGEST_ID = 2**63 - 1
_IDS_PER_QUERY = 10_000
_VIDEOS_AT_A_TIME = 50


@dataclass(frozen=True, eq=False)
class Track:
    id: int
    person: int | None
    video_id: int
    video: str
    camera_id: int
    camera: str
    first_frame: int  # from 0
    last_frame: int
    dated: bool
    video_start: float
    start: float  # seconds since 1970 if dated, else since the camera's first frame
    end: float
    visit: int  # the id that users see; it is `id` unless the track began in another video
    is_static: bool
    is_ignored: bool
    pinned_group: int | None
    superseded: bool
    is_grey: bool
    height: int
    weight: float
    signature: Floats

    def is_simultaneous_with(self, other: Track) -> bool:
        """Whether one camera saw both at one moment, which makes them two people."""
        same_clock = self.camera_id == other.camera_id and self.dated == other.dated
        is_copy = self.visit == other.visit and self.video_id != other.video_id
        return same_clock and not is_copy and self.start <= other.end and other.start <= self.end


@dataclass(frozen=True)
class Trajectory:
    """A track's smoothed boxes on the frames where the person was detected."""

    frames: Ints
    boxes: Boxes
    scores: Floats
    looks: Floats

    def on_every_frame(self, timeline: Timeline) -> tuple[Ints, Boxes]:
        frames = np.arange(self.frames[0], self.frames[-1] + 1)
        return frames, interpolate(timeline.times[frames], timeline.times[self.frames], self.boxes)


def add(db: sa.Connection, video_id: int, embedder_id: int, track: Tracklet, **columns: object) -> int:
    row = tracks.insert().returning(tracks.c.id)
    track_id = db.execute(row, {"video_id": video_id, **_summary(track), **columns}).scalar_one()
    update(db, [track_id], visit=track_id)
    _add_contents(db, video_id, track_id, embedder_id, track)
    return track_id


def rewrite(db: sa.Connection, track_id: int, embedder_id: int, track: Tracklet) -> None:
    """Give a stored track another path and other shots."""
    for table in (trajectories, shots, schema.zone_stays):
        db.execute(table.delete().where(table.c.track_id == track_id))
    update(db, [track_id], **_summary(track))
    video_id = db.execute(sa.select(tracks.c.video_id).where(tracks.c.id == track_id)).scalar_one()
    _add_contents(db, video_id, track_id, embedder_id, track)


def _summary(track: Tracklet) -> dict[str, object]:
    vector, weight = signature(track.shots)
    best = decode_jpeg(max(track.shots, key=lambda shot: shot.quality).jpeg)
    span = {"first_frame": int(track.frames[0]), "last_frame": int(track.frames[-1])}
    times = {"start": float(track.times[0]), "end": float(track.times[-1])}
    return (
        span
        | times
        | {"signature": blobs.pack_vector(vector), "weight": weight, "is_grey": is_grey(best), "height": len(best)}
    )


def _add_contents(db: sa.Connection, video_id: int, track_id: int, embedder_id: int, track: Tracklet) -> None:
    path = blobs.pack_arrays(
        frames=track.frames.astype("<i4"),
        boxes=track.boxes.astype("<f4"),
        scores=track.scores.astype("<f2"),
        looks=track.looks.astype("<f2"),
    )
    db.execute(trajectories.insert(), {"track_id": track_id, "arrays": path})
    zones.note_stays(db, zones.in_video(db, video_id), track_id, track.times, track.boxes)
    rows = [
        {"track_id": track_id, "frame": s.frame, "quality": s.quality, "jpeg": s.jpeg, **_pose(s)} for s in track.shots
    ]
    ids = db.scalars(shots.insert().returning(shots.c.id, sort_by_parameter_order=True), rows).all()
    add_embeddings(db, embedder_id, ids, [shot.vector for shot in track.shots])


def add_embeddings(db: sa.Connection, embedder_id: int, ids: Iterable[int], vectors: Iterable[Floats]) -> None:
    rows = [
        {"shot_id": shot_id, "embedder_id": embedder_id, "vector": blobs.pack_vector(vector)}
        for shot_id, vector in zip(ids, vectors, strict=True)
    ]
    db.execute(embeddings.insert(), rows)


def without_embedding(db: sa.Connection, embedder_id: int, among: Sequence[int] | None = None) -> list[int]:
    is_done = sa.exists().where(embeddings.c.shot_id == shots.c.id, embeddings.c.embedder_id == embedder_id)
    waiting = sa.select(shots.c.track_id).distinct().where(~is_done)
    queries = [waiting] if among is None else (waiting.where(shots.c.track_id.in_(ids)) for ids in in_batches(among))
    return sorted(track_id for query in queries for track_id in db.scalars(query))


def shot_ids(db: sa.Connection, track_id: int) -> Sequence[int]:
    """In time order."""
    return db.scalars(
        sa.select(shots.c.id).where(shots.c.track_id == track_id).order_by(shots.c.frame, shots.c.id)
    ).all()


def revise_shots(db: sa.Connection, track_id: int, embedder_id: int, revised: Sequence[Shot]) -> None:
    """Replace the facings, leans and vectors of all of a track's shots, given in time order."""
    ids = shot_ids(db, track_id)
    for shot_id, shot in zip(ids, revised, strict=True):
        db.execute(shots.update().where(shots.c.id == shot_id), _pose(shot))
    db.execute(embeddings.delete().where(embeddings.c.shot_id.in_(ids)))
    add_embeddings(db, embedder_id, ids, [shot.vector for shot in revised])
    set_signature(db, track_id, signature(revised))


def set_signature(db: sa.Connection, track_id: int, summary: tuple[Floats, float]) -> None:
    update(db, [track_id], signature=blobs.pack_vector(summary[0]), weight=summary[1])


def find(db: sa.Connection, *conditions: Any, limit: int | None = None) -> list[Track]:
    """The tracks that meet some SQL conditions, in time order."""
    start, end = videos.c.start + tracks.c.start, videos.c.start + tracks.c.end
    query = sa.select(
        *(tracks.c.id, tracks.c.person_id, videos.c.id, videos.c.name, cameras.c.id, cameras.c.name),
        *(tracks.c.first_frame, tracks.c.last_frame, videos.c.dated, videos.c.start, start, end),
        *(tracks.c.visit, tracks.c.is_static, tracks.c.is_ignored),
        *(
            tracks.c.pinned_group,
            tracks.c.superseded,
            tracks.c.is_grey,
            tracks.c.height,
            tracks.c.weight,
            tracks.c.signature,
        ),
    ).select_from(tracks.join(videos).join(cameras))
    rows = db.execute(query.where(*conditions).order_by(start, tracks.c.id).limit(limit)).all()
    vectors = blobs.unpack_vectors([row.signature for row in rows])
    return [Track(*row[:-1], vector) for row, vector in zip(rows, vectors, strict=True)]  # type: ignore[call-arg]


def of_visit(db: sa.Connection, track_id: int) -> list[Track]:
    """What users call one track: its part in each video, in time order."""
    visit = sa.select(tracks.c.visit).where(tracks.c.id == track_id)
    found = find(db, tracks.c.visit == db.scalar(visit)) if 0 < track_id <= LARGEST_ID else []
    if not found:
        raise InputError(f"track {track_id}: no such track in the store")
    return found


def of_visits(db: sa.Connection, visits: Iterable[int]) -> list[list[Track]]:
    """The parts of each that still exists, in the order given."""
    visits = list(visits)
    found = (track for batch in in_batches(set(visits)) for track in find(db, tracks.c.visit.in_(batch)))
    parts_of = {parts[0].visit: parts for parts in by_visit(found)}
    return [parts_of[visit] for visit in visits if visit in parts_of]


def by_visit(found: Iterable[Track]) -> list[list[Track]]:
    visits = defaultdict(list)
    for track in found:
        visits[track.visit].append(track)
    return list(visits.values())


def of_video(db: sa.Connection, video_id: int) -> list[Track]:
    return find(db, tracks.c.video_id == video_id)


def linked_of_video(db: sa.Connection, video_id: int) -> list[Track]:
    return find(db, tracks.c.video_id == video_id, tracks.c.person_id.is_not(None))


def by_ids(db: sa.Connection, track_ids: Iterable[int]) -> list[Track]:
    """Those that still exist."""
    return [track for batch in in_batches(track_ids) for track in find(db, tracks.c.id.in_(batch))]


def newest(db: sa.Connection, most: int, *conditions: Any) -> list[int]:
    query = sa.select(tracks.c.id).select_from(tracks.join(videos)).where(*conditions)
    return list(db.scalars(query.order_by(tracks.c.id.desc()).limit(most)))


def count(db: sa.Connection) -> int:
    return db.execute(sa.select(sa.func.count()).select_from(tracks)).scalar_one()


def nearest_in_time(db: sa.Connection, start: float, end: float, most: int, *conditions: Any) -> list[int]:
    """Found by way of the nearest videos, so that the cost does not grow with the store."""

    def distance(first: Any, last: Any) -> Any:
        return sa.case((first > end, first - end), (last < start, start - last), else_=0)

    nearest_videos = sa.select(videos.c.id).order_by(distance(videos.c.start, videos.c.start + videos.c.duration))
    away = distance(videos.c.start + tracks.c.start, videos.c.start + tracks.c.end)
    query = sa.select(away, tracks.c.id).select_from(tracks.join(videos)).where(*conditions).order_by(away).limit(most)
    found: list[Any] = []
    for batch in in_batches(db.scalars(nearest_videos.limit(4 * most)).all(), _VIDEOS_AT_A_TIME):
        found += db.execute(query.where(tracks.c.video_id.in_(batch)))
        if len(found) >= most:
            break
    return [track_id for _, track_id in sorted(found)[:most]]


def page_of_visits(
    db: sa.Connection, conditions: Sequence[Any], offset: int, limit: int, newest_first: bool
) -> tuple[Sequence[int], int]:
    """Some of the linked visits that meet the conditions, in time order, and how many there are in all."""
    query = sa.select(tracks.c.visit).join(videos).where(tracks.c.person_id.is_not(None), *conditions)
    # Grouping every row by its visit would take five times as long, and few visits have more than one part.
    later_parts = db.execute(query.add_columns(tracks.c.id).where(tracks.c.id != tracks.c.visit)).all()
    stand_ins: dict[int, int] = dict(sorted(later_parts, reverse=True))
    for batch in in_batches(list(stand_ins)):
        for visit in db.scalars(query.where(tracks.c.id.in_(batch))):
            stand_ins.pop(visit, None)
    query = query.where((tracks.c.id == tracks.c.visit) | tracks.c.id.in_(stand_ins.values()))
    order = [key.desc() if newest_first else key for key in (videos.c.start + tracks.c.start, tracks.c.id)]
    total = db.execute(query.with_only_columns(sa.func.count())).scalar_one()
    return db.scalars(query.order_by(*order).offset(offset).limit(limit)).all(), total


def of_people(db: sa.Connection, person_ids: Iterable[int], *conditions: Any) -> dict[int, list[Track]]:
    by_person = defaultdict(list)
    for batch in in_batches(person_ids):
        for track in find(db, tracks.c.person_id.in_(batch), *conditions):
            assert track.person is not None
            by_person[track.person].append(track)
    return by_person


def update(db: sa.Connection, track_ids: Iterable[int], **values: object) -> None:
    for batch in in_batches(track_ids):
        db.execute(tracks.update().where(tracks.c.id.in_(batch)).values(values))


def delete(db: sa.Connection, track_ids: Iterable[int], even_in_cases: bool = False) -> None:
    """Only erasure takes a sighting out of a case."""
    spared = [] if even_in_cases else [tracks.c.id.not_in(sa.select(schema.judgements.c.track_id))]
    for batch in in_batches(track_ids):
        db.execute(tracks.delete().where(tracks.c.id.in_(batch), *spared))


def trajectory(db: sa.Connection, track_id: int) -> Trajectory:
    return trajectories_of(db, tracks.c.id == track_id)[track_id]


def trajectories_of(db: sa.Connection, *conditions: Any) -> dict[int, Trajectory]:
    rows = db.execute(sa.select(trajectories).join(tracks).where(*conditions))
    unpacked = ((track_id, blobs.unpack_arrays(blob)) for track_id, blob in rows)
    return {
        track_id: Trajectory(arrays["frames"], *(arrays[name].astype(float) for name in ("boxes", "scores", "looks")))
        for track_id, arrays in unpacked
    }


def whole(db: sa.Connection, track: Track, frame_times: Floats) -> Tracklet:
    """A stored track as tracking left it, with its shots."""
    path, kept = trajectory(db, track.id), tuple(shots_of(db, [track.id])[track.id])
    return Tracklet(path.frames, frame_times[path.frames], path.boxes, path.scores, path.looks, kept)


def shots_of(db: sa.Connection, track_ids: Iterable[int], with_jpegs: bool = True) -> dict[int, list[Shot]]:
    """Each track's shots in time order, with the vectors of the store's embedder."""
    query = _select_shots(db, with_jpegs).order_by(shots.c.frame, shots.c.id)
    by_track = defaultdict(list)
    for batch in in_batches(track_ids):
        for row in db.execute(query.where(shots.c.track_id.in_(batch))):
            by_track[row.track_id].append(_shot(row))
    return by_track


def best_jpegs(db: sa.Connection, track_ids: Iterable[int]) -> dict[int, bytes]:
    """The crop of each track's best shot."""
    others = shots.alias()
    best = sa.select(others.c.id).where(others.c.track_id == tracks.c.id).order_by(others.c.quality.desc(), others.c.id)
    joined = tracks.join(shots, shots.c.id == best.limit(1).correlate(tracks).scalar_subquery())
    query = sa.select(tracks.c.id, shots.c.jpeg).select_from(joined)
    return {row.id: row.jpeg for ids in in_batches(track_ids) for row in db.execute(query.where(tracks.c.id.in_(ids)))}


def _select_shots(db: sa.Connection, with_jpegs: bool) -> sa.Select:
    embedder = settings.embedder(db)
    columns = (column if with_jpegs or column.name != "jpeg" else sa.literal(b"").label("jpeg") for column in shots.c)
    query = sa.select(*columns, embeddings.c.vector).select_from(shots.join(embeddings))
    return query.where(embeddings.c.embedder_id == (embedder and embedder.id))


def _shot(row: Any) -> Shot:
    facing = np.array([row.facing_cos, row.facing_sin])
    return Shot(row.frame, row.quality, row.jpeg, blobs.unpack_vectors([row.vector])[0], facing, row.lean)


def _pose(shot: Shot) -> dict[str, float]:
    return {"facing_cos": float(shot.facing[0]), "facing_sin": float(shot.facing[1]), "lean": float(shot.lean)}


def in_batches(ids: Iterable[int], size: int = _IDS_PER_QUERY) -> Iterator[tuple[int, ...]]:
    return batched(map(int, ids), size, strict=False)
