"""Saying what is wrong with a video, or may have been missed in it."""

import time
from collections.abc import Callable, Sequence
from datetime import UTC, datetime

import numpy as np

from camreid.detection.detector import Detector
from camreid.geometry.boxes import sizes
from camreid.privacy.erasure import parse_age
from camreid.privacy.retention import retention
from camreid.progress import log
from camreid.scoring.shot_sets import evenly
from camreid.store import tracks
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.video.clock import format_offset
from camreid.video.footage import Video

_GAPS_LISTED = 3
_YEAR = 365 * 86400
_FEWEST_MOVING, _FRAMES_TURNED = 3, 4


def tell_of_flaws(video: Video, stored: StoredVideo) -> None:
    if not stored.fps and not video.info.states_its_rate:
        rate = 1 / video.info.timeline.frame_interval
        log.warning("%s has no timestamps; taking %.4g frames a second, which --fps corrects", video.path, rate)
    for loss in video.info.losses:
        log.warning("%s: %s", video.path, loss)
    if gaps := video.info.timeline.with_fps(stored.fps).gaps():
        listed = ", ".join(" to ".join(map(format_offset, gap)) for gap in gaps[:_GAPS_LISTED])
        more = f" and {len(gaps) - _GAPS_LISTED} more, which `camreid camera show` lists"
        log.warning("%s: no frames from %s%s", video.path, listed, more if len(gaps) > _GAPS_LISTED else "")


def looks_reset(start: float) -> bool:
    """A recorder that loses power starts again from the first of January of some year long past."""
    age = time.time() - start
    return age > _YEAR and (age > 15 * _YEAR or datetime.fromtimestamp(start + 86400, UTC).timetuple().tm_yday < 16)


def tell_of_age(store: Store, stored: StoredVideo, is_doubted: bool) -> None:
    day, period = f"{datetime.fromtimestamp(stored.start):%Y-%m-%d}", retention(store)
    if is_doubted:
        kept = ", and until then it is as old as its ingest" * bool(period)
        log.warning(
            "%s is dated %s, as if its recorder's clock had been reset; --start corrects it%s", stored.path, day, kept
        )
    elif period and stored.dated and stored.start < time.time() - parse_age(period):
        log.warning(
            "%s is dated %s, so the retention period of %s erases it; --start corrects a wrong date",
            stored.path,
            day,
            period,
        )


def tell_if_nobody(
    store: Store, video: Video, stored: StoredVideo, moving: Sequence[int], detector: Callable[[], Detector]
) -> None:
    """Where something moved and no upright person was found, the camera may be on its side."""
    if len(moving) < _FEWEST_MOVING:
        return
    with store.read() as db:
        found = [track for track in tracks.of_video(db, stored.id) if not track.is_static]
        shapes = [np.median(sizes(tracks.trajectory(db, track.id).boxes), axis=0) for track in found[:20]]
    if 2 * sum(height > width for width, height in shapes) > len(shapes):
        return
    pictures = [frame.picture for frame in video.read(np.array(moving)[evenly(len(moving), _FRAMES_TURNED)])]
    finder, evidence = detector(), {}
    for turns in range(4):
        seen = finder.detect(np.ascontiguousarray(np.rot90(each, -turns)) for each in pictures)
        upright = ((each.scores, sizes(each.boxes)) for each in seen)
        evidence[turns] = sum(s[(s > finder.tuning.confident_score) & (b[:, 1] > b[:, 0])].sum() for s, b in upright)
    turns = max(evidence, key=evidence.__getitem__)
    if evidence[turns] > 1 + 1.5 * evidence[0]:
        degrees = (stored.how_read.rotate + 90 * turns) % 360
        log.warning(
            "%s: people appear when its picture is turned; ingest it again with --rotate %d", video.path, degrees
        )
    elif not found:
        first = format_offset(video.info.timeline.with_fps(stored.fps).times[moving[0]])
        log.warning("%s: something moves, first at %s, but no moving person was found; look at it", video.path, first)
