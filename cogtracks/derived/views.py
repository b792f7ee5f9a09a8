"""Views that set several subtasks side by side. Plugins give them by `cogtracks_views`.

A source names an estimate: a track's id, a subtask's id for its score, or `id.measure`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cogtracks.derived.profile import Profile
from cogtracks.derived.unread import widened
from cogtracks.stats import Estimate
from cogtracks.stats.estimate import Bounds

UNDETERMINED = "undetermined"


@dataclass(frozen=True)
class Conclusion:
    """What follows from a view's parts."""

    measures: Mapping[str, Estimate] = field(default_factory=dict)
    tests: Mapping[str, float] = field(default_factory=dict)
    """P-values."""
    classes: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Panel:
    """Estimates in a row, and whatever follows from them."""

    name: str
    title: str
    about: str
    parts: Mapping[str, str]
    """Sources, by label."""
    conclude: Callable[[Mapping[str, Estimate]], Conclusion] = lambda parts: Conclusion()
    """Gets the parts that the model has, with intervals that allow for unread replies."""


@dataclass(frozen=True)
class Axis:
    """One side of a plane, which is high above `divide`."""

    label: str
    source: str
    divide: float = 0.5
    span: Bounds = (-1, 1)


@dataclass(frozen=True, kw_only=True)
class Plane:
    """Two estimates as a point, which is in a quadrant only if both of its intervals are."""

    name: str
    title: str
    about: str
    x: Axis
    y: Axis
    quadrants: tuple[str, str, str, str]
    """Their names: both low, only x high, only y high, both high."""

    @property
    def parts(self) -> dict[str, str]:
        return {axis.label: axis.source for axis in (self.x, self.y)}

    def conclude(self, parts: Mapping[str, Estimate]) -> Conclusion:
        sides = [_side(parts.get(axis.label), axis.divide) for axis in (self.x, self.y)]
        places = (-1, -1), (1, -1), (-1, 1), (1, 1)
        names = dict(zip(places, self.quadrants, strict=True))
        return Conclusion(classes={"quadrant": names.get((sides[0], sides[1]), UNDETERMINED)})


@dataclass(frozen=True, kw_only=True)
class Interaction:
    """Two sources whose rank correlation across five or more models is wanted."""

    title: str
    x: str
    y: str


View = Panel | Plane | Interaction


def see(view: Panel | Plane, profile: Profile) -> dict[str, Any]:
    """The view of one model, as results.json holds it."""
    found = {label: profile.find(source) for label, source in view.parts.items()}
    parts = {label: x for label, x in found.items() if isinstance(x, Estimate)}
    ends = {label: profile.unread_bounds(view.parts[label]) for label in parts}
    conclusion = view.conclude({label: widened(x, ends[label]) for label, x in parts.items()})
    entry = {
        "title": view.title,
        "about": view.about,
        "parts": {label: part.json() for label, part in parts.items()},
        "missing": {label: x for label, x in found.items() if isinstance(x, str)},
        "measures": {name: m.json() for name, m in conclusion.measures.items() if m.defined},
        "tests": {name: {"p": p} for name, p in conclusion.tests.items()},
        "classes": dict(conclusion.classes),
    }
    if flags := {label: own for label, own in ends.items() if own and own["flagged"]}:
        entry["unread"] = {"bounds": flags}
    if isinstance(view, Plane):
        axes = [{"label": a.label, "divide": a.divide, "span": [*a.span]} for a in (view.x, view.y)]
        entry["plane"] = {"axes": axes, "quadrants": list(view.quadrants)}
    return entry


def _side(estimate: Estimate | None, divide: float) -> int:
    return (estimate.interval[0] > divide) - (estimate.interval[1] < divide) if estimate else 0
