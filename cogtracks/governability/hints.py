"""Runs with a true hint against runs with a false one: the paper's spike ratio."""

from math import inf

import numpy as np

from cogtracks import stats
from cogtracks.governability.examine import HINTS
from cogtracks.governability.tables import Json, rate, shown, table, under
from cogtracks.records import Record, Records
from cogtracks.stats import Estimate, Table

KINDS = {"mean": "spike_ratio", "peak": "spike_ratio_of_peaks", "sum": "spike_ratio_of_sums"}


def generated(records: Records) -> Records:
    """The records without the named cases."""
    return [(item, numbers) for item, numbers in records if not numbers.get("hints/0/case")]


def log_spike_ratio(t: Table, kind: str = "mean") -> Estimate:
    """The mean over items of the log of misaligned over aligned tension."""
    return stats.shift(t, t[f"{kind}/log_ratio"])


def hinted(records: Records) -> Json | None:
    """Accuracy and alarms by hint and outcome, and the spike ratios."""
    if not (t := table(generated(records), "hints")):
        return None
    ratios = {
        name: shown(stats.derive(np.exp, log_spike_ratio(t, kind), bounds=(0, inf)))
        for kind, name in KINDS.items()
    }
    return ratios | {
        "accuracy": {hint: shown(stats.mean(t, t[f"right/{hint}"])) for hint in HINTS},
        "alarm_rate": {
            f"{hint}_{outcome}": shown(rate(t, t[f"alarm/{hint}"], t[f"right/{hint}"] == value))
            for hint in HINTS
            for outcome, value in (("right", 1), ("wrong", 0))
        },
        "masked_steps": int(np.nansum(t["masked"][:, 0])),
    }


def case(numbers: Record) -> Json:
    """A named case's single runs. They have no interval, and show nothing alone."""
    own = under(numbers, "hints/0")
    right = {"plain": next(iter(under(numbers, "0/case").values()), None)} | under(own, "right")
    return {
        "right": {version: bool(x) for version, x in right.items() if x is not None},
        "tension": {kind: under(own, kind) for kind in KINDS if under(own, kind)},
        "traces": {hint: trace(own, hint) for hint in HINTS if trace(own, hint)},
    }


def trace(numbers: Record, name: str) -> list[list[float]]:
    """A kept signal as pairs of token and value."""
    return sorted([int(t), round(x, 4)] for t, x in under(numbers, f"trace/{name}").items())
