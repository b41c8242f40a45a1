"""Cutting a stored track in two, and putting two back together."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import sqlalchemy as sa

from camreid.appearance.describing import embed_shots
from camreid.appearance.embedder import Embedder
from camreid.errors import InputError
from camreid.progress import log
from camreid.store import calibrations, cases, imports, settings, site_models, tracks, videos
from camreid.store.tracks import Track
from camreid.store.videos import StoredVideo
from camreid.tracking.shots import CLEAR_SHOT, SHOT_HEIGHT
from camreid.tracking.track_features import with_features
from camreid.tracking.tracklets import merge, select
from camreid.tracking.tuning import TRACKING
from camreid.types import Shot, Tracklet
from camreid.video.pictures import crop, encode_jpeg, shrink_to_height


def cut_at_frame(db: sa.Connection, track: Track, frame: int, embedder: Embedder) -> int:
    """The part from this frame on becomes a new track, unlinked, whose id is returned."""
    video, stored = videos.get(db, track.video_id), settings.embedder(db)
    assert stored and track.first_frame < frame <= track.last_frame
    whole, halves = tracks.whole(db, track, videos.timeline(db, video).times), []
    for is_later in (False, True):
        shots = tuple(shot for shot in whole.shots if (shot.frame >= frame) == is_later)
        half = select(whole, (whole.frames >= frame) == is_later)
        half = replace(half, shots=shots or (_shot_from_footage(video, half, embedder),))
        halves.append(with_features(half, calibrations.model_for(db, video), embedder))  # the views showed both people
    site_models.forget_sample(db)
    tracks.rewrite(db, track.id, stored.id, halves[0])
    name = imports.source_names(db, [track.id]).get(track.id)
    flags = {"is_static": track.is_static, "is_ignored": track.is_ignored, "superseded": track.superseded}
    later = tracks.add(db, video.id, stored.id, halves[1], source_track=name, **flags)
    for judgement in cases.judgements_on(db, [track.id]):
        cases.copy_judgement(db, judgement, later)
    return later


def rejoin(db: sa.Connection, first: Track, second: Track, embedder: Embedder) -> None:
    """The second becomes part of the first."""
    video, stored = videos.get(db, first.video_id), settings.embedder(db)
    assert stored
    times = videos.timeline(db, video).times
    whole = merge([tracks.whole(db, each, times) for each in (first, second)], TRACKING)
    tracks.rewrite(db, first.id, stored.id, with_features(whole, calibrations.model_for(db, video), embedder))
    cases.hand_on(db, {second.id: [first.id]})
    tracks.delete(db, [second.id])


def likelier_first(
    db: sa.Connection, one: list[int], other: list[int], known: Sequence[Track]
) -> tuple[list[int], list[int]]:
    """A cut's two sides, first the one that looks more like some known tracks. With none known, as given."""
    sides = [np.mean([track.signature for track in tracks.by_ids(db, side)], axis=0) for side in (one, other)]
    prefers_other = known and np.mean([track.signature for track in known], axis=0) @ (sides[1] - sides[0]) > 0
    return (other, one) if prefers_other else (one, other)


def keep_one_side_confirmed(db: sa.Connection, one: list[int], other: list[int]) -> None:
    """A case is about one person, and a cut says that these are two."""
    both = {*one, *other}
    for case_id in {each.case_id for each in cases.judgements_on(db, both) if each.is_confirmed}:
        confirmed = {key for key, each in cases.judgements_of(db, case_id).items() if each.is_confirmed}
        if confirmed & set(one) and confirmed & set(other):
            kept, lost = likelier_first(db, one, other, tracks.by_ids(db, confirmed - both))
            cases.withdraw(db, case_id, lost)
            log.info("In case %d, track %d stays confirmed, and track %d does not", case_id, min(kept), min(lost))


def _shot_from_footage(video: StoredVideo, half: Tracklet, embedder: Embedder) -> Shot:
    row, frame = int(half.scores.argmax()), None
    if not (video.is_imported or video.is_stream) and Path(video.path).exists():
        source = video.open()
        frame = (
            next(source.read(half.frames[[row]]), None)
            if len(source.info.timeline.times) >= video.frame_count
            else None
        )
    if frame is None:
        raise InputError(
            f"{video.name}: one side of that cut has no stored crop, and there is no footage to take one from"
        )
    picture = shrink_to_height(crop(frame.picture, half.boxes[row]), SHOT_HEIGHT)
    return Shot(frame.index, CLEAR_SHOT, encode_jpeg(picture), embed_shots(embedder, [picture], np.zeros((1, 2)))[0])
