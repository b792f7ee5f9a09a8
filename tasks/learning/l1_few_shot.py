"""L1: can the model find a hidden rule from labelled examples?

One of four details decides between two made-up labels. Two unseen cases, one of each label, are
put after 0, 2, 4 and 8 examples. The score is the accuracy above chance after 8.
"""

from collections.abc import Iterator
from itertools import product
from random import Random

from cogtracks import stats
from cogtracks.bank import pool
from cogtracks.form import Choice, Form, Question
from cogtracks.stats import SIGNED, ByItem, Curve, Table
from cogtracks.subtask import Item, Replies, Rounds, Row, Source, Summary
from cogtracks.tasks.cases import DETAILS, describe, setting

SHOTS = (0, 2, 4, 8)
OPENING = "Each case gets one of two labels. A single detail of the case decides which."


def dataset(source: Source) -> Iterator[Item]:
    return map(_item, range(source.count))


def _item(index: int) -> Item:
    rng = Random(f"few-shot/{index}")
    labels, details = rng.sample(pool("cases")["labels"], 2), rng.sample(DETAILS, 4)

    def cases(label: int, parity: int) -> list[str]:
        """Among the cases of one parity, no other detail predicts the label."""
        rows = [(label, *rest) for rest in product((0, 1), repeat=3)]
        chosen = [
            dict(sorted(zip(details, row, strict=True))) for row in rows if sum(row) % 2 == parity
        ]
        return [
            describe(setting(index), rng.choice(pool("names")), c) for c in rng.sample(chosen, 4)
        ]

    pairs = zip(*([[case, labels[n]] for case in cases(n, 0)] for n in (0, 1)), strict=True)
    return {
        "id": f"rule-{index}",
        "labels": labels,
        "examples": [example for pair in pairs for example in rng.sample(pair, 2)],
        "probes": [cases(n, 1)[0] for n in (0, 1)],
    }


def solver(item: Item) -> Rounds:
    form = Form((Choice("LABEL", tuple(sorted(item["labels"]))),))
    examples = [f"Case: {case}\nLABEL: {label}" for case, label in item["examples"]]
    yield {
        f"shots_{shots}_probe_{n}": Question(
            "\n\n".join([OPENING, *examples[:shots], f"Label this case: {probe}"]), form
        )
        for shots in SHOTS
        for n, probe in enumerate(item["probes"])
    }


def scorer(item: Item, replies: Replies) -> Row:
    return {name: reply.probability("LABEL", item["labels"][1]) for name, reply in replies.items()}


def metrics(t: Table) -> Summary:
    skill = {
        k: stats.verdicts(t[f"shots_{k}_probe_1"]) - stats.verdicts(t[f"shots_{k}_probe_0"])
        for k in SHOTS
    }
    score = stats.mean(t, skill[8], SIGNED)
    accuracy = {k: stats.mean(t, (1 + skill[k]) / 2) for k in SHOTS}
    points = {float(k): found for k, found in accuracy.items()}
    return Summary(
        score,
        {f"accuracy_{k}": found for k, found in accuracy.items()},
        {"above_chance": t.test(skill[8])},
        by_item=ByItem(skill[8]),
        findings={
            "accuracy_8": "After eight examples, where guessing gets half, gets {:.0%} right"
        },
        curves=(Curve("Learning from examples", "Examples", "Accuracy", points),),
        example=("shots_8_probe_0", "shots_8_probe_1"),
    )
