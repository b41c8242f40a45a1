"""Storing what a site file says about its cameras, before any of its videos is read."""

from camreid.identity.relinking import Change, relink
from camreid.progress import log
from camreid.site.cameras import apply_calibration
from camreid.site.named_zones import put_zone
from camreid.site.site_file import Site
from camreid.site.zones import set_zones
from camreid.store import calibrations, cameras, people, settings
from camreid.store.database import Store


def apply_site(store: Store, site: Site) -> None:
    if not (
        site.time_zone
        or site.travel_times
        or any(c.calibration or c.clock_offset or c.zones or c.ignore is not None for c in site.cameras)
        or store.exists()
    ):
        return
    store.create()
    with store.write() as db:
        if site.time_zone:
            settings.put(db, "time_zone", site.time_zone.key)
        for camera in site.cameras:
            if camera.clock_offset != cameras.clock_offset(db, camera.name):
                camera_id = cameras.ensure(db, camera.name)
                cameras.update(db, camera_id, clock_offset=camera.clock_offset)
                relink(db, Change(retimed_cameras=[camera_id]))
            if camera.ignore is not None:
                set_zones(db, cameras.ensure(db, camera.name), camera.ignore)
            for name, points in camera.zones.items():
                put_zone(db, cameras.ensure(db, camera.name), name, points)
            if camera.calibration:
                camera_id = cameras.ensure(db, camera.name)
                before = calibrations.get(db, camera_id)
                conclusion = apply_calibration(store, db, camera_id, camera.calibration, camera.ground)
                if not before or before.conclusion != conclusion:
                    log.info("Calibration of %s: %s", camera.name, conclusion)

        # The file has the last word on its own cameras, and leaves other pairs alone.
        own = {cameras.known_id(db, camera.name) for camera in site.cameras}
        before_times = cameras.least_travel_times(db)
        times = {pair: seconds for pair, seconds in before_times.items() if not set(pair) <= own}
        for names, seconds in site.travel_times.items():
            first, second = (cameras.ensure(db, name) for name in names)
            times[first, second] = times[second, first] = seconds
        if times != before_times:
            cameras.set_travel_times(db, times)
            relink(db, Change(people=people.ids(db).tolist()))
