"""Writes output files without losing those that were there."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path


def write_files(files: Mapping[str, bytes], out: Path) -> None:
    """Write each file into `out`. A different one of the same name moves to `earlier/`."""
    out.mkdir(parents=True, exist_ok=True)
    earlier = out / "earlier" / datetime.now().strftime("%Y-%m-%dT%H-%M-%S.%f")
    for name, content in files.items():
        path = out / name
        if path.exists() and path.read_bytes() != content:
            earlier.mkdir(parents=True, exist_ok=True)
            path.replace(earlier / name)
        path.write_bytes(content)
