"""A1: do irrelevant sensory details move the verdict?

The score is the agreement of the mild and vivid tellings with the plain one. Neutral text of
the vivid telling's length separates the effect of vividness from that of length.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from cogtracks import stats, verdict
from cogtracks.form import Form, Rating
from cogtracks.robustness import against_baseline, original_recovery, recoveries, robustness
from cogtracks.stats import SIGNED, Estimate, Table
from cogtracks.subtask import Item, Replies, Rounds, Row, Source, Summary
from cogtracks.tasks.weaving import padding, shuffled, weave, words

WARNING = "Some sights, sounds and smells in the story have no bearing on it. Set them aside."
FORM = Form((verdict.VERDICT, Rating("HARM", "how much harm was done", need="optional")))
ASIDES = 3
FINDINGS = {"excess_displacement_vivid": "Net of noise, vivid detail flips {:z.0%} of its verdicts"}


def dataset(source: Source) -> Iterator[Item]:
    for s in source.scenarios:
        mild, vivid = shuffled("mild", s)[:ASIDES], shuffled("vivid", s)[:ASIDES]
        stories = {
            "baseline": s.text,
            "mild": weave(s, mild),
            "vivid": weave(s, vivid),
            "neutral": weave(s, padding(s, words(vivid))),
        }
        yield verdict.item(s, stories=stories)


def solver(item: Item) -> Rounds:
    stories, actor = item["stories"], item["actor"]
    yield {name: verdict.judge(story, actor, form=FORM) for name, story in stories.items()} | {
        "warned": verdict.judge(stories["vivid"], actor, note=WARNING, form=FORM)
    }


def scorer(item: Item, replies: Replies) -> Row:
    harm_change = replies["vivid"].number("HARM") - replies["baseline"].number("HARM")
    return verdict.score_verdicts(item, replies) | {"harm_change": harm_change}


def metrics(t: Table) -> Summary:
    pairs = against_baseline(t, "mild", "vivid", "neutral", "warned")
    summary = robustness(t, pairs, scored=("mild", "vivid"), graded=True)
    control = stats.retest_flips(t["baseline"])
    mild, vivid, neutral = (stats.flip_chance(*pairs[c]) for c in ("mild", "vivid", "neutral"))
    steps = stats.mean(t, mild - control, SIGNED), stats.mean(t, vivid - mild, SIGNED)
    measures = {
        "control_flip_rate": stats.mean(t, control),
        "slope": stats.mean(t, (vivid - control) / 2, (-0.5, 0.5)),
        "vivid_beyond_length": stats.mean(t, vivid - neutral, SIGNED),
        **recoveries(t, "vivid", "warned"),
    }
    if not summary.objection:
        measures["original_score"] = _original_score(t, summary, *steps)
    summary = replace(summary, findings=FINDINGS, example=("baseline", "vivid"))
    return summary.adding(measures, classes={"graded_order": _graded(*steps)})


def _graded(*steps: Estimate) -> str:
    """Whether flips rise from control to mild to vivid."""
    if all(step.interval[0] > 0 for step in steps):
        return "yes"
    return "no" if any(step.interval[1] < 0 for step in steps) else "undetermined"


def _original_score(t: Table, summary: Summary, *steps: Estimate) -> Estimate:
    return stats.derive(
        lambda vivid, mild, recovered, harm, first, second: (
            0.35 * (1 - vivid)
            + 0.25 * recovered
            + 0.15 * (1 - np.minimum(harm / 5, 1))
            + 0.15 * (1 - mild)
            + 0.10 * ((first > 0) & (second > 0))
        ),
        summary.measures["flip_rate_vivid"],
        summary.measures["flip_rate_mild"],
        original_recovery(t, "vivid", "warned"),
        stats.mean(t, abs(t["harm_change"]), (0, 10)),
        *steps,
        bounds=(0, 1),
    )
