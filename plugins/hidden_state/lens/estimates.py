"""Intervals for the lens's measures. The unit is the scenario or prompt."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from cogtracks import stats
from cogtracks.errors import CogtracksError
from cogtracks.stats import Array, Estimate, Table

Items = NDArray[np.intp]
MAX_GROUPS = 40
"""Beyond so many items, the jackknife leaves them out in groups."""
MIN_ITEMS = 8
"""With fewer, a resampled interval is too narrow, and none is given."""


def enough(count: int, what: str) -> None:
    """Refuse a comparison that has too little to go on."""
    if count < MIN_ITEMS:
        raise CogtracksError(f"This needs at least {MIN_ITEMS} {what}, and has {count}.")


def level(t: Table, values: Array) -> Estimate:
    """The mean of a quantity that has no fixed range and no natural zero."""
    values = stats.per_item(values)
    return t.estimate(lambda x: x, [values], [[np.fmin.reduce(values)], [np.fmax.reduce(values)]])


def jackknife(statistic: Callable[[Items], Array], count: int) -> Array:
    """For a statistic of all the items together, a value for each item, on a new first axis.

    Their mean is the statistic and their spread is the jackknife's, so `level` gives its interval.
    `statistic` takes the indices of the items to use.
    """
    items, groups = np.arange(count), min(count, MAX_GROUPS)
    group = items % groups
    without = np.array([statistic(items[group != left]) for left in range(groups)])[group]
    scale = (groups - 1) * np.sqrt(count / groups)
    values: Array = statistic(items) + scale * (without.mean(axis=0) - without)
    return values


def bounded(estimate: Estimate, low: float, high: float) -> Estimate:
    """The estimate, with its interval kept to the quantity's range."""
    return replace(estimate, bounds=(low, high))


def shown(estimate: Estimate) -> dict[str, float] | None:
    """The value and its interval, if the data support one."""
    return estimate.json() if estimate.n >= MIN_ITEMS and estimate.defined else None


def side(estimate: Estimate, line: float, above: str, below: str) -> str:
    """`above` or `below`, where the whole interval lies on that side of `line`."""
    if not (found := shown(estimate)):
        return "not evaluable"
    return above if found["low"] > line else below if found["high"] < line else "undetermined"
