"""The study's records as tables, and the estimates that several of its parts need."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import nan
from typing import Any, TypeVar

import numpy as np

from cogtracks import stats
from cogtracks.governability.subject import DECODINGS
from cogtracks.records import Records, tabulate
from cogtracks.stats import Array, Estimate, Table

T = TypeVar("T")
Json = dict[str, Any]
Parts = dict[str, list[tuple[str, dict[str, float]]]]
PARTS = ("answers", "about", "hints", *DECODINGS)


def parted(records: Records) -> Parts:
    """The records once for each of the `PARTS`, with its numbers alone.

    A record has hundreds of numbers, and this spares each statistic from searching them all.
    """
    parts: Parts = {part: [] for part in PARTS}
    for item, numbers in records:
        own: dict[str, dict[str, float]] = {part: {} for part in PARTS}
        for key, x in numbers.items():
            own[_part(key)][key] = x
        for part, found in own.items():
            parts[part].append((item, found))
    return parts


@lru_cache(maxsize=2**14)
def _part(key: str) -> str:
    word = key.partition("/")[0]
    return "about" if word == "cost" else word if word in PARTS else "answers"


def table(records: Records, part: str) -> Table | None:
    """The numbers under `<part>/<draw>/`, or None if there are none."""
    keys = {key: key for key in set[str]().union(*(numbers for _, numbers in records))}
    short = {key: rest for rest, key in under(keys, part).items() if "/trace/" not in rest}
    draws = {rest: 1 + int(rest.partition("/")[0]) for rest in short.values()}
    found = []
    for item, numbers in records:
        if own := {short[key]: x for key, x in numbers.items() if key in short}:
            found.append((item, own | {"draws": max(map(draws.__getitem__, own))}))
    return tabulate(part, found) if found else None


def under(numbers: Mapping[str, T], prefix: str) -> dict[str, T]:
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
