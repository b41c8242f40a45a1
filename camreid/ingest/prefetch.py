"""Opening a batch's files ahead of their turn, without writing to the store."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from camreid.errors import InputError
from camreid.ingest.placement import find_stored
from camreid.ingest.scheduler import Upcoming
from camreid.ingest.sorting import Source
from camreid.ingest.spans import Remaining
from camreid.ingest.writer import remaining_of
from camreid.store.database import Store
from camreid.store.videos import StoredVideo
from camreid.video.footage import Video, fingerprint, open_video
from camreid.video.readings import Reading


def prefetch(store: Store, sources: Iterable[Source], every_frame: bool) -> Iterator[Upcoming]:
    opened: set[str] = set()
    for source in sources:
        try:
            if source.error:
                raise InputError(source.error)
            with ThreadPoolExecutor(1) as helper:  # both read the whole file
                hashing, reading = None if source.is_live else helper.submit(fingerprint, source.path), source.reading
                video, sha256 = open_video(source.path, reading), hashing.result() + reading.key if hashing else None
            stored = as_stored(store, video, sha256, reading)
            if stored and stored.how_read != reading and not source.is_turned_by_user:
                video = open_video(source.path, reading := stored.how_read)
        except (InputError, OSError) as error:
            yield Upcoming(error=error)
            continue
        remaining = remaining_of(stored) if stored else Remaining(source.fps, 0, source.is_live, not every_frame)
        is_done = sha256 in opened or (stored and stored.finished)
        opened |= {sha256} if sha256 else set()
        yield Upcoming(sha256, video, reading, remaining=None if is_done else remaining)


def as_stored(store: Store, video: Video, sha256: str | None, reading: Reading) -> StoredVideo | None:
    if not store.exists():
        return None
    with store.read() as db:
        return find_stored(db, video, sha256, reading)
