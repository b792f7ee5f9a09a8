"""The rows of JSON, JSONL, YAML and Parquet files."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from cogtracks.data import rows
from cogtracks.data.rows import DataError, Row, Unreadable, from_record


def json_lines(text: str) -> Iterator[Row]:
    """One record on each line."""
    for line, content in enumerate(text.split("\n"), 1):
        if content.strip():
            yield from_record(f"line {line}", _json(content, line))


def json_document(text: str) -> Iterator[Row]:
    """A list of records, perhaps inside an object. Lines of JSON often bear this suffix too."""
    try:
        document = _DECODER.decode(text) if text.strip() else []
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text.lstrip().startswith("{"):
            return json_lines(text)
        raise _not_json(error, 1) from error
    return (from_record(f"record {n}", record) for n, record in enumerate(_listed(document), 1))


def yaml_document(text: str) -> Iterator[Row]:
    """As for JSON. Every value is text, so that 007, no and 1.10 stay as they were typed."""
    try:
        nodes = list(yaml.compose_all(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1}, column {mark.column + 1}: " if mark else ""
        problem = getattr(error, "problem", None) or getattr(error, "reason", "")
        raise DataError(
            f"{where}not YAML ({problem}). Check the indents, and quote a text that holds ': '"
        ) from error
    made: dict[yaml.Node, Any] = {}
    records = [record for node in nodes for record in _listed(_plain(node, made))]
    lines = {id(value): node.start_mark.line + 1 for node, value in made.items()}
    return (from_record(f"line {lines[id(r)]}", r) for r in records)


def parquet(path: Path) -> Iterator[Row]:
    """The format in which the Hub keeps most data sets."""
    from pyarrow import ArrowException
    from pyarrow.parquet import ParquetFile

    try:
        with ParquetFile(path) as file:
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            unpacked = sum(group.total_byte_size for group in groups)
            if file.metadata.num_rows > rows.MAX_ROWS or unpacked > rows.MAX_UNPACKED:
                limits = f"{rows.MAX_ROWS:,} rows or {rows.MAX_UNPACKED >> 20} MB unpacked"
                raise DataError(f"it is over the limit of {limits}. Split it")
            records = file.read().to_pylist()
    except ArrowException as error:
        raise DataError("it is not a Parquet file. Save or fetch it again") from error
    return (from_record(f"row {n}", record) for n, record in enumerate(records, 1))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A mapping in which a repeated name does not silently take its last value."""
    found: dict[str, Any] = {}
    for name, value in pairs:
        clash = found.setdefault(name, value) != value
        found[name] = Unreadable("it is given twice. Keep one") if clash else value
    return found


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=lambda name: None)


def _json(text: str, line: int) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise _not_json(error, line) from error


def _not_json(error: json.JSONDecodeError, line: int) -> DataError:
    where = f"line {line + error.lineno - 1}, column {error.colno}"
    return DataError(f"{where}: not JSON ({error.msg}). Check its quotes, commas and brackets")


def _plain(node: yaml.Node, made: dict[yaml.Node, Any]) -> Any:
    """A node's value. `made` keeps an alias from being expanded more than once."""
    if node in made:
        return made[node]
    value: Any = None if node.tag.endswith(":null") else node.value
    if isinstance(node, yaml.SequenceNode):
        value = [_plain(child, made) for child in node.value]
    elif isinstance(node, yaml.MappingNode):
        own = _object([(str(name.value), _plain(child, made)) for name, child in node.value])
        merged = own.pop("<<", [])
        bases = merged if isinstance(merged, list) else [merged]
        value = {k: v for base in bases[::-1] if isinstance(base, dict) for k, v in base.items()}
        value |= own
    made[node] = value
    return value


def _listed(document: Any) -> list[Any]:
    """A document's records: itself, or the one list of records that it holds."""
    if not isinstance(document, dict):
        return [r for r in (document if isinstance(document, list) else [document]) if r]
    lists = {
        name: value
        for name, value in document.items()
        if isinstance(value, list) and any(isinstance(record, dict) for record in value)
    }
    if len(lists) > 1:
        raise DataError(f"it holds several lists ({', '.join(lists)}). Keep one in each file")
    return _listed(lists.popitem()[1]) if lists else [document]
