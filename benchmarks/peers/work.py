"""The real subtasks' prompts, on items that the quick size does not hold."""

from itertools import islice, zip_longest

from cogtracks.form import Question
from cogtracks.governability.domain import TRACK, question
from cogtracks.plan import Scope, rehearse
from cogtracks.registry import select
from cogtracks.subtask import Item
from cogtracks.verdict import VERDICT

HEADLINES = "t5,l2,m1,a1,e2"
"""The subtask with the most weight in each track."""
TRACKS = "social,learning,metacognition,attention,executive"


def questions(tasks: str) -> list[Question]:
    """Every question of each subtask's last item at the standard size."""
    return [
        asked
        for subtask in select(tasks)
        for item in [Scope("standard").items(subtask)[-1 - len(subtask.cases)]]
        for round_ in rehearse(subtask, item)
        for asked in round_.values()
    ]


def verdicts(tasks: str) -> list[Question]:
    """Those that ask for a verdict."""
    return [asked for asked in questions(tasks) if VERDICT in asked.form.fields]


def problems(count: int) -> list[Item]:
    """The domains' last easy items, with the domains taking turns."""
    scope = Scope("standard", levels=(1, 2))
    columns = [scope.items(d)[-1 - len(d.cases) :: -1] for d in scope.select(TRACK)]
    return list(islice((item for row in zip_longest(*columns) for item in row if item), count))


def mixed(tasks: str, count: int) -> list[Question]:
    """Subtasks' questions, whose replies are short, and problems, whose replies are long."""
    return questions(tasks) + [question(item) for item in problems(count)]
