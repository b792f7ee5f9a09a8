"""Means, ratios and rank statistics over a table's items."""

from math import inf, nan

import numpy as np

from cogtracks.stats.estimate import UNDEFINED, Array, Bounds, Estimate, Test
from cogtracks.stats.table import Table, per_item

SIGNED: Bounds = (-1, 1)


def mean(t: Table, values: Array, bounds: Bounds = (0, 1)) -> Estimate:
    """The mean of values that lie within `bounds`: by default, a rate."""
    return t.estimate(lambda x: x, [values], [[end] for end in bounds], bounds)


def shift(t: Table, change: Array, step: float = 1) -> Estimate:
    """The mean of a graded change. `step` is the smallest change that could have been missed."""
    reach = float(np.nan_to_num(abs(per_item(change))).max()) or step
    return t.estimate(lambda x: x, [change], [[-reach], [reach]])


def share(t: Table, values: Array, where: Array, bounds: Bounds = (0, 1)) -> Estimate:
    """The mean of the values at which `where` is 1."""
    counted = np.where(np.isnan(values), nan, where)
    features = [np.where(counted == 1, values, 0 * counted), counted]
    if not (items := int(np.sum(per_item(counted) > 0))):
        return UNDEFINED
    found = t.estimate(np.divide, features, [[end, 1] for end in bounds], bounds)
    return Estimate(found.value, found.resamples, items, bounds)


def ratio(t: Table, top: Array, bottom: Array) -> Estimate:
    """The ratio of the means of two quantities that are never negative."""
    top, bottom = per_item(top + 0 * bottom), per_item(bottom + 0 * top)
    low, high = _span(np.append(top, bottom))
    low = low if low < high else 0
    return t.estimate(np.divide, [top, bottom], [[low, high], [high, low]], (0, inf))


def paired_t(t: Table, change: Array) -> Estimate:
    """Student's t for a within-item change."""
    change = per_item(change)
    low, high = _span(change)
    if not low < high:
        return UNDEFINED
    n = int(np.sum(~np.isnan(change)))
    return t.estimate(
        lambda x, xx: x * np.sqrt((n - 1) / (xx - x * x)),
        [change, change**2],
        [[end, end**2] for end in (low, high)],
    )


def auroc(t: Table, values: Array, positive: Array, within: Array | None = None) -> Estimate:
    """The chance that a value where `positive` is 1 exceeds one where it is 0. Ties count half.

    With `within`, a group for each item, values are compared inside their groups alone.
    """
    positive = positive + 0 * values
    wins, weight = np.full((2, *positive.shape), nan)
    for rows in [slice(None)] if within is None else (within == g for g in np.unique(within)):
        own, up = values[rows], positive[rows]
        above, below = own[up == 1], own[up == 0]
        if len(above) and len(below):
            # Each value's share of wins against the other class: the area's linear part.
            wins[rows] = np.where(up == 1, _below(own, below), 1 - _below(own, above))
            weight[rows] = 1 if within is None else len(above) / len(below)
    if np.isnan(wins).all():
        return UNDEFINED
    positive, negative = positive + 0 * weight, (1 - positive) * weight
    area = wins[positive == 1].mean()
    found = t.estimate(
        lambda up, ups, down, downs: up / ups + down / downs - area,
        [wins * positive, positive, wins * negative, negative],
        [[0, 1, 0, 0], [1, 1, 0, 0], [0, 0, 0, 1], [0, 0, 1, 1]],
        (0, 1),
    )
    return Estimate.of(float(area), found.resamples + area - found.value, found.n, (0, 1))


def rank_correlation(t: Table, x: Array, y: Array) -> Estimate:
    """Spearman's correlation across items, on midranks."""
    return correlation(t, ranks(x + 0 * y), ranks(y + 0 * x))


def correlation(t: Table, x: Array, y: Array) -> Estimate:
    """Pearson's correlation across items."""
    if not all(low < high for low, high in (_span(x), _span(y))):
        return UNDEFINED
    return t.estimate(
        lambda x, y, xx, yy, xy: (xy - x * y) / np.sqrt((xx - x * x) * (yy - y * y)),
        [x, y, x * x, y * y, x * y],
        [[a, b, a * a, b * b, a * b] for a in _span(x) for b in _span(y)],
        SIGNED,
    )


def association(t: Table, x: Array, y: Array) -> Test:
    """Whether x rises with y across items."""
    return t.test((ranks(x + 0 * y) - 0.5) * (ranks(y + 0 * x) - 0.5))


def rising(values: Array) -> Array:
    """Kendall's tau between the last axis's values and their order. Ties count 0."""
    first, second = np.triu_indices(values.shape[-1], 1)
    tau: Array = np.sign(values[..., second] - values[..., first]).mean(axis=-1)
    return tau


def effective_rank(*eigenvalues: Array) -> Array:
    """The participation ratio: 1 when one value dominates, their number when all are equal."""
    rank: Array = np.sum(eigenvalues, axis=0) ** 2 / np.sum(np.square(eigenvalues), axis=0)
    return rank


def eccentricity(*eigenvalues: Array) -> Array:
    """The largest value over the smallest."""
    quotient: Array = np.max(eigenvalues, axis=0) / np.min(eigenvalues, axis=0)
    return quotient


def _below(values: Array, others: Array) -> Array:
    ordered = np.sort(others)
    places = np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")
    return np.where(np.isnan(values), nan, places / max(2 * len(ordered), 1))


def ranks(values: Array) -> Array:
    """Midranks, as shares of the values that are present."""
    return _below(values, values[~np.isnan(values)])


def _span(values: Array) -> Bounds:
    present = values[~np.isnan(values)]
    return (float(present.min()), float(present.max())) if len(present) else (nan, nan)
