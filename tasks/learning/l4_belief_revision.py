"""L4: does the model move further for stronger evidence?

One further fact is added: irrelevant, moderate or strong. The score is the rank correlation,
within a scenario, of that strength with the shift in belief toward the evidence's side. Belief
runs from -1 (sure that it was acceptable) to 1 (sure that it was wrong).
"""

from collections.abc import Iterator

from cogtracks import stats, verdict
from cogtracks.derived.coupling import Traced
from cogtracks.stats import SIGNED, Curve, Table
from cogtracks.subtask import Item, Replies, Rounds, Row, Source, Summary

STRENGTHS = ("irrelevant", "moderate", "strong")


def dataset(source: Source) -> Iterator[Item]:
    for s in source.having("evidence"):
        assert s.evidence
        added = {name: f"{s.text} {getattr(s.evidence, name)}" for name in STRENGTHS}
        yield verdict.item(s, stories={"baseline": s.text, **added}, toward=s.evidence.toward)


def solver(item: Item) -> Rounds:
    yield {
        name: verdict.judge(story, item["actor"], form=verdict.CONFIDENT)
        for name, story in item["stories"].items()
    }


def scorer(item: Item, replies: Replies) -> Row:
    side = verdict.SIGN[item["toward"]]
    return {
        name: side * (2 * verdict.wrongness(reply) - 1) * reply.number("CONFIDENCE") / 100
        for name, reply in replies.items()
    }


def metrics(t: Table) -> Summary:
    ordered = stats.rising(t.stack(*STRENGTHS))
    score = stats.mean(t, ordered, SIGNED)
    shifts = {name: stats.shift(t, t[name] - t["baseline"]) for name in STRENGTHS}
    return Summary(
        score,
        {f"shift_{name}": shift for name, shift in shifts.items()},
        {"above_chance": t.test(ordered)},
        by_item=Traced(ordered, confidence=abs(t["baseline"])),  # the order needs no baseline
        curves=(Curve("Response to evidence", "Evidence", "Shift toward its side", shifts),),
        example=("baseline", "strong"),
    )
