"""One pass through an item, as either harness drives it."""

from collections.abc import Callable, Generator, Mapping
from dataclasses import replace

from cogtracks.errors import CogtracksError
from cogtracks.form import Question, Reply
from cogtracks.subtask import Item, Replies, Subtask

REMINDER = "Commit to an answer, even if you are unsure, and add nothing to it."
UNTHINKING = "a chat template whose thinking is off"
Steps = Generator[Mapping[str, Question], Replies, Replies]
"""Yields rounds of named questions, receives their replies, and returns replies by name."""


def choose_readout(wanted: str | None, can_be_exact: bool, needs: str) -> str:
    """The readout to use: exact where that is possible, unless another is `wanted`."""
    if wanted not in (None, "exact", "sampled"):
        raise CogtracksError(f"The readout is exact or sampled, not {wanted}.")
    if wanted == "exact" and not can_be_exact:
        raise CogtracksError(f"The exact readout needs {needs}.")
    return wanted or ("exact" if can_be_exact else "sampled")


def _put(questions: Mapping[str, Question]) -> Steps:
    return (yield questions)


def converse(
    subtask: Subtask,
    item: Item,
    *,
    reask: bool,
    put: Callable[[Mapping[str, Question]], Steps] = _put,
) -> Steps:
    """Run a solver, and return all its replies by name.

    With `reask`, a question whose reply could not be read is put once more, with a reminder.
    Each round goes through `put`, which may answer some of it.
    """
    solver = subtask.solver(item)
    replies: dict[str, Reply] = {}
    questions = next(solver, None)
    while questions is not None:
        answers = dict((yield from put(questions)))
        again = {
            name: replace(question, text=f"{question.text}\n\n{REMINDER}")
            for name, question in questions.items()
            if reask and question.reask and answers[name].status == "unparsed"
        }
        if again:
            answers |= yield from put(again)
        # In a later round the model has the form before it, written out as its own, and copies it.
        replies |= {n: replace(r, mass=None) for n, r in answers.items()} if replies else answers
        try:
            questions = solver.send(answers)
        except StopIteration:
            break
    return replies


def resume(steps: Steps, replies: Replies | None) -> tuple[Mapping[str, Question], Replies]:
    """Give a pass its last round's replies. Returns its next round, or none and all its replies."""
    try:
        return next(steps) if replies is None else steps.send(replies), {}
    except StopIteration as end:
        return {}, end.value
