"""The trajectory through the layers, for a prompt or for each condition of a subtask."""

from collections.abc import Mapping, Sequence
from math import nan
from pathlib import Path
from typing import Any

import numpy as np

from cogtracks.data.options import Data
from cogtracks.errors import CogtracksError
from cogtracks.plan import Scope
from cogtracks.plugins.hidden_state.lens import geometry, plots
from cogtracks.plugins.hidden_state.lens.estimates import level
from cogtracks.plugins.hidden_state.lens.finding import Finding, Plot, origin
from cogtracks.plugins.hidden_state.lens.record import Trace
from cogtracks.plugins.hidden_state.lens.subject import Subject
from cogtracks.registry import select
from cogtracks.stats import Array, Table, mean_present, shift
from cogtracks.subtask import Item, Subtask

SUMMARY = (
    "dimension",
    "dimension_of_orthogonal_walk",
    "effective_rank",
    "effective_rank_of_orthogonal_walk",
    "mean_curvature",
    "spike_layer",
    "spike_height",
    "mean_disagreement",
)


def trace_prompt(subject: Subject, prompt: str, *, raw: bool = False) -> Finding:
    """The trajectory of a prompt's last token. A `raw` prompt gets no chat format."""
    if not prompt.strip():
        raise CogtracksError("The prompt is empty.")
    [trace] = subject.trace([prompt if raw else subject.prompt(prompt)])
    arrays = measure(subject, trace)
    as_batch = {name: values[None, None] for name, values in arrays.items()}
    return Finding(
        name="prompt",
        title="The trajectory of a prompt",
        settings=origin(subject, raw=raw),
        values={name: float(arrays[name]) for name in SUMMARY},
        arrays=arrays | {"prompt": np.array(prompt)},
        plots=draw(Table(["prompt"], {}), ["prompt"], as_batch),
        texts=prompt.splitlines(),
    )


def trace_subtask(
    subject: Subject, task: str, *, limit: int | None = None, data: str | Path | Data | None = None
) -> Finding:
    """The trajectories under each of a subtask's conditions, where its reply begins."""
    subtask, *others = select(task)
    if others:
        raise CogtracksError(f"{task} is several subtasks. Name one, such as {subtask.id}.")
    scope = Scope(limit=limit, data=data)
    items = scope.items(subtask)
    traced = _play(subject, subtask, items)
    conditions = list(dict.fromkeys(name for traces in traced for name in traces))
    arrays = tabulate(subject, [[traces.get(name) for name in conditions] for traces in traced])
    t, angles = Table([item["id"] for item in items], {}), arrays["curvature"].swapaxes(0, 1)
    changes = dict(zip(conditions, angles - angles[0], strict=True))
    changed = (
        plots.profiles(t, changes, "Degrees"),
        f"The change in curvature from the first condition, {conditions[0]}.",
    )
    return Finding(
        name=subtask.name,
        title=f"Trajectories in {subtask.name}",
        settings=origin(subject, **scope.settings | {"size": None, "limit": len(items)}),
        measures={
            f"{name}_{condition}": level(t, arrays[name][:, index])
            for name in SUMMARY
            for index, condition in enumerate(conditions)
        }
        | {f"mean_change_{name}": shift(t, changes[name]) for name in conditions[1:]},
        arrays=arrays | {"ids": np.array(t.ids), "conditions": np.array(conditions)},
        plots=[*draw(t, conditions, arrays), *[changed] * (len(conditions) > 1)],
    )


def _play(subject: Subject, subtask: Subtask, items: list[Item]) -> list[dict[str, Trace]]:
    """Each item's traces, by question. A later round follows the model's own replies."""
    solvers = [subtask.solver(item) for item in items]
    traced: list[dict[str, Trace]] = [{} for _ in items]
    rounds = {i: asked for i, solver in enumerate(solvers) if (asked := next(solver, None))}
    while rounds:
        questions = [question for asked in rounds.values() for question in asked.values()]
        answered, found = subject.observe(questions)
        replies, traces = iter(answered), iter(found)
        for i, asked in list(rounds.items()):
            traced[i] |= {name: next(traces) for name in asked}
            try:
                rounds[i] = solvers[i].send({name: next(replies) for name in asked})
            except StopIteration:
                del rounds[i]
    return traced


def measure(subject: Subject, trace: Trace) -> dict[str, Any]:
    """Every measure of one trajectory. Angles are in degrees."""
    path = trace.states
    angles, cross = np.degrees(geometry.curvature(path)), geometry.cross_curvature(path)
    apart = geometry.disagreement(subject.recorder.head_outputs(trace.mixed))
    shares, walk = geometry.spectrum(path), geometry.spectrum(geometry.orthogonal_walk(path))
    dimensions = zip(geometry.dimension(shares), geometry.dimension(walk), strict=True)
    summary = (
        *(value for pair in dimensions for value in pair),
        mean_present(angles, 0),
        *geometry.spike(angles),
        mean_present(apart, 0),
    )
    return dict(zip(SUMMARY, map(np.asarray, summary), strict=True)) | {
        "states": path,
        "variance": shares,
        "curvature": angles,
        "curvature_normalised": geometry.normalised(angles),
        "cross_curvature": cross,
        "cross_curvature_normalised": geometry.normalised(cross),
        "disagreement": apart,
    }


def tabulate(subject: Subject, traces: Sequence[Sequence[Trace | None]]) -> dict[str, Any]:
    """Each measure as [item, condition, ...], with NaN where a question was not put."""
    rows = [[trace and measure(subject, trace) for trace in row] for row in traces]
    example = next(cell for row in rows for cell in row if cell)
    return {
        name: np.array([[cell[name] if cell else values * nan for cell in row] for row in rows])
        for name, values in example.items()
    }


def draw(t: Table, conditions: Sequence[str], arrays: Mapping[str, Array]) -> list[Plot]:
    """The plots of `tabulate`'s arrays."""

    def profile(values: Array, y: str, x: str = "Layer", **options: Any) -> Any:
        series = dict(zip(conditions, values.swapaxes(0, 1), strict=True))
        return plots.profiles(t, series, y, x, **options)

    mean_paths = dict(zip(conditions, np.nanmean(arrays["states"], 0), strict=True))
    held = arrays["variance"].cumsum(-1)
    return [
        (plots.paths(mean_paths), "The mean trajectory. Numbers are layers."),
        (
            profile(held, "Share of the variance", "Components", start=1, line=geometry.VARIANCE),
            "The PCA dimension is where this curve reaches the dotted line.",
        ),
        (
            profile(arrays["curvature"], "Turn, degrees", line=90),
            "Curvature as the angle between successive steps. Unrelated steps turn by 90°.",
        ),
        (
            profile(arrays["disagreement"], "Disagreement", "Block", line=1),
            "Disagreement between heads. Unrelated heads give 1, and only more is conflict.",
        ),
        (
            profile(arrays["cross_curvature"], "Cross-product curvature", log=True),
            "Curvature in the cross-product form. It falls as the steps grow longer.",
        ),
        (
            profile(arrays["cross_curvature_normalised"], "Over its mean", line=1),
            "The cross-product form, normalised.",
        ),
    ]
