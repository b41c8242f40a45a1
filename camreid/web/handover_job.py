"""Making a hand-over in a thread, in a private folder where it waits to be downloaded."""

import re
import tempfile
import threading
from pathlib import Path

import camreid
from camreid import progress
from camreid.cases.records import Case
from camreid.errors import CamreidError
from camreid.report.handover.export import Handover
from camreid.store.database import Store
from camreid.web.notices import UNEXPECTED, collecting_notices, for_the_app


class HandoverJob:
    def __init__(self, store: Store, case: Case, reason: str | None, detector: str | None) -> None:
        self.case = case  # as it stood
        self.step, self.share = "Checking the sources", 0.0
        self.result: Handover | None = None
        self.error: str | None = None
        self.notices: list[str] = []
        self._folder, self._is_unwanted = tempfile.TemporaryDirectory(prefix="camreid-"), False
        self._thread = threading.Thread(target=self._run, args=[store, reason, detector])
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def discard(self) -> None:
        """Stop it, and delete whatever it has written."""
        self._is_unwanted = True
        self._thread.join()
        self._folder.cleanup()

    def _run(self, store: Store, reason: str | None, detector: str | None) -> None:
        number, name = self.case.summary.case, re.sub(r"\W+", "-", self.case.summary.name)[:50].strip("-")
        path = Path(self._folder.name, f"case-{number}-{name}.zip")
        with progress.listener.set(self._note), collecting_notices() as self.notices:
            try:
                self.result = camreid.export_case(store, number, path, reason=reason, detector=detector)
            except (CamreidError, OSError) as error:
                self.error = for_the_app(error)
            except Exception:
                self.error = UNEXPECTED
                raise

    def _note(self, step: str, share: float) -> None:
        if self._is_unwanted:
            raise CamreidError("it was stopped")
        self.step, self.share = step, share
