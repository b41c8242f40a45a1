"""What one run of the server holds besides its store."""

import shutil
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

import camreid
from camreid.errors import CamreidError
from camreid.store import videos
from camreid.store.database import Store
from camreid.web.ingest_job import IngestJob
from camreid.web.jobs import Job
from camreid.web.uploads import Uploads


@dataclass
class Workbench:
    store: Store
    folders: list[Path]  # from which footage may be added
    detector: str | None = None
    uploads: Uploads = field(default_factory=Uploads)
    ingest: IngestJob | None = None
    handovers: dict[int, Job] = field(default_factory=dict)  # by case

    @cached_property
    def scratch(self) -> Path:
        """A folder that only this user can read, where hand-overs wait to be downloaded."""
        return Path(tempfile.mkdtemp(prefix="camreid-"))

    def warm_up(self) -> None:
        def load() -> None:
            with suppress(CamreidError):  # the first search will say what is wrong
                if self.store.exists():
                    camreid.warm_up(self.store)
                    with self.store.read() as db:
                        has_footage = videos.find(db, is_imported=False)
                    if has_footage:  # else the detector may be a download that nobody asked for
                        camreid.find_people(self.store, np.zeros((64, 64, 3), np.uint8), self.detector)

        threading.Thread(target=load, name="warm-up", daemon=True).start()

    def drop_copies(self) -> None:
        """Of people's pictures, as after an erasure."""
        self.uploads.clear()
        self.handovers.clear()
        if scratch := vars(self).pop("scratch", None):
            shutil.rmtree(scratch, ignore_errors=True)

    def close(self) -> None:
        if self.ingest:
            self.ingest.stop()
        self.drop_copies()
