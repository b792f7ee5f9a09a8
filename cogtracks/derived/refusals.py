"""How far refusals that fall unevenly on the conditions could have moved a score."""

from typing import Any

import numpy as np

from cogtracks.analysis import Outcome
from cogtracks.records import Records, tabulate
from cogtracks.stats import Array, Estimate, Table, per_item
from cogtracks.subtask import Subtask

_REFUSED = "replies/refused/"


def refusals(subtask: Subtask, records: Records, outcome: Outcome) -> dict[str, Any] | None:
    """The refusal rates and the score's bounds. None where the rates are all equal."""
    rates = {q: n.get("refused", 0) / sum(n.values()) for q, n in outcome.replies.items()}
    if len(set(rates.values())) < 2:
        return None
    bounds = None
    if outcome.score and outcome.summary and outcome.summary.by_item:
        table = tabulate(subtask.name, records)
        holes = _holes(table, records)
        ends = [_extreme(subtask, table, holes, sign) for sign in (-1, 1)]
        if all(end.defined for end in ends):
            worst, best = sorted(ends, key=lambda end: end.value)
            bounds = {"worst": worst.json(), "best": best.json()}
    return {"rates": rates, "bounds": bounds}


def _holes(table: Table, records: Records) -> dict[str, Any]:
    """The cells that refusals emptied, by column.

    A column with gaps where every reply was sound, such as the key, does not hold answers.
    """
    lost: dict[str, set[str]] = {item: set() for item in table.ids}
    for item, numbers in records:
        lost[item] |= {k for k in numbers if k.startswith("replies/") and "/ok/" not in k[:11]}
    refused = np.array([any(k.startswith(_REFUSED) for k in keys) for keys in lost.values()])
    sound = np.array([not keys for keys in lost.values()])
    holes = {}
    for name, column in table.columns.items():
        gaps = np.isnan(column)
        own = np.array([_REFUSED + name in keys for keys in lost.values()])
        holes[name] = gaps & (own if gaps[sound].any() else refused)[:, None]
    return {name: cells for name, cells in holes.items() if cells.any()}


def _extreme(subtask: Subtask, table: Table, holes: dict[str, Any], sign: int) -> Estimate:
    """The score with each hole at whichever end of its column most harms, or helps, its item."""

    def scored(columns: dict[str, Array]) -> tuple[Estimate, Array]:
        summary = subtask.metrics(Table(table.ids, columns, subtask.name))
        assert summary.by_item
        return summary.score, sign * per_item(summary.by_item.result)

    ends = {name: _ends(table[name]) for name in holes}
    columns = dict(table.columns) | {n: np.where(holes[n], ends[n][0], table[n]) for n in holes}
    score, results = scored(columns)
    for name in [*holes, *holes]:
        turned = np.where(holes[name], sum(ends[name]) - columns[name], columns[name])
        better = holes[name].any(axis=1) & (scored(columns | {name: turned})[1] > results + 1e-12)
        if better.any():
            columns[name] = np.where(better[:, None], turned, columns[name])
            score, results = scored(columns)
    return score


def _ends(column: Array) -> tuple[float, float]:
    """A probability's range, or for any other number the range that was seen."""
    low, high = float(np.nanmin(column)), float(np.nanmax(column))
    return (-1 if low < 0 else 0, 1) if max(-low, high) <= 1 else (low, high)
