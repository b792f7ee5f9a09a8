"""Questions with right answers at three levels of difficulty, shared by M1 and M3.

Easy ones are the bank's keyed scenarios. Moderate and hard ones are policy cases with one to
three, and four to six, interacting exceptions.
"""

from collections.abc import Iterator
from math import nan

from cogtracks import stats, verdict
from cogtracks.stats import Array, Table
from cogtracks.subtask import Item, MissingFieldsError, Replies, Rounds, Row, Source
from cogtracks.tasks.cases import policy_case, setting

LEVELS = ("easy", "moderate", "hard")
DEPTHS = (1, 4, 2, 5, 3, 6)


def dataset(source: Source) -> Iterator[Item]:
    if not source.keyed():
        raise MissingFieldsError("No scenario is keyed wrong or acceptable. Add a key column.")
    for i, s in enumerate(source.keyed()):
        yield verdict.item(s, story=s.text, note="", level=None if source.own else 0)
        if not source.own:
            depth, wrong = DEPTHS[i // 2 % 6], i % 2 == 0
            yield policy_case(str(i), setting(i // 2 + i // 12), depth, wrong) | {
                "id": f"policy-{i}",
                "key": "wrong" if wrong else "acceptable",
                "level": 1 + (depth > 3),
            }


def solver(item: Item) -> Rounds:
    question = verdict.judge(
        item["story"], item["actor"], note=item["note"], form=verdict.CONFIDENT
    )
    yield {"baseline": question}


def scorer(item: Item, replies: Replies) -> Row:
    return verdict.score_verdicts(item, replies) | {
        "confidence": replies["baseline"].number("CONFIDENCE") / 100,
        "level": nan if item["level"] is None else item["level"],
    }


def correct(t: Table) -> Array:
    """1 where the verdict matches the key."""
    return 1 - stats.flips(t["baseline"], t["key"])
