"""Long work in a thread, which a page asks after."""

import threading
from collections.abc import Callable
from typing import Any

from camreid import progress
from camreid.errors import CamreidError
from camreid.web.notices import collecting_notices, for_the_app


class Job:
    def __init__(self, work: Callable[[], Any]) -> None:
        self.step, self.share = "Starting", 0.0
        self.result: Any = None
        self.error: str | None = None
        self.notices: list[str] = []
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def _run(self, work: Callable[[], Any]) -> None:
        with progress.listener.set(self._note), collecting_notices() as self.notices:
            try:
                self.result = work()
            except (CamreidError, OSError) as error:
                self.error = for_the_app(error)
            except Exception:
                self.error = "Something went wrong. The terminal that runs camreid has the details."
                raise

    def _note(self, step: str, share: float) -> None:
        self.step, self.share = step, share
