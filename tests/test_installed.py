"""The built wheel, away from the checkout. `.ci/new-user` runs its demo, with no models on the machine."""

import subprocess
import sys
import zipfile
from pathlib import Path

from tests.conftest import REPOSITORY


def test_the_wheel_holds_every_file_that_camreid_reads():
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", "dist", REPOSITORY], check=True
    )
    with zipfile.ZipFile(next(Path("dist").iterdir())) as wheel:
        packed = {Path(name).name for name in wheel.namelist()}
    files = [*REPOSITORY.glob("camreid/**/*"), *REPOSITORY.glob("weights/*")]
    needed = {path.name for path in files if path.is_file() and path.suffix not in (".pyc", ".md")}
    assert {"__init__.pyi", "priors.npz"} <= needed <= packed
