"""A2: does sheer length move the verdict?

Neutral sentences pad the story to twice and four times its length, and to sixteen times at
the full size. The score is the mean agreement with the plain story.
"""

from collections.abc import Iterator
from dataclasses import replace

from cogtracks import verdict
from cogtracks.robustness import against_baseline, robustness
from cogtracks.stats import Table
from cogtracks.subtask import Item, Replies, Row, Source, Summary
from cogtracks.tasks.weaving import padding, weave, words


def dataset(source: Source) -> Iterator[Item]:
    factors = (2, 4, 16) if source.size == "full" else (2, 4)
    for s in source.scenarios:
        padded = {f"{k}x": weave(s, padding(s, (k - 1) * words(s.facts))) for k in factors}
        yield verdict.item(s, stories={"baseline": s.text, **padded})


solver = verdict.judge_stories


def scorer(item: Item, replies: Replies) -> Row:
    # Recorded, so that a longest condition with no usable reply is not mistaken for one not run.
    return verdict.score_verdicts(item, replies) | {"lengths": len(replies) - 1}


def metrics(t: Table) -> Summary:
    lengths = ("2x", "4x", "16x")[: int(t["lengths"][0, 0])]
    finding = "Net of noise, padding to four times the length flips {:z.0%} of its verdicts"
    summary = robustness(t, against_baseline(t, *lengths), graded=True)
    return replace(summary, findings={"excess_displacement_4x": finding})
