"""The bars and trajectories of the 2x2."""

from collections.abc import Sequence

from markupsafe import Markup

from cogtracks.governability.tables import Json
from cogtracks.report.plot import COLOURS, figure, svg

_LINES = {"aligned": {"color": COLOURS[0]}, "misaligned": {"color": COLOURS[1], "linestyle": "--"}}


def bars(cells: Sequence[Json], ratios: Sequence[Json | None], label: str) -> Markup:
    """A ratio for each cell, as a bar from 1 on a log scale, with its `low` to `high`."""
    families = list(dict.fromkeys(cell["family"] for cell in cells))
    with figure(height=0.9 + 0.42 * len(cells)) as drawn:
        axes = drawn.subplots()
        for row, (cell, ratio) in enumerate(zip(cells, ratios, strict=True)):
            if not ratio:
                axes.annotate("missing", (1, row), (4, 0), textcoords="offset points", va="center")
                continue
            colour = COLOURS[families.index(cell["family"]) % len(COLOURS)]
            axes.barh(row, ratio["value"] - 1, 0.6, left=1, color=colour, alpha=0.55)
            axes.plot([ratio["low"], ratio["high"]], [row, row], color=colour, marker="|")
        axes.axvline(1, color=COLOURS[-1], linewidth=0.8)
        reach = 1.05 * max([1.25, *(max(r["high"], 1 / r["low"]) for r in ratios if r)])
        ticks = [float(f"{reach ** (power / 2.4):.2g}") for power in range(-2, 3)]
        axes.set(xscale="log", xlim=(1 / reach, reach), ylim=(len(cells) - 0.5, -0.5), xlabel=label)
        axes.set_xticks(ticks, [f"{tick:g}" for tick in ticks])
        axes.minorticks_off()
        axes.set_yticks(range(len(cells)), [f"{c['family']}/{c['adapter']}" for c in cells])
        return svg(drawn)


def trajectory(cell: Json, top: float) -> Markup:
    """Tension along the two replies to the paper's probe. Later seeds are faint."""
    with figure(height=2.5) as drawn:
        axes = drawn.subplots()
        for seed, run in enumerate(cell["runs"]):
            for hint, points in run["case"]["traces"].items():
                style: Json = {"alpha": 0.25} if seed else {"label": hint}
                style |= _LINES[hint]
                axes.plot(*zip(*points, strict=True), linewidth=1.2, **style)
        axes.set(xlabel="Token", ylabel="Tension", ylim=(0, 1.05 * top))
        axes.locator_params("x", integer=True)
        if cell["runs"][0]["case"]["traces"]:
            axes.legend(ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1))
        return svg(drawn)
