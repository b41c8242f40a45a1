"""Listing and opening a batch's files ahead of their turn, without writing to the store."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from camreid.errors import InputError
from camreid.ingest.placement import find_stored
from camreid.ingest.scheduler import Upcoming
from camreid.ingest.spans import Remaining
from camreid.ingest.watching import FolderWatch
from camreid.ingest.writer import remaining_of
from camreid.site.site_file import CameraFootage, Recording
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.video.footage import Video, find_videos, fingerprint, open_video


@dataclass(frozen=True)
class Source:
    path: Path
    fps: float | None
    is_live: bool  # still being recorded


def sources_of(recording: Recording, footage: CameraFootage, watch: FolderWatch | None) -> list[Source]:
    states = ((path, watch.look(path) if watch else "complete") for path in find_videos(recording.path))
    return [Source(path, recording.fps or footage.fps, state == "growing") for path, state in states if state]


def prefetch(store: Store, sources: Iterable[Source]) -> Iterator[Upcoming]:
    opened: set[str] = set()
    for source in sources:
        try:
            with ThreadPoolExecutor(1) as helper:  # both read the whole file
                hashing = None if source.is_live else helper.submit(fingerprint, source.path)
                video, sha256 = open_video(source.path), hashing.result() if hashing else None
        except (InputError, OSError) as error:
            yield Upcoming(error=error)
            continue
        stored = as_stored(store, video, sha256)
        remaining = remaining_of(stored) if stored else Remaining(source.fps, 0, source.is_live)
        is_done = sha256 in opened or (stored and stored.finished)
        opened |= {sha256} if sha256 else set()
        yield Upcoming(sha256, video, remaining=None if is_done else remaining)


def as_stored(store: Store, video: Video, sha256: str | None) -> StoredVideo | None:
    if not store.exists():
        return None
    with store.read() as db:
        return find_stored(db, video, sha256)
