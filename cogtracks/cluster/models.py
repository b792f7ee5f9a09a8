"""What an Inspect model asks of a cluster."""

import os
import re
import sys
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from cogtracks.cluster.lanes import Need
from cogtracks.errors import CogtracksError
from cogtracks.keys import find_keys

if TYPE_CHECKING:
    from cogtracks.cluster.driver import Cluster

CONNECTIONS = 8
"""A server's connections are divided only so far that each worker has this many."""
_LOOPBACK = re.compile(r"localhost|127\.[\d.]+|0\.0\.0\.0|::1?")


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
            "Ray records the command line, and this one may hold a key. Put the key, or the "
            "address that holds it, in the provider's environment variable."
        )
    provider, _, name = model.partition("/")
    service = name.partition("/")[0] if provider == "openai-api" else provider
    prefix = service.upper().replace("-", "_")
    variables = [f"{prefix}_API_KEY"]
    url = (
        url or os.environ.get(f"{prefix}_BASE_URL") or os.environ.get("INSPECT_EVAL_MODEL_BASE_URL")
    )
    if not url and ("port" in arguments or provider in ("ollama", "llama-cpp-python")):
        url = "http://localhost"
    if provider in ("cog", "hf") or (provider in ("vllm", "sglang") and not url):
        need = cluster.for_local_model(0 if arguments.get("device") == "cpu" else gpus)
        paths = existing(name, *arguments.values())
        return replace(need, paths=paths, variables=[*variables, "HF_TOKEN"]), connections
    workers = max(1, min(cluster.cpus, (connections or 0) // CONNECTIONS))
    here = bool(_LOOPBACK.fullmatch(urlsplit(url or "").hostname or ""))
    need = Need(
        workers, cpus=0 if here else 1, variables=variables, here=here
    )  # a head may have none
    return need, connections and connections // workers


def existing(*values: Any) -> list[Path]:
    """The values that name a file or folder. A node without it might take it for a Hub id."""
    texts = (os.path.expanduser(v) for v in values if isinstance(v, str | Path))  # noqa: PTH111
    return [Path(text) for text in texts if os.path.exists(text)]  # noqa: PTH110
