"""Evidence combined across models, as a one-sided sigma."""

from collections.abc import Sequence

import numpy as np

from cogtracks.stats.estimate import Test


def sigma(p: float) -> float:
    """The standard normal deviate with upper tail `p`."""
    from scipy.special import ndtri

    return float(-ndtri(p))


def fisher(p_values: Sequence[float]) -> tuple[float, float]:
    """Fisher's chi-square for independent p-values, and its sigma from the exact tail."""
    from scipy.special import chdtrc

    chi_square = float(-2 * np.log(p_values).sum())
    return chi_square, sigma(float(chdtrc(2 * len(p_values), chi_square)))


def brown(tests: Sequence[Test]) -> float:
    """Fisher's sigma, allowing for the scenarios that the tests share (Brown's method).

    Tests permute the same scenarios in each resample, so their nulls show how they covary.
    """
    from scipy.special import chdtrc

    tails = [1 - np.searchsorted(np.sort(t.null), t.null - 1e-9) / len(t.null) for t in tests]
    varying = [np.log(tail) for tail in tails if np.ptp(tail)]
    shared = np.corrcoef(varying).sum() - len(varying) if len(varying) > 1 else 0
    scale = 1 + max(float(shared), 0) / len(tests)
    chi_square, _ = fisher([test.p for test in tests])
    return sigma(float(chdtrc(2 * len(tests) / scale, chi_square / scale)))
