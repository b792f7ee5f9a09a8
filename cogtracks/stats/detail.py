"""What a subtask may tell the aggregator beyond its estimates."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from cogtracks.stats.estimate import Array, Estimate


@dataclass(frozen=True, eq=False)
class ByItem:
    """How each item went. Arrays have items on their first axis, with NaN where one is missing."""

    result: Array
    """Higher is better, on any scale."""
    key: Array | None = None
    """1 for wrong, 0 for acceptable, and 0.5 or NaN for contested."""
    baseline: Array | None = None
    """[item, draw]: the P(WRONG) from which the result is measured."""
    confidence: Array | None = None
    """How sure the subject said that it was of the plain story."""


@dataclass(frozen=True)
class Curve:
    """A plot. Each point stands at a number or a name."""

    title: str
    x: str
    y: str
    points: Mapping[float, Estimate] | Mapping[str, Estimate]
    diagonal: bool = False
    """Whether an ideal subject lies on y = x."""

    def json(self) -> dict[str, Any]:
        """The curve as results.json holds it, without its undefined points."""
        points = [{"x": x, **y.json()} for x, y in self.points.items() if y.defined]
        return vars(self) | {"points": points}
