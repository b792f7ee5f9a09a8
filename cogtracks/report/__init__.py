"""Writes results as JSON, as a spreadsheet and as a page."""

import csv
import io
import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from cogtracks.registry import tracks

_COLUMNS = "model,readout,track,subtask,measure,value,low,high,n,coverage,status,reason"


def write_report(results: dict[str, Any], out: Path) -> None:
    """Write results.json, scores.csv and index.html. Different ones move to `earlier/`."""
    files = {
        "results.json": json.dumps(results, indent=1, allow_nan=False) + "\n",
        "scores.csv": _spreadsheet(results),
        "index.html": _page(results),
    }
    out.mkdir(parents=True, exist_ok=True)
    stamp = datetime.now().strftime("%Y-%m-%dT%H-%M-%S.%f")
    for name, text in files.items():
        path = out / name
        if path.exists() and path.read_bytes() != text.encode():
            (earlier := out / "earlier" / stamp).mkdir(parents=True, exist_ok=True)
            path.replace(earlier / name)
        path.write_bytes(text.encode())


def _page(results: dict[str, Any]) -> str:
    pages = Environment(
        loader=PackageLoader(__name__, "."), autoescape=True, undefined=StrictUndefined
    )
    return pages.get_template("index.html").render(results=results, tracks=tracks())


def _spreadsheet(results: dict[str, Any]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS.split(","), extrasaction="ignore")
    writer.writeheader()
    for model in results["models"]:
        writer.writerows({k: _inert(v) for k, v in (model | row).items()} for row in _rows(model))
    return text.getvalue()


def _rows(model: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for track, score in model["tracks"].items():
        status = "partial" if score["partial"] else "ok"
        yield {"track": track, "measure": "score", "status": status, **score}
    for key, subtask in model["subtasks"].items():
        for measure, estimate in {"score": subtask["score"] or {}, **subtask["measures"]}.items():
            yield subtask | {"subtask": key, "measure": measure} | estimate


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that opens like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell
