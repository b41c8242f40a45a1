"""The files in `weights/`, which this project trains and the wheel carries."""

from pathlib import Path

from camreid.models import registry

_PACKAGE = Path(__file__).parent.parent


def shipped_file(name: str, folder: Path | None = None) -> Path:
    """A file of this name in `folder`, or else in a models folder, replaces the shipped one."""
    if folder and (folder / name).exists():
        return folder / name
    in_wheel = _PACKAGE / "weights" / name
    return registry.locate(name) or (in_wheel if in_wheel.exists() else _PACKAGE.parent / "weights" / name)
