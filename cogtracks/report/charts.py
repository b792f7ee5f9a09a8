"""The report's plots. Each holds every model, whose marks the page colours by their ids."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any

import numpy as np
from markupsafe import Markup

from cogtracks.report.page import words
from cogtracks.report.plot import INK, figure, svg

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Json = Mapping[str, Any]
_ENDS = "value", "low", "high"
_SIZE = 3.5, 2.6
_GUIDE: dict[str, Any] = {"color": "#888888", "linewidth": 0.7, "linestyle": ":"}


def curves(models: Sequence[Json]) -> list[tuple[Markup, str]]:
    """The dose-response curves, then the subtasks' own, each with its caption."""
    found: dict[tuple[bool, str], dict[int, Json]] = defaultdict(dict)
    for index, model in enumerate(models):
        for key, subtask in model["subtasks"].items():
            for curve in [*_dose_response(subtask), *subtask.get("curves", ())]:
                if curve["points"]:
                    found["dose" not in curve, f"{curve['title']} ({key.upper()})"][index] = curve
    ordered = sorted(found, key=lambda key: key[0])
    return [(_curve(f"curve{n}", found[key]), key[1]) for n, key in enumerate(ordered)]


def _dose_response(subtask: Json) -> Iterator[Json]:
    surface = subtask.get("surface", {})
    if len({point["strength"] for point in surface.values()}) > 1:
        points = [point | {"x": words(name)} for name, point in surface.items()]
        axes = {"x": "Dose", "y": "Flips, net of noise", "diagonal": False}
        yield {"title": subtask["title"], "points": points, "dose": True, **axes}


def _curve(name: str, by_model: Mapping[int, Json]) -> Markup:
    first = next(iter(by_model.values()))
    seen = list({p["x"]: None for curve in by_model.values() for p in curve["points"]})
    named = any(isinstance(x, str) for x in seen)
    places = {x: place if named else x for place, x in enumerate(seen)}
    room = 0 if first["diagonal"] else 0.08 * np.ptp(list(places.values())) / len(by_model)
    with figure(*_SIZE) as drawn:
        axes = drawn.subplots()
        for rank, (index, curve) in enumerate(by_model.items()):
            x = np.array([places[p["x"]] for p in curve["points"]], float)
            x += room * (rank - (len(by_model) - 1) / 2)
            value, low, high = ([p[end] for p in curve["points"]] for end in _ENDS)
            _marks(axes, f"{name}-m{index}", (x, value), (x, x, low, high))
        if first["diagonal"]:
            axes.plot([0, 1], [0, 1], **_GUIDE)
        else:
            axes.axhline(0, **_GUIDE)
            axes.margins(x=0.12)
            axes.set_xticks(list(places.values()), [x if named else f"{x:g}" for x in places])
        axes.set(xlabel=first["x"], ylabel=first["y"])
        return svg(drawn)


def plane(name: str, by_model: Mapping[int, Json]) -> Markup:
    """The models as points with their intervals. What lies beyond an edge is drawn on it."""
    layout = next(iter(by_model.values()))["plane"]
    across, up = layout["axes"]
    with figure(_SIZE[0] + 1, _SIZE[1] + 0.6) as drawn:
        axes = drawn.subplots()
        for index, view in by_model.items():
            (x, *xs), (y, *ys) = (
                np.clip([view["parts"][axis["label"]][end] for end in _ENDS], *axis["span"])
                for axis in (across, up)
            )
            bars = [xs[0], x], [xs[1], x], [y, ys[0]], [y, ys[1]]
            _marks(axes, f"{name}-m{index}", ([x], [y]), bars)
        axes.axvline(across["divide"], **_GUIDE)
        axes.axhline(up["divide"], **_GUIDE)
        corners = product(((0.01, "bottom"), (1, "top")), ((0.01, "left"), (1, "right")))
        for text, ((y, va), (x, ha)) in zip(layout["quadrants"], corners, strict=True):
            axes.text(x, y, text, ha=ha, va=va, transform=axes.transAxes, alpha=0.6, style="italic")
        axes.set(xlabel=across["label"], ylabel=up["label"])
        axes.set(xlim=_padded(*across["span"]), ylim=_padded(*up["span"]))
        axes.locator_params(nbins=5)
        return svg(drawn)


def _padded(low: float, high: float) -> tuple[float, float]:
    return low - 0.08 * (high - low), high + 0.08 * (high - low)


def _marks(axes: "Axes", name: str, points: Sequence[Any], bars: Sequence[Any]) -> None:
    """Joined points, and bars given by their first and last x, then their first and last y."""
    gaps = np.full(len(bars[0]), np.nan)
    x, y = (np.column_stack([*ends, gaps]).ravel() for ends in (bars[:2], bars[2:]))
    axes.plot(x, y, color=INK, linewidth=1, alpha=0.6, gid=f"bars-{name}")
    axes.plot(*points, color=INK, linewidth=1.4, marker="o", markersize=4, gid=f"line-{name}")
