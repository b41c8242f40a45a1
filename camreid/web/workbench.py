"""What one run of the server holds besides its store."""

import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

import camreid
from camreid.cases.records import Case
from camreid.errors import CamreidError
from camreid.store import videos
from camreid.store.database import Store
from camreid.web.handover_job import HandoverJob
from camreid.web.ingest_job import IngestJob
from camreid.web.uploads import Uploads

_LONGEST_WAIT = 10  # seconds


@dataclass
class Workbench:
    store: Store
    folders: list[Path]  # from which footage may be added
    detector: str | None = None
    uploads: Uploads = field(default_factory=Uploads)
    ingest: IngestJob | None = None
    handovers: dict[int, HandoverJob] = field(default_factory=dict)  # by case
    _warming: threading.Thread | None = None

    def warm_up(self) -> None:
        self._warming = threading.Thread(target=self._load_networks, name="warm-up", daemon=True)
        self._warming.start()

    def handover_of(self, case: Case) -> HandoverJob | None:
        """One that was made before the case changed is not offered after."""
        if (job := self.handovers.get(case.summary.case)) and job.case != case:
            self.drop_handover(case.summary.case)
        return self.handovers.get(case.summary.case)

    def drop_handover(self, case: int) -> None:
        if job := self.handovers.pop(case, None):
            job.discard()

    def drop_copies(self) -> None:
        """Of people's pictures, as after an erasure."""
        self.uploads.clear()
        for case in list(self.handovers):
            self.drop_handover(case)

    def close(self) -> None:
        if self.ingest:
            self.ingest.stop()
        self.drop_copies()
        if warming := self._warming:  # a process that ends while it compiles a network may crash
            self._warming = None
            warming.join(_LONGEST_WAIT)

    def _load_networks(self) -> None:
        with suppress(CamreidError):  # the first search will say what is wrong
            if self.store.exists():
                camreid.warm_up(self.store)
                with self.store.read() as db:
                    has_footage = videos.find(db, is_imported=False)
                if has_footage:  # else the detector may be a download that nobody asked for
                    camreid.find_people(self.store, np.zeros((64, 64, 3), np.uint8), self.detector)
