"""Writes results as JSON, as a spreadsheet and as a page."""

import csv
import io
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined

from cogtracks.registry import tracks
from cogtracks.report import arrays
from cogtracks.report.files import write_files


def write_report(results: dict[str, Any], out: Path) -> None:
    """Write results.json, scores.csv, tensor.npz and index.html.

    Files of those names that differ move to `earlier/`.
    """
    np.savez(tensor := io.BytesIO(), **arrays.tensor(results))
    files = {
        "results.json": (json.dumps(results, indent=1, allow_nan=False) + "\n").encode(),
        "scores.csv": _spreadsheet(results).encode(),
        "tensor.npz": tensor.getvalue(),
        "index.html": _page(results).encode(),
    }
    write_files(files, out)


def _page(results: dict[str, Any]) -> str:
    pages = Environment(
        loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined
    )
    return pages.get_template("index.html").render(results=results, tracks=tracks())


def _spreadsheet(results: dict[str, Any]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, arrays.COLUMNS.split(","), extrasaction="ignore")
    writer.writeheader()
    for model in results["models"]:
        writer.writerows({k: _inert(v) for k, v in (model | row).items()} for row in rows(model))
    return text.getvalue()


def rows(model: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A model's rows of scores.csv."""
    for track, score in model["tracks"].items():
        status = "partial" if score["partial"] else "ok"
        yield {"track": track, "measure": "score", "status": status, **score}
    for key, subtask in model["subtasks"].items():
        for measure, estimate in {"score": subtask["score"] or {}, **subtask["measures"]}.items():
            yield subtask | {"subtask": key, "measure": measure} | estimate


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that opens like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell
