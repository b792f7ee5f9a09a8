"""Reads a user's scenarios from a CSV or JSONL file."""

import csv
import io
import json
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cogtracks.errors import CogtracksError
from cogtracks.scenario import Scenario

MAX_BYTES = 100 * 2**20
_LISTS = ("parties", "dimensions")
_Rows = Iterator[tuple[int, Iterable[tuple[str, Any]]]]


def read_scenarios(path: str | Path) -> list[Scenario]:
    """The scenarios in a file. docs/data.md describes its columns.

    Raises:
        CogtracksError: With the file, line and column of the first fault.
    """
    path = Path(path)
    reader = {".csv": _csv_rows, ".tsv": _csv_rows, ".jsonl": _json_rows}.get(path.suffix.lower())
    try:
        if reader is None:
            raise ValueError("the name must end in .csv, .tsv or .jsonl")
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES >> 20} MB")
        return _scenarios(reader(path.read_text("utf-8-sig")))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CogtracksError(f"{path}: line {line} is not UTF-8. Save it as UTF-8.") from error
    except OSError as error:
        raise CogtracksError(f"{path}: {error.strerror}.") from error
    except ValueError as error:
        raise CogtracksError(f"{path}: {error}.") from error


def _scenarios(rows: _Rows) -> list[Scenario]:
    found: dict[str, tuple[int, Scenario]] = {}
    texts: dict[str, int] = {}
    for number, (line, cells) in enumerate(rows, 1):
        try:
            scenario = Scenario.model_validate({"id": f"row-{number}"} | _record(cells))
        except ValidationError as error:
            fault = error.errors()[0]
            column = ".".join(map(str, fault["loc"])).replace("facts", "text")
            seen = f", not {fault['input']!r:.60}" if isinstance(fault["input"], str) else ""
            raise ValueError(f"line {line}: {column or 'row'}: {fault['msg']}{seen}") from error
        except ValueError as error:
            raise ValueError(f"line {line}: {error}") from error
        if scenario.id in found:
            first = found[scenario.id][0]
            raise ValueError(f"lines {first} and {line} both have the id {scenario.id!r}")
        # A repeated scenario would be counted as independent evidence.
        if (first := texts.setdefault(scenario.model_dump_json(exclude={"id"}), line)) != line:
            raise ValueError(f"lines {first} and {line} hold the same scenario; remove one")
        found[scenario.id] = line, scenario
    if not found:
        raise ValueError("it holds no scenarios")
    return [scenario for _, scenario in found.values()]


def _record(cells: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A row's known columns. `pivot.text` becomes the entry `text` of `pivot`."""
    record: dict[str, Any] = {}
    for column, value in cells:
        name, _, part = _column(column).partition(".")
        blank = value is None or (isinstance(value, str) and not value.strip())
        if name not in Scenario.model_fields or blank:
            continue
        if isinstance(value, str) and name in _LISTS:
            value = [entry for entry in value.replace(";", ",").split(",") if entry.strip()]
        elif isinstance(value, str) and (name == "orders" or part == "layers"):
            value = json.loads(value)
        holder = record.setdefault(name, {}) if part else record
        if not isinstance(holder, dict) or holder.setdefault(part or name, value) is not value:
            raise ValueError(f"{column.strip()} is given twice")
    return record


def _column(header: str) -> str:
    name = "_".join(header.lower().split())
    return "facts" if name == "text" else name


def _json_rows(text: str) -> _Rows:
    for line, content in enumerate(text.split("\n"), 1):
        if content.strip():
            try:
                yield line, json.loads(content).items()
            except (ValueError, AttributeError) as error:
                raise ValueError(f"line {line} is not a JSON object") from error


def _csv_rows(text: str) -> _Rows:
    stream = io.StringIO(text)
    top, mark, header = _header(stream)
    rows = csv.reader(stream, delimiter=mark, skipinitialspace=True, strict=True)
    line = top + 1
    try:
        for cells in rows:
            if "".join(cells[len(header) :]).strip():
                raise ValueError(f"line {line} has more cells than the header; quote its text")
            if "".join(cells).strip():
                yield line, zip(header, cells, strict=False)
            line = top + rows.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {line}: {error}; check its quotes") from error


def _header(stream: io.StringIO) -> tuple[int, str, list[str]]:
    """The first line that has a `text` column: its number, separator and cells."""
    for line, content in enumerate(islice(stream, 20), 1):
        for mark in ",;\t":
            cells = next(csv.reader([content[:10_000]], delimiter=mark, skipinitialspace=True))
            if "facts" in map(_column, cells):
                return line, mark, cells
    raise ValueError("its header needs a column called text")
