"""How well stated confidence matches accuracy. Arguments are [item, draw], from 0 to 1."""

from dataclasses import dataclass
from functools import cached_property
from math import nan

import numpy as np

from cogtracks.stats.estimate import UNDEFINED, Array, Estimate, Test, derive
from cogtracks.stats.table import Table, mean_present

BINS = 10


@dataclass(frozen=True)
class Calibration:
    """Expected calibration error (ECE) over ten bins of equal width, the last one closed."""

    t: Table
    confidence: Array
    correct: Array

    @cached_property
    def bins(self) -> Array:
        """[item, draw, bin]: 1 in each answer's bin, and NaN throughout if it is missing."""
        index = np.minimum(np.floor(self.confidence * BINS + 1e-9), BINS - 1) + 0 * self.correct
        return np.where(np.isnan(index)[..., None], nan, index[..., None] == np.arange(BINS))

    @cached_property
    def _gaps(self) -> Array:
        """[item, bin]: confidence less correctness. The ECE adds up its columns' absolute means."""
        return mean_present(self.bins * (self.confidence - self.correct)[..., None], axis=1)

    def errors(self) -> tuple[Estimate, Estimate]:
        """The plain ECE, and one with each bin's sampling variance taken out of its square."""
        gaps = self._gaps[~np.isnan(self._gaps[:, 0])]
        if len(gaps) < 2:
            return UNDEFINED, UNDEFINED
        mean, variance = gaps.mean(axis=0), gaps.var(axis=0, ddof=1) / len(gaps)
        signed = self._gaps @ np.sign(mean)
        plain = self.t.estimate(lambda x: x, [signed], [[-1], [1]], (0, 1))
        bias = plain.value - np.sqrt(np.maximum(mean**2 - variance, 0)).sum()
        return plain, derive(lambda ece: ece - bias, plain, bounds=(0, 1))

    def test(self) -> Test:
        """The ECE against that of a calibrated subject with the same stated confidences.

        An item's draws share their luck, as they do in a model that always answers alike.
        """
        present = ~np.isnan(self.bins[..., 0])
        if not present.any():
            return Test(nan, np.empty(0))
        weights = np.nan_to_num(self.bins) / np.maximum(present.sum(axis=1), 1)[:, None, None]
        confidence, luck = np.nan_to_num(self.confidence), self.t.weights
        with np.errstate(divide="ignore"):
            needed = -np.log(confidence)  # an exponential weight exceeds it with that probability
        gaps = np.einsum("idb,id->b", weights, confidence)[:, None] - sum(
            weights[:, draw].T @ (luck > needed[:, draw, None]) for draw in range(needed.shape[1])
        )
        return Test(float(abs(np.nansum(self._gaps, axis=0)).sum()), abs(gaps).sum(axis=0))
