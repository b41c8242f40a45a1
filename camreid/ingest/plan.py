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

_MAY_BE_SAID = "start", "fps", "rotate", "grid"


def plan_cameras(
    paths: Sequence[Path], site: Site | None, camera: str | None, said: CameraFootage
) -> list[CameraFootage]:
    """The site's cameras, then those of `paths`. `said` fills in what the site leaves unsaid."""
    planned = [
        replace(each, **{name: getattr(said, name) for name in _MAY_BE_SAID if getattr(each, name) is None})
        for each in (site.cameras if site else ())
    ]
    paths = list({path.resolve(): path for path in paths}.values())
    if camera is not None and paths:
        name = clean_name(camera)
        recordings = [Recording(path) for path in sorted(paths, key=name_order)]
        offset = next((each.clock_offset for each in planned if each.name == name), None)
        return [*planned, replace(said, name=name, recordings=recordings, clock_offset=offset)]
    named = zip(_own_camera_names(paths), paths, strict=True)
    return planned + [
        replace(said, name=name, recordings=[Recording(path)], is_named_by_user=False) for name, path in named
    ]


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
    _last_duration: float | None = None
    _unreadable: int = 0  # videos since the last one that was dated

    @property
    def is_set_by_user(self) -> bool:
        return self._next_start is not None

    def set(self, start: datetime | None) -> None:
        if start:
            self._next_start, self._own_error, self._unreadable = to_timestamp(start, self.zone), None, 0

    def pass_over(self, own_start: Callable[[], float | None]) -> None:
        """A video that cannot be read, and so has no known length."""
        if self._next_start is not None:
            with suppress(InputError):
                if (own := own_start()) is not None and self._own_error is None:
                    self._own_error = self._next_start - own
            self._unreadable += 1

    def date(self, own_start: Callable[[], float | None], duration: float) -> float | None:
        """When the next video starts, in seconds since 1970, if that is known. `own_start` asks the file."""
        if self._next_start is None:
            own = own_start()
            return None if own is None else own + (self._own_error or 0) + self.clock_offset
        start = guess = self._next_start + self._unreadable * (self._last_duration or duration)
        with suppress(InputError):  # the user's word settles a time that the file leaves ambiguous
            if (own := own_start()) is not None:
                # A wrong clock still measures the pauses between its own recordings.
                self._own_error = start - own if self._own_error is None else self._own_error
                start = own + self._own_error if own > self._last_own else start
                self._last_own = own
        if self._unreadable and start is guess:
            log.warning("The videos after an unreadable one are dated as if it were as long as its neighbour")
        self._next_start, self._last_duration, self._unreadable = start + duration, duration, 0
        return start + self.clock_offset
