"""Pictures of what 3D-VAN makes of a person."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from camreid.appearance.describing import crops_for_views, upright_crops
from camreid.appearance.embedder import NO_RESEARCH, Embedder, load_embedder
from camreid.body.fit import Fit
from camreid.body.reconstruction import Reconstructor
from camreid.body.texture import Texture, merged
from camreid.body.views import VIEWS, seen_shares, view_sketch
from camreid.errors import InputError
from camreid.files import atomic_file
from camreid.scoring.stored import allows_research, embedder_for
from camreid.search.query import stored_tracks
from camreid.store import audit, tracks
from camreid.store.database import Store
from camreid.tracking.shots import keep_varied
from camreid.types import Floats, Picture, Shot
from camreid.video.pictures import check_picture_name, encode_jpeg, read_picture, resize

_TILE = 96, 192
_MOST_SHOTS, _SHOWN_SHOTS = 16, 3
_MOST_ROWS = 100
_PART_COLOURS = np.array(
    [(235, 200, 120), (120, 220, 130), (120, 130, 240), (90, 210, 210), (220, 130, 220), (200, 200, 200)], np.uint8
)
_WHITE, _HATCHING = (255, 255, 255), (235, 190)
_SEEN = 0.15  # visibility
CHEST, LEGS = (0.25, 0.38), (0.62, 0.75)  # shares of a view's height whose attention is shown


def views_strip(store: Store, shots: Sequence[Shot]) -> bytes:
    """The four views of some shots' merged texture, as one JPEG."""
    _require_research(allows_research(store))
    bodies: Reconstructor = store.kept("bodies", None, Reconstructor)
    crops, facings, qualities = upright_crops(keep_varied(shots, _MOST_SHOTS))
    texture = merged(bodies.seen_textures(crops, bodies.estimate(crops), facings), qualities)
    return encode_jpeg(resize(np.hstack(_views(bodies, texture, (140, 280))), 280, 140))


def _require_research(is_allowed: bool) -> None:
    if not is_allowed:
        raise InputError("views need the body estimator, which is for research only")


def _views(bodies: Reconstructor, texture: Texture, size: tuple[int, int]) -> list[Picture]:
    views = []
    for number in range(len(VIEWS)):
        sketch = view_sketch(bodies.atlas, number, size, texture.shape)
        view = _hatched(sketch.look_up(texture.colours), sketch.look_up(texture.visibility))
        views.append(np.where(sketch.light[..., None] > 0, view, np.uint8(255)))
    return views


