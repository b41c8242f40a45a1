"""Sorting the files under the given paths into cameras."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, count, product
from pathlib import Path

from camreid.errors import InputError
from camreid.ingest.watching import FolderWatch
from camreid.progress import log
from camreid.site.site_file import CameraFootage, Recording
from camreid.store import settings, videos
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.video.container import glance_at
from camreid.video.folders import find_videos
from camreid.video.footage import video_name
from camreid.video.names import camera_in_layout, time_in_name
from camreid.video.readings import Reading
from camreid.video.scenes import Scene, cameras_in_file, scene_of, show_the_same
from camreid.video.start_times import recording_start

_MOST_LISTED = 20
_SCENES_KEPT = 4  # of a camera, which changes with the light
_OVERLAP = 2.0  # seconds; names are to the second


@dataclass(frozen=True)
class Source:
    path: Path
    fps: float | None
    is_live: bool  # still being recorded
    reading: Reading = field(default_factory=Reading)
    is_turned_by_user: bool = False
    error: str | None = None


@dataclass(frozen=True)
class CameraFiles:
    footage: CameraFootage
    files: list[list[Source]]  # of each recording


@dataclass(eq=False)
class _Group:
    """Files of one camera."""

    first: Path
    label: str  # that its files' names or folders have
    is_certain: bool = False  # a recorder's layout says so
    is_named_by_owner: bool = False
    scenes: list[Scene] = field(default_factory=list)
    spans: list[tuple[float, float, Path]] = field(default_factory=list)
    name: str | None = None


class CameraSorter:
    """Remembers what it concluded, so that a watched folder's later files join the same cameras."""

    def __init__(self, store: Store, watch: FolderWatch | None) -> None:
        self._watch, self._zone, self._stored = watch, None, list[StoredVideo]()
        if store.exists():
            with store.read() as db:
                self._zone, self._stored = settings.time_zone(db), videos.find(db, is_imported=False)
        self._by_path = {Path(video.path): video for video in self._stored}
        self._groups: dict[Path, list[_Group]] = {}
        self._group_of: dict[Path, _Group] = {}
        self._mentioned: set[Path] = set()

    def sort(self, planned: Sequence[CameraFootage]) -> list[CameraFiles]:
        sorted_out = []
        for footage in planned:
            files = [list(self._sources(recording, footage)) for recording in footage.recordings]
            if footage.is_named_by_user:
                sorted_out += self._by_reading(footage, files)
                continue
            for name, own in self._by_camera(footage, files[0]).items():
                sorted_out += self._by_reading(replace(footage, name=name), [own])
        return sorted_out

    def _sources(self, recording: Recording, footage: CameraFootage) -> Iterator[Source]:
        for contents in map(find_videos, recording.paths()):
            left_out = [(path, why) for path, why in contents.left_out.items() if path not in self._mentioned]
            for path, why in left_out[:_MOST_LISTED]:
                log.warning("Left out %s: %s", path, why)
            for why, number in Counter(re.sub(r"\d+ ", "", why) for _, why in left_out[_MOST_LISTED:]).items():
                log.warning("Left out %d more, each because %s", number, why)
            for path in contents.unreadable.keys() - self._mentioned:
                yield Source(path, None, False, error=f"{path}: {contents.unreadable[path]}")
            self._mentioned |= {*contents.left_out, *contents.unreadable}
            for path in contents.videos:
                if state := self._watch.look(path) if self._watch else "complete":
                    yield Source(path, recording.fps or footage.fps, state == "growing")

    def _by_reading(self, footage: CameraFootage, files: list[list[Source]]) -> list[CameraFiles]:
        """A file with several streams, or a split screen, holds several cameras."""
        cameras: dict[str, list[list[Source]]] = {}
        for number, of_recording in enumerate(files):
            for source in of_recording:
                stored = self._by_path.get(source.path.resolve())
                grid = footage.grid or (stored.how_read.grid if stored else (1, 1))
                parts = list(product(cameras_in_file(source.path), range(grid[0] * grid[1])))
                if stored and stored.how_read.grid != grid:
                    log.warning(
                        "%s is also stored uncut; `camreid forget --camera` removes %s", source.path, stored.camera
                    )
                for place, (stream, tile) in enumerate(parts, 1):
                    name = footage.name if len(parts) == 1 else f"{footage.name}-{place}"
                    usual = next((each.how_read.rotate for each in reversed(self._stored) if each.camera == name), 0)
                    reading = Reading(stream, grid, tile, usual if footage.rotate is None else footage.rotate)
                    read = replace(source, reading=reading, is_turned_by_user=footage.rotate is not None)
                    cameras.setdefault(name, [[] for _ in files])[number].append(read)
        if len(cameras) > 1 and not self._watch:
            log.info("%s is %d cameras: %s", footage.name, len(cameras), ", ".join(cameras))
        return [CameraFiles(replace(footage, name=name), own) for name, own in cameras.items()]

    def _by_camera(self, footage: CameraFootage, sources: list[Source]) -> dict[str, list[Source]]:
        root = footage.recordings[0].path
        groups = self._groups.setdefault(root, [])
        for source in sources:
            if source.path not in self._group_of and not source.error:
                self._place(source, groups, is_alone=source.path == root)
        unnamed = [group for group in groups if not group.name]
        for group in unnamed:
            group.name = self._name(group, footage.name, root, groups)
        if unnamed and [group.name for group in groups] != [footage.name]:
            counts = Counter(self._group_of.values())
            log.info(
                "Cameras in %s, with their numbers of files: %s",
                root,
                ", ".join(f"{each.name} ({counts[each]})" for each in groups),
            )
        by_name: dict[str, list[Source]] = {}
        for source in sources:
            group_of = self._group_of.get(source.path)
            if group_of or not source.is_live:
                by_name.setdefault((group_of and group_of.name) or footage.name, []).append(source)
        return by_name

    def _place(self, source: Source, groups: list[_Group], is_alone: bool) -> None:
        path, layout = source.path, None if is_alone else camera_in_layout(source.path)
        group = next((each for each in groups if layout and each.is_certain and each.label == layout[0]), None)
        if group and layout and layout[1]:  # nothing that the pictures show would change it
            self._group_of[path] = group
            return
        try:
            tagged, duration = glance_at(path)
        except InputError:
            if group:
                self._group_of[path] = group
            return
        start = None
        with suppress(InputError):
            start = recording_start(path, tagged, duration, self._zone, is_quiet=True)
        new = _Group(path, layout[0] if layout else time_in_name(path).label, bool(layout), bool(layout and layout[1]))
        new.scenes, new.spans = [scene_of(path)], [] if start is None else [(start, start + duration, path)]
        rivals = (
            each for each in groups if each.is_certain == new.is_certain and (not layout or each.label == new.label)
        )
        fits = {each: fit for each in rivals if (fit := _fit(each, new)) is not None}
        self._group_of[path] = group = max(fits, key=fits.__getitem__, default=new)
        if group is new:
            groups.append(new)
        else:
            group.scenes, group.spans = [*group.scenes[1 - _SCENES_KEPT :], *new.scenes], group.spans + new.spans

    def _name(self, group: _Group, own_name: str, root: Path, groups: list[_Group]) -> str:
        """The camera that its files are stored in; else the plainest name that no other camera has."""
        taken = {each.name for each in groups}
        members = (self._by_path.get(path.resolve()) for path, each in self._group_of.items() if each is group)
        stored = next((each.camera for each in members if each and not each.how_read.key), None)
        if stored and stored not in taken:
            return stored
        folder = "-".join(group.first.parent.relative_to(root).parts) if group.first != root else ""
        names = [own_name]
        if len(groups) > 1 or group.is_named_by_owner:
            is_own_folder = sum(each.first.parent == group.first.parent for each in groups) == 1
            names = [group.label, folder * is_own_folder, "" if group.spans else video_name(group.first)]
        base = next(filter(None, names), own_name)
        above = root.resolve().parent.name if base == own_name else own_name
        for name in chain(filter(None, names), [f"{folder or above}-{base}"], (f"{base}-{n}" for n in count(2))):
            if name not in taken and not self._is_another_camera(name, group):
                return name
        raise AssertionError

    def _is_another_camera(self, name: str, group: _Group) -> bool:
        own = {path.resolve() for path, each in self._group_of.items() if each is group}
        stored = [video for video in self._stored if video.camera == name and Path(video.path) not in own]
        if not stored:
            return False
        known = _Group(Path(stored[0].path), group.label, group.is_certain)
        known.scenes = [scene_of(Path(video.path), video.how_read.stream) for video in stored[-_SCENES_KEPT:]]
        known.spans = [(video.start, video.start + video.duration, Path(video.path)) for video in stored if video.dated]
        return _fit(known, group) is None


def _fit(group: _Group, new: _Group) -> tuple[bool, bool, float] | None:
    """How well some files fit a camera. None if they cannot be its."""
    answers = [one.is_same(other) for one in group.scenes for other in new.scenes]
    is_same, same_label = any(answers), re.sub(r"\d{3,}", "", group.label) == re.sub(r"\d{3,}", "", new.label)
    overlapping = [
        (path, other, first - start, (max(first - start, 0), min(end, last) - start))
        for start, end, path in new.spans
        for first, last, other in group.spans
        if min(end, last) - max(start, first) > _OVERLAP
    ]
    elsewhere = [each for each in overlapping if each[0].resolve().parent != each[1].resolve().parent]
    if elsewhere and ((False in answers and not is_same) or not show_the_same(*elsewhere[0])):
        return None
    # A channel's number outlasts a knock to its camera, unless two views claim the same minutes.
    is_different = not is_same and False in answers and None not in answers
    if (is_different and (overlapping or not new.is_certain)) or (not same_label and (overlapping or not is_same)):
        return None
    likeness = [one.likeness(other) or 0 for one in group.scenes for other in new.scenes]
    return is_same, same_label, max(likeness, default=0)
