"""The networks of one ingest, each loaded only when something needs it."""

from dataclasses import dataclass
from functools import cached_property

from camreid.appearance.embedder import Embedder
from camreid.detection.detector import Detector
from camreid.detection.loading import start_detector
from camreid.models.detector_files import DetectorFile, find_detector
from camreid.scoring.stored import allows_research, embedder_for
from camreid.store.database import Store


@dataclass
class Networks:
    store: Store
    detector_choice: str | Detector | None
    embedder_choice: str | None

    @cached_property
    def embedder(self) -> Embedder:
        return embedder_for(self.store, self.embedder_choice)

    @cached_property
    def detector_file(self) -> DetectorFile:
        choice = self.detector_choice
        name = choice.name if isinstance(choice, Detector) else choice
        return find_detector(name, allows_research(self.store, self.embedder_choice))

    @cached_property
    def detector(self) -> Detector:
        choice = self.detector_choice
        return choice if isinstance(choice, Detector) else start_detector(self.detector_file)

    @property
    def detector_name(self) -> str:
        return (self.detector_choice if isinstance(self.detector_choice, Detector) else self.detector_file).name
