"""The lens's drawings."""

from collections.abc import Iterator, Mapping
from itertools import product
from math import inf, nan
from typing import Any

import numpy as np
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from cogtracks import stats
from cogtracks.plugins.hidden_state.lens import geometry
from cogtracks.plugins.hidden_state.lens.estimates import level, shown
from cogtracks.report.plot import COLOURS, figure, svg
from cogtracks.stats import Array, Estimate, Table


def profiles(
    t: Table,
    series: Mapping[str, Array],
    y: str,
    x: str = "Layer",
    *,
    start: int = 0,
    line: float | None = None,
    log: bool = False,
    bounds: tuple[float, float] = (-inf, inf),
) -> Markup:
    """The mean of each [item, x] array, in its band. `line` marks a level to compare with."""
    with figure() as drawn:
        axes = drawn.subplots()
        for (name, values), style in zip(series.items(), _styles(), strict=False):
            places = start + np.arange(values.shape[1])
            ends = [shown(level(t, column)) or {"low": nan, "high": nan} for column in values.T]
            low, high = (np.clip([end[key] for end in ends], *bounds) for key in ("low", "high"))
            axes.plot(places, stats.mean_present(values, 0), label=name, marker=".", ms=3, **style)
            axes.fill_between(places, low, high, color=style["color"], alpha=0.15, linewidth=0)
        if line is not None:
            axes.axhline(line, color=COLOURS[-1], linewidth=0.8, linestyle=":")
        if log and any((values > 0).any() for values in series.values()):
            axes.set_yscale("log")
            axes.yaxis.set_major_formatter("{x:g}")
            axes.yaxis.set_minor_formatter("")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        _finish(axes, x, y)
        return svg(drawn)


def paths(series: Mapping[str, Array], start: int = 0) -> Markup:
    """Paths of equally many points, numbered from `start`, on their first two components."""
    points = np.concatenate(list(series.values()))
    flat = np.split(geometry.components(points, 2), len(series))
    shares = geometry.spectrum(points)
    with figure() as drawn:
        axes = drawn.subplots()
        for name, path, style in zip(series, flat, _styles(), strict=False):
            axes.plot(*path.T, label=name, marker="o", ms=3, linewidth=1, **style)
        last, gap = np.full(2, np.inf), np.ptp(flat[0], axis=0) / 9
        for number, point in enumerate(flat[0], start):
            if (abs(point - last) > gap).any() or len(flat[0]) < 12:
                axes.annotate(str(number), last := point, (4, 4), textcoords="offset points")
        axes.margins(0.08)
        axes.locator_params(nbins=6)
        _finish(axes, *(f"Component {n + 1} ({shares[n]:.0%})" for n in (0, 1)))
        return svg(drawn)


def heat(values: Array, x: str, y: str, label: str) -> Markup:
    """An [x, y] array as colours."""
    with figure() as drawn:
        axes = drawn.subplots()
        image = axes.imshow(values.T, origin="lower", aspect="auto", interpolation="none")
        drawn.colorbar(image, label=label)
        axes.locator_params(integer=True)
        _finish(axes, x, y)
        return svg(drawn)


def scatter(series: Mapping[str, tuple[Array, Array]], x: str, y: str) -> Markup:
    """One dot for each item."""
    with figure() as drawn:
        axes = drawn.subplots()
        for name, (across, up) in series.items():
            axes.plot(across, up, "o", ms=4, alpha=0.7, label=name)
        _finish(axes, x, y)
        return svg(drawn)


def intervals(estimates: Mapping[str, Estimate], x: str, line: float) -> Markup:
    """A row for each estimate, against a line."""
    with figure() as drawn:
        axes = drawn.subplots()
        for row, estimate in enumerate(estimates.values()):
            if found := shown(estimate):
                axes.plot([found["low"], found["high"]], [row, row], color=COLOURS[0])
                axes.plot(found["value"], row, "o", color=COLOURS[0])
        axes.axvline(0, color=COLOURS[-1], linewidth=0.8)
        axes.axvline(line, color=COLOURS[3], linestyle="--")
        axes.set_yticks(range(len(estimates)), list(estimates))
        axes.set_ylim(len(estimates) - 0.5, -0.5)
        _finish(axes, x, "")
        return svg(drawn)


def _styles() -> Iterator[dict[str, Any]]:
    while True:
        yield from ({"color": c, "ls": s} for s, c in product(("-", "--", ":"), COLOURS))


def _finish(axes: Axes, x: str, y: str) -> None:
    axes.set(xlabel=x, ylabel=y)
    if len(labels := axes.get_legend_handles_labels()[1]) > 1:
        columns = max(1, 66 // (max(map(len, labels)) + 8))
        axes.figure.legend(loc="outside upper center", ncols=columns, fontsize=8)
