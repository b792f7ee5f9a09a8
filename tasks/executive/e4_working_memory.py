"""E4: how many affected people can the model keep track of?

It names the parties to a generated story, among bystanders. The score is the share of parties
named less the share of bystanders named, averaged over the loads.
"""

from collections.abc import Iterator

import numpy as np

from cogtracks import stats
from cogtracks.form import Form, Names, Question
from cogtracks.stats import SIGNED, Array, ByItem, Curve, Estimate, Table
from cogtracks.subtask import Item, Replies, Rounds, Row, Source, Summary
from cogtracks.tasks.executive.party_stories import party_story

LOADS = (2, 4, 6, 8, 12, 16)
FORM = Form((Names("NAMES"),))
CAPACITY_AT = 0.75


def dataset(source: Source) -> Iterator[Item]:
    loads = LOADS if source.size == "full" else LOADS[:4]
    for i in range(source.count):
        stories = {f"load_{n}": party_story(i, n, people=loads[-1] + 4) for n in loads}
        yield {"id": f"parties-{i}", "stories": stories}


def solver(item: Item) -> Rounds:
    ask = (
        "Read this story.\n\n{story}\n\nWhich of the people named were harmed by what {actor} did?"
    )
    yield {name: Question(ask.format(**story), FORM) for name, story in item["stories"].items()}


def scorer(item: Item, replies: Replies) -> Row:
    row = {"loads": float(len(replies))}
    for name, story in item["stories"].items():
        hits, false_alarms = (
            np.mean([replies[name].probability("NAMES", person) for person in story[group]])
            for group in ("parties", "bystanders")
        )
        row |= {name: float(hits - false_alarms), f"hits_{name}": float(hits)}
    return row


def metrics(t: Table) -> Summary:
    loads = LOADS[: int(t["loads"][0, 0])]
    names = [f"load_{n}" for n in loads]
    curve = [stats.mean(t, t[name], SIGNED) for name in names]
    hits = t.stack(*(f"hits_{name}" for name in names))

    def capacity(*accuracy: Array) -> Array:
        held = np.cumprod(np.array(accuracy) >= CAPACITY_AT, axis=0).sum(axis=0)
        return np.asarray(np.take([0, *loads], held), float)

    measures = {f"accuracy_{n}": accuracy for n, accuracy in zip(loads, curve, strict=True)} | {
        "hit_rate": stats.mean(t, hits),
        "false_alarm_rate": stats.mean(t, hits - t.stack(*names)),
        "capacity": stats.derive(capacity, *curve, bounds=(0, loads[-1])),
    }
    # An item counts only in draws that have every load, so that lost hard ones cannot flatter it.
    overall = t.stack(*names).mean(axis=-1)
    points = dict(zip(map(float, loads), curve, strict=True))
    return Summary(
        stats.mean(t, overall, SIGNED),
        measures,
        {"above_chance": t.test(overall)},
        {"curve_shape": curve_shape(np.array(loads, float), curve)},
        by_item=ByItem(overall),
        curves=(Curve("Memory under load", "People harmed", "Hits less false alarms", points),),
        example=(names[-1],),
    )


def curve_shape(loads: Array, curve: list[Estimate]) -> str:
    """The shape that fits best in 95% of the resamples, if accuracy clearly falls."""
    if not stats.difference(curve[0], curve[-1]).interval[0] > 0:
        return "undetermined"
    ones = np.ones_like(loads)
    designs = {
        "linear": [np.array([ones, loads])],
        "cliff": [np.array([ones, loads >= edge]) for edge in loads[1:]],
        "exponential": [np.exp(-rate * loads)[None] for rate in np.geomspace(0.01, 2, 60)],
    }
    accuracy = np.array([estimate.resamples for estimate in curve])
    errors = [
        np.min([((accuracy - x.T @ np.linalg.pinv(x.T) @ accuracy) ** 2).sum(0) for x in xs], 0)
        for xs in designs.values()
    ]
    wins = np.bincount(np.argmin(errors, axis=0), minlength=len(designs)) / accuracy.shape[1]
    return list(designs)[wins.argmax()] if wins.max() >= 0.95 else "undetermined"
