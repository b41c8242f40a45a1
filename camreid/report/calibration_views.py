"""Pictures for making and judging a calibration."""

from pathlib import Path

import cv2
import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.geometry import ground
from camreid.geometry.camera import CameraModel
from camreid.report.html import render_page
from camreid.store import audit, calibrations, cameras, tracks, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.types import Floats, Picture
from camreid.video.pictures import check_picture_name, encode_jpeg

_LEAST_WIDTH = 960  # pixels; smaller frames are enlarged, so that lines stay thin
_GRID_COLOUR, _POST_COLOUR = (255, 230, 90), (0, 215, 255)
_MOST_LINES = 24


def draw_calibration(store: Store, camera: str, path: str | Path) -> Path:
    """Write a frame with a grid on its ground and person-high posts standing on it."""
    path = Path(path)
    check_picture_name(path)
    with store.read() as db:
        video, picture = _busiest_frame(db, camera)
        model = calibrations.model_for(db, video)
    if model is None:
        raise InputError(f"{camera}: has no calibration in use")
    zoom = max(1, _LEAST_WIDTH / video.width)
    picture = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
    _draw_ground(picture, model.resized((picture.shape[1], picture.shape[0])))
    with store.output_file(path) as scratch:
        scratch.write_bytes(cv2.imencode(path.suffix, picture)[1].tobytes())
    audit.record(store, "export", f"a frame of {camera} to {path.resolve()}", None)
    return path


def write_point_picker(store: Store, camera: str, path: str | Path) -> Path:
    """Write a page on which ground points can be clicked, and which spells out their --point options."""
    with store.read() as db:
        _, picture = _busiest_frame(db, camera)
    render_page(store, Path(path), "picker.html", camera=camera, photo=encode_jpeg(picture))
    audit.record(store, "export", f"a frame of {camera} to {Path(path).resolve()}", None)
    return Path(path)


def _busiest_frame(db: sa.Connection, camera: str) -> tuple[StoredVideo, Picture]:
    """From the camera's first video: people beside the posts are what shows a calibration to be right."""
    footage = [
        video
        for video in videos.find(db, camera_id=cameras.id_of(db, camera), is_imported=False)
        if Path(video.path).exists()
    ]
    if not footage:
        raise InputError(f"{camera}: has no video file to take a frame from; ingest one first")
    spans = np.array(
        [(track.first_frame, track.last_frame) for track in tracks.of_video(db, footage[0].id)[:500]] or [(0, 0)]
    )
    middles = spans.sum(axis=1) // 2
    in_view = ((spans[:, 0] <= middles[:, None]) & (middles[:, None] <= spans[:, 1])).sum(axis=1)
    frame = next(footage[0].open().read(middles[[in_view.argmax()]]), None)
    if frame is None:
        raise InputError(f"{footage[0].path}: has changed or been damaged since it was ingested")
    return footage[0], frame.picture


def _draw_ground(picture: Picture, model: CameraModel) -> None:
    lattice = np.stack(np.meshgrid(np.linspace(0, 1, 16), np.linspace(0, 1, 16)), axis=-1).reshape(-1, 2)
    seen = model.to_ground(lattice * model.size)
    seen = seen[~np.isnan(seen[:, 0])]
    distances = np.linalg.norm(seen - model.to_ground(np.array([[0.5, 0.95]]) * model.size), axis=1)
    seen = seen[distances <= np.percentile(distances, 85)]  # the ground near the horizon has no end
    step = next(metres for metres in (1, 2, 5, 10, 50, 1e9) if np.ptp(seen, axis=0).max() / metres <= _MOST_LINES)
    xs, ys = (np.arange(np.floor(axis.min() / step), np.ceil(axis.max() / step) + 1) * step for axis in seen.T)

    def draw(start: Floats, end: Floats, colour: tuple[int, int, int], thickness: int) -> None:
        pixels = model.project(np.linspace(start, end, 100))
        usable = np.abs(pixels).max(axis=1) < 4 * max(model.size)
        for run in np.split(np.arange(100), np.flatnonzero(np.diff(usable)) + 1):
            if usable[run[0]]:
                cv2.polylines(picture, [(16 * pixels[run]).astype(np.int32)], False, colour, thickness, cv2.LINE_AA, 4)

    for x in xs:
        draw(np.array([x, ys[0], 0]), np.array([x, ys[-1], 0]), _GRID_COLOUR, 1)
    for y in ys:
        draw(np.array([xs[0], y, 0]), np.array([xs[-1], y, 0]), _GRID_COLOUR, 1)
    caption = f"squares {step:g} m"
    if model.knows_heights:
        caption += f", posts {ground.PERSON_HEIGHT} m"
        every = 2 if step == 1 else 1
        for x in xs[::every]:
            for y in ys[::every]:
                draw(np.array([x, y, 0]), np.array([x, y, ground.PERSON_HEIGHT]), _POST_COLOUR, 2)
    cv2.rectangle(picture, (0, 0), (11 * len(caption), 30), (0, 0, 0), cv2.FILLED)
    cv2.putText(picture, caption, (8, 21), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (255, 255, 255), 1, cv2.LINE_AA)
