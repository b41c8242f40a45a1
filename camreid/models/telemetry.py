"""Silencing libraries that would otherwise reach the network by themselves.

Call each function before importing its library. They change this process only, never the user's settings.
"""

import os
import sys
from pathlib import Path


def silence_openvino() -> None:
    # Where its analytics package fails to import, OpenVINO uses a stub that sends nothing.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]


def silence_ultralytics(settings_folder: Path) -> None:
    silence_openvino()
    os.environ.update(
        YOLO_OFFLINE="1",  # no connectivity probe, and analytics are sent only when online
        YOLO_AUTOINSTALL="0",
        YOLO_VERBOSE="0",
        YOLO_CONFIG_DIR=str(settings_folder),
        ULTRALYTICS_SAFE_LOAD="1",  # a checkpoint is data, not code
    )


def silence_hugging_face() -> None:
    silence_openvino()
    os.environ.update(
        HF_HUB_DISABLE_TELEMETRY="1",
        HF_HUB_DISABLE_UPDATE_CHECK="1",
        HF_HUB_VERBOSITY="error",
        TRANSFORMERS_VERBOSITY="error",
        TRANSFORMERS_NO_ADVISORY_WARNINGS="1",
    )


def silence_ray() -> None:
    os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_USAGE_STATS_PROMPT_ENABLED="0")
