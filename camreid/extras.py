"""Importing a library that only one of camreid's extras installs, and saying how to install it."""

import json
import re
import shlex
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from camreid.errors import CamreidError, first_line

if TYPE_CHECKING:
    from importlib.metadata import Distribution

_ONLY_ON_3_14 = "learners", "ray"


def import_extra(module: str, extra: str, feature: str) -> Any:
    """`feature` is what the user asked for, as the message should name it."""
    try:
        return import_module(module)
    except ImportError as error:
        if extra in _ONLY_ON_3_14 and sys.version_info >= (3, 15):
            raise CamreidError(f"{feature} needs Python 3.14, because {module} does not run on later ones") from error
        if not isinstance(error, ModuleNotFoundError):
            raise CamreidError(f"{feature} needs {module}, which fails to load: {first_line(error)}") from error
        raise CamreidError(f"{feature} needs the `{extra}` extra. Install it with: {install_line(extra)}") from error


def install_line(extra: str) -> str:
    """The command that adds an extra to this copy of camreid. It is not on PyPI, so its bare name is never used."""
    from importlib.metadata import distributions

    installed = next(iter(distributions(name="camreid")), None)
    return shell_line(_install_command(extra, installed, Path(sys.prefix)))


def shell_line(words: list[str]) -> str:
    """A command for the user to paste, quoted for this system's shell."""
    from subprocess import list2cmdline

    return list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _install_command(extra: str, installed: Distribution | None, environment: Path) -> list[str]:
    pipx_record, uv_record = environment / "pipx_metadata.json", environment / "uv-receipt.toml"
    is_uv = installed is not None and (installed.read_text("INSTALLER") or "").strip() == "uv"
    pip = ["uv", "pip", "install", "--python", sys.executable] if is_uv else [sys.executable, "-m", "pip", "install"]
    source, is_editable = _source_of(installed) if installed else (str(Path(__file__).parents[1]), True)
    if installed and not source:
        libraries = _libraries_of(extra, installed)
        return ["pipx", "inject", environment.name, *libraries] if pipx_record.exists() else [*pip, *libraries]
    # These two install afresh, so the extras that are there already are named again.
    if pipx_record.exists():
        asked = json.loads(pipx_record.read_bytes())["main_package"]["package_or_url"] or ""
        extras, installer = re.findall(r"\[([\w, -]+)\]", asked), ["pipx", "install", "--force"]
    elif uv_record.exists():
        import tomllib

        asked = tomllib.loads(uv_record.read_text("utf-8"))["tool"]["requirements"][0]
        extras, installer = (
            asked.get("extras", []),
            ["uv", "tool", "install", "--python", "{}.{}".format(*sys.version_info)],
        )
    else:
        extras, installer = [], pip
    named = ",".join(sorted({extra, *",".join(extras).replace(",", " ").split()}))
    requirement = f"camreid[{named}] @ {source}" if "://" in source else f"{source}[{named}]"
    return [*installer, *["--editable"] * is_editable, requirement]


def _source_of(installed: Distribution) -> tuple[str, bool]:
    """A path or a URL, and whether it is editable. Empty where none was recorded, or the file has gone."""
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    url = origin.get("url", "")
    within = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    if vcs := origin.get("vcs_info"):  # the same commit, because a later one could upgrade the user's stores
        return f"{vcs['vcs']}+{url}@{vcs['commit_id']}{within}", False
    if url.startswith("file:"):
        path = Path.from_uri(url)
        return str(path) if path.exists() else "", origin.get("dir_info", {}).get("editable", False)
    return url and url + within, False


def _libraries_of(extra: str, installed: Distribution) -> list[str]:
    requirements = (each.partition(";") for each in installed.requires or [])
    return [name.strip() for name, _, marker in requirements if re.search(rf"""extra == ['"]{extra}['"]""", marker)]
