"""The line that installs an extra, for each way in which camreid can have been installed."""

import json
import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from camreid.errors import CamreidError
from camreid.extras import import_extra, install_line
from tests.conftest import REPOSITORY

PIP, UV_PIP = [sys.executable, "-m", "pip", "install"], ["uv", "pip", "install", "--python", sys.executable]
UV_TOOL = ["uv", "tool", "install", "--python", f"3.{sys.version_info.minor}"]
GIT = {"url": "https://example.org/camreid.git", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}
FROM_GIT = "git+https://example.org/camreid.git@abc123"
METADATA = """Name: camreid
Version: 1
Requires-Dist: numpy>=2
Requires-Dist: timm>=1.1; extra == 'train'
Requires-Dist: torch>=2.16; extra == "train"
Requires-Dist: ray; extra == 'ray'
"""


@pytest.fixture
def line(tmp_path, monkeypatch):
    def line(origin, installer="pip", **records):
        info = tmp_path / "camreid" / "camreid-1.dist-info"
        info.mkdir(parents=True, exist_ok=True)
        (info / "METADATA").write_text(METADATA)
        (info / "INSTALLER").write_text(f"{installer}\n")
        if origin:
            (info / "direct_url.json").write_text(json.dumps(origin))
        if "pipx" in records:
            pipx = {"main_package": {"package_or_url": records["pipx"]}}
            (info.parent / "pipx_metadata.json").write_text(json.dumps(pipx))
        if "uv" in records:
            (info.parent / "uv-receipt.toml").write_text(f"[tool]\nrequirements = [{records['uv']}]")
        monkeypatch.syspath_prepend(info.parent)
        monkeypatch.setattr(sys, "prefix", str(info.parent))
        return shlex.split(install_line("train"))

    return line


def test_a_checkout_stays_editable(line, tmp_path):
    (folder := tmp_path / "Zoë's code").mkdir()
    assert line({"url": folder.as_uri(), "dir_info": {"editable": True}}) == [*PIP, "--editable", f"{folder}[train]"]


def test_a_wheel_is_named_while_it_is_there_and_then_its_libraries_are(line, tmp_path):
    (wheel := tmp_path / "camreid-1-py3-none-any.whl").touch()
    origin = {"url": wheel.as_uri(), "archive_info": {}}
    assert line(origin, "uv") == [*UV_PIP, f"{wheel}[train]"]
    wheel.unlink()
    assert line(origin) == [*PIP, "timm>=1.1", "torch>=2.16"]
    assert line(origin, pipx=str(wheel)) == ["pipx", "inject", "camreid", "timm>=1.1", "torch>=2.16"]


def test_with_no_record_of_its_source_its_bare_name_is_not_used(line):
    assert line(None) == [*PIP, "timm>=1.1", "torch>=2.16"]


def test_a_git_url_keeps_its_commit(line):
    assert line(GIT) == [*PIP, f"camreid[train] @ {FROM_GIT}"]


def test_pipx_keeps_the_extras_that_it_has(line):
    said = line(GIT, pipx="camreid[ray, cuda] @ git+https://example.org/camreid.git")
    assert said == ["pipx", "install", "--force", f"camreid[cuda,ray,train] @ {FROM_GIT}"]


def test_uv_tool_keeps_the_extras_that_it_has(line):
    said = line(GIT, "uv", uv='{ name = "camreid", extras = ["cuda"] }')
    assert said == [*UV_TOOL, f"camreid[cuda,train] @ {FROM_GIT}"]


def test_a_library_that_is_there_but_broken_is_not_called_missing(tmp_path, monkeypatch):
    (tmp_path / "broken_library.py").write_text("raise ImportError('libcudart.so: no such file')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CamreidError, match=r"fails to load: libcudart\.so"):
        import_extra("broken_library", "cuda", "--device cuda")


def test_every_extra_that_the_code_asks_for_exists():
    extras = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    source = "".join(map(Path.read_text, REPOSITORY.glob("camreid/**/*.py")))
    asked = set(re.findall(r'import_extra\(\s*[^,()]+,\s*"(\w+)"', source))
    assert {"train", "ray"} <= asked <= set(extras)
