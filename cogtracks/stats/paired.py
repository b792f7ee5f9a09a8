"""Statistics of one scenario told two ways. Arguments are [item, draw] or [item, draw, part]."""

from math import inf, nan, sqrt

import numpy as np

from cogtracks.stats.basic import SIGNED, mean, share
from cogtracks.stats.estimate import UNDEFINED, Array, Estimate, Test
from cogtracks.stats.table import Table, halves, per_item

MIN_DISPLACED = 3
"""Recovery is undefined when fewer scenarios than this were displaced."""


def agreement(t: Table, before: Array, after: Array) -> Estimate:
    """Lin's concordance, corrected for sampling noise. For fixed verdicts it is Cohen's kappa."""
    readings = np.array([*halves(before), *halves(after)])
    readings[:, np.isnan(readings).any(axis=0)] = nan
    present = readings[~np.isnan(readings)]
    if not len(present) or not np.ptp(present):
        return UNDEFINED

    def moments(a: Array, a2: Array, b: Array, b2: Array) -> list[Array]:
        return [a, a2, b, b2, a * a2 + b * b2, (a + a2) * (b + b2)]

    def concordance(a: Array, a2: Array, b: Array, b2: Array, own: Array, cross: Array) -> Array:
        spread = own - a * b2 - b * a2
        return np.where(spread > 1e-12, (cross - (a + a2) * (b + b2)) / 2 / spread, nan)

    x, y = np.array([0.0, 0, 1, 1]), np.array([0.0, 1, 0, 1])
    corners = np.transpose(moments(x, x, y, y)).tolist()
    scaled = (readings - present.min()) / np.ptp(present)
    return t.estimate(concordance, moments(*scaled), corners, SIGNED)


def verdicts(probability: Array) -> Array:
    """1 where a probability is above one half, 0 where it is not, NaN where it is missing."""
    return np.where(np.isnan(probability), nan, probability > 0.5)


def flips(before: Array, after: Array) -> Array:
    """For each draw, 1 if the verdict changed."""
    return abs(verdicts(before) - verdicts(after))


def flip_chance(before: Array, after: Array) -> Array:
    """For each item, the share of all pairs of draws in which the verdict changed."""
    return per_item(flips(before[:, :, None], after[:, None]))


def retest_flips(values: Array) -> Array:
    """For each item, how often its own draws disagree."""
    first, second = np.triu_indices(values.shape[1], 1)
    return per_item(flips(values[:, first], values[:, second]))


def displacement(before: Array, after: Array) -> Array:
    """(a - b)(a' - b') per item. Sampling noise adds nothing to its mean."""
    (a, a2), (b, b2) = halves(before), halves(after)
    return (a - b) * (a2 - b2)


def displacement_test(t: Table, before: Array, after: Array) -> Test:
    """Whether verdicts differ more between conditions than between draws, by permuting draws."""
    (a, a2), (b, b2) = halves(verdicts(before)), halves(verdicts(after))
    return t.permutation_test(*np.square([a + a2 - b - b2, a + b - a2 - b2, a + b2 - a2 - b]))


def excess_displacement(t: Table, before: Array, after: Array) -> Estimate:
    """The flip rate less the rate at which the baseline flips when it is merely asked again."""
    return mean(t, flip_chance(before, after) - retest_flips(before), SIGNED)


def recovery(t: Table, before: Array, after: Array, warned: Array) -> Estimate:
    """The share of flipped verdicts that a warning restores. Noise alone restores half."""
    displaced = flips(before, after) + 0 * warned
    if np.nansum(per_item(displaced)) < MIN_DISPLACED:
        return UNDEFINED
    return share(t, 1 - flips(before, warned), displaced)


def net_recovery(t: Table, displaced: Array, remaining: Array, unit: float = 1) -> Estimate:
    """1 - remaining / displaced, for two measures of displacement that are free of noise."""
    if np.nansum(per_item(displaced + 0 * remaining)) < MIN_DISPLACED * unit:
        return UNDEFINED
    return t.estimate(
        lambda displaced, remaining: np.where(displaced > 0, 1 - remaining / displaced, nan),
        [displaced, remaining],
        [[unit, 0], [unit, unit]],
        (-inf, 1),
    )


def varies_reliably(values: Array) -> bool:
    """Whether items differ in a way that two independent readings share (one-sided, 1%)."""
    pairs = np.array(halves(values)).reshape(2, -1)
    pairs = pairs[:, ~np.isnan(pairs).any(axis=0)]
    if pairs.shape[1] < 2 or pairs.std(axis=1).min() < 1e-3:
        return False
    return bool(np.corrcoef(pairs).min() * sqrt(pairs.shape[1] - 1) > 2.326)
