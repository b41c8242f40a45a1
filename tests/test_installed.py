"""The built wheel, away from the checkout, on a machine that can reach neither default model."""

import os
import socket
import subprocess
import sys
from pathlib import Path

from tests.conftest import REPOSITORY, skip_for_want_of


def test_the_wheel_runs_the_demo_on_the_fallback_models(tmp_path, monkeypatch):
    if not os.environ.get("CAMREID_TEST_DOWNLOADS"):
        skip_for_want_of("CAMREID_TEST_DOWNLOADS=1, since it downloads 170 MB from Hugging Face")
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", "dist", REPOSITORY], check=True
    )
    install = ["-m", "pip", "install", "--quiet", "--no-deps", "--no-index", "--target", "installed"]
    subprocess.run([sys.executable, *install, *Path("dist").iterdir()], check=True)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    monkeypatch.setenv("CAMREID_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("CAMREID_OFFLINE")
    where = subprocess.check_output([sys.executable, "-c", "import camreid; print(camreid.__file__)"], text=True)
    assert where.startswith(str(tmp_path))

    with socket.socket() as closed:  # a proxy that refuses every connection
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{closed.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "huggingface.co,hf.co")
        demo = subprocess.run(["installed/bin/camreid", "demo"], capture_output=True, text=True)
    assert demo.returncode == 0, demo.stderr
    assert "Using the detector facebook/detr-resnet-50" in demo.stderr and "embedder builtin" in demo.stderr
    assert demo.stdout.splitlines()[-2:] == [
        "Match: person 1, with 3 sightings in entrance, corridor, yard.",
        "Report: camreid-demo/report.html",
    ]
