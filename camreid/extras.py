"""Importing a library that only one of camreid's extras installs."""

import sys
from importlib import import_module
from typing import Any

from camreid.errors import CamreidError

_ONLY_ON_3_14 = "learners", "ray"


def import_extra(module: str, extra: str, feature: str) -> Any:
    """`feature` is what the user asked for, as the message should name it."""
    try:
        return import_module(module)
    except ImportError as error:
        if extra in _ONLY_ON_3_14 and sys.version_info >= (3, 15):
            raise CamreidError(f"{feature} needs Python 3.14, because {module} does not run on later ones") from error
        raise CamreidError(
            f"{feature} needs the `{extra}` extra: pip install '.[{extra}]' in camreid's folder"
        ) from error
