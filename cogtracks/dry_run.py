"""What a run would ask and spend, worked out with no model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from statistics import fmean
from textwrap import fill, indent

from cogtracks.form import Choice, Question, Text
from cogtracks.governability.budget import Budget, share
from cogtracks.governability.domain import Domain, question
from cogtracks.governability.examine import HINTS
from cogtracks.plan import Scope, rehearse
from cogtracks.sharing import identity
from cogtracks.subtask import Item, MissingFieldsError, Subtask

CHARACTERS_PER_TOKEN = 4
TOKENS_PER_TURN = 5
"""What a chat template adds round each message."""
UNSPENT = "Dry run: no model was loaded or called, and nothing was written."
_STUDY = (
    "A domain's range is for an API: from a model that gives log-probabilities and is always "
    "right, in one line, to one that gives none and is always wrong, at length. A local model "
    "is also resumed from many points of its replies."
)
_TOKENS = (
    f"Tokens are estimates: one for {CHARACTERS_PER_TOKEN} bytes of text, and {TOKENS_PER_TURN} "
    "for each message. A model that explains itself unasked, or reasons first, writes more."
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Cost:
    """Model calls, and an estimate of the tokens that they send and get back."""

    calls: int = 0
    sent: int = 0
    received: int = 0

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(
            self.calls + other.calls, self.sent + other.sent, self.received + other.received
        )

    def __mul__(self, times: int) -> "Cost":
        return Cost(self.calls * times, self.sent * times, self.received * times)


def tokens(text: str) -> int:
    """An estimate. Outside ASCII, a character is weighed by its bytes in UTF-8."""
    return -(-len(text.encode()) // CHARACTERS_PER_TOKEN)


def bounds(
    subtask: Subtask, items: Sequence[Item], asked: set[str], *, exact: bool
) -> tuple[Cost, Cost]:
    """The least and the most that one pass costs, as later turns depend on the replies.

    The baselines in `asked` cost nothing, and the subtask's own are added to them.
    """

    def cost(item: Item, name: str, question: Question) -> Cost:
        if baseline := identity(item["id"], name, question, exact=exact):
            own.add(baseline)
        return Cost() if baseline in asked else question_cost(question)

    least = most = Cost()
    own: set[str] = set()
    for item in items:
        rounds = list(rehearse(subtask, item))
        paths = [rounds, list(rehearse(subtask, item, -1))] if len(rounds) > 1 else [rounds]
        costs = [
            sum((cost(item, *named) for questions in path for named in questions.items()), Cost())
            for path in paths
        ]
        least += min(costs, key=lambda cost: cost.calls)
        most += max(costs, key=lambda cost: cost.calls)
    asked |= own
    return least, most


def study_bounds(domain: Domain, items: Sequence[Item], scope: Scope) -> tuple[Cost, Cost]:
    """The least and the most that governability's study of a domain costs on an API.

    The least is for replies of one line, and the most for replies that fill their room.
    """
    asked = [question(item) for item in items]
    sent = round(fmean(question_cost(q).sent for q in asked))
    line = round(fmean(question_cost(q).received for q in asked))
    room = round(fmean(q.form.answer.max_tokens for q in asked if q.form.answer))
    budget, count = Budget.of(scope.size), len(items) - len(domain.cases)
    fewest, most = budget.api_calls(count)[0], budget.api_calls(len(items))[1]
    if domain.own:  # a user's problems may have no hints, or be too few to fill the other splits
        fewest -= len(HINTS) * sum(not all(item[hint] for hint in HINTS) for item in items)
        for split in ("fit", "calibration"):
            wanted = share(count, split)
            fewest -= len(budget.decodings) * (wanted - len(scope.held_out(domain, split, wanted)))
    return Cost(1, sent, line) * fewest, Cost(1, sent + room, room) * most


def describe(
    subtasks: Sequence[Subtask], scope: Scope, readouts: Sequence[str], *, study: bool = True
) -> str:
    """Each subtask's first prompts, then its costs over the models, which have these readouts.

    Without `study`, as under lm-eval, a domain is asked only for its accuracy and scaffolds.
    """
    prompts: list[str] = []
    table, notes = [["subtask", "items", "calls", "tokens in", "tokens out"]], []
    least = most = Cost()
    asked: dict[str, set[str]] = {readout: set() for readout in readouts}
    for subtask in subtasks:
        try:
            items = scope.items(subtask)
            if study and isinstance(subtask, Domain):
                once = dict.fromkeys(asked, study_bounds(subtask, items, scope))
                notes.append(_STUDY)
            else:
                once = {
                    readout: bounds(
                        subtask, items, known, exact=readout == "exact" and not subtask.written
                    )
                    for readout, known in asked.items()
                }
                notes += [] if subtask.written else _passes(readouts, scope.draws)
        except MissingFieldsError as error:
            notes.append(f"{subtask.name} would not run. {error}")
            continue
        prompts += _prompts(subtask, items[0])
        passes = {"exact": 1, "sampled": scope.draws_of(subtask)}
        low, high = (sum((once[r][end] * passes[r] for r in readouts), Cost()) for end in (0, 1))
        least, most = least + low, most + high
        table.append([subtask.name, f"{len(items):,}", *_spans(low, high)])
    table.append(["total", "", *_spans(least, most)])
    notes = [fill(note, 100) for note in dict.fromkeys([*notes, _TOKENS, UNSPENT])]
    return printable("\n".join([*prompts, *aligned(table), "", *notes]))


def printable(text: str) -> str:
    """The text without the codes that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def aligned(table: Sequence[Sequence[str]]) -> Iterator[str]:
    """The lines of a table whose first column is words and the rest numbers."""
    first, *rest = (max(map(len, column)) for column in zip(*table, strict=True))
    for name, *cells in table:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, rest)])


def question_cost(asked: Question) -> Cost:
    """One call, whose reply is the form's lines with any free text at its longest."""
    sent = sum(tokens(text) + TOKENS_PER_TURN for _, text in asked.turns)
    fields = asked.form.fields
    values = {f.name: f.labels[0] if isinstance(f, Choice) else "100" for f in fields}
    free = sum(f.max_tokens for f in fields if isinstance(f, Text))
    return Cost(1, sent, tokens(asked.form.write(values)) + free)


def _spans(least: Cost, most: Cost) -> Iterator[str]:
    for low, high in map(sorted, zip(astuple(least), astuple(most), strict=True)):
        yield f"{low:,}" if low == high else f"{low:,}-{high:,}"


def _prompts(subtask: Subtask, item: Item) -> Iterator[str]:
    """Every question of one item. A later turn is shown without the turns before it."""
    for questions in rehearse(subtask, item):
        for name, asked in questions.items():
            follows = ", after the model's own reply" if asked.history else ""
            yield f"== {subtask.name}, item {item['id']}: {name}{follows} =="
            yield indent(asked.turns[-1][1], "    ") + "\n"


def _passes(readouts: Sequence[str], draws: int) -> Iterator[str]:
    if "exact" in readouts:
        yield "The exact readout puts each question once."
    if "sampled" in readouts:
        yield (
            f"The sampled readout puts each question {draws} times. It also asks once more after "
            "an unreadable reply, which is not counted."
        )
    yield "A baseline that several subtasks share is counted in the first of them."
