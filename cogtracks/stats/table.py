"""A subtask's numbers, by item and draw, and the resampling behind every interval and test."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from math import inf, nan

import numpy as np
from numpy.typing import NDArray

from cogtracks.stats.estimate import RESAMPLES, UNDEFINED, Array, Bounds, Estimate, Test

_STREAMS = 509
_ITEMS = 4096
"""So many items keep their weights, at 16 kB each. A standard profile has fewer."""


class Table:
    """What a scorer returned. `table[name]` is [item, draw], with NaN where a number is missing.

    Args:
        ids: The items' ids. They seed the resampling, so that a scenario gets the same
            weights in every subtask and for every model.
        columns: Arrays with at least two draws.
        name: Seeds the pseudo-items, which differ from one table to the next.
    """

    def __init__(self, ids: Sequence[str], columns: Mapping[str, Array], name: str = "") -> None:
        self.ids, self.columns = tuple(ids), columns
        self._stream = _seed(name)
        self._totals: dict[bytes, Array] = {}

    @property
    def weights(self) -> Array:
        """[item, resample]: independent standard exponential weights."""
        return _weights(self.ids)

    def __getitem__(self, name: str) -> Array:
        if name in self.columns:
            return self.columns[name]
        draws = next((column.shape[1] for column in self.columns.values()), 2)
        return np.full((len(self.ids), draws), nan)

    def stack(self, *names: str) -> Array:
        """Several columns as one array, [item, draw, name]."""
        return np.stack([self[name] for name in names], axis=-1)

    def estimate(
        self,
        formula: Callable[..., Array],
        features: Sequence[Array],
        extremes: Sequence[Sequence[float]],
        bounds: Bounds = (-inf, inf),
    ) -> Estimate:
        """A formula of the features' means, with an interval from the Bayesian bootstrap.

        Args:
            formula: Takes one mean per feature, elementwise.
            features: Each has items on its first axis and is averaged over the others.
                An item that lacks any feature is left out.
            extremes: The features of pseudo-items at the ends of what could be seen. They
                share the weight of one item in half the resamples, and have none in the value.
                They keep the interval open when a small sample happens to agree.
            bounds: The range of the quantity.
        """
        data = np.array([per_item(feature) for feature in features])
        used = ~np.isnan(data).any(axis=0)
        if not (n := int(used.sum())):
            return UNDEFINED
        count = len(extremes)
        pseudo = _pseudo_weights(count).take(
            self._stream % _STREAMS + np.arange(count), 0, mode="wrap"
        )
        self._stream += count
        totals = np.array([self._total(row) for row in (*np.where(used, data, 0), 1.0 * used)])
        totals += np.vstack([np.transpose(extremes), np.ones(count)]) @ pseudo
        means = np.column_stack([data[:, used].mean(axis=1), totals[:-1] / totals[-1]])
        with np.errstate(all="ignore"):
            values = formula(*means)
        return Estimate.of(float(values[0]), values[1:], n, bounds)

    def _total(self, values: Array) -> Array:
        """The items' weighted sum in each resample. Many estimates share one, as a denominator."""
        if (key := values.tobytes()) not in self._totals:
            self._totals[key] = values @ self.weights
        return self._totals[key]

    def test(self, contrast: Array, *, two_sided: bool = False) -> Test:
        """Whether a within-item contrast is above 0, by flipping its sign item by item."""
        test = self.permutation_test(contrast, -contrast)
        return Test(abs(test.statistic), abs(test.null)) if two_sided else test

    def permutation_test(self, observed: Array, *alternatives: Array) -> Test:
        """Whether the items' total is high, if each could as well have had any alternative."""
        values = np.array([per_item(x) for x in (observed, *alternatives)])
        values[:, np.isnan(values).any(axis=0)] = nan
        total = nan if np.isnan(values).all() else float(np.nansum(values[0]))
        return Test(total, np.nan_to_num(values).ravel() @ _choices(self.ids, len(values)))


def per_item(values: Array) -> Array:
    """Each item's mean over whatever it has. NaN if it has nothing."""
    flat = values.reshape(len(values), -1)
    return mean_present(flat, axis=1)


def mean_present(values: Array, axis: int) -> Array:
    """The mean along an axis of the values that are not NaN."""
    present = ~np.isnan(values)
    count = present.sum(axis)
    mean: Array = np.where(present, values, 0).sum(axis) / np.where(count, count, nan)
    return mean


def halves(values: Array) -> tuple[Array, Array]:
    """Two independent readings per item: the means of the even and of the odd draws."""
    return mean_present(values[:, 0::2], axis=1), mean_present(values[:, 1::2], axis=1)


def _seed(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest()[:7])


@lru_cache(maxsize=2)
def _weights(ids: tuple[str, ...]) -> Array:
    return np.array([_item_weights(item) for item in ids])


@lru_cache(maxsize=_ITEMS)
def _item_weights(item: str) -> Array:
    return np.random.default_rng(_seed(item)).exponential(size=RESAMPLES)


@lru_cache(maxsize=2)
def _choices(ids: tuple[str, ...], count: int) -> Array:
    """[option and item, resample]: 1 where the item takes that one of `count` options."""
    chosen = np.array([_item_choices(item, count) for item in ids])
    return np.vstack([chosen == option for option in range(count)], dtype=np.float64)


@lru_cache(maxsize=2 * _ITEMS)
def _item_choices(item: str, count: int) -> NDArray[np.uint16]:
    chosen: Array = np.floor(np.exp(-_item_weights(item)) * count)
    return chosen.astype(np.uint16)


@cache
def _pseudo_weights(count: int) -> Array:
    weights = np.random.default_rng(count).gamma(1 / count, size=(_STREAMS, RESAMPLES // 2))
    return np.hstack([weights, np.zeros_like(weights)])
