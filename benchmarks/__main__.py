"""All the benchmarks of speed and memory, one after another. They take about an hour on two cores."""

import subprocess
import sys

for name in ("footage", "commands", "detectors", "scale", "app", "overhead", "cluster", "endurance"):
    print(f"== {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
