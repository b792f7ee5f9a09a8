"""Reads a file's rows by its suffix."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cogtracks.data import documents, rows, tables
from cogtracks.data.rows import DataError, Row

_TEXT: dict[str, Callable[[str, Sequence[str]], Iterator[Row]]] = {
    ".csv": lambda text, wanted: tables.delimited(text, wanted, ",;\t|"),
    ".tsv": lambda text, wanted: tables.delimited(text, wanted, "\t,;|"),
    ".json": lambda text, _: documents.json_document(text),
    ".jsonl": lambda text, _: documents.json_lines(text),
    ".ndjson": lambda text, _: documents.json_lines(text),
    ".yaml": lambda text, _: documents.yaml_document(text),
    ".yml": lambda text, _: documents.yaml_document(text),
}
SUFFIXES = (*_TEXT, ".xlsx", ".parquet")


def read_rows(path: Path, wanted: Sequence[str], sheet: str | None = None) -> list[Row]:
    """A file's rows. A table's header is the first row that names one of the `wanted` columns."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise DataError(f"the name must end in one of {', '.join(SUFFIXES)}. Save it as one")
    if sheet and suffix != ".xlsx":
        raise DataError("it has no sheets. Leave out --sheet")
    try:
        if suffix in _TEXT:
            found = _TEXT[suffix](_text(path, wanted), wanted)
        elif suffix == ".xlsx":
            found = tables.workbook(path, wanted, sheet)
        else:
            found = documents.parquet(path)
        return list(islice(found, rows.MAX_ROWS + 1))
    except RecursionError as error:
        raise DataError("it is nested too deeply. Give a flat list of records") from error


def _text(path: Path, wanted: Sequence[str]) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        where = f"line {line}, byte {error.start - error.object.rfind(10, 0, error.start)}"
        with suppress(DataError):
            table = _TEXT[path.suffix.lower()](path.read_text("utf-8-sig", "replace"), wanted)
            cells = ((row.where, *cell) for row in table for cell in row.cells)
            spoiled = (f"{at}, column {name}" for at, name, v in cells if "\ufffd" in str(v))
            where = next(spoiled, where)
        raise DataError(
            f"{where}: the text is not UTF-8. Save the file as UTF-8 (in Excel, CSV UTF-8)"
        ) from error
