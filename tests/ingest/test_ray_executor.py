"""`--ray`, on nodes that the tests start."""

import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from sqlite3 import connect

import psutil
import pytest

from tests.conftest import needs_python_3_14
from tests.ray_nodes import ray_nodes

pytestmark = needs_python_3_14

_COMPARED = "tracks", "trajectories", "shots", "embeddings", "people", "links"


def contents(path):
    with closing(connect(path)) as db:
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in _COMPARED}


def ingest(*words):
    command = [sys.executable, "-m", "camreid", "ingest", "video", *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def busy_worker(node, ingesting):
    """The process that is tracking a span on this node."""
    raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
    while ingesting.poll() is None:
        for child in raylet.children():
            if child.status() != psutil.STATUS_ZOMBIE and "_track" in " ".join(child.cmdline()):
                return child
        time.sleep(0.02)
    pytest.fail(f"no work reached this node: {ingesting.communicate()}")


def test_a_cluster_gives_the_same_store_though_a_worker_and_a_node_die(models, data):
    videos = sorted((data / "campus").glob("*.mp4"))[:2]
    Path("junk.mp4").write_text("junk")
    assert "junk.mp4: not a" in ingest(*videos, "junk.mp4", "--db", "local.db").communicate()[1]
    with ray_nodes(3) as cluster:
        ingesting = ingest(*videos, "junk.mp4", "--ray", cluster.address, "--db", "ray.db")
        first, second, _ = cluster.worker_nodes
        busy_worker(first, ingesting).kill()
        busy_worker(second, ingesting)
        cluster.remove_node(second, allow_graceful=False)
        notices = ingesting.communicate(timeout=240)[1]
    assert [line.partition(":")[0] for line in notices.splitlines() if "Tracking" not in line] == ["error"], notices
    expected = contents("local.db")
    assert len(expected["tracks"]) > 5 and contents("ray.db") == expected


def test_a_wrong_address_is_refused_at_once(cli):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = "{}:{}".format(*unused.getsockname())
        assert "cannot join a Ray cluster" in cli("ingest video v.mp4 --ray", address, status=1).err
    assert "HOST:PORT" in cli("ingest video v.mp4 --ray local", status=1).err
    assert not Path("camreid.db").exists()
