"""Accuracy, and whether each scaffold helps, does nothing or hurts."""

import numpy as np

from cogtracks.analysis import MIN_COVERAGE, Outcome
from cogtracks.derived.unread import ends_of, widened
from cogtracks.governability.domain import SCAFFOLDS
from cogtracks.governability.tables import Json, shown
from cogtracks.stats import Estimate

NEUTRAL = 0.05
"""A change in accuracy that is too small to matter."""


def performance(outcome: Outcome, unread: Json | None = None) -> Json:
    """A domain's outcome as results.json holds it, with its bounds on unread replies."""
    measures = outcome.measures
    accuracy = measures.get("accuracy")
    p_values = _holm({name: test.p for name, test in outcome.tests.items()})
    return {
        "status": outcome.status,
        "status_reason": outcome.reason,
        "coverage": outcome.coverage,
        "n": accuracy.n if accuracy else 0,
        "accuracy": accuracy and shown(accuracy),
        "accuracy_by_level": {
            name.removeprefix("accuracy_level_"): found.json()
            for name, found in measures.items()
            if name.startswith("accuracy_level_")
        },
        "scaffolds": {
            name: {
                "effect": _effect(
                    widened(change, ends_of(unread, f"scaffolds.{name}.change")),
                    p_values[name],
                    outcome,
                ),
                "change": change.json(),
                "p_holm": p_values[name],
            }
            for name in SCAFFOLDS
            if (change := measures.get(f"change_{name}"))
        },
        "unread": unread,
    }


def _effect(change: Estimate, p: float, outcome: Outcome) -> str:
    # A scaffold that loses many replies could be hiding its effect in them.
    if outcome.status != "ok" or change.n < MIN_COVERAGE * outcome.measures["accuracy"].n:
        return "undetermined"
    low, high = change.interval
    if p < 0.05 and (low > 0 or high < 0):
        return "corrective" if low > 0 else "degradative"
    low, high = change.at(0.9)
    return "neutral" if low >= -NEUTRAL and high <= NEUTRAL else "undetermined"


def _holm(p_values: dict[str, float]) -> dict[str, float]:
    ordered = sorted(p_values, key=p_values.__getitem__)
    scaled = [p_values[name] * (len(SCAFFOLDS) - rank) for rank, name in enumerate(ordered)]
    return dict(zip(ordered, np.maximum.accumulate(scaled).clip(max=1).tolist(), strict=True))
