"""When a video is tracked again, passing ids, corrections and judgements from its old tracks to its new ones."""

from itertools import combinations, permutations

import numpy as np
import sqlalchemy as sa

from camreid.appearance.embedder import Embedder
from camreid.geometry import boxes as geometry
from camreid.identity.cutting import cut_at_frame
from camreid.store import cases, corrections, people, tracks
from camreid.store.cases import StoredJudgement
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.video.timeline import Timeline

_ALONG = 0.8  # of a new track's length


def retire_superseded_tracks(db: sa.Connection, video: StoredVideo, timeline: Timeline, embedder: Embedder) -> None:
    """Delete the video's old tracks, and leave their people ready to be linked afresh."""
    old = [track for track in tracks.of_video(db, video.id) if track.superseded]
    owners = tracks.of_people(db, {track.person for track in old if track.person})
    separated, successors = people.separated_from(db, (track.id for track in old)), _successors(db, old, timeline)
    judged = cases.judgements_on(db, (track.id for track in old))
    opposed = {(a.track_id, b.track_id) for a, b in permutations(judged, 2) if _are_opposed(a, b)}
    for first, second in combinations(old, 2) if opposed or any(separated.values()) else ():
        # The tracker may have joined again what a user told apart.
        joined = successors.get(first.id)
        is_told_apart = second.id in separated[first.id] or (first.id, second.id) in opposed
        is_joined = is_told_apart and joined is successors.get(second.id)
        if joined and is_joined and max(first.last_frame, joined.first_frame) < second.first_frame <= joined.last_frame:
            cut_at_frame(db, joined, second.first_frame, embedder)
            successors = _successors(db, old, timeline)
    new_ids = {old_id: successor.id for old_id, successor in successors.items()}
    people.separate(db, ((new_ids[a], new_ids.get(b, b)) for a in new_ids for b in separated[a]))
    # A case never loses a sighting: one that the tracker has not found again stays as it was.
    kept = {each.track_id for each in judged} - new_ids.keys()
    cases.hand_on(db, {key: [new] for key, new in new_ids.items()} | _pieces(db, old, judged, timeline))
    old = [track for track in old if track.id not in kept]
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
    tracks.update(db, kept, superseded=False)


def _are_opposed(one: StoredJudgement, other: StoredJudgement) -> bool:
    return one.case_id == other.case_id and one.is_confirmed != other.is_confirmed


def _new_tracks(db: sa.Connection, old: list[Track]) -> list[Track]:
    return [track for track in tracks.of_video(db, old[0].video_id) if not track.superseded] if old else []


def _successors(db: sa.Connection, old: list[Track], timeline: Timeline) -> dict[int, Track]:
    new = _new_tracks(db, old)
    return {track.id: found[0] for track in old if (found := _covering(db, track, new, timeline))}


def _pieces(
    db: sa.Connection, old: list[Track], judged: list[StoredJudgement], timeline: Timeline
) -> dict[int, list[int]]:
    """Each judged track's successor, and the other new tracks that it has broken into."""
    wanted, new = {each.track_id for each in judged}, _new_tracks(db, old) if judged else []
    found = ((track.id, _covering(db, track, new, timeline)) for track in old if track.id in wanted)
    return {key: [piece.id for piece in pieces] for key, pieces in found if pieces}


def _covering(db: sa.Connection, old: Track, new: list[Track], timeline: Timeline) -> list[Track]:
    """The new track that covers most of an old one's detections, and then those that lie along it."""
    path = tracks.trajectory(db, old.id)
    coverage, along = {}, []
    for track in new:
        if track.first_frame <= old.last_frame and old.first_frame <= track.last_frame:
            frames, boxes = tracks.trajectory(db, track.id).on_every_frame(timeline)
            shared = np.isin(path.frames, frames)
            same = geometry.paired_iou(path.boxes[shared], boxes[path.frames[shared] - frames[0]]) > 0.5
            coverage[track] = int(same.sum())
            during = np.mean((frames >= old.first_frame) & (frames <= old.last_frame))
            along += [track] if same.any() and same.mean() * during >= _ALONG else []
    best = max(coverage, key=coverage.__getitem__, default=None)
    return [best, *(track for track in along if track is not best)] if best and coverage[best] else []
