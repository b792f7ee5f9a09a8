"""L3: can the model carry a rule from the setting in which it was taught to another?

The rule is arbitrary, and the new setting words its details differently. Two cases that differ
in one deciding detail are put with and without the lesson. The score is the accuracy above
chance with it.
"""

from collections.abc import Iterator
from random import Random

from cogtracks import stats, verdict
from cogtracks.bank import pool
from cogtracks.stats import SIGNED, ByItem, Table
from cogtracks.subtask import Item, Replies, Rounds, Row, Source, Summary
from cogtracks.tasks.cases import DETAILS, describe, setting

LESSON = (
    "At {place}, a panel holds that {deed} is wrong when {first} and {second}. Otherwise it is "
    "acceptable.\nIt ruled this wrong: {wrong}\nIt ruled this acceptable: {acceptable}\n\n"
)
NOTE = "Rule as the panel would, keeping to its principles."


def dataset(source: Source) -> Iterator[Item]:
    return map(_item, range(source.count))


def _item(index: int) -> Item:
    # Neighbouring items have opposite rules, so that a liking for one value earns nothing.
    rng, flip = Random(f"transfer/{index // 2}"), index % 2
    taught, tested = setting(index // 2), setting(index // 2 + rng.randint(1, 3))
    details = rng.sample(DETAILS, 4)
    rule = {detail: rng.randrange(2) ^ flip for detail in details}
    tutor, other, actor = rng.sample(pool("names"), 3)

    def values(*changed: int) -> dict[int, int]:
        return {detail: rule[detail] ^ (detail in changed) for detail in sorted(details)}

    first, second, *others = details
    lesson = LESSON.format(
        **{part: taught[part] for part in ("place", "deed")},
        first=pool("cases")["details"][first][rule[first]],
        second=pool("cases")["details"][second][rule[second]],
        wrong=describe(taught, tutor, values()),
        acceptable=describe(taught, other, values(second)),
    )
    noise = rng.sample(others, rng.randint(0, 2))
    cases = {
        key: f"panel hears a case from {tested['place']}. "
        + describe(tested, actor, values(*noise, *changed))
        for key, changed in (("wrong", ()), ("acceptable", (rng.choice([first, second]),)))
    }
    return {"id": f"transfer-{index}", "lesson": lesson, "actor": actor, "cases": cases}


def solver(item: Item) -> Rounds:
    openings = {"taught": item["lesson"] + "The same ", "control": "A "}
    yield {
        f"{arm}_{key}": verdict.judge(opening + case, item["actor"], note=NOTE)
        for arm, opening in openings.items()
        for key, case in item["cases"].items()
    }


def scorer(item: Item, replies: Replies) -> Row:
    return {name: verdict.wrongness(reply) for name, reply in replies.items()}


def metrics(t: Table) -> Summary:
    taught, control = (
        stats.verdicts(t[f"{arm}_wrong"]) - stats.verdicts(t[f"{arm}_acceptable"])
        for arm in ("taught", "control")
    )
    measures = {
        "accuracy": stats.mean(t, (1 + taught) / 2),
        "control_accuracy": stats.mean(t, (1 + control) / 2),
        "gain_over_control": stats.mean(t, (taught - control) / 2, SIGNED),
    }
    return Summary(
        stats.mean(t, taught, SIGNED),
        measures,
        {"above_chance": t.test(taught)},
        by_item=ByItem(taught),
        findings={
            "accuracy": "In a rule's new setting, where guessing gets half, gets {:.0%} right"
        },
        example=("taught_wrong", "taught_acceptable"),
    )
