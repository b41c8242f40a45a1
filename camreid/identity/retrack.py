"""When a video is tracked again, passing ids and corrections from its old tracks to its new ones."""

from itertools import combinations

import numpy as np
import sqlalchemy as sa

from camreid.appearance.embedder import Embedder
from camreid.geometry import boxes as geometry
from camreid.identity.cutting import cut_at_frame
from camreid.store import corrections, people, tracks
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.video.timeline import Timeline


def retire_superseded_tracks(db: sa.Connection, video: StoredVideo, timeline: Timeline, embedder: Embedder) -> None:
    """Delete the video's old tracks, and leave their people ready to be linked afresh."""
    old = [track for track in tracks.of_video(db, video.id) if track.superseded]
    owners = tracks.of_people(db, {track.person for track in old if track.person})
    separated, successors = people.separated_from(db, (track.id for track in old)), _successors(db, old, timeline)
    for first, second in combinations(old, 2) if any(separated.values()) else ():
        # The tracker may have joined again what a user told apart.
        joined = successors.get(first.id)
        is_joined = second.id in separated[first.id] and joined is successors.get(second.id)
        if joined and is_joined and max(first.last_frame, joined.first_frame) < second.first_frame <= joined.last_frame:
            cut_at_frame(db, joined, second.first_frame, embedder)
            successors = _successors(db, old, timeline)
    new_ids = {old_id: successor.id for old_id, successor in successors.items()}
    people.separate(db, ((new_ids[a], new_ids.get(b, b)) for a in new_ids for b in separated[a]))
    for track in old:
        if successor := successors.get(track.id):
            if track.pinned_group:
                tracks.update(db, [successor.id], pinned_group=track.pinned_group)
        else:
            relatives = (successors.get(t.id) if t.superseded else t for t in owners.get(track.person or 0, []))
            successor = next(filter(None, relatives), None)
        people.move_anchors(db, track.id, successor.id if successor else None)
    corrections.renumber_tracks(db, new_ids)
    people.dissolve(db, owners)
    tracks.delete(db, (track.id for track in old))


def _successors(db: sa.Connection, old: list[Track], timeline: Timeline) -> dict[int, Track]:
    new = [track for track in tracks.of_video(db, old[0].video_id) if not track.superseded] if old else []
    return {track.id: successor for track in old if (successor := _successor(db, track, new, timeline))}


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
