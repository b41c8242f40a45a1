"""Terrace on two Ray nodes of one core each, and the share of the work that stays with the command."""

import tempfile
from pathlib import Path

from benchmarks.accuracy import our_scores
from benchmarks.data import footage
from benchmarks.timing import run_camreid
from tests.ray_nodes import ray_nodes


def main(scratch: Path) -> None:
    local = run_camreid("ingest", "video", *footage("terrace"), "--db", scratch / "local.db")
    print(f"local: {local}; {local.core_seconds:.1f} core-seconds")
    print(f"store: {(scratch / 'local.db').stat().st_size / 1e6:.1f} MB")
    with ray_nodes(2) as cluster:
        cost = run_camreid("ingest", "video", *footage("terrace"), "--ray", cluster.address, "--db", scratch / "ray.db")
    print(
        f"Ray: {our_scores(scratch / 'ray.db', 'terrace')}; {cost}; {cost.core_seconds:.1f} core-seconds in the command"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
