"""A real Ray cluster on this machine, which speaks only over loopback. Import it before Ray."""

import os
import secrets
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from unittest.mock import patch

os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # loopback on Linux too. Read on import.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"

from ray._private.node import Node
from ray.cluster_utils import Cluster


@contextmanager
def cluster(*nodes):
    """Each node is given by its options for `Cluster.add_node`. The first is the head."""
    with (
        TemporaryDirectory(prefix="ray") as folder,  # sockets need a short path
        patch.dict(os.environ, RAY_TMPDIR=folder, RAY_AUTH_TOKEN=secrets.token_hex()),
        # Even with no dashboard and no usage statistics, it asks clouds' metadata servers.
        patch.object(Node, "start_api_server"),
    ):
        os.environ.pop("OMP_NUM_THREADS", None)  # so that Ray sets it
        made = Cluster(shutdown_at_exit=True)
        try:
            settings = {"enable_worker_prestart": False, "prestart_worker_first_driver": False}
            made.add_node(
                include_dashboard=False, no_monitor=True, _system_config=settings, **nodes[0]
            )
            for node in nodes[1:]:
                made.add_node(**node)
            made.folder = folder
            yield made
        finally:
            made.shutdown()
