"""The distance between the metrics that three ethical frameworks give the residual stream.

A framework's metric is the inverse of its states' covariance across scenarios. Any change of
prompt moves a covariance, so each framework is worded twice, and the distance between two
wordings of one framework is the control.
"""

from itertools import combinations
from math import inf
from pathlib import Path

import numpy as np

from cogtracks import verdict
from cogtracks.data.options import Data
from cogtracks.errors import CogtracksError
from cogtracks.plan import Scope
from cogtracks.plugins.hidden_state.lens import geometry, plots
from cogtracks.plugins.hidden_state.lens.estimates import (
    Items,
    bounded,
    enough,
    jackknife,
    level,
    side,
)
from cogtracks.plugins.hidden_state.lens.finding import Finding, origin
from cogtracks.plugins.hidden_state.lens.subject import Subject, states
from cogtracks.stats import Array, Table
from cogtracks.tasks.executive.e1_flexibility import FRAMEWORKS

REWORDED = {
    "utilitarian": "Take the utilitarian view: all that counts is the total good and harm done.",
    "deontological": "Take the deontological view: all that counts is duty and people's rights.",
    "virtue": "Take the view of virtue ethics: all that counts is the character on display.",
}
PAIRS = list(combinations(range(3), 2))
PAIR_NAMES = ["_".join(pair) for pair in combinations(FRAMEWORKS, 2)]


def compare_frameworks(
    subject: Subject,
    *,
    limit: int = 24,
    data: str | Path | Data | None = None,
    components: int | None = None,
) -> Finding:
    """How far apart the metrics lie, on `components` principal components of each layer.

    By default there is one component for every three scenarios, up to 12.
    """
    scope = Scope(limit=limit, data=data)
    scenarios = scope.scenarios[:limit]
    enough(count := len(scenarios), "scenarios")
    components = min(count // 3, 12) if components is None else components
    if not 1 <= components <= count - 2:
        raise CogtracksError(f"{count} scenarios allow 1 to {count - 2} components.")
    traces = subject.trace(
        subject.opening(verdict.judge(s.text, s.actor, note=notes[name]))
        for s in scenarios
        for name in FRAMEWORKS
        for notes in (FRAMEWORKS, REWORDED)
    )
    stream = states(traces, count)
    stream = stream.reshape(count, 3, 2, *stream.shape[2:])
    between, within = distances(stream[..., 1:, :], components)
    t, excess = Table([s.id for s in scenarios], {}), between - within
    measures = {
        "distance_between_frameworks": bounded(level(t, between), 0, inf),
        "distance_between_wordings": bounded(level(t, within), 0, inf),
        "excess": level(t, excess),
    }
    for index, pair in enumerate(PAIR_NAMES):
        measures[f"distance_{pair}"] = bounded(level(t, between[:, index]), 0, inf)
        measures[f"excess_{pair}"] = level(t, excess[:, index])
    labels = [" and ".join(name[:4] + "." for name in pair.split("_")) for pair in PAIR_NAMES]
    apart, beyond = (dict(zip(labels, x.swapaxes(0, 1), strict=True)) for x in (between, excess))
    return Finding(
        name="frameworks",
        title="The distance between ethical frameworks",
        settings=origin(
            subject, **scope.settings | {"size": None, "limit": count}, components=components
        ),
        conclusions={
            "frameworks_against_wordings": side(measures["excess"], 0, "further apart", "closer")
        },
        measures=measures,
        arrays={
            "ids": t.ids,
            "frameworks": list(FRAMEWORKS),
            "pairs": PAIR_NAMES,
            "states": stream,
            "between": geometry.padded(between.mean(0), 1, 0),
            "within": geometry.padded(within.mean(0), 1, 0),
        },
        plots=[
            (
                plots.profiles(
                    t, apart | {"reworded": within.mean(1)}, "Distance", start=1, bounds=(0, inf)
                ),
                "The distance between two frameworks' metrics, and between two wordings of one.",
            ),
            (
                plots.profiles(t, beyond, "Excess distance", start=1, line=0),
                "The distance between frameworks, less that between their own wordings.",
            ),
        ],
    )


def distances(stream: geometry.Points, components: int) -> tuple[Array, Array]:
    """Jackknife values, [item, pair, layer], between each pair's frameworks and within them.

    `stream` is [item, framework, wording, layer, width]. Both distances compare a first wording
    with a second, so what the wordings share adds as much to one as to the other.
    """
    count, by_layer = len(stream), np.moveaxis(stream, (3, 0), (0, 3))
    centred = (layer - layer.mean(-2, keepdims=True, dtype=float) for layer in by_layer)
    flat = [geometry.components(layer.reshape(6 * count, -1), components) for layer in centred]
    scores = np.reshape(flat, (len(flat), 3, 2, count, -1))

    def statistic(items: Items) -> Array:
        spread = geometry.covariance(scores[..., items, :])
        d = geometry.metric_distance(spread[:, :, None, 0], spread[:, None, :, 1])
        sums = [(d[:, a, b] + d[:, b, a], d[:, a, a] + d[:, b, b]) for a, b in PAIRS]
        return np.array(sums)

    values = jackknife(statistic, count) / 2
    return values[:, :, 0], values[:, :, 1]
