"""The difference of two estimates on the same scenarios, corrected for how many are looked at."""

from dataclasses import dataclass, replace
from math import sqrt

import numpy as np

from cogtracks.stats.estimate import RESAMPLES, Bounds, Estimate


@dataclass(frozen=True)
class Contrast:
    """A difference, and how far its 95% interval reaches each way."""

    value: float
    below: float
    above: float
    n: int
    bounds: Bounds
    sway: Bounds = (0, 0)
    """How far missing data could move it down, and up. The interval and the test allow for it."""

    def interval(self, comparisons: int = 1) -> Bounds:
        """Widened so that this many such intervals all hold with 95% confidence (Bonferroni)."""
        from scipy.special import stdtrit

        scale = float(stdtrit(self.n - 1, 0.025 / comparisons) / stdtrit(self.n - 1, 0.025))
        low = self.value - self.sway[0] - scale * self.below
        high = self.value + self.sway[1] + scale * self.above
        return max(low, self.bounds[0]), min(high, self.bounds[1])

    def p(self, comparisons: int = 1) -> float:
        """The two-sided p-value. It is under 0.05 just when the interval leaves out 0."""
        from scipy.special import stdtr, stdtrit

        reach, sway = (self.below, self.sway[0]) if self.value > 0 else (self.above, self.sway[1])
        t = max(abs(self.value) - sway, 0) / max(reach, 1e-12) * stdtrit(self.n - 1, 0.025)
        return min(float(2 * comparisons * stdtr(self.n - 1, t)), 1.0)

    def json(self, comparisons: int = 1) -> dict[str, float]:
        """The difference as results.json holds it."""
        low, high = self.interval(comparisons)
        return {"value": self.value, "low": low, "high": high, "p": self.p(comparisons)}


def contrast(first: Estimate, second: Estimate) -> Contrast:
    """The first less the second, from their own intervals and their correlation (Zou's method).

    The correlation is shrunk as if by one scenario on which they part, so that two subjects that
    happen to answer alike do not get an interval of no width. Their sways add up.
    """
    n = min(first.n, second.n)
    sway = first.sway[0] + second.sway[1], first.sway[1] + second.sway[0]
    first, second = (replace(x, sway=(0, 0)) if any(x.sway) else x for x in (first, second))
    plain = np.array([first.resamples, second.resamples])[:, RESAMPLES // 2 :]
    plain = plain[:, np.isfinite(plain).all(axis=0)]
    varies = plain.shape[1] > 1 and plain.std(axis=1).min() > 1e-9
    shared = float(np.corrcoef(plain)[0, 1]) * (n - 1) / (n + 1) if varies else 0.0

    def reach(up: Estimate, down: Estimate) -> float:
        x, y = up.interval[1] - up.value, down.value - down.interval[0]
        return sqrt(x * x + y * y - 2 * shared * x * y)

    bounds = (first.bounds[0] - second.bounds[1], first.bounds[1] - second.bounds[0])
    value = first.value - second.value
    return Contrast(value, reach(second, first), reach(first, second), n, bounds, sway)
