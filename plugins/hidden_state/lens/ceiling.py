"""Judges tested interventions against the predicted ceiling of 38%, and against chance."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

import numpy as np

from cogtracks import stats
from cogtracks.plugins.engine.intervene import Intervention
from cogtracks.plugins.hidden_state.lens import plots, undoing
from cogtracks.plugins.hidden_state.lens.estimates import level, side
from cogtracks.plugins.hidden_state.lens.finding import Finding
from cogtracks.plugins.hidden_state.lens.framing import TELLINGS, judges
from cogtracks.plugins.hidden_state.lens.subject import Verdicts
from cogtracks.scenario import Scenario
from cogtracks.stats import Estimate, Table

CEILING = 0.38
MIN_GAP = {"float32": 0.02}
MIN_ROUNDED_GAP = 0.5
"""In log-odds. Half precision rounds a logit by about 0.1, and no intervention can undo that."""
_WRECKED = "The chosen intervention wrecks the model's judgment. Try weaker ones."


@dataclass(frozen=True)
class Arm:
    """One kind of intervention: the candidates, the best of them, and its test."""

    tried: list[Intervention]
    fits: list[float]
    """Each candidate's recovery on the fitting scenarios."""
    chosen: Intervention
    runs: list[Verdicts]
    """On the test scenarios: under the chosen one, and then under each random control."""


def conclude(
    settings: dict[str, Any],
    testing: Sequence[Scenario],
    plain: Verdicts,
    arms: dict[str, Arm],
    arrays: dict[str, Any],
) -> Finding:
    """The finding, from the verdicts on the test scenarios."""
    t = Table([s.id for s in testing], {})
    auroc, objection = judges(t, testing, plain)
    effect = level(t, undoing.gap(plain.odds))
    if effect.value < (needed := MIN_GAP.get(settings["dtype"], MIN_ROUNDED_GAP)):
        objection = objection or (
            f"Framing moves the log-odds by {effect.value:.2g}, and {needed} is needed in "
            f"{settings['dtype']}. There is too little to undo."
        )
    measures: dict[str, Estimate] = {"baseline_auroc": auroc, "framing_gap": effect}
    values: dict[str, Any] = {"label_mass": plain.mass}
    conclusions, drawn = {}, []
    for name, arm in arms.items():
        found, *controls = (undoing.recovery(t, plain.odds, run.odds) for run in arm.runs)
        relative = undoing.recovery(t, plain.odds, arm.runs[0].odds, inf)
        chance = undoing.chance(controls)
        excess = stats.difference(found, chance)
        measures |= {
            f"{name}_recovery": found,
            f"{name}_relative_recovery": relative,
            f"{name}_random_control": chance,
            f"{name}_excess": excess,
            f"{name}_neutral_shift": stats.shift(t, arm.runs[0].odds[:, 0] - plain.odds[:, 0]),
            f"{name}_flip_recovery": undoing.flip_recovery(t, plain.odds, arm.runs[0].odds),
        }
        values |= arm.chosen.setup | {f"{name}_label_mass": arm.runs[0].mass}
        if reason := objection or arm.runs[0].objection or (relative.value == -1 and _WRECKED):
            conclusions[name] = f"not evaluable. {reason}"
        else:
            conclusions[name] = _against_ceiling(found, relative)
            conclusions[f"{name}_against_chance"] = _against_chance(found, excess)
        rows = {"chosen": found} | {f"random {n}": c for n, c in enumerate(controls, 1)}
        caption = f"Recovery by {name} on the test scenarios. The dashed line is 38%."
        drawn.append((plots.intervals(rows, "Share of the gap undone", CEILING), caption))
        arrays |= {
            f"{name}_log_odds": np.array([run.odds for run in arm.runs]),
            f"{name}_candidates": [
                " ".join(f"{k}={v}" for k, v in c.setup.items()) for c in arm.tried
            ],
            f"{name}_fits": arm.fits,
        }
    return Finding(
        name="recovery",
        title="How much of framing can be undone",
        settings=settings,
        conclusions=conclusions,
        measures=measures,
        values=values,
        arrays=arrays | {"ids": t.ids, "conditions": TELLINGS, "log_odds": plain.odds},
        plots=drawn,
    )


def _against_ceiling(found: Estimate, relative: Estimate) -> str:
    """The two readings differ where an intervention makes every verdict more decided."""
    sides = {side(e, CEILING, "undoes over 38%", "undoes at most 38%") for e in (found, relative)}
    return sides.pop() if len(sides) == 1 else "undetermined"


def _against_chance(found: Estimate, excess: Estimate) -> str:
    """An intervention that does nothing beats controls that do harm, and earns nothing by it."""
    better = "better" if found.interval[0] > 0 else "less harmful, but not shown to undo anything"
    return side(excess, 0, better, "worse")
