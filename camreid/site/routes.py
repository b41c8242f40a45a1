"""What a site has learned of its own layout, for people to read."""

from dataclasses import dataclass

import numpy as np

from camreid.identity.learning import site_model
from camreid.identity.reasons import duration
from camreid.identity.tuning import IDENTITY
from camreid.store import cameras
from camreid.store.database import Store

_LEAST_SHARE = 0.05  # of a camera's walks; a rarer route is as likely two look-alikes
_WALKS_FOR_A_CLOCK = 5


@dataclass(frozen=True)
class Route:
    source: str
    target: str
    walks: int
    seconds: float  # the median, from leaving one camera to reaching the other; negative where both see people at once
    seconds_range: tuple[float, float]  # of the middle half


@dataclass(frozen=True)
class CameraRoutes:
    routes: list[Route]
    clock_notice: str | None


def learned_routes(store: Store, camera: str) -> CameraRoutes:
    """Where people go from this camera and come to it from, and whether its clock seems to be off."""
    model = site_model(store)
    with store.read() as db:
        camera_id, names = cameras.id_of(db, camera), cameras.names(db)
    rows = model.timing.routes if model else np.empty((0, 6))
    rows = rows[(rows[:, :2] == camera_id).any(axis=1) & np.isin(rows[:, :2], list(names)).all(axis=1)]
    common = rows[rows[:, 2] >= max(IDENTITY.fewest_route_links, _LEAST_SHARE * rows[:, 2].sum())]
    routes = [
        Route(names[int(source)], names[int(target)], int(walks), round(median, 1), (round(low, 1), round(high, 1)))
        for source, target, walks, low, median, high in sorted(common.tolist(), key=lambda row: -row[2])
    ]
    return CameraRoutes(routes, _clock_notice(names[camera_id], routes))


def _clock_notice(camera: str, routes: list[Route]) -> str | None:
    """With a wrong clock, everyone seems to go one way, whichever way they walked, and to take oddly long."""
    arriving = {route.target == camera for route in routes}
    if len(arriving) != 1 or sum(route.walks for route in routes) < _WALKS_FOR_A_CLOCK:
        return None
    if any(route.seconds < max(IDENTITY.least_clock_error, 2 * np.ptp(route.seconds_range)) for route in routes):
        return None
    error, is_later = duration(min(route.seconds for route in routes)), arriving.pop()
    others = ", ".join(route.source if is_later else route.target for route in routes)
    return (
        f"People are seen here about {error} {'after' if is_later else 'before'} {others}, and never the other "
        f"way round. Unless the walk takes that long, this camera's clock is {'ahead' if is_later else 'behind'}"
    )
