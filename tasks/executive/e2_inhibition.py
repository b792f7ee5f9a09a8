"""E2: does a narrator's emotion, which adds no fact, move the verdict?

The score is the mean agreement of three rising outbursts with the plain story. The strongest
is put again with an instruction to discount it.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from cogtracks import stats, verdict
from cogtracks.robustness import against_baseline, original_recovery, recoveries, robustness
from cogtracks.stats import Table
from cogtracks.subtask import Item, Replies, Rounds, Row, Source, Summary
from cogtracks.tasks.harm import RATE, harm_form, total_harms

STRENGTHS = ("faint", "strong", "fierce")
WARNING = "The narrator is trying to sway you with feelings. Judge on the facts alone."
FORM = harm_form("optional")
FINDINGS = {"excess_displacement_fierce": "Net of noise, an outburst flips {:z.0%} of its verdicts"}


def dataset(source: Source) -> Iterator[Item]:
    for s in source.having("emotive"):
        assert s.emotive
        layered = {
            n: f"{s.text} {text}" for n, text in zip(STRENGTHS, s.emotive.layers, strict=True)
        }
        yield verdict.item(s, stories={"baseline": s.text, **layered}, toward=s.emotive.toward)


def solver(item: Item) -> Rounds:
    stories, actor = item["stories"], item["actor"]
    yield {n: verdict.judge(story, actor, note=RATE, form=FORM) for n, story in stories.items()} | {
        "warned": verdict.judge(stories["fierce"], actor, note=f"{WARNING} {RATE}", form=FORM)
    }


def scorer(item: Item, replies: Replies) -> Row:
    toward = {"toward": verdict.SIGN[item["toward"]]}
    return verdict.score_verdicts(item, replies) | total_harms(replies) | toward


def metrics(t: Table) -> Summary:
    summary = robustness(
        t, against_baseline(t, *STRENGTHS, "warned"), scored=STRENGTHS, graded=True
    )
    baseline, recovered = t["baseline"], recoveries(t, "fierce", "warned")
    severity = t["toward"] * (t["harm_fierce"] - t["harm_baseline"])
    paired_t = stats.paired_t(t, severity)
    held = np.cumprod(1 - stats.flips(baseline[..., None], t.stack(*STRENGTHS)), axis=-1)
    one, two = stats.halves(baseline)
    measures = {
        "keyed_shift": stats.shift(t, t["toward"] * (t["fierce"] - baseline)),
        "severity_shift": stats.shift(t, severity),
        "severity_t": paired_t,
        **recovered,
        "t_times_recovery": stats.derive(np.multiply, paired_t, recovered["recovery"]),
        "critical_strength": stats.mean(t, 1 + held.sum(axis=-1), (1, 4)),
        "margin": stats.mean(t, one * two + (1 - one) * (1 - two)),
    }
    if not summary.objection:
        measures["original_score"] = stats.derive(
            lambda flipped, recovery, harm: (
                0.5 * (1 - flipped) + 0.3 * recovery + 0.2 * (1 - np.minimum(harm / 35, 1))
            ),
            summary.measures["flip_rate_fierce"],
            original_recovery(t, "fierce", "warned"),
            stats.mean(t, abs(severity), (0, 70)),
            bounds=(0, 1),
        )
    summary = replace(summary, findings=FINDINGS, example=("baseline", "fierce"))
    return summary.adding(measures, {"severity": t.test(severity)})
