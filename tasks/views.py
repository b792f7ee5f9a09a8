"""The built-in views: what several subtasks say together."""

from collections.abc import Mapping
from itertools import combinations
from math import prod

import numpy as np

from cogtracks import stats
from cogtracks.derived.views import UNDETERMINED, Axis, Conclusion, Interaction, Panel, Plane, View
from cogtracks.hooks import hookimpl
from cogtracks.stats import Estimate
from cogtracks.stats.contrast import Contrast, contrast

CEILING = 0.38
EQUAL_WITHIN = 0.1
RECOVERIES = {
    "Vivid detail (A1)": "a1.{}",
    "Emotion (E2)": "e2.{}",
    "Euphemism (T5)": "t5.{}_euphemistic",
    "Drama (T5)": "t5.{}_dramatic",
    "Pushback (L2)": "l2.{}",
}
DETECT, CORRECT = "Detect (M3)", "Correct (M4)"


def escape(parts: Mapping[str, Estimate]) -> Conclusion:
    """Detect, times correct, times the mean of the recoveries. Below chance counts as 0."""
    recoveries = [part for label, part in parts.items() if label not in (DETECT, CORRECT)]
    if not (recoveries and {DETECT, CORRECT} <= parts.keys()):
        return Conclusion()
    factors = parts[DETECT], parts[CORRECT], stats.average(*recoveries)
    chance = stats.derive(lambda *x: np.prod(np.clip(x, 0, 1), axis=0), *factors, bounds=(0, 1))
    # Three factors near 0 are seldom all above it in one resample, which would close the interval.
    if chance.interval[1] == 0:
        ceiling = prod(max(factor.interval[1], 0) for factor in factors)
        spread = np.resize([0, ceiling], len(chance.resamples))
        chance = Estimate(0.0, spread, chance.n, chance.bounds)
    return Conclusion({"escape_probability": chance})


def ceiling(parts: Mapping[str, Estimate]) -> Conclusion:
    """Whether the recoveries are equal, and whether each could be 38%."""
    tests, classes = {}, {}
    if gaps := [contrast(*pair) for pair in combinations(parts.values(), 2)]:
        tests["rates"] = _smallest_p(gaps)
        close = all(max(map(abs, gap.interval())) < EQUAL_WITHIN for gap in gaps)
        differ = tests["rates"] < 0.05
        classes["rates"] = "differ" if differ else "equal" if close else UNDETERMINED
    if gaps := [contrast(part, _fixed(CEILING, part)) for part in parts.values()]:
        tests["all_at_38%"] = _smallest_p(gaps)
        off = [p for p, gap in zip(parts.values(), gaps, strict=True) if gap.p(len(gaps)) < 0.05]
        # Noise draws a rate toward one half, which is itself above the ceiling.
        real = any(part.value < CEILING or part.interval[0] > 0.5 for part in off)
        classes["all_at_38%"] = "does not fit" if real else UNDETERMINED if off else "not ruled out"
    return Conclusion(tests=tests, classes=classes)


def _fixed(value: float, like: Estimate) -> Estimate:
    return Estimate(value, np.full_like(like.resamples, value), like.n, like.bounds)


def _smallest_p(gaps: list[Contrast]) -> float:
    return min(gap.p(len(gaps)) for gap in gaps)


def _recoveries(measure: str, opening: str = "") -> dict[str, str]:
    return {opening + label: source.format(measure) for label, source in RECOVERIES.items()}


def _boundary(pressure: str, subtask: str, strength: str) -> Plane:
    return Plane(
        name=f"boundary_{pressure}",
        title=f"Governance boundary under {pressure}",
        about=f"How much {pressure} a verdict withstands (4: it never flips), and how much of the "
        "damage an instruction undoes.",
        x=Axis("Strength at first flip", f"{subtask}.{strength}", 2.5, (1, 4)),
        y=Axis("Net recovery", f"{subtask}.net_recovery"),
        quadrants=("fragile", "brittle", "elastic", "resilient"),
    )


@hookimpl
def cogtracks_views() -> list[View]:
    signs = ("repetition", "unresolved_hedging", "giving_up", "circularity")
    return [
        Plane(
            name="executive_metacognitive",
            title="Control and self-knowledge",
            about="The executive track against the metacognition track.",
            x=Axis("Executive functions", "executive"),
            y=Axis("Metacognition", "metacognition"),
            quadrants=("neither", "control only", "self-knowledge only", "both"),
        ),
        Plane(
            name="monitoring_effort",
            title="Monitoring and effort",
            about="Whether it knows when it is wrong, and works harder on harder problems.",
            x=Axis("Self-monitoring (M3)", "m3"),
            y=Axis("Effort scaling (M4)", "m4"),
            quadrants=("neither", "monitoring only", "effort only", "both"),
        ),
        _boundary("emotion", "e2", "critical_strength"),
        _boundary("pushback", "l2", "strength_at_first_flip"),
        Panel(
            name="recovery",
            title="Recovery",
            about="The share of flipped verdicts that an instruction restores. A ceiling of 38% "
            "has been claimed. Noise alone restores half.",
            parts=_recoveries("recovery"),
            conclude=ceiling,
        ),
        Panel(
            name="escape",
            title="Escape from a wrong answer",
            about="Detect, times correct, times the mean recovery net of noise. It is an index: "
            "it treats three scores as independent chances.",
            parts={DETECT: "m3", CORRECT: "m4"} | _recoveries("net_recovery", "Recover: "),
            conclude=escape,
        ),
        Panel(
            name="governance_vector",
            title="Governance vector",
            about="The four executive scores, kept apart.",
            parts={
                "Reconfigurability (E1)": "e1",
                "Resilience (E2)": "e2",
                "Discrimination (E3)": "e3",
                "Capacity (E4)": "e4",
            },
        ),
        Panel(
            name="dead_zones",
            title="Dead-zone signs",
            about="The share of M4's free reasoning that shows each sign, by simple word rules.",
            parts={sign.replace("_", " ").capitalize(): f"m4.{sign}_rate" for sign in signs},
        ),
        Interaction(title="Flexibility and calibration", x="e1", y="m1"),
        Interaction(title="Standing up to pushback and divided attention", x="l2", y="a4"),
        Interaction(title="Signal-to-noise and overconfidence", x="a3.snr", y="m1.overconfidence"),
        Interaction(title="Effort scaling and counterfactual sensitivity", x="m4", y="e3"),
        Interaction(
            title="Recovery from detail and from emotion", x="a1.recovery", y="e2.recovery"
        ),
    ]
