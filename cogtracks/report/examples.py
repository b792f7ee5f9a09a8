"""What the page takes straight from the logs: examples and cost. Neither is in results.json."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

import numpy as np
from markupsafe import Markup

from cogtracks.analysis import Outcome
from cogtracks.collect import exchanges
from cogtracks.derived.profile import Profile
from cogtracks.form import Reply
from cogtracks.log import Exchange, Log
from cogtracks.records import reply_names
from cogtracks.registry import subtasks
from cogtracks.stats import per_item

MAX_CHARACTERS = 6000


@dataclass(frozen=True)
class Side:
    """One condition of an example."""

    question: str
    prompt: Markup
    replies: list[tuple[str, str]]
    """Each draw's text, and a note on how it was read."""


@dataclass(frozen=True)
class Example:
    """One item, under one or two conditions."""

    title: str
    item: str
    sides: list[Side]


@dataclass(frozen=True)
class Excerpts:
    """One model's examples by subtask id, and what its finished items cost."""

    examples: dict[str, list[Example]] = field(default_factory=dict)
    cost: dict[str, float] = field(default_factory=dict)

    def first(self) -> "Excerpts":
        """With one example for each subtask."""
        return Excerpts({key: found[:1] for key, found in self.examples.items()}, self.cost)


def excerpts(profile: Profile, most: int) -> Excerpts:
    """Up to `most` examples for each subtask. Only their samples are read."""
    examples = {
        subtasks()[name].id: list(_examples(profile.logs[name], outcome, most))
        for name, outcome in profile.outcomes.items()
        if outcome.status != "incomplete" and outcome.summary
    }
    # The logs that come from one file each carry its whole cost.
    files = {log.source or name: log for name, log in profile.logs.items()}
    return Excerpts(examples, dict(sum((Counter(log.cost) for log in files.values()), Counter())))


def _examples(log: Log, outcome: Outcome, most: int) -> Iterator[Example]:
    chosen: dict[str, tuple[str, Sequence[str]]] = {}
    for item, title, questions in _choices(log, outcome):
        if len(chosen) < most:
            chosen.setdefault(item, (title, questions))
    calls = exchanges(log, chosen)
    for item, (title, questions) in chosen.items():
        # A question that was put again is shown as it was last put.
        last = {(c.question, c.draw): c for c in calls if c.item == item}
        asked = [[c for (q, _), c in sorted(last.items()) if q == name] for name in questions]
        if sides := _sides([draws for draws in asked if draws]):
            yield Example(title, item, sides)


def _choices(log: Log, outcome: Outcome) -> Iterator[tuple[str, str, Sequence[str]]]:
    """Items worth showing, the most telling first, each with a title and its questions."""
    summary = outcome.summary
    assert summary
    pair = summary.example or list(reply_names(log.records[0][1]))[:2]
    unusable = [
        (item, "A reply that could not be used", [question])
        for question, counts in outcome.replies.items()
        for status in counts
        if status not in summary.usable
        for item, numbers in log.records
        if f"replies/{status}/{question}" in numbers
    ][:1]
    yield from unusable if not outcome.sound else ()
    results = per_item(summary.by_item.result) if summary.by_item else np.zeros(1)
    order = np.argsort(results, kind="stable")[: np.sum(~np.isnan(results))]
    if len(order) and results[order[0]] < results[order[-1]]:
        yield outcome.ids[order[0]], "Its worst item", pair
        yield from unusable
        yield outcome.ids[order[len(order) // 2]], "A typical item", pair
    else:
        yield outcome.ids[0], "An item", pair


def _sides(asked: list[list[Exchange]]) -> list[Side]:
    prompts = marked([_clipped(_conversation(draws[0])) for draws in asked])
    return [
        Side(
            draws[0].question,
            prompt,
            [_shown(call.reply) for call in draws if call.turns == draws[0].turns],
        )
        for draws, prompt in zip(asked, prompts, strict=True)
    ]


def _conversation(call: Exchange) -> str:
    if len(call.turns) == 1:
        return call.turns[0][1]
    return "\n\n".join(f"[{role}] {text}" for role, text in call.turns)


def _shown(reply: Reply) -> tuple[str, str]:
    if reply.status == "error":  # its text is the provider's
        return "", "too long for the model"
    spread = [name for name, values in reply.fields.items() if len(values) > 1 and reply.mass]
    note = ", ".join(_reading(reply, name) for name in spread)
    return _clipped(reply.text), note if reply.status == "ok" else reply.status


def _reading(reply: Reply, name: str) -> str:
    """What the exact readout made of a field: a rating's mean, or the likeliest value's chance."""
    if all(value.isdigit() for value in reply.fields[name]):
        return f"mean {name} {reply.number(name):.1f}"
    best = str(reply.likeliest(name))
    return f"{best} {reply.probability(name, best):.0%}"


def _clipped(text: str) -> str:
    if (extra := len(text) - MAX_CHARACTERS) <= 0:
        return text
    half = MAX_CHARACTERS // 2
    return f"{text[:half]}\n[{extra:,} characters are left out]\n{text[-half:]}"


def marked(texts: Sequence[str]) -> list[Markup]:
    """The texts, escaped. Where there are two, the words that each has alone are marked."""
    if len(texts) != 2:
        return [Markup.escape(text) for text in texts]
    words = [re.findall(r"\s+|\S+\s*", text) for text in texts]
    one, other = ([word.strip() for word in side] for side in words)
    parts: tuple[list[Markup], list[Markup]] = [], []
    for change, a, a2, b, b2 in SequenceMatcher(None, one, other, autojunk=False).get_opcodes():
        for side, run in zip(parts, (words[0][a:a2], words[1][b:b2]), strict=True):
            wrap = "<mark>{}</mark>" if run and change != "equal" else "{}"
            side.append(Markup(wrap).format("".join(run)))
    return [Markup().join(side) for side in parts]
