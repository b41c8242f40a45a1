"""When a video is tracked again, passing ids and corrections from its old tracks to its new ones."""

import numpy as np
import sqlalchemy as sa

from camreid.geometry import boxes as geometry
from camreid.store import people, tracks
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.video.timeline import Timeline


def retire_superseded_tracks(db: sa.Connection, video: StoredVideo, timeline: Timeline) -> None:
    """Delete the video's old tracks, and leave their people ready to be linked afresh."""
    everything = tracks.of_video(db, video.id)
    old = [track for track in everything if track.superseded]
    new = [track for track in everything if not track.superseded]
    owners = tracks.of_people(db, {track.person for track in old if track.person})
    successors = {track.id: successor for track in old if (successor := _successor(db, track, new, timeline))}
    separated = people.separated_from(db, successors)
    for track in old:
        if successor := successors.get(track.id):
            people.separate(
                db,
                [successor.id],
                [successors[other].id if other in successors else other for other in separated[track.id]],
            )
            if track.pinned_group:
                tracks.update(db, [successor.id], pinned_group=track.pinned_group)
        else:
            relatives = (successors.get(t.id) if t.superseded else t for t in owners.get(track.person or 0, []))
            successor = next(filter(None, relatives), None)
        people.move_anchors(db, track.id, successor.id if successor else None)
    people.dissolve(db, owners)
    tracks.delete(db, (track.id for track in old))


def _successor(db: sa.Connection, old: Track, new: list[Track], timeline: Timeline) -> Track | None:
    """The new track that covers most of an old one's detections."""
    path = tracks.trajectory(db, old.id)
    coverage = {}
    for row, track in enumerate(new):
        if track.first_frame <= old.last_frame and old.first_frame <= track.last_frame:
            frames, boxes = tracks.trajectory(db, track.id).on_every_frame(timeline)
            shared = np.isin(path.frames, frames)
            overlaps = geometry.paired_iou(path.boxes[shared], boxes[path.frames[shared] - frames[0]])
            coverage[row] = int((overlaps > 0.5).sum())
    best = max(coverage, key=coverage.__getitem__, default=None)
    return new[best] if best is not None and coverage[best] else None
