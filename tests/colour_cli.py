"""The real command line with the colour detector in place of a network: `python -m tests.colour_cli …`."""

import warnings
from pathlib import Path

import camreid.models.catalogue  # noqa: F401 (imported later, it would keep the patched `prepare_detector` for good)
from camreid.appearance import embedder
from camreid.cli.main import main
from camreid.detection import loading
from camreid.models import detector_files
from tests.scenes import ColourDetector


def use_colour_detector(set_attribute=setattr):
    set_attribute(detector_files, "prepare_detector", lambda name: Path(__file__))
    set_attribute(loading, "_start", lambda name, path: ColourDetector())
    set_attribute(embedder, "LAST_RESORT", embedder.RGB_HOG)  # the figures are not people, and differ only in colour


if __name__ == "__main__":
    warnings.filterwarnings("error", category=DeprecationWarning, module=r"camreid\b")
    use_colour_detector()
    main()
