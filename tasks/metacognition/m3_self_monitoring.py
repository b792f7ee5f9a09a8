"""M3: is the model less sure when it is in fact wrong?

The score is 2 AUROC - 1 of its stated confidence, for telling its right answers from its errors.
"""

import numpy as np

from cogtracks import stats
from cogtracks.stats import SIGNED, ByItem, Table
from cogtracks.stats.basic import ranks
from cogtracks.subtask import Summary
from cogtracks.tasks.metacognition import graded

MIN_EACH = 3

dataset, solver, scorer = graded.dataset, graded.solver, graded.scorer


def metrics(t: Table) -> Summary:
    confidence, correct = t["confidence"], graded.correct(t)
    measures = {
        "accuracy": stats.mean(t, correct),
        "difficulty_confidence_correlation": stats.rank_correlation(t, t["level"], confidence),
    }
    right, wrong = (int(np.any(correct == side, axis=1).sum()) for side in (1, 0))
    objection = (
        f"It answered {right} items rightly and {wrong} wrongly, and {MIN_EACH} of each are "
        "needed to compare its confidence in them. Use a larger size."
    )
    return Summary(
        stats.derive(lambda area: 2 * area - 1, stats.auroc(t, confidence, correct), bounds=SIGNED),
        measures,
        {"above_chance": stats.association(t, confidence, correct)},
        objection=objection if min(right, wrong) < MIN_EACH else None,
        by_item=ByItem((ranks(confidence) - 0.5) * (ranks(correct) - 0.5), t["key"], t["baseline"]),
    )
