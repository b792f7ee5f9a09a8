"""Reads a user's pairs of texts, in any format that scenarios may have."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cogtracks.data.files import read_rows
from cogtracks.data.rows import DataError, Row, is_blank
from cogtracks.data.store import locate
from cogtracks.errors import CogtracksError

Pair = tuple[str, str]


def read_pairs(
    source: str | Path | Sequence[Pair], columns: Pair, *, contrasting: bool = False
) -> list[Pair]:
    """Two columns of a file, or the given pairs once checked. A `contrasting` pair must differ."""
    if not isinstance(source, str | Path):
        rows = (
            Row(f"pair {n}", list(zip(columns, p, strict=True))) for n, p in enumerate(source, 1)
        )
        return _checked("The pairs", rows, columns, contrasting)
    store = locate(source)
    if not store.single:
        raise CogtracksError(f"{source} is not a file. Name the one that holds the pairs.")
    try:
        found = read_rows(store.fetch(*store.sizes)[0], columns)
    except DataError as error:
        fault = str(error).partition(", or map one")[0]
        raise CogtracksError(f"{source}: {fault}.") from error
    return _checked(str(source), found, columns, contrasting)


def _checked(name: str, rows: Iterable[Row], columns: Pair, contrasting: bool) -> list[Pair]:
    places: dict[Pair, str] = {}
    for row in rows:
        try:
            first, second = (_text(row, column) for column in columns)
            if contrasting and first == second:
                raise DataError("its two texts are the same. Make them differ in the concept")
            if (earlier := places.setdefault((first, second), row.where)) != row.where:
                raise DataError(f"it repeats {earlier}. Remove one of them")
        except DataError as error:
            raise CogtracksError(f"{name}: {row.where}: {error}.") from error
    if not places:
        raise CogtracksError(f"{name}: there is no row. Add some with {' and '.join(columns)}.")
    return list(places)


def _text(row: Row, column: str) -> str:
    cells: list[Any] = [value for name, value in row.cells if name == column]
    if len(cells) != 1 or is_blank(cells[0]) or type(cells[0]) not in (str, int):
        raise DataError(f"it needs one column called {column}, with a text in it")
    return str(cells[0]).strip()
