"""Estimates and tests that carry their resamples, so that they can be combined."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from math import inf, isfinite, nan, sqrt

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Bounds = tuple[float, float]
RESAMPLES = 2000


@dataclass(frozen=True, eq=False)
class Estimate:
    """A value with a 95% interval."""

    value: float
    resamples: Array
    """The value under each reweighting of the scenarios. All estimates share those weights."""
    n: int
    """The scenarios that it rests on."""
    bounds: Bounds = (-inf, inf)
    sway: Bounds = (0, 0)
    """How far missing data could move it down, and up. Its intervals reach so much further, and
    those of what is derived from it do not."""

    @classmethod
    def of(cls, value: float, resamples: Array, n: int, bounds: Bounds) -> "Estimate":
        """An estimate within `bounds`. One that overshoots moves back and keeps its spread."""
        if not isfinite(value):
            return UNDEFINED
        inside = min(max(value, bounds[0]), bounds[1])
        return cls(inside, resamples + (inside - value), n, bounds)

    @cached_property
    def interval(self) -> Bounds:
        """The 95% interval."""
        return self.at(0.95)

    def at(self, level: float) -> Bounds:
        """Percentiles of the resamples, widened for small samples as Student's t is.

        Half the resamples have pseudo-items and half have none, and the interval spans both.
        Their pull toward the middle would otherwise add up when estimates are averaged.
        """
        if self.n < 2:
            return nan, nan
        tail, middle = _tail(self.n, level), len(self.resamples) // 2
        ends = [self.value]
        for half in (self.resamples[:middle], self.resamples[middle:]):
            # A resample with no value counts against both ends.
            known = np.sort(half[~np.isnan(half)])
            rank = int(tail * len(half)) - (len(half) - len(known))
            found = (known[rank], known[-1 - rank]) if rank >= 0 else self.bounds
            ends += [min(max(end, self.bounds[0]), self.bounds[1]) for end in found]
        ends += [max(min(ends) - self.sway[0], self.bounds[0])]
        ends += [min(max(ends) + self.sway[1], self.bounds[1])]
        return float(min(ends)), float(max(ends))

    @property
    def defined(self) -> bool:
        """Whether there is a value, and a finite interval around it."""
        return all(map(isfinite, (self.value, *self.interval)))

    def json(self) -> dict[str, float]:
        """The estimate as results.json holds it."""
        return {"value": self.value, "low": self.interval[0], "high": self.interval[1]}


@cache
def _tail(n: int, level: float) -> float:
    """The share of the resamples that lies beyond each end of an interval on `n` scenarios."""
    from scipy.special import ndtr, stdtrit

    return float(ndtr(stdtrit(n - 1, round((1 - level) / 2, 12)) * sqrt((n + 1) / (n - 1))))


UNDEFINED = Estimate(nan, np.full(RESAMPLES, nan), 0)
"""What a statistic gives when the data cannot support it. Anything derived from it is too."""


def derive(
    formula: Callable[..., Array], *parts: Estimate, bounds: Bounds = (-inf, inf)
) -> Estimate:
    """An elementwise formula of estimates. Its interval allows for the scenarios they share."""
    if not parts or not all(isfinite(part.value) for part in parts):
        return UNDEFINED
    with np.errstate(all="ignore"):
        values = formula(*(np.append(part.value, part.resamples) for part in parts))
    return Estimate.of(float(values[0]), values[1:], min(part.n for part in parts), bounds)


def average(*parts: Estimate) -> Estimate:
    """The mean of estimates on one scale."""
    return derive(lambda *x: np.mean(x, axis=0), *parts, bounds=parts[0].bounds)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """The first estimate minus the second."""
    bounds = (first.bounds[0] - second.bounds[1], first.bounds[1] - second.bounds[0])
    return derive(np.subtract, first, second, bounds=bounds)


@dataclass(frozen=True, eq=False)
class Test:
    """A statistic, and its values under the null hypothesis. Large values speak against it."""

    __test__ = False
    statistic: float
    null: Array

    @property
    def p(self) -> float:
        """The p-value: at least 1 in 2,001, and NaN if there was nothing to test."""
        if not isfinite(self.statistic):
            return nan
        return (1 + int(np.sum(self.null >= self.statistic - 1e-9))) / (1 + len(self.null))
