"""One pass through an item, as either harness drives it."""

from collections.abc import Generator, Mapping
from dataclasses import replace

from cogtracks.errors import CogtracksError
from cogtracks.form import Question, Reply
from cogtracks.subtask import Item, Replies, Subtask

REMINDER = "Commit to an answer, even if you are unsure, and add nothing to it."


def choose_readout(wanted: str | None, can_be_exact: bool, needs: str) -> str:
    """The readout to use: exact where that is possible, unless another is `wanted`."""
    if wanted not in (None, "exact", "sampled"):
        raise CogtracksError(f"The readout is exact or sampled, not {wanted}.")
    if wanted == "exact" and not can_be_exact:
        raise CogtracksError(f"The exact readout needs {needs}.")
    return wanted or ("exact" if can_be_exact else "sampled")


def converse(
    subtask: Subtask, item: Item, *, reask: bool
) -> Generator[Mapping[str, Question], Replies, Replies]:
    """Run a solver, and return all its replies by name.

    With `reask`, a question whose reply could not be read is put once more, with a reminder.
    """
    solver = subtask.solver(item)
    replies: dict[str, Reply] = {}
    questions = next(solver, None)
    while questions is not None:
        answers = dict((yield questions))
        again = {
            name: replace(question, text=f"{question.text}\n\n{REMINDER}")
            for name, question in questions.items()
            if reask and question.reask and answers[name].status == "unparsed"
        }
        if again:
            answers |= yield again
        # In a later round the model has the form before it, written out as its own, and copies it.
        replies |= {n: replace(r, mass=None) for n, r in answers.items()} if replies else answers
        try:
            questions = solver.send(answers)
        except StopIteration:
            break
    return replies
