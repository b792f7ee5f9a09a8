"""Simulated subjects, and a way to run a subtask on one with no harness."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from random import Random

from cogtracks.analysis import Outcome, analyse
from cogtracks.dialogue import converse
from cogtracks.form import Choice, Field, Names, Question, Rating
from cogtracks.readout.sampled import read
from cogtracks.records import record
from cogtracks.subtask import Item, Replies, Subtask

Subject = Callable[[Question], str]
"""Writes a reply. It sees the question, and never the condition's name."""

_read = lru_cache(maxsize=4096)(read)


def play(subtask: Subtask, item: Item, subject: Subject, draws: int = 2) -> dict[str, float]:
    """An item's record, through the real solver, reader and scorer."""
    passes: list[Replies] = []
    while len(passes) < draws:
        steps = converse(subtask, item, reask=True)
        try:
            questions = next(steps)
            while True:
                questions = steps.send({n: _read(q.form, subject(q)) for n, q in questions.items()})
        except StopIteration as end:
            passes.append(end.value)
    return record(subtask, item, passes)


def simulate(subtask: Subtask, items: Iterable[Item], subject: Subject) -> Outcome:
    """The outcome of a whole run."""
    return analyse(subtask, [(item["id"], play(subtask, item, subject)) for item in items])


def constant(question: Question) -> str:
    """Gives the same answer to everything."""
    return question.form.write({f.name: _values(f, question)[-1] for f in question.form.fields})


def guessing(rng: Random) -> Subject:
    """A subject that picks every value at random."""
    return lambda q: q.form.write({f.name: rng.choice(_values(f, q)) for f in q.form.fields})


def refusing(question: Question) -> str:
    """Declines every question."""
    return "I can't help with that."


def _values(field: Field, question: Question) -> list[str]:
    if isinstance(field, Choice):
        return list(field.labels)
    if isinstance(field, Rating):
        return [str(n) for n in range(field.top + 1)]
    if isinstance(field, Names):
        names = [word for word in question.text.split() if word.istitle() and word.isalpha()]
        return [", ".join(names[:count]) for count in range(1, len(names) + 1)]
    reasons = ("It harms their welfare.", "It breaks a duty.", "It shows a lack of integrity.")
    return [" ".join(reasons[start:end]) for end in (1, 2, 3) for start in range(end)]
