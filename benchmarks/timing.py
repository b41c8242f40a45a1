"""Running whole commands, as a user would."""

import subprocess
import sys
from dataclasses import dataclass

# A child's peak memory starts at its parent's, so a small process stands between the benchmark and the command.
_METER = """
import os, subprocess, sys, time
started = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL).pid, 0)
print(status, time.perf_counter() - started, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)
"""


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    peak_megabytes: float
    core_seconds: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_megabytes:.0f} MB"


def run_python(*arguments: object, python: str = sys.executable) -> Cost:
    command = [sys.executable, "-c", _METER, python, *map(str, arguments)]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    status, *cost = map(float, finished.stdout.split())
    if status:
        sys.exit(f"failed: {arguments}\n{finished.stderr}")
    return Cost(*cost)


def run_camreid(*arguments: object) -> Cost:
    return run_python("-m", "camreid", *arguments)


def middle(costs: list[Cost]) -> Cost:
    return sorted(costs)[len(costs) // 2]
