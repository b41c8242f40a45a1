"""People and their sightings, as users see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

import sqlalchemy as sa

from camreid.progress import log
from camreid.store import people, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.video.clock import format_time


@dataclass(frozen=True)
class Sighting:
    track: int
    camera: str
    video: str
    start: str  # ISO 8601 if `dated`, else HH:MM:SS.mmm from the start of the camera's footage
    end: str
    first_frame: int  # from 1
    last_frame: int
    dated: bool
    start_s: float  # seconds into the video
    end_s: float
    score: float | None = None  # against the query, for this track alone

    @property
    def span(self) -> str:
        """The start and end to the second, for reading."""
        if not self.dated:
            return f"{self.start[:-4]} – {self.end[:-4]}"
        start, end = (time[:19].replace("T", " ") for time in (self.start, self.end))
        return f"{start} – {end[11:] if end[:10] == start[:10] else end}"

    @classmethod
    def of(cls, track: Track, zone: tzinfo | None, score: float | None = None) -> "Sighting":
        start, end = (format_time(time, track.dated, zone) for time in (track.start, track.end))
        start_s, end_s = (round(time - track.video_start, 3) for time in (track.start, track.end))
        frames = track.first_frame + 1, track.last_frame + 1
        return cls(
            track.id, track.camera, track.video, start, end, *frames, track.dated, start_s, end_s, score
        )


@dataclass(frozen=True)
class Person:
    person: int
    sightings: list[Sighting]


def list_people(store: Store, person_ids: Sequence[int] | None = None) -> list[Person]:
    """Everyone, or these people under their current ids, each with their sightings in time order."""
    with store.read() as db:
        warn_of_unfinished_videos(db)
        ids = (
            people.gallery(db).ids.tolist()
            if person_ids is None
            else [people.resolve(db, i) for i in person_ids]
        )
        found, zone = tracks.of_people(db, set(ids)), settings.time_zone(db)
    return [Person(person, [Sighting.of(track, zone) for track in found[person]]) for person in ids]


def warn_of_unfinished_videos(db: sa.Connection) -> None:
    for video in videos.find(db, finished=False):
        log.warning(
            "%s is not fully ingested and is left out; the same ingest command resumes it", video.path
        )
