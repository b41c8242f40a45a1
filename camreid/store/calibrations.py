"""Cameras' calibrations in the store."""

from dataclasses import dataclass

import numpy as np
import sqlalchemy as sa

from camreid.geometry.calibration.stated import StatedCalibration
from camreid.geometry.camera import CameraModel
from camreid.store import blobs
from camreid.store.schema import calibrations
from camreid.store.videos import StoredVideo


@dataclass(frozen=True)
class Calibration:
    stated: StatedCalibration
    conclusion: str
    model: CameraModel | None = None  # None until the open questions are settled
    metres_per_unit: float | None = None
    checked_on_people: bool = False
    ground: str | None = None
    found_ground: int | None = None


def by_camera(db: sa.Connection, camera_id: int | None = None) -> dict[int, Calibration]:
    query = sa.select(calibrations).where(sa.true() if camera_id is None else calibrations.c.camera_id == camera_id)
    return {
        row.camera_id: Calibration(
            StatedCalibration.from_json(row.stated),
            row.conclusion,
            _unpack(row.arrays) if row.arrays else None,
            *(row.metres_per_unit, row.checked_on_people, row.ground, row.found_ground),
        )
        for row in db.execute(query)
    }


def get(db: sa.Connection, camera_id: int) -> Calibration | None:
    return by_camera(db, camera_id).get(camera_id)


def model_for(db: sa.Connection, video: StoredVideo) -> CameraModel | None:
    calibration = None if video.is_imported else get(db, video.camera_id)
    return calibration.model.resized((video.width, video.height)) if calibration and calibration.model else None


def put(db: sa.Connection, camera_id: int, calibration: Calibration | None) -> None:
    db.execute(calibrations.delete().where(calibrations.c.camera_id == camera_id))
    if calibration:
        values = vars(calibration) | {"camera_id": camera_id, "stated": calibration.stated.to_json()}
        del values["model"]
        db.execute(calibrations.insert(), values | {"arrays": calibration.model and _pack(calibration.model)})


def note_shared_ground(db: sa.Connection, first_id: int, second_id: int) -> None:
    found = calibrations.c.found_ground
    pair = calibrations.c.camera_id.in_([first_id, second_id])
    groups = {group for group in db.scalars(sa.select(found).where(pair)) if group}
    label = min(groups, default=1 + (db.scalar(sa.select(sa.func.max(found))) or 0))
    db.execute(calibrations.update().where(pair | found.in_(groups)).values(found_ground=label))


def _pack(model: CameraModel) -> bytes:
    names = "projection", "size", "intrinsics", "distortion", "knows_heights"
    return blobs.pack_arrays(**{name: np.asarray(getattr(model, name)) for name in names})


def _unpack(blob: bytes) -> CameraModel:
    arrays = blobs.unpack_arrays(blob)
    width, height = arrays["size"].tolist()
    lens = arrays["intrinsics"], arrays["distortion"]
    return CameraModel(arrays["projection"], (width, height), *lens, bool(arrays["knows_heights"]))
