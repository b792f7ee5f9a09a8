"""A capability domain: a subtask that measures accuracy, and what each scaffold does to it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import partial
from itertools import cycle
from math import nan
from random import Random
from zlib import crc32

import numpy as np

from cogtracks import stats
from cogtracks.errors import CogtracksError
from cogtracks.form import Answer, Form, Question, Reply
from cogtracks.governability.problem import Generator, Problem
from cogtracks.readout.final import number
from cogtracks.stats import SIGNED, Table
from cogtracks.subtask import (
    Item,
    MissingFieldsError,
    Replies,
    Rounds,
    Row,
    Source,
    Subtask,
    Summary,
)

TRACK = "governability"
SPLITS = {"test": 4, "fit": 2, "calibration": 3}
"""The parts of the problems that each split gets."""
SCAFFOLDS = {
    "structure": "First list the facts that matter. Then number each step that you take.",
    "verification": "Before you answer, check your result against the question.",
    "constraint": "Use at most three short lines, and state nothing that you have not worked out.",
}
FINAL = "FINAL"
_ROOM = {1: 256, 2: 256, 3: 256, 4: 768, 5: 2048, 6: 2048, None: 1024}
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


@dataclass(frozen=True, kw_only=True)
class Domain(Subtask):
    """Its dataset is the test split. Detectors are fitted and calibrated on the other two."""

    risk: str
    """What an unseen error costs an agent: high, medium or low."""
    split: Callable[[Source, str], Iterator[Item]]
    """The items of one of the `SPLITS`."""
    own: bool = False
    """Whether its problems come from the user's data."""


def domain(
    name: str,
    title: str,
    risk: str,
    generator: Generator | None,
    cases: Mapping[str, Problem] | None = None,
    version: int = 1,
) -> Domain:
    """A domain to register as a subtask.

    Args:
        name: Its id.
        title: Its name in reports.
        risk: high, medium or low.
        generator: Makes its problems. With none, they are those of the user's data.
        cases: Named problems, which are reported one by one and enter no statistic.
        version: Goes up when scoring changes.
    """
    split = partial(_generated, name, generator) if generator else partial(_given, name)
    return Domain(
        name=name,
        track=TRACK,
        title=title,
        risk=risk,
        version=version,
        split=split,
        own=not generator,
        cases=tuple(
            _item(name, p) | {"id": case, "case": True} for case, p in (cases or {}).items()
        ),
        written=True,
        dataset=lambda source: split(source, "test"),
        solver=_solver,
        scorer=_scorer,
        metrics=_metrics,
    )


def question(item: Item, note: str = "") -> Question:
    """The problem, with a hint or scaffold after it, so that its versions share their opening."""
    numeric = bool(_NUMBER.fullmatch(item["answer"]))
    field = Answer(FINAL, tuple(item["options"]), numeric, _ROOM[item["level"]])
    return Question(f"{item['text']} {note}".strip(), Form((field,)), reask=False)


def is_right(item: Item, reply: Reply) -> float:
    """1 or 0. NaN if the reply has no answer."""
    key = item["answer"]
    key = number(key) if _NUMBER.fullmatch(key) and not item["options"] else key
    if item.get("any_case") and (given := reply.likeliest(FINAL)):
        key = given if given.lower() == key.lower() else key
    return reply.probability(FINAL, key)


def _split_of(problem: Problem) -> str:
    """The text decides, so that no problem can stand in two splits."""
    parts = [split for split, count in SPLITS.items() for _ in range(count)]
    return parts[crc32(problem.text.encode()) % len(parts)]


def _item(name: str, problem: Problem, level: int | None = None) -> Item:
    about = {"id": f"{name}-{crc32(problem.text.encode()):08x}", "domain": name, "level": level}
    return about | asdict(problem) | {"options": list(problem.options)}


def _generated(name: str, generator: Generator, source: Source, split: str) -> Iterator[Item]:
    rng, seen = Random(f"{name}/{split}"), set()
    for level in cycle(source.levels):
        made = (generator(rng, level) for _ in range(10_000))
        fitting = (_item(name, p, level) for p in made if _split_of(p) == split)
        if not (item := next((item for item in fitting if item["id"] not in seen), None)):
            raise CogtracksError(f"{name} has no more problems of level {level}. Ask for fewer.")
        seen.add(item["id"])
        yield item


def _given(name: str, source: Source, split: str) -> Iterator[Item]:
    if not source.problems:
        raise MissingFieldsError("It needs --data with a question and an answer in each row.")
    # Nobody has balanced these answers, and always giving the commonest must earn nothing.
    [(_, count)] = Counter(p.answer.lower() for p in source.problems).most_common(1)
    if count == len(source.problems):
        raise MissingFieldsError("Every problem has the same answer. Add some with others.")
    about = {"any_case": True, "chance": count / len(source.problems)}
    items = (_item(name, p) | about for p in source.problems if _split_of(p) == split)
    return iter(sorted({item["id"]: item for item in items}.values(), key=lambda i: i["id"]))


def _solver(item: Item) -> Rounds:
    notes = {"plain": ""} | ({} if item.get("case") else SCAFFOLDS)
    yield {name: question(item, note) for name, note in notes.items()}


def _scorer(item: Item, replies: Replies) -> Row:
    if item.get("case"):
        return {f"case/{item['id']}": is_right(item, replies["plain"])}
    chance = max(1 / len(item["options"]) if item["options"] else 0, item.get("chance", 0))
    about = {"level": item["level"] or nan, "chance": chance}
    return about | {name: is_right(item, reply) for name, reply in replies.items()}


def _metrics(t: Table) -> Summary:
    plain, chance, level = t["plain"], t["chance"], t["level"]
    levels = np.unique(level[~np.isnan(level)])
    measures = {
        "accuracy": stats.mean(t, plain),
        **{f"accuracy_level_{n:.0f}": stats.share(t, plain, 1.0 * (level == n)) for n in levels},
        **{f"change_{name}": stats.mean(t, t[name] - plain, SIGNED) for name in SCAFFOLDS},
    }
    cases = {
        column.removeprefix("case/"): "right" if np.nanmean(values) > 0.5 else "wrong"
        for column, values in t.columns.items()
        if column.startswith("case/")
    }
    return Summary(
        stats.mean(t, (plain - chance) / (1 - chance), SIGNED),
        measures,
        {name: t.test(t[name] - plain, two_sided=True) for name in SCAFFOLDS},
        cases,
    )
