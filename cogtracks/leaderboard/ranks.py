"""Rank ranges, in which models that cannot be told apart tie."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np

from cogtracks.leaderboard.schema import Score


def rank_ranges(scores: Sequence[Score]) -> list[tuple[int, int]]:
    """The best and the worst rank that each score could have, with 1 the highest.

    One model is ahead of another if their intervals do not overlap, and the gap also passes a
    test that is corrected for all of a model's rivals (Bonferroni's). Intervals alone would
    separate some of many equal models by chance.
    """
    value, low, high = np.array([(s.value, s.low, s.high) for s in scores]).T
    quantile = NormalDist().inv_cdf
    stretch = quantile(0.025 / max(len(scores) - 1, 1)) / quantile(0.025)
    margin = stretch * np.hypot((value - low)[:, None], high - value)
    ahead = (low[:, None] > high) & (value[:, None] - value > margin)
    best, worst = 1 + ahead.sum(axis=0), len(scores) - ahead.sum(axis=1)
    return list(zip(best.tolist(), worst.tolist(), strict=True))
