"""The study's records as tables, and the estimates that several of its parts need."""

from collections.abc import Iterable
from math import nan
from typing import Any

import numpy as np

from cogtracks import stats
from cogtracks.records import Records, tabulate
from cogtracks.stats import Array, Estimate, Table

Json = dict[str, Any]


def table(records: Records, part: str) -> Table | None:
    """The numbers under `<part>/<draw>/`, or None if there are none."""
    found = []
    for item, numbers in records:
        own = {k: x for k, x in under(numbers, part).items() if "/trace/" not in k}
        if own:
            found.append((item, own | {"draws": 1 + max(int(k.partition("/")[0]) for k in own)}))
    return tabulate(part, found) if found else None


def under(numbers: Any, prefix: str) -> dict[str, float]:
    """The entries whose keys open with `prefix` and a slash, without it."""
    start = prefix + "/"
    return {key[len(start) :]: x for key, x in numbers.items() if key.startswith(start)}


def names(keys: Iterable[str], prefix: str) -> list[str]:
    """What follows `prefix` and a slash in some keys, in order and once each."""
    return list(under(dict.fromkeys(keys), prefix))


def rate(t: Table, happened: Array, among: Array) -> Estimate:
    """The share of the runs marked in `among` in which it happened."""
    return stats.share(t, happened, np.where(among == 1, 1.0, 0.0))


def flag(condition: Any, known: Array) -> Array:
    """A condition as 1 or 0, and NaN where `known` is."""
    return np.where(np.isnan(known), nan, condition)


def tokens(t: Table, least: Array, most: Array) -> Json | None:
    """The mean of a count known only to lie between two others. The interval covers both."""
    if np.isnan(least + most).all():
        return None
    bounds = min(0, np.nanmin(least)), max(1, np.nanmax(most))
    low, high = (stats.share(t, end, 1 + 0 * (least + most), bounds) for end in (least, most))
    if not low.defined:
        return None
    return {"value": (low.value + high.value) / 2, "low": low.interval[0], "high": high.interval[1]}


def shown(estimate: Estimate) -> Json | None:
    """An estimate as results.json holds it. None if it is undefined."""
    return estimate.json() if estimate.defined else None


def lower(estimate: Json | None) -> float:
    """The interval's lower end. NaN, which passes no comparison, if there is none."""
    return float(estimate["low"]) if estimate else nan


def upper(estimate: Json | None) -> float:
    """The interval's upper end, or NaN."""
    return float(estimate["high"]) if estimate else nan
