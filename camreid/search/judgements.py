"""What a user has confirmed and rejected so far, in a case or without one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import sqlalchemy as sa

from camreid.search.sightings import Judgement
from camreid.store import cases, tracks
from camreid.store.cases import CaseName, StoredCase
from camreid.store.tracks import Track


@dataclass(frozen=True)
class Judgements:
    confirmed: list[Track] = field(default_factory=list)
    rejected: list[Track] = field(default_factory=list)
    case: StoredCase | None = None

    @classmethod
    def read(
        cls, db: sa.Connection, case: CaseName | None, confirmed: Sequence[int] = (), rejected: Sequence[int] = ()
    ) -> Judgements:
        """The case's, and those given by their track ids, which overrule it."""
        stored = None if case is None else cases.get(db, case)
        said: dict[int, tuple[Track, bool]] = {}
        for kind in (True, False) if stored else ():
            said |= {track.id: (track, kind) for track in cases.judged_tracks(db, stored.id if stored else 0, kind)}
        for kind, ids in ((True, confirmed), (False, rejected)):
            said |= {part.id: (part, kind) for track_id in ids for part in tracks.of_visit(db, track_id)}
        yes, no = ([track for track, kind in said.values() if kind is wanted] for wanted in (True, False))
        return cls(yes, no, stored)

    @cached_property
    def by_track(self) -> dict[int, Judgement]:
        sides: dict[Judgement, list[Track]] = {"confirmed": self.confirmed, "rejected": self.rejected}
        return {track.id: judgement for judgement, side in sides.items() for track in side}

    def on(self, parts: Sequence[Track]) -> Judgement | None:
        """A visit that has grown since it was confirmed is open again."""
        said = {self.by_track.get(part.id) for part in parts}
        return "rejected" if "rejected" in said else "confirmed" if said == {"confirmed"} else None

    @property
    def labels(self) -> list[str]:
        if self.case:
            return [str(self.case)]
        visits = sorted({track.visit for track in self.confirmed})
        return [f"confirmed tracks {', '.join(map(str, visits))}"] if visits else []

    def reason(self, given: str | None) -> str | None:
        return given or (self.case.reason if self.case else None)
