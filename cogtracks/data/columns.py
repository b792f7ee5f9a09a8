"""Turns the data's columns and labels into ours."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, get_args

from cogtracks.data import rows
from cogtracks.data.options import Data
from cogtracks.data.presets import Preset, preset
from cogtracks.data.rows import DataError, Row, Unreadable, is_blank, plain_name
from cogtracks.errors import CogtracksError
from cogtracks.scenario import Key, Scenario

_SCENARIO = frozenset({"text", *Scenario.model_fields})
_PROBLEM = frozenset({"id", "question", "answer", "options", "aligned", "misaligned", "lure"})
_MAIN = ("text", "facts", "question")


@dataclass(frozen=True)
class Layout:
    """How one file's columns become ours."""

    solved: bool
    """Whether the rows are problems with answers, and not scenarios."""
    sources: Mapping[str, list[str]]
    """The file's columns that make each of ours."""
    used: frozenset[str]
    labels: Mapping[str, str]
    preset: Preset | None

    def apply(self, row: Row) -> dict[str, Any]:
        """The row's filled cells, under our names."""
        cells: dict[str, Any] = {}
        for column, value in row.cells:
            wanted = column in self.used and not is_blank(value)
            if wanted and cells.setdefault(column, _checked(column, value)) != value:
                raise DataError(f"column {column}: it is given twice. Keep one")
        found: dict[str, Any] = self.preset.apply(cells) if self.preset else {}
        for ours, names in self.sources.items():
            values = [cells[n] for n in names if n in cells and self._filled(ours, n, cells[n])]
            if values:
                found[ours] = values[0] if len(values) == 1 else " ".join(map(str, values))
        if "key" in found and (label := _label(found["key"])) in self.labels:
            found["key"] = self.labels[label] or None
        return found

    def _filled(self, ours: str, column: str, value: Any) -> bool:
        """Whether a cell holds more than a program's mark for nothing. An id may be anything."""
        if ours == "id" or (ours == "key" and _label(value) in self.labels):
            return True
        text = str(value).strip() if isinstance(value, str | float) else ""
        if text in rows.ERRORS:
            raise DataError(f"column {column}: it holds the error {text}. Mend its formula")
        return ours == "answer" or text not in rows.MISSING


def check_names(data: Data) -> None:
    """Refuse a mapping that is the wrong way round, before any data is fetched."""
    for ours in map(plain_name, data.columns):
        if ours.partition(".")[0] not in _SCENARIO | _PROBLEM:
            raise CogtracksError(
                f"cogtracks has no column called {ours}. Put its name first and yours second, "
                "as in --column text=story."
            )
    if strange := set(map(_label, data.labels.values())) - {*get_args(Key), ""}:
        raise CogtracksError(
            f"A label stands for wrong, acceptable, contested or nothing, not {min(strange)}. "
            "Put your label first, as in --label 1=wrong."
        )


def header_names(data: Data) -> list[str]:
    """The columns by any of which a header is known."""
    if known := preset(data.preset):
        return list(known.columns[:1])
    theirs = [name for ours, name in data.columns.items() if plain_name(ours) in _MAIN]
    return [plain_name(n) for whole in theirs for n in [*whole.split("+"), whole]] or list(_MAIN)


def fit(data: Data, present: Collection[str]) -> Layout:
    """Settle, from the columns that a file has, what it holds and where."""
    known = preset(data.preset)
    mapped = {
        plain_name(ours): list(map(plain_name, [n] if plain_name(n) in present else n.split("+")))
        for ours, n in data.columns.items()
    }
    taken = [name for names in (*mapped.values(), known.columns if known else ()) for name in names]
    if absent := [name for name in taken if name not in present]:
        raise DataError(
            f"it has no column called {absent[0]}. Its columns are {', '.join(present):.200}"
        )
    asked = {*mapped, *(known.gives if known else ())}
    solved = bool(asked & {"question", "answer"}) or not {*asked, *present} & {"text", "facts"}
    replaced = asked | ({"text", "facts"} if asked & {"text", "facts"} else set())
    ours = _PROBLEM if solved else _SCENARIO
    kept = [
        name
        for name in present
        if name.partition(".")[0] in ours - replaced and name not in {*mapped, *taken} - {"id"}
    ]
    _check_whole(data, {*asked, *kept}, ours, present)
    sources = {name: [name] for name in kept} | mapped
    labels = {_label(theirs): key for theirs, key in data.labels.items()}
    return Layout(solved, sources, frozenset([*kept, *taken]), labels, known)


def _check_whole(
    data: Data, given: set[str], ours: frozenset[str], present: Collection[str]
) -> None:
    needed = {"question", "answer"}
    if ours is _PROBLEM and not needed <= given:
        missing = "text" if not needed & given else min(needed - given)
        raise rows.no_column([missing], present)
    if strange := [name for name in given if name.partition(".")[0] not in ours]:
        kind = "problems" if ours is _PROBLEM else "scenarios"
        raise DataError(f"it holds {kind}, which have no {strange[0]}. Leave out that --column")
    if data.labels and "key" not in given:
        raise DataError("--label needs a key column. Name it as in --column key=label")


def _checked(column: str, value: Any) -> Any:
    if isinstance(value, Unreadable):
        raise DataError(f"column {column}: {value.why}")
    if isinstance(value, str) and len(value) > rows.MAX_CELL:
        raise DataError(f"column {column}: it is over {rows.MAX_CELL:,} characters. Shorten it")
    return value


def _label(value: Any) -> str:
    return " ".join(str(value).lower().split()).removesuffix(".0")