def _hatched(colours: np.ndarray, visibility: np.ndarray) -> Picture:
    """What no shot showed is hatched, so that nobody takes it for grey clothes."""
    stripes = np.where(np.indices(visibility.shape).sum(axis=0) // (1 + len(colours) // 70) % 3, *_HATCHING)
    return cv2.convertScaleAbs(np.where(visibility[..., None] > _SEEN, colours, stripes[..., None]).astype(np.float32))


def draw_views(
    store: Store,
    subjects: Sequence[str | Path] | str | Path,
    path: str | Path,
    embedder: str | None = None,
    reason: str | None = None,
) -> Path:
    """A row for each crop's file, `track:ID` or `person:ID`: shots, mesh, texture, views and attention."""
    path, subjects = Path(path), [subjects] if isinstance(subjects, str | Path) else subjects
    check_picture_name(path)
    if not 1 <= len(subjects) <= _MOST_ROWS:
        raise InputError(f"name from 1 to {_MOST_ROWS} pictures, tracks or people")
    if any(path.exists() and Path(each).exists() and path.samefile(each) for each in subjects):
        raise InputError(f"{path}: refusing to overwrite a picture that is being drawn")
    named = [stored_tracks(store, str(subject)) for subject in subjects]
    model = embedder_for(store) if any(named) and not embedder else load_embedder(embedder, canonical=True)
    _require_research(not model.name.endswith(NO_RESEARCH))
    bodies, rows = model.bodies, []
    for subject, found in zip(subjects, named, strict=True):
        if found:
            with store.read() as db:
                shots = [shot for each in tracks.shots_of(db, (track.id for track in found)).values() for shot in each]
            rows.append(_row(model, bodies, *upright_crops(keep_varied(shots, _MOST_SHOTS))))
        else:
            rows.append(_row(model, bodies, [read_picture(Path(subject).expanduser())], np.zeros((1, 2)), np.ones(1)))
    with store.output_file(path) if store.exists() else atomic_file(path) as scratch:
        scratch.write_bytes(cv2.imencode(path.suffix, _sheet(rows))[1].tobytes())
    if any(named):
        audit.record(store, "export", f"views of {', '.join(map(str, subjects))} to {path.resolve()}", reason)
    return path


def _row(
    embedder: Embedder, bodies: Reconstructor, crops: list[Picture], facings: Floats, qualities: Floats
) -> dict[str, Picture]:
    estimates = bodies.estimate(crops)
    texture, best = merged(bodies.seen_textures(crops, estimates, facings), qualities), int(qualities.argmax())
    fits = [body.fit(hint) for body, hint in zip(estimates, facings, strict=True)]
    attended = crops_for_views(np.array([(np.cos(fit.facing), np.sin(fit.facing)) for fit in fits]), qualities)
    shown = list(dict.fromkeys([best, *attended.tolist()]))[:_SHOWN_SHOTS]
    views = _views(bodies, texture, (2 * _TILE[0], 2 * _TILE[1]))
    row = {
        "shots": np.hstack([resize(crops[at], *_TILE) for at in shown]),
        "mesh": _mesh(bodies, fits[best], resize(estimates[best].framed(crops[best]), *_TILE)),
        "texture": _hatched(*(resize(each, _TILE[1], _TILE[1]) for each in (texture.colours, texture.visibility))),
        **{name: resize(view, *_TILE) for name, view in zip(VIEWS, views, strict=True)},
    }
    if fusion := embedder.fusion:
        number = int(seen_shares(bodies.atlas, texture).sum(axis=1).argmax())
        own, crop = merged(fusion.textures(crops, estimates, facings), qualities), crops[attended[number]]
        _, *affinity = next(fusion.attend([(own, number, crop)]))
        for name, band in {"chest looks at": CHEST, "legs look at": LEGS}.items() if affinity else ():
            row[name] = _attention(attention_from(affinity[0], band), resize(crop, *_TILE))
    return row


def _mesh(bodies: Reconstructor, fit: Fit, crop: Picture) -> Picture:
    painted = fit.sketch(bodies.atlas, _TILE).paint(_PART_COLOURS[bodies.atlas.parts], crop)
    return cv2.addWeighted(painted, 0.8, crop, 0.2, 0)


def attention_from(affinity: Floats, band: tuple[float, float]) -> Floats:
    """Where in the crop a band across the middle of a view looks. Both grids are twice as high as wide."""
    across = round((len(affinity) / 2) ** 0.5)
    top, bottom = (round(2 * across * share) for share in band)
    grid = affinity.reshape(2 * across, across, 2 * across, across)[top:bottom, across // 4 : -(across // 4)]
    return (grid / grid.sum(axis=(2, 3), keepdims=True)).mean((0, 1))


def _attention(grid: Floats, crop: Picture) -> Picture:
    heat = cv2.resize(grid / grid.max(), _TILE, interpolation=cv2.INTER_CUBIC).clip(0, 1)
    return cv2.addWeighted(cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_INFERNO), 0.6, crop, 0.4, 0)


def _sheet(rows: list[dict[str, Picture]]) -> Picture:
    columns = []
    for name in rows[0]:
        width = max(row[name].shape[1] for row in rows) + 4
        heading = np.full((20, width, 3), _WHITE, np.uint8)
        cv2.putText(heading, name, (0, 14), cv2.FONT_HERSHEY_SIMPLEX, 0.42, (40, 40, 40), 1, cv2.LINE_AA)
        tiles = (
            cv2.copyMakeBorder(row[name], 0, 4, 0, width - row[name].shape[1], cv2.BORDER_CONSTANT, value=_WHITE)
            for row in rows
        )
        columns.append(np.vstack([heading, *tiles]))
    return np.hstack(columns)
