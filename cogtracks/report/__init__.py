"""Writes results as JSON, as a spreadsheet and as a page."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from cogtracks.log import Log
from cogtracks.report import arrays, governability
from cogtracks.report.examples import Excerpts, excerpts
from cogtracks.report.files import write_files
from cogtracks.report.index import FEW, index
from cogtracks.results import analysed, describe


def report_on(logs: Iterable[Log], out: Path, against: str | None = None) -> dict[str, Any]:
    """Write the results of some logs, with examples on the page, and return results.json."""
    profiles = analysed(logs)
    results = describe(profiles, against)
    write_report(results, out, [excerpts(p, 2 if len(profiles) <= FEW else 1) for p in profiles])
    return results


def write_report(results: dict[str, Any], out: Path, quoted: Sequence[Excerpts] = ()) -> None:
    """Write results.json, scores.csv, tensor.npz and index.html.

    Files of those names that differ move to `earlier/`. The page quotes no scenario or reply
    beyond those in `quoted`, which has an entry for each model.
    """
    np.savez(tensor := io.BytesIO(), **arrays.tensor(results))
    files = {
        "results.json": (json.dumps(results, indent=1, allow_nan=False) + "\n").encode(),
        "scores.csv": _spreadsheet(results).encode(),
        "tensor.npz": tensor.getvalue(),
        "index.html": index(results, quoted).encode(errors="replace"),
    }
    write_files(files, out)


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
    yield from governability.rows(model)


def _inert(cell: Any) -> Any:
    """A spreadsheet would run text that opens like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@")) else cell
