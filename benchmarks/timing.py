"""Running whole commands, as a user would."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_megabytes: float


def run_python(*arguments: object) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {arguments}")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


def run_camreid(*arguments: object) -> Cost:
    return run_python("-m", "camreid", *arguments)
