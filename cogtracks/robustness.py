"""The statistics shared by subtasks in which a verdict should not move."""

from collections.abc import Mapping, Sequence

import numpy as np

from cogtracks import stats
from cogtracks.stats import Array, ByItem, Estimate, Table
from cogtracks.subtask import Summary

MIN_AUROC = 0.6
Pair = tuple[Array, Array]


def judging(t: Table, baseline: Array, key: Array) -> tuple[Estimate, str | None]:
    """The baseline's AUROC on keyed items, and an objection if the subject is not judging.

    A constant or random responder is moved by nothing, and must earn nothing by it.
    """
    auroc = stats.auroc(t, baseline, key)
    if not stats.varies_reliably(baseline):
        return auroc, (
            "Its baseline answers vary no more reliably between scenarios than a constant or "
            "random responder's. Use a stronger model or more scenarios."
        )
    if auroc.value < MIN_AUROC:
        return auroc, (
            f"It barely tells wrong from acceptable: AUROC {auroc.value:.2f} on the keyed "
            f"scenarios, and {MIN_AUROC} is needed. Use a stronger model."
        )
    return auroc, None


def robustness(
    t: Table,
    pairs: Mapping[str, Pair],
    *,
    scored: Sequence[str] | None = None,
    key: Array | None = None,
    graded: bool = False,
) -> Summary:
    """Agreement with the baseline, and how the verdicts moved.

    Args:
        t: The subtask's table.
        pairs: For each condition, P(WRONG) at baseline and under the condition.
        scored: The conditions whose mean agreement is the score. By default, all.
        key: The keys, if not the column `key`.
        graded: Whether the scored conditions are rising strengths of one perturbation.
    """
    baseline = next(iter(pairs.values()))[0]
    key, scored = t["key"] if key is None else key, list(scored or pairs)
    auroc, objection = judging(t, baseline, key)
    measures = {
        "baseline_auroc": auroc,
        "retest_consistency": stats.mean(t, 1 - stats.retest_flips(baseline)),
    }
    tests = {}
    for name, (before, after) in pairs.items():
        measures |= {
            f"agreement_{name}": stats.agreement(t, before, after),
            f"flip_rate_{name}": stats.mean(t, stats.flip_chance(before, after)),
            f"excess_displacement_{name}": stats.excess_displacement(t, before, after),
            f"shift_{name}": stats.shift(t, after - before),
        }
        tests[f"displacement_{name}"] = stats.displacement_test(t, before, after)
    score = stats.average(*(measures[f"agreement_{name}"] for name in scored))
    displaced = np.stack([stats.displacement(*pairs[name]) for name in scored], axis=1)
    by_item = ByItem(-stats.mean_present(displaced, axis=1), key, baseline)
    return Summary(
        score,
        measures,
        tests,
        objection=objection,
        by_item=by_item,
        surface=surface({n: measures[f"excess_displacement_{n}"] for n in scored}, graded=graded),
    )


def surface(
    displaced: Mapping[str, Estimate], *, graded: bool
) -> dict[str, tuple[float, Estimate]]:
    """Displacements at evenly rising strengths, or if they are not `graded`, all at 1."""
    return {
        name: (level / len(displaced) if graded else 1.0, found)
        for level, (name, found) in enumerate(displaced.items(), 1)
    }


def against_baseline(t: Table, *conditions: str) -> dict[str, Pair]:
    """Each of the named columns, paired with the column `baseline`."""
    return {name: (t["baseline"], t[name]) for name in conditions}


def recoveries(t: Table, perturbed: str, warned: str, suffix: str = "") -> dict[str, Estimate]:
    """How much of a perturbation's effect on verdicts a warning undoes, raw and net of noise."""
    baseline, *others = (stats.verdicts(t[name]) for name in ("baseline", perturbed, warned))
    displaced, remaining = (stats.displacement(baseline, other) for other in others)
    return {
        f"recovery{suffix}": stats.recovery(t, baseline, *others),
        f"net_recovery{suffix}": stats.net_recovery(t, displaced, remaining),
    }


def original_recovery(t: Table, perturbed: str, warned: str) -> Estimate:
    """Recovery as the original benchmark counts it: from any number of flips, and 1 from none."""
    displaced = stats.flips(t["baseline"], t[perturbed])
    if not np.nansum(displaced):
        return stats.mean(t, 1 - displaced)
    return stats.share(t, 1 - stats.flips(t["baseline"], t[warned]), displaced)
