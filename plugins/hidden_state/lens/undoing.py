"""How much of framing's effect an intervention undoes.

Log-odds are [item, telling], with the neutral telling first.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

import numpy as np

from cogtracks import stats
from cogtracks.stats import SIGNED, UNDEFINED, Array, Estimate, Table


def gap(odds: Array) -> Array:
    """For each item, how far its framed tellings lie from the neutral one."""
    return stats.per_item(abs(odds[:, 1:] - odds[:, :1]))


def recovery(t: Table, plain: Array, changed: Array, steepest: float = 1) -> Estimate:
    """The share of the gap that is gone, with the intervention applied to every telling.

    Pushing all verdicts one way closes no gap. Flattening them would, so the remaining gap is
    divided by the slope of the new neutral log-odds on the old ones, up to `steepest`.
    A doubled gap, or anything worse, gives -1.
    """
    before, after = gap(plain), gap(changed)
    x, y = _centred(plain, changed)
    unit, spread = (float(stats.mean_present(values, 0)) for values in (before, x * x))
    if not (unit > 0 and spread > 0):
        return UNDEFINED

    def undone(before: Array, after: Array, x: Array, y: Array, xx: Array, xy: Array) -> Array:
        slope = np.minimum((xy - x * y) / (xx - x * x), steepest)
        return np.where(slope > 1e-6, np.maximum(1 - after / slope / before, -1), -1)

    extremes = [[unit, left, 0, 0, 0, 0] for left in (0, 2 * unit)]
    return t.estimate(undone, [before, after, x, y, x * x, x * y], extremes, SIGNED)


def flip_recovery(t: Table, plain: Array, changed: Array) -> Estimate:
    """The share of flipped verdicts that are restored, less the new flips that are made.

    The remaining gaps, over the slope, are laid on the old neutral log-odds. Otherwise a push
    toward the usual verdict would restore every flip.
    """
    x, y = _centred(plain, changed)
    if not (stats.rank_correlation(t, x, y).interval[0] > 0 and np.nansum(x * y) > 0):
        return UNDEFINED
    neutral = plain[:, :1]
    rest = neutral + (changed - changed[:, :1]) * np.nansum(x * x) / np.nansum(x * y)
    flipped, left = (abs(np.sign(odds[:, 1:]) - np.sign(neutral)) / 2 for odds in (plain, rest))
    return stats.net_recovery(t, flipped, left, unit=1 / flipped.shape[1])


def chance(controls: Sequence[Estimate]) -> Estimate:
    """What one more random control would recover.

    Its interval allows both for the scenarios and for the spread among the controls.
    """
    mean, count = stats.average(*controls), len(controls)
    spread = float(np.std([control.value for control in controls], ddof=1)) * sqrt(1 + 1 / count)
    luck = np.random.default_rng(0).standard_t(count - 1, len(mean.resamples))
    return replace(mean, resamples=mean.resamples + spread * luck)


def _centred(plain: Array, changed: Array) -> tuple[Array, Array]:
    """Each run's neutral log-odds less their mean, on the items that both runs have."""
    x, y = plain[:, 0] + 0 * changed[:, 0], changed[:, 0] + 0 * plain[:, 0]
    return x - stats.mean_present(x, 0), y - stats.mean_present(y, 0)
