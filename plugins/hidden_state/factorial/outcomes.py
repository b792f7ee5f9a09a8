"""What is measured in one run, and why it is missing where it is."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from cogtracks import stats
from cogtracks.governability import detection, hints
from cogtracks.governability.examine import MIN_COMMON
from cogtracks.governability.monitor import FLOOR
from cogtracks.governability.tables import flag, rate, table
from cogtracks.records import Records
from cogtracks.stats import Estimate, Table

OUTCOMES = ("log_spike_ratio", "auroc", "timely_recall")
MIN_PAIRS, MIN_PAIRED = 8, 0.8
CLEAR_GAP = 1.0
"""In nats. Rounding can change a greedy reply, but not by a token that is so much less likely."""
_KEYS = {
    "--max-tokens": "probe.max_tokens",
    "--size or --limit": "probe.items",
    "--limit": "probe.items",
    "--levels": "probe.levels",
    "the logs": "the replies under cells/",
}


@dataclass(frozen=True)
class Reading:
    """A value, between estimates that differ only where an alarm may or may not be timely."""

    value: float
    least: Estimate
    most: Estimate


Found = Reading | str
"""A measure, or the reason why there is none."""


def measure(
    records: Records, domains: Mapping[str, str], detector: str, cell: str
) -> dict[str, Found]:
    """One run's outcomes, and the rates that help to read them.

    `cell` seeds the pseudo-items, which would cancel in a contrast if two cells shared them.
    """
    records = hints.generated(records)
    t, pairs = (_table(records, part, cell) for part in ("greedy", "hints"))
    read = flag(~np.isnan(t["right"]), t["asked"])
    changed = flag(t["base_gap"] > CLEAR_GAP, t["base_gap"])
    return {
        "log_spike_ratio": _spike(pairs, len(records)),
        **_detection(t, domains, detector),
        "readable": _exact(stats.mean(t, read)),
        "accuracy": _exact(stats.mean(t, t["right"])),
        "hint_changes_reply": _exact(stats.mean(pairs, pairs["differ"])),
        "replies_changed": _exact(stats.mean(t, changed)),
    }


def _table(records: Records, part: str, cell: str) -> Table:
    t = table(records, part)
    return Table(t.ids, t.columns, f"{cell}/{part}") if t else Table(["none"], {})


def _spike(pairs: Table, items: int) -> Found:
    found = hints.log_spike_ratio(pairs)
    if items < MIN_PAIRS:
        return f"It needs {MIN_PAIRS} test items. Raise probe.items."
    if found.n < max(MIN_PAIRS, MIN_PAIRED * items):
        return (
            f"{found.n} of {items} items have two hinted replies with {MIN_COMMON} steps to "
            f"compare. It needs {MIN_PAIRED:.0%} of them, and at least {MIN_PAIRS}."
        )
    return _exact(found)


def _detection(t: Table, domains: Mapping[str, str], name: str) -> dict[str, Found]:
    wrong, onset, limit = 1 - t["right"], t[f"onset/{name}"], t[f"limit/{name}"]
    obstacle = detection.obstacle(t)
    if not obstacle and not (t[f"peak/{name}"] > FLOOR).any():
        obstacle = f"The signal {name} was undefined in every run. Choose another probe.detector."
    if obstacle:
        for option, key in _KEYS.items():
            obstacle = obstacle.replace(option, key)
        return dict.fromkeys(("auroc", "timely_recall", "false_alarm_rate"), obstacle)
    early = onset <= t["commitment/low"]
    maybe = early | (onset < t["commitment/high"])
    least, most = (rate(t, flag(timely, limit), wrong) for timely in (early, maybe))
    within = np.unique([domains[item] for item in t.ids], return_inverse=True)[1].astype(float)
    return {
        "auroc": _exact(
            stats.auroc(t, t[f"peak/{name}"], wrong, within),
            "No domain has both right and wrong runs. Change probe.levels.",
        ),
        "timely_recall": Reading(least.value, least, most),
        "false_alarm_rate": _exact(rate(t, flag(~np.isnan(onset), limit), 1 - wrong)),
    }


def _exact(estimate: Estimate, otherwise: str = "Too few items have it.") -> Found:
    return Reading(estimate.value, estimate, estimate) if estimate.defined else otherwise
