"""An item's record: everything that the statistics need from it, as flat numbers.

Keys are `<draw>/<column>` for the scorer's numbers, `replies/<status>/<question>` for counts,
`mass/sum` and `mass/count` for the exact readout, `luck/<question>` for a shared baseline whose
draws differ, and `draws`. Missing numbers have no entry.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, count
from math import isnan, nan

import numpy as np

from cogtracks.stats import Array, Table
from cogtracks.subtask import Item, Replies, Subtask

Record = Mapping[str, float]
Records = Sequence[tuple[str, Record]]
"""Records with their items' ids. An id that repeats, as over epochs, adds draws to one item."""


def record(subtask: Subtask, item: Item, draws: Sequence[Replies]) -> dict[str, float]:
    """Score each pass through an item."""
    numbers = {
        f"{draw}/{name}": float(value)
        for draw, replies in enumerate(draws)
        for name, value in subtask.scorer(item, replies).items()
        if not isnan(value)
    }
    counts = Counter(f"replies/{r.status}/{name}" for d in draws for name, r in d.items())
    masses = [r.mass for replies in draws for r in replies.values() if r.mass is not None]
    mass = {"mass/sum": sum(masses), "mass/count": len(masses)} if masses else {}
    return {"draws": len(draws), **numbers, **counts, **mass}


def tabulate(name: str, records: Records) -> Table:
    """The scorer's numbers as a table. A single draw is exact, so it stands for both."""
    rows = {item: row for row, item in enumerate(sorted({item for item, _ in records}))}
    drawn: Counter[str] = Counter()
    placed = []
    for item, numbers in records:
        placed.append((rows[item], drawn[item], numbers))
        drawn[item] += int(numbers["draws"])
    shape = len(rows), max(drawn.values())
    columns = _filled(shape, placed)
    copies = 2 if shape[1] == 1 else 1
    return Table(list(rows), {key: np.tile(x, copies) for key, x in columns.items()}, name)


def _filled(shape: tuple[int, int], placed: Sequence[tuple[int, int, Record]]) -> dict[str, Array]:
    """The columns of some records, each with its row and first draw. A key is parsed only once."""
    rows, firsts, records = zip(*placed, strict=True)
    keys: dict[str, int] = defaultdict(count().__next__)
    which = np.fromiter(map(keys.__getitem__, chain.from_iterable(records)), int)
    values = np.fromiter(chain.from_iterable(r.values() for r in records), float)
    names: dict[str, int] = defaultdict(count().__next__)
    cut = (key.partition("/") for key in keys)
    homes = [(names[name], int(draw)) if draw.isdigit() else (-1, 0) for draw, _, name in cut]
    column, draw = np.transpose(homes)[:, which]
    row, first = (np.repeat(x, list(map(len, records))) for x in (rows, firsts))
    cells, kept = np.full((len(names), *shape), nan), column >= 0
    cells[column[kept], row[kept], (first + draw)[kept]] = values[kept]
    return dict(zip(names, cells, strict=True))


def reply_counts(records: Records) -> dict[str, Counter[str]]:
    """How many replies to each question had each status."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for _, numbers in records:
        for key, value in numbers.items():
            if key.startswith("replies/"):
                _, status, question = key.split("/", 2)
                counts[question][status] += int(value)
    return dict(sorted(counts.items()))


def reply_names(numbers: Record) -> dict[str, None]:
    """An item's questions, in the order in which they were asked."""
    return {key.split("/", 2)[2]: None for key in numbers if key.startswith("replies/")}


def luck(records: Records) -> frozenset[float]:
    """The marks of the shared baselines whose draws differ."""
    return frozenset(x for _, r in records for key, x in r.items() if key.startswith("luck/"))


def label_mass(records: Records) -> float | None:
    """The mean probability on the allowed values. None under the sampled readout."""
    total, count = (sum(r.get(key, 0) for _, r in records) for key in ("mass/sum", "mass/count"))
    return total / count if count else None
