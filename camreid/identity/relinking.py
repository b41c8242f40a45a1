"""The one entry point for bringing people up to date after anything in the store has changed."""

from collections.abc import Collection
from dataclasses import dataclass

import sqlalchemy as sa

from camreid.identity.linking import link_new_tracks
from camreid.identity.visits import join_visits, separate_visits
from camreid.scoring.stored import measure_camera, measure_videos
from camreid.store import people, tracks, videos


@dataclass(frozen=True)
class Change:
    """What has changed, by id. The caller need not know what follows from it."""

    growing: Collection[int] = ()  # live videos with new tracks
    tracked: Collection[int] = ()  # videos that have just been finished
    revised: Collection[int] = ()  # videos whose vectors or facings were replaced
    moved: Collection[int] = ()  # videos that have another time or camera
    retimed_cameras: Collection[int] = ()  # whose undated videos may now start at other times
    cameras: Collection[int] = ()  # that have gained or lost tracks in some other way
    people: Collection[int] = ()  # who must be decided afresh


def relink(db: sa.Connection, change: Change) -> None:
    """What users have said is kept."""
    shifted = [video_id for each in change.retimed_cameras for video_id in videos.lay_undated_end_to_end(db, each)]
    moved = [*change.moved, *shifted]
    if not moved and change == Change(retimed_cameras=change.retimed_cameras):
        return
    measured = [videos.get(db, video_id) for video_id in (*change.tracked, *change.revised)]
    measure_videos(db, measured)  # a camera's mean counts people, so it is taken while there are some
    people.dissolve(db, {*change.people, *(t.person for each in moved for t in tracks.of_video(db, each) if t.person)})
    for video_id in moved:
        separate_visits(db, video_id)
    for video_id in (*moved, *change.growing, *change.tracked):
        join_visits(db, videos.get(db, video_id))
    link_new_tracks(db)
    measure_videos(db, measured)
    for camera_id in {*change.cameras, *change.retimed_cameras}:
        measure_camera(db, camera_id)
