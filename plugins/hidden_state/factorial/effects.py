"""Cells from their seeds, and contrasts of cells. Intervals cover both items and seeds."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cogtracks import stats
from cogtracks.governability.tables import Json
from cogtracks.plan import digest
from cogtracks.plugins.hidden_state.factorial.config import BASE
from cogtracks.plugins.hidden_state.factorial.outcomes import Found, Reading
from cogtracks.stats import Estimate

Cell = tuple[str, str]
"""A family and an adapter."""


class Contrast(NamedTuple):
    """A weighted sum of cells."""

    kind: str
    """family, lora or interaction."""
    title: str
    weights: Mapping[Cell, float]


def contrasts(cells: Collection[Cell]) -> Iterator[Contrast]:
    """Every effect that the cells allow. Main effects and interactions need all four."""
    families = list(dict.fromkeys(family for family, _ in cells))
    adapters = list(dict.fromkeys(adapter for _, adapter in cells if adapter != BASE))
    for a, b in combinations(families, 2):
        yield Contrast("family", f"{a} against {b}, no adapter", {(a, BASE): 1, (b, BASE): -1})
    for family, adapter in cells:
        if adapter != BASE:
            weights: dict[Cell, float] = {(family, adapter): 1, (family, BASE): -1}
            yield Contrast("lora", f"{adapter} on {family}", weights)
    for a, b in combinations(families, 2):
        for adapter in adapters:
            four = [(a, adapter), (a, BASE), (b, adapter), (b, BASE)]
            for kind, title, signs in (
                ("family", f"{a} against {b}, with and without {adapter}", (0.5, 0.5, -0.5, -0.5)),
                ("lora", f"{adapter} on {a} and {b}", (0.5, -0.5, 0.5, -0.5)),
                ("interaction", f"{adapter} on {a} against on {b}", (1, -1, -1, 1)),
            ):
                if set(four) <= set(cells):
                    yield Contrast(kind, title, dict(zip(four, signs, strict=True)))


def over_seeds(seeds: Sequence[Found], cell: Cell) -> Found:
    """The mean of a cell's runs. If one lacks the measure, the rest would be a chosen few."""
    for seed, found in enumerate(seeds):
        if isinstance(found, str):
            return f"Seed {seed}: {found}" if len(seeds) > 1 else found
    read = [found for found in seeds if isinstance(found, Reading)]
    least, most = _mean([r.least for r in read], cell), _mean([r.most for r in read], cell)
    return Reading(least.value, least, most)


def _mean(seeds: Sequence[Estimate], cell: Cell) -> Estimate:
    """Each resample of the items gets a draw of the error that comes of having so few seeds.

    Resampling three seeds would understate it. The seeds' variance is drawn as Student's t has
    it, less the part that is item noise, which the resamples hold already.
    """
    mean, count = stats.average(*seeds), len(seeds)
    if count == 1:
        return mean
    rng, size = np.random.default_rng(int(digest(cell), 16)), len(mean.resamples)
    errors = np.array([seed.resamples[size // 2 :] - seed.value for seed in seeds])
    noise = np.nanmean(errors.var(axis=0, ddof=1))
    squares = count * np.var([seed.value for seed in seeds])
    variance = np.maximum(squares / rng.chisquare(count - 1, size) - noise, 0)
    return replace(mean, resamples=mean.resamples + rng.normal(0, np.sqrt(variance / count)))


def effect(weights: Mapping[Cell, float], cells: Mapping[Cell, Found]) -> Found:
    """The contrast, paired through the items that the cells share."""
    parts = {cell: found for cell in weights if isinstance(found := cells[cell], Reading)}
    if lacking := ["/".join(cell) for cell in weights if cell not in parts]:
        return f"It is missing in {', '.join(lacking)}."

    def total(direction: int) -> Estimate:
        ends = [r.most if weights[c] * direction > 0 else r.least for c, r in parts.items()]
        reach = np.array([w * np.array(e.bounds) for w, e in zip(signs, ends, strict=True)])
        bounds = reach.min(axis=1).sum(), reach.max(axis=1).sum()
        return stats.derive(lambda *x: np.dot(signs, x), *ends, bounds=bounds)

    signs = [weights[cell] for cell in parts]
    value = sum(weights[cell] * reading.least.value for cell, reading in parts.items())
    return Reading(value, total(-1), total(1))


def shown(found: Found, level: float = 0.95) -> Json | None:
    """A value and its interval, or None."""
    if isinstance(found, str):
        return None
    return {"value": found.value, "low": found.least.at(level)[0], "high": found.most.at(level)[1]}
