"""Deciding which camera each path belongs to, and when each of its videos starts."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, tzinfo
from pathlib import Path

from camreid.errors import InputError
from camreid.progress import log
from camreid.site.site_file import CameraFootage, Recording, Site
from camreid.store.cameras import clean_name
from camreid.video.clock import to_timestamp
from camreid.video.footage import name_order, video_name


def plan_cameras(
    paths: Sequence[Path], site: Site | None, camera: str | None, start: datetime | None, fps: float | None
) -> list[CameraFootage]:
    """The site's cameras, then those of `paths`. The other arguments fill in what the site leaves unsaid."""
    planned = [replace(each, start=each.start or start, fps=each.fps or fps) for each in site.cameras] if site else []
    paths = list({path.resolve(): path for path in paths}.values())
    if camera is not None and paths:
        name = clean_name(camera)
        recordings = [Recording(path) for path in sorted(paths, key=name_order)]
        offset = next((each.clock_offset for each in planned if each.name == name), None)
        return [*planned, CameraFootage(name, recordings, True, start, fps, offset)]
    names = _own_camera_names(paths)
    return planned + [CameraFootage(n, [Recording(p)], False, start, fps) for n, p in zip(names, paths, strict=True)]


def _own_camera_names(paths: Sequence[Path]) -> list[str]:
    """Each path's own name, with as many of its folders as it takes to tell it from the others."""
    names = [video_name(path) for path in paths]
    prefixes = [[*path.resolve().parts[1:-1]] for path in paths]
    while clashing := [row for row, name in enumerate(names) if Counter(names)[name] > 1]:
        for row in clashing:
            names[row] = f"{prefixes[row].pop()}-{names[row]}" if prefixes[row] else f"{paths[row].name}-{row + 1}"
    for name, path in zip(names, paths, strict=True):
        if name != video_name(path):
            log.info("%s is the camera %s, because another path has the same name", path, name)
    return names


@dataclass
class CameraClock:
    """Dates one camera's videos, taken in order."""

    zone: tzinfo | None
    clock_offset: float
    _next_start: float | None = None  # set once the user has given a start
    _own_error: float | None = None  # of the times that the files give for themselves
    _last_own: float = float("-inf")

    @property
    def is_set_by_user(self) -> bool:
        return self._next_start is not None

    def set(self, start: datetime | None) -> None:
        if start:
            self._next_start, self._own_error = to_timestamp(start, self.zone), None

    def lose_track(self) -> None:
        """After a video of unknown length, nobody knows when the next one starts."""
        self._next_start = None

    def date(self, own_start: Callable[[], float | None], duration: float) -> float | None:
        """When the next video starts, in seconds since 1970, if that is known. `own_start` asks the file."""
        if self._next_start is None:
            own = own_start()
            return None if own is None else own + (self._own_error or 0) + self.clock_offset
        start = self._next_start
        with suppress(InputError):  # the user's word settles a time that the file leaves ambiguous
            if (own := own_start()) is not None:
                # A wrong clock still measures the pauses between its own recordings.
                self._own_error = start - own if self._own_error is None else self._own_error
                start = own + self._own_error if own > self._last_own else start
                self._last_own = own
        self._next_start = start + duration
        return start + self.clock_offset
