"""The networks that a query needs, kept loaded between searches on one open store."""

import hashlib
import threading
from functools import partial

import numpy as np

from camreid.appearance.describing import describe_stills
from camreid.appearance.embedder import Embedder
from camreid.identity.learning import site_model
from camreid.scoring.shot_sets import NO_CAMERA, Capture
from camreid.scoring.stored import allows_research, embedder_for
from camreid.store import index, settings
from camreid.store.database import Store
from camreid.tracking.shots import SHOT_HEIGHT, wholeness
from camreid.types import Boxes, Picture, Shot
from camreid.video.pictures import encode_jpeg, is_grey, shrink_to_height

_REMEMBERED_CROPS = 32  # a review searches with the same picture after each judgement
_running = threading.Lock()  # a loaded network serves one caller at a time


def warm_up(store: Store) -> None:
    """Load what a search needs, so that the first is as fast as the rest.

    From then on BLAS keeps to one thread in the whole process: a search's arrays are too small to gain from more.
    """
    from threadpoolctl import threadpool_limits

    if site_model(store):
        index.keep_current(store)
        describe_crop(store, np.full((SHOT_HEIGHT, SHOT_HEIGHT // 2, 3), 128, np.uint8))
    threadpool_limits(1, "blas")


def describe_crop(store: Store, crop: Picture) -> tuple[Shot, Capture]:
    crop = np.ascontiguousarray(shrink_to_height(crop, SHOT_HEIGHT))
    with store.read() as db:
        version = settings.embedder(db)
    known: dict[object, Shot] = store.kept("described crops", version, dict)
    key = crop.shape, hashlib.sha256(crop.data).digest()
    with _running:
        if key not in known:
            embedder: Embedder = store.kept("embedder", version, partial(embedder_for, store))
            [vector], [facing] = describe_stills(embedder, [crop])
            if len(known) >= _REMEMBERED_CROPS:
                del known[next(iter(known))]
            known[key] = Shot(0, float(wholeness(crop.shape[1], len(crop))), encode_jpeg(crop), vector, facing)
        return known[key], Capture(NO_CAMERA, is_grey(crop), len(crop))


def detect_people(store: Store, detector_name: str | None, picture: Picture) -> Boxes:
    from camreid.detection.loading import load_detector

    with _running:
        detector = store.kept("detector", detector_name, partial(load_detector, detector_name, allows_research(store)))
        found = next(detector.detect([picture]))
    return found.boxes[found.scores >= detector.tuning.confident_score]
