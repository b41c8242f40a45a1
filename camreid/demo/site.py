"""The demo's site: three cameras along one street that do not overlap, and the people who walk it."""

from dataclasses import dataclass

import numpy as np

from camreid.geometry.camera import CameraModel, mounted_camera
from camreid.types import Floats

SIZE, FPS, SECONDS = (384, 288), 15, 22
WALL = 8.5  # metres from the cameras
_FOCAL = 400.0


@dataclass(frozen=True)
class Post:
    x: float  # metres along the street
    height: float
    tilt: float
    wall: tuple[int, int, int]
    light: tuple[float, float, float]  # each camera has its own white balance

    @property
    def camera(self) -> CameraModel:
        projection = mounted_camera(SIZE, _FOCAL, self.height, self.tilt).projection.copy()
        projection[:, 3] -= self.x * projection[:, 0]
        return CameraModel(projection, SIZE)


@dataclass(frozen=True)
class Walker:
    outfit: int  # a seed for the texture generator
    top: tuple[int, int, int]
    start: float
    speed: float  # metres a second
    route: tuple[tuple[float, float], ...]

    def place_at(self, time: float) -> tuple[Floats, float, float] | None:
        """Where they are, their heading in radians, and the metres behind them. None off their route."""
        route, walked = np.array(self.route), (time - self.start) * self.speed
        along = np.r_[0, np.linalg.norm(np.diff(route, axis=0), axis=1).cumsum()]
        if not 0 <= walked <= along[-1]:
            return None
        behind, ahead = np.array([np.interp([walked - 0.4, walked + 0.4], along, axis) for axis in route.T]).T
        return (behind + ahead) / 2, float(np.arctan2(*(ahead - behind)[::-1])), walked


POSTS = {
    "entrance": Post(0, 2.6, 17, (176, 186, 196), (1.0, 1.0, 1.0)),
    "corridor": Post(9.5, 2.9, 21, (190, 184, 172), (1.04, 1.0, 0.93)),
    "yard": Post(19, 2.4, 15, (120, 140, 170), (0.9, 0.96, 1.03)),
}
WALKERS = (  # the first is the one sought
    Walker(3, (45, 40, 200), 0, 1.45, ((-4.2, 6.4), (1, 4.6), (7, 4.4), (11, 6.2), (16, 6.6), (22.8, 4.4))),
    Walker(8, (190, 110, 30), 0.5, 1.5, ((23.5, 7), (15, 4.4), (10, 4.0), (4.7, 5.4), (-4.5, 7))),
    Walker(12, (60, 150, 70), 1, 1.2, ((4.8, 6.8), (14.2, 6.4), (23.5, 7.4))),
    Walker(21, (70, 200, 230), 7, 1.3, ((-3.5, 4.2), (4.7, 6.6), (14.2, 5.2))),
)
