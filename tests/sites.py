"""Invented sites, stored as vectors with no footage, so that linking can be tried on many people at once."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from camreid.appearance.vectors import unit
from camreid.evaluation.people import score_people
from camreid.identity.relinking import Change, relink
from camreid.store import cameras, settings, tracks, videos
from camreid.types import Shot, Tracklet
from camreid.video.pictures import encode_jpeg
from camreid.video.timeline import Timeline
from tests.scenes import figure

SIZE = 96


@dataclass(frozen=True)
class Pass:
    who: int
    camera: str
    start: float
    is_grey: bool = False


def direction(*key):
    return unit(np.random.default_rng([ord(letter) for letter in repr(key)]).normal(size=SIZE))


@cache
def jpeg(is_grey):
    picture = np.vstack([figure("red"), figure("blue")])
    return encode_jpeg(picture[..., [1, 1, 1]] if is_grey else picture)


def vectors_of(each, noise, cast):
    """A person, what the camera adds to everyone, what this pass adds, and what each shot adds."""
    view = direction("pass", each)
    if noise < 0:  # the same amount, but in few directions, which a metric can learn to ignore
        view = unit(view * (np.arange(SIZE) < 6))
    common = cast * direction("camera", each.camera) + 2 * each.is_grey * direction("night")
    return [unit(direction("who", each.who) + common + abs(noise) * view + 0.6 * direction(each, n)) for n in range(3)]


def add_passes(store, passes, noise=0.5, cast=0.6):
    """One video for each camera, linked as one command would. Returns each pass's track."""
    store.create()
    found, video_ids = {}, []
    with store.write() as db:
        embedder = settings.register_embedder(db, "invented", "invented")
        settings.use_embedder(db, embedder)
        for camera in dict.fromkeys(each.camera for each in passes):
            own = [each for each in passes if each.camera == camera]
            times = np.unique([each.start + step for each in own for step in range(3)])
            sizes = dict.fromkeys(("width", "height", "source_width", "source_height"), 100)
            names = dict.fromkeys(("name", "path", "sha256", "opening", "detector"), f"{camera}-{times[0]}")
            place = {"camera_id": cameras.ensure(db, camera), "dated": True, "start": 1.7e9, "duration": times[-1]}
            video_ids.append(
                videos.add(
                    db, Timeline(times), **sizes, **names, **place, tracked_rate=1, finished=True, is_imported=True
                )
            )
            for each in own:
                frames = np.searchsorted(times, each.start + np.arange(3))
                shots = (
                    Shot(int(f), 1, jpeg(each.is_grey), v)
                    for f, v in zip(frames, vectors_of(each, noise, cast), strict=True)
                )
                track = Tracklet(
                    frames, times[frames], np.full((3, 4), np.nan), np.ones(3), np.zeros((3, 2)), tuple(shots)
                )
                found[each] = tracks.add(db, video_ids[-1], embedder, track, is_static=False, is_ignored=False)
        relink(db, Change(tracked=video_ids))
    return found


def people_by_pass(store, found):
    with store.read() as db:
        owners = {track.id: track.person for track in tracks.find(db)}
    return {each: owners[track] for each, track in found.items()}


def idf1(store, found):
    owners = people_by_pass(store, found)
    return score_people(
        *(np.unique(each, return_inverse=True)[1] for each in ([p.who for p in owners], list(owners.values())))
    )[0]


def corridor(count, walk=20, late=0, seed=0):
    """People pass a, b and c in turn, one at a time. The clock of c is `late` seconds ahead."""
    random = np.random.default_rng(seed)
    steps = ("a", 0), ("b", walk), ("c", 2 * walk + late)
    return [
        Pass(n, camera, 15.0 * n + delay + round(random.uniform(0, 3), 2))
        for n in range(count)
        for camera, delay in steps
    ]
