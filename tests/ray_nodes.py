"""A Ray cluster of several nodes on this machine's loopback address."""

import os
import tempfile
from contextlib import contextmanager
from secrets import token_hex
from unittest.mock import patch

_SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any system, this keeps Ray from looking for an outside address
    "RAY_health_check_period_ms": "500",
    "RAY_health_check_timeout_ms": "2000",
}


@contextmanager
def ray_nodes(count):
    """A head with no cores, so that all work goes to nodes that can be killed, and `count` nodes of one core."""
    with (
        tempfile.TemporaryDirectory(prefix="ray") as folder,
        patch.dict(os.environ, _SETTINGS, RAY_TMPDIR=folder, RAY_AUTH_MODE="token", RAY_AUTH_TOKEN=token_hex()),
    ):
        from ray.cluster_utils import Cluster

        node = {"node_ip_address": "127.0.0.1", "object_store_memory": 100 * 2**20, "num_gpus": 0}
        # That server asks cloud providers' metadata addresses where it is running, even with usage statistics off.
        with patch("ray._private.node.Node.start_api_server"):
            cluster = Cluster(True, head_node_args=node | {"num_cpus": 0})
        try:
            for _ in range(count):
                cluster.add_node(num_cpus=1, **node)
            yield cluster
        finally:
            cluster.shutdown()
