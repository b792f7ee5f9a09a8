"""Spreads work over a Ray cluster. Ray is an extra, and is imported only on connecting."""

import logging
import os
import re
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cogtracks.errors import CogtracksError

if TYPE_CHECKING:
    from cogtracks.cluster.driver import Cluster

_SECONDS = 5
_TRIES = "RAY_gcs_server_port_wait_time_s"
"""By default Ray tries a wrong port, such as its dashboard's, 20 times for 40 s."""


@contextmanager
def connect(address: str) -> Iterator["Cluster"]:
    """The cluster at HOST:PORT, or `auto`. A connection that the caller has made is used as it is.

    Raises:
        CogtracksError: If Ray is not installed, or the cluster cannot be reached.
    """
    if not find_spec("ray"):
        raise CogtracksError("--ray needs the ray extra. In the clone, run `pip install '.[ray]'`.")
    import ray

    from cogtracks.cluster.driver import Cluster

    with ExitStack() as stack:
        if not ray.is_initialized():
            stack.callback(ray.shutdown)
            if _TRIES not in os.environ:
                os.environ[_TRIES] = "1"
                stack.callback(os.environ.pop, _TRIES)
            try:
                _knock(address)
                ray.init(address, logging_level=logging.ERROR)
            except (OSError, RuntimeError, ValueError) as error:
                raise CogtracksError(
                    f"Cannot join a Ray cluster at {address}: {str(error).rstrip('.')}. "
                    "Check it with `ray status`, and run this command on one of its nodes."
                ) from error
        yield Cluster(ray.nodes())


def _knock(address: str) -> None:
    """Fail at once where nothing listens."""
    if found := re.fullmatch(r"\[?([\w.:-]+)\]?:(\d{1,5})", address):
        socket.create_connection((found[1], int(found[2])), _SECONDS).close()
    elif address != "auto":
        raise CogtracksError(f"--ray takes the head node's HOST:PORT, or auto, not {address!r}.")
