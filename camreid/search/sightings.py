"""People and their sightings, as users see them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import tzinfo
from typing import Literal

import sqlalchemy as sa

from camreid.identity.reasons import on_link
from camreid.progress import log
from camreid.scoring.odds import Verdict
from camreid.search.filters import check_paging
from camreid.store import links, people, settings, tracks, videos
from camreid.store.database import Store
from camreid.store.tracks import Track
from camreid.video.clock import format_time

type Judgement = Literal["confirmed", "rejected"]


@dataclass(frozen=True)
class VideoSpan:
    video: str
    first_frame: int
    last_frame: int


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
    never_moves: bool  # perhaps a poster or a mannequin
    continues_in: list[VideoSpan]  # the other videos that show this visit
    score: float | None = None  # against the query, for this track alone

    @property
    def span(self) -> str:
        """The start and end to the second, for reading."""
        if not self.dated:
            return f"{self.start[:-4]} – {self.end[:-4]}"
        start, end = (time[:19].replace("T", " ") for time in (self.start, self.end))
        return f"{start} – {end[11:] if end[:10] == start[:10] else end}"

    @classmethod
    def of(cls, parts: Sequence[Track], zone: tzinfo | None, score: float | None = None) -> Sighting:
        """From one visit's part in each video, in time order."""
        first = parts[0]
        times = first.start, max(part.end for part in parts)
        start, end = (format_time(time, first.dated, zone) for time in times)
        start_s, end_s = (round(time - first.video_start, 3) for time in times)
        spans = [VideoSpan(part.video, part.first_frame + 1, part.last_frame + 1) for part in parts]
        own = [span for span, part in zip(spans, parts, strict=True) if part.video_id == first.video_id]
        return cls(
            *(first.visit, first.camera, first.video, start, end, own[0].first_frame, own[-1].last_frame),
            *(first.dated, start_s, end_s, all(part.is_static for part in parts)),
            [span for span in spans if span not in own],
            score,
        )


@dataclass(frozen=True)
class Finding:
    """A sighting in a list that mixes people."""

    person: int | None
    sighting: Sighting
    probability: float | None = None  # where someone was sought
    verdict: Verdict | None = None
    reasons: list[str] = field(default_factory=list)
    judgement: Judgement | None = None  # in the case that was named


@dataclass(frozen=True)
class SightingLink:
    track: int
    other_track: int
    probability: float
    reasons: list[str]


@dataclass(frozen=True)
class Person:
    person: int
    sightings: list[Sighting]
    links: list[SightingLink]  # why they are one person


@dataclass(frozen=True)
class DoubtfulLink:
    person: int
    first: Sighting
    second: Sighting
    probability: float
    reasons: list[str]


def doubtful_links(store: Store, limit: int = 20) -> list[DoubtfulLink]:
    """The links that camreid is least sure of, for a user to settle. Those that a user has settled are left out."""
    check_paging(limit)
    with store.read() as db:
        zone, found = settings.time_zone(db), []
        for link in links.least_sure(db, limit):
            first, second = (tracks.of_visit(db, end) for end in (link.track_id, link.other_track_id))
            seen = Sighting.of(first, zone), Sighting.of(second, zone)
            reasons = on_link(link, first[0], second[0])
            found.append(DoubtfulLink(first[0].person or 0, *seen, round(link.probability, 4), reasons))
        return found


def list_people(store: Store, person_ids: Sequence[int] | None = None) -> list[Person]:
    """Everyone, or these people under their current ids, each with their sightings in time order."""
    with store.read() as db:
        warn_of_unfinished_videos(db)
        ids = people.ids(db).tolist() if person_ids is None else [people.resolve(db, i) for i in person_ids]
        return read_people(db, ids)


def read_people(db: sa.Connection, ids: Sequence[int]) -> list[Person]:
    found, zone = tracks.of_people(db, set(ids)), settings.time_zone(db)
    by_id, explained = {track.id: track for members in found.values() for track in members}, defaultdict(list)
    for link in sorted(links.of_tracks(db, by_id), key=lambda link: by_id[link.other_track_id].start):
        first, second = by_id[link.track_id], by_id[link.other_track_id]
        if first.visit != second.visit:
            shown = first.visit, second.visit, round(link.probability, 4), on_link(link, first, second)
            explained[first.person].append(SightingLink(*shown))
    return [
        Person(each, [Sighting.of(parts, zone) for parts in tracks.by_visit(found[each])], explained[each])
        for each in ids
    ]


def warn_of_unfinished_videos(db: sa.Connection) -> None:
    for video in videos.find(db, finished=False, is_live=False):
        log.warning("%s is not fully ingested and is left out; the same ingest command resumes it", video.path)
