"""Settling a camera's calibration against its footage, and bringing its tracks up to date."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import sqlalchemy as sa

from camreid import progress
from camreid.appearance.embedder import Embedder
from camreid.errors import InputError
from camreid.geometry.calibration.evidence import Walkers
from camreid.geometry.calibration.settling import UnsettledError, settle
from camreid.geometry.calibration.stated import StatedCalibration
from camreid.identity.relinking import Change, relink
from camreid.store import calibrations, settings, tracks, videos
from camreid.store.calibrations import Calibration
from camreid.store.videos import StoredVideo
from camreid.tracking.track_features import with_features
from camreid.types import Boxes, Floats

_MOST_TRACKS = 200  # are evidence enough


def walkers_of(db: sa.Connection, camera_id: int) -> Walkers | None:
    """The camera's people, in the pixels of its first video. None if it has no footage."""
    footage = videos.find(db, camera_id=camera_id, is_imported=False)
    if not footage:
        return None
    width, height = footage[0].width, footage[0].height

    def paths() -> Iterator[tuple[Floats, Boxes, Floats]]:
        room = _MOST_TRACKS
        for video in footage:
            found = [track for track in tracks.of_video(db, video.id) if not track.is_ignored]
            found = found[:: 1 + len(found) // _MOST_TRACKS][:room]
            room -= len(found)
            times = videos.timeline(db, video).times if found else None
            for path in (tracks.trajectory(db, track.id) for track in found):
                assert times is not None
                yield (times[path.frames], path.boxes * ([width / video.width, height / video.height] * 2), path.scores)

    return Walkers.of_tracks((width, height), paths())


def conclude(db: sa.Connection | None, camera_id: int, stated: StatedCalibration, ground: str | None) -> Calibration:
    """Raises where the evidence rules the calibration out, or people have been seen and still leave it open."""
    walkers = walkers_of(db, camera_id) if db else None
    has_people = bool(walkers and walkers.are_enough)
    others = calibrations.by_camera(db) if db else {}
    units = [each.metres_per_unit for other, each in others.items() if other != camera_id and each.metres_per_unit]
    try:
        reading = settle(stated, walkers, units)
    except UnsettledError as error:
        if has_people:
            raise
        return Calibration(stated, f"not settled yet: {error}", ground=ground)
    conclusion = str(reading) if has_people else f"{reading}; provisional until people are seen"
    return Calibration(stated, conclusion, reading.camera, reading.metres_per_unit, has_people, ground)


def set_calibration(
    db: sa.Connection, camera_id: int, calibration: Calibration | None, embedder: Callable[[], Embedder]
) -> None:
    calibrations.put(db, camera_id, calibration)
    update_tracks(db, videos.find(db, camera_id=camera_id, is_imported=False), embedder)


def check_calibration(db: sa.Connection, camera_id: int, embedder: Callable[[], Embedder]) -> str | None:
    """Settle a provisional calibration on the people seen so far. Returns what is wrong with it, if anything."""
    before = calibrations.get(db, camera_id)
    if before is None or before.checked_on_people:
        return None
    problem = None
    try:
        after = conclude(db, camera_id, before.stated, before.ground)
        if after.checked_on_people:
            progress.log.info("Calibration %s: %s", before.stated.source, after.conclusion)
    except InputError as error:
        problem = f"{error}. The calibration is not in use"
        after = replace(before, conclusion=f"not in use: {error}", model=None, metres_per_unit=None)
    if after.conclusion != before.conclusion:
        set_calibration(db, camera_id, after, embedder)
    return problem


def update_tracks(db: sa.Connection, footage: Sequence[StoredVideo], embedder: Callable[[], Embedder]) -> None:
    """Redo all that depends on these videos' calibration: facings, upright crops and links."""
    stored, affected = settings.embedder(db), set()
    for video in footage:
        camera, times = calibrations.model_for(db, video), videos.timeline(db, video).times
        found = tracks.of_video(db, video.id)
        with progress.task(f"Updating the tracks of {video.name}", len(found)) as show:
            for done, track in enumerate(found, 1):
                assert stored
                shots = with_features(tracks.whole(db, track, times), camera, embedder()).shots
                tracks.revise_shots(db, track.id, stored.id, shots)
                show(done)
        affected |= {track.person for track in found if track.person}
    relink(db, Change(people=affected))
