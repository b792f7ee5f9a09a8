"""A file's rows, whatever its format, and the limits on its size."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

MAX_BYTES = 100 * 2**20
MAX_UNPACKED = 5 * MAX_BYTES
MAX_ROWS = 1_000_000
MAX_CELL = 2**17
HEADER_REACH = 20
"""The header is sought in this many rows."""
FORMULA_MARKS = ("=", "+", "-", "@")
"""A spreadsheet runs a cell that opens with one of these, unless an apostrophe comes first."""
MISSING = ("NA", "NaN", "nan", "NULL", "null")
"""How R, pandas and databases write an empty cell."""
ERRORS = ("#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!")
"""How a spreadsheet exports a formula that failed."""


class DataError(ValueError):
    """A fault in a file, with its remedy. The importer adds the file's name."""


@dataclass(frozen=True)
class Unreadable:
    """Stands for a cell that has no clear value. It is a fault only if its column is used."""

    why: str


class Row(NamedTuple):
    """One record, and where a user would look for it."""

    where: str
    cells: Sequence[tuple[str, Any]]
    """Pairs of a column's plain name and a value."""


@lru_cache(maxsize=1024)
def plain_name(header: object) -> str:
    """A column's name, whatever its case and spacing."""
    return "_".join(str(header).replace("\ufeff", "").replace("\u200b", "").lower().split())


def is_blank(value: Any) -> bool:
    """Whether a cell is empty."""
    return value is None or (isinstance(value, str) and not value.strip())


def is_header(cells: Iterable[Any], wanted: Collection[str]) -> bool:
    """Whether a row names one of the `wanted` columns."""
    return any(plain_name(cell) in wanted for cell in cells if isinstance(cell, str))


def no_column(wanted: Sequence[str], found: Iterable[Any]) -> DataError:
    """The fault of a table that lacks a column, which is the first of `wanted`."""
    names = ", ".join(str(name).strip() for name in found if not is_blank(name))
    ours = wanted[0] if wanted[0] in ("question", "answer") else "text"
    return DataError(
        f"its header needs a column called {wanted[0]}, and has {names[:200]!r}. "
        f"Rename a column, or map one as in --column {ours}=NAME"
    )


def empty_cell(column: str, otherwise: str = "remove the row") -> DataError:
    """The fault of a row that lacks a value."""
    return DataError(f"column {column}: it is empty. Fill it in, or {otherwise}")


def under(header: Sequence[Any], body: Iterable[tuple[str, Sequence[Any]]]) -> Iterator[Row]:
    """The rows of a table that are not empty."""
    names = [plain_name(cell or "") for cell in header]
    for where, cells in body:
        if all(map(is_blank, cells)):
            continue
        if len(cells) >= len(names) and all(
            isinstance(cell or "", str) and plain_name(cell or "") == name
            for cell, name in zip(cells, names, strict=False)
        ):
            raise DataError(f"{where} repeats the header. Remove it")
        yield Row(where, list(zip(names, [*cells, *[None] * len(names)], strict=False)))


def from_record(where: str, record: Any) -> Row:
    """A row from a mapping, in which the entry `text` of `pivot` is the column `pivot.text`."""
    if isinstance(record, str):
        return Row(where, [("text", record)])
    if not isinstance(record, dict):
        raise DataError(f'{where} is not an object. Write it as {{"text": "The story."}}')
    cells = []
    for name, value in record.items():
        if isinstance(value, dict):
            cells += [(f"{plain_name(name)}.{plain_name(part)}", v) for part, v in value.items()]
        else:
            cells.append((plain_name(name), value))
    return Row(where, cells)
