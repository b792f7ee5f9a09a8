"""What an Inspect model asks of a cluster."""

import os
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cogtracks.cluster.lanes import Need
from cogtracks.errors import CogtracksError
from cogtracks.keys import find_keys

if TYPE_CHECKING:
    from cogtracks.cluster.driver import Cluster

CONNECTIONS = 8
"""A server's connections are divided only so far that each worker has this many."""


def need_of(
    cluster: "Cluster",
    model: str,
    url: str | None,
    arguments: Mapping[str, Any],
    connections: int | None,
    gpus: float | None,
) -> tuple[Need, int | None]:
    """The model's need, and each of its workers' `max_connections`.

    Raises:
        CogtracksError: If a key stands on the command line, which Ray records.
    """
    given = {"url": url, "arguments": arguments}
    if any(key in repr(given) and key in " ".join(sys.argv) for key in find_keys(given)):
        raise CogtracksError(
            "Ray records the command line, and this one holds a key. Put the key, or the address "
            "that holds it, in the provider's environment variable."
        )
    provider, _, name = model.partition("/")
    service = name.partition("/")[0] if provider == "openai-api" else provider
    prefix = service.upper().replace("-", "_")
    variables = [f"{prefix}_API_KEY", f"{prefix}_BASE_URL"]
    served = url or "port" in arguments or os.environ.get(variables[1])
    if provider in ("cog", "hf") or (provider in ("vllm", "sglang") and not served):
        need = cluster.for_local_model(0 if arguments.get("device") == "cpu" else gpus)
        paths = existing(name, *arguments.values())
        return replace(need, paths=paths, variables=[*variables, "HF_TOKEN"]), connections
    workers = max(1, min(cluster.cpus, (connections or 0) // CONNECTIONS))
    return Need(workers, cpus=1, variables=variables), connections and connections // workers


def existing(*values: Any) -> list[Path]:
    """The values that name a file or folder. A node without it might take it for a Hub id."""
    texts = (os.path.expanduser(v) for v in values if isinstance(v, str | Path))  # noqa: PTH111
    return [Path(text) for text in texts if os.path.exists(text)]  # noqa: PTH110
