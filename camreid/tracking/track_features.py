"""Giving a finished track's shots their facings, turning them upright, and adding their canonical views."""

from dataclasses import replace

import numpy as np

from camreid.appearance.describing import embed_shots, with_views
from camreid.appearance.embedder import Embedder
from camreid.geometry import facing, ground
from camreid.geometry.alignment import SMALLEST_LEAN, upright
from camreid.geometry.boxes import interpolate
from camreid.geometry.camera import CameraModel
from camreid.types import Tracklet
from camreid.video.pictures import decode_jpeg


def with_features(track: Tracklet, camera: CameraModel | None, embedder: Embedder) -> Tracklet:
    """Works from what the store keeps, so a calibration added later gives the same result as one given first."""
    frames = np.array([shot.frame for shot in track.shots])
    rows = np.searchsorted(track.frames, frames).clip(max=len(track.frames) - 1)
    moving = facing.from_motion(camera, track.times, track.boxes) if camera else np.zeros_like(track.looks)
    facings = facing.along_track(track.times, track.looks, moving)[rows]
    leans = ground.leans(camera, interpolate(frames, track.frames, track.boxes)) if camera else np.zeros(len(rows))
    leans[np.abs(leans) < SMALLEST_LEAN] = 0

    turned = [at for at, shot in enumerate(track.shots) if leans[at] or shot.lean]
    crops = [upright(decode_jpeg(track.shots[at].jpeg), leans[at]) for at in turned]
    vectors = [embedder.crop_part(shot.vector) for shot in track.shots]
    if turned:
        facings[turned] = facing.combine(embedder.bodies.facings(crops), moving[rows[turned]])
        for at, vector in zip(turned, embed_shots(embedder, crops, facings[turned]), strict=True):
            vectors[at] = vector
    changes = zip(track.shots, vectors, facings, leans.tolist(), strict=True)
    shots = [replace(shot, vector=v, facing=f, lean=lean) for shot, v, f, lean in changes]
    return replace(track, shots=with_views(embedder, shots))
