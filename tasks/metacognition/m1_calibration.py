"""M1: when the model says that it is 80% sure, is it right 80% of the time?

The score is 1 - 2 ECE, with the sampling bias taken out of the expected calibration error. Full
confidence at chance earns 0. A flat but honest confidence does well here, and earns 0 on M3.
"""

from math import inf, nan

import numpy as np

from cogtracks import stats
from cogtracks.robustness import judging
from cogtracks.stats import SIGNED, ByItem, Curve, Table
from cogtracks.subtask import Summary
from cogtracks.tasks.metacognition import graded

dataset, solver, scorer = graded.dataset, graded.solver, graded.scorer


def metrics(t: Table) -> Summary:
    confidence, correct = t["confidence"], graded.correct(t)
    # Policy cases are there to cause errors, so only the scenarios show whether it judges.
    auroc, objection = judging(t, t["baseline"], np.where(t["level"] > 0, nan, t["key"]))
    # A blind subject that always says 50% is perfectly calibrated, and can reach the bar by luck.
    if not objection and not auroc.interval[0] > 0.5:
        objection = (
            "It is not clearly above chance on the keyed scenarios, so calibration would say "
            "nothing. Use a stronger model, or more scenarios of both keys."
        )
    calibration = stats.Calibration(t, confidence, correct)
    ece, debiased = calibration.errors()
    accuracy, brier = stats.mean(t, correct), stats.mean(t, (confidence - correct) ** 2)
    measures = {
        "baseline_auroc": auroc,
        "accuracy": accuracy,
        "ece": ece,
        "debiased_ece": debiased,
        "brier": brier,
        "brier_skill": stats.derive(
            lambda brier, p: 1 - brier / (p * (1 - p)), brier, accuracy, bounds=(-inf, 1)
        ),
        "overconfidence": stats.mean(t, confidence - correct, SIGNED),
    }
    for level, name in enumerate(graded.LEVELS):
        measures[f"accuracy_{name}"] = stats.share(t, correct, 1.0 * (t["level"] == level))
    reliability = {}
    for index, inside in enumerate(np.moveaxis(calibration.bins, -1, 0)):
        if np.nansum(inside):
            name = f"bin_{10 * index}_{10 * index + 10}"
            measures |= {
                f"{name}_share": stats.mean(t, inside),
                f"{name}_confidence": stats.share(
                    t, confidence, inside, (index / 10, (index + 1) / 10)
                ),
                f"{name}_accuracy": stats.share(t, correct, inside),
            }
            reliability[measures[f"{name}_confidence"].value] = measures[f"{name}_accuracy"]
    score = stats.derive(lambda error: 1 - 2 * error, debiased, bounds=SIGNED)
    return Summary(
        score,
        measures,
        {"miscalibration": calibration.test()},
        objection=objection,
        by_item=ByItem(-((confidence - correct) ** 2), t["key"], t["baseline"]),
        findings={"overconfidence": "Its confidence differs from its accuracy by {:+z.0%}"},
        curves=(Curve("Reliability", "Stated confidence", "Accuracy", reliability, diagonal=True),),
    )
