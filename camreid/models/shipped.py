"""The files in `weights/`, which this project trains and the wheel carries."""

from pathlib import Path

from camreid.models import registry

_PACKAGE = Path(__file__).parent.parent


def shipped_file(name: str) -> Path:
    """A file of this name in a models folder replaces the shipped one."""
    in_wheel = _PACKAGE / "weights" / name
    return registry.locate(name) or (in_wheel if in_wheel.exists() else _PACKAGE.parent / "weights" / name)
