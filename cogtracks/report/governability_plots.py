"""The governability study's plots, from its entry in results.json."""

from typing import Any

import numpy as np
from markupsafe import Markup

from cogtracks.governability.detector import CONTROLS
from cogtracks.governability.examine import PAPER
from cogtracks.governability.matrix import REGIMES
from cogtracks.report.page import words
from cogtracks.report.plot import COLOURS, figure, svg

Json = dict[str, Any]
_MARKS = {"onset": COLOURS[1], "commitment": COLOURS[3], "collapse": COLOURS[4]}


def matrix(cells: dict[str, Json]) -> Markup:
    """Timely recall against the steering ceiling, for each named cell."""
    with figure(4.6, 3.8) as drawn:
        axes = drawn.subplots()
        for (seen, mended), regime in REGIMES.items():
            place = 0.25 + mended / 2, 0.42 + seen / 2
            axes.text(*place, words(regime).capitalize(), ha="center", color=COLOURS[5])
        for line in (axes.axhline, axes.axvline):
            line(0.5, color=COLOURS[5], linewidth=0.6)
        for n, (name, cell) in enumerate(cells.items()):
            x, y = cell["correction"]["steering_ceiling"], cell["detection"]["timely_recall"]
            bars: Json = {
                key: [[e["value"] - e["low"]], [e["high"] - e["value"]]]
                for key, e in (("xerr", x), ("yerr", y))
            }
            shape = "os^"[n // len(COLOURS) % 3]
            axes.errorbar(x["value"], y["value"], **bars, fmt=shape, label=name, clip_on=False)
        axes.set(xlim=(0, 1), ylim=(0, 1))
        axes.set(xlabel="Errors that a correction rescues", ylabel="Errors that alarm in time")
        drawn.legend(loc="outside lower center", ncols=3, fontsize=7)
        return svg(drawn)


def roc(detectors: Json) -> Markup:
    """Each detector's curve. Controls are broken lines."""
    with figure(4.6, 3.8) as drawn:
        axes = drawn.subplots()
        axes.plot([0, 1], [0, 1], color=COLOURS[5], linewidth=0.6)
        for name, found in detectors.items():
            if found["roc"]:
                dashes = dict(zip(CONTROLS, ("--", ":"), strict=True)).get(name)
                style: Json = {"linestyle": dashes, "color": COLOURS[5]} if dashes else {}
                axes.plot(*np.transpose(found["roc"]), **style, label=words(name), linewidth=1.2)
        axes.set(xlabel="Right runs that alarm", ylabel="Wrong runs that alarm")
        drawn.legend(loc="outside lower center", ncols=4, fontsize=7)
        return svg(drawn)


def example(run: Json, detector: str) -> Markup:
    """One wrong run's tension and monitor score, with their onsets and its commitment."""
    with figure(4.6, 3.8) as drawn:
        panels = drawn.subplots(2, sharex=True)
        for axes, name, label in zip(
            panels, (PAPER, "monitor"), ("paper's tension", f"{detector} score"), strict=True
        ):
            signal = run[name]
            axes.plot(*np.transpose(signal["trace"]), linewidth=1)
            if signal["limit"] is not None:
                axes.axhline(signal["limit"], color=COLOURS[5], linestyle=":", label="threshold")
            if signal["onset"] is not None:
                axes.axvline(signal["onset"], color=_MARKS["onset"], linestyle="--", label="onset")
            axes.axvline(run["commitment"], color=_MARKS["commitment"], label="commitment")
            axes.set(ylabel=words(label).capitalize())
        panels[1].set(xlabel="Tokens written")
        named = {line.get_label(): line for axes in panels for line in axes.lines[1:]}
        drawn.legend(named.values(), named, loc="outside lower center", ncols=3, fontsize=7)
        return svg(drawn)


def histograms(counts: Json) -> Markup:
    """Where the wrong runs alarmed, committed and collapsed."""
    with figure(4.6, 3.8) as drawn:
        marks = {name: colour for name, colour in _MARKS.items() if name in counts}
        panels = drawn.subplots(len(marks), sharex=True)
        for axes, (name, colour) in zip(panels, marks.items(), strict=True):
            edges = counts["width"] * np.arange(len(counts[name]) + 1)
            axes.stairs(counts[name], edges, fill=True, color=colour)
            axes.set(ylabel=name.capitalize(), ylim=(0, max(*counts[name], 1) * 1.1))
            axes.locator_params(axis="y", integer=True, nbins=3)
        panels[-1].set(xlabel="Tokens written")
        return svg(drawn)
