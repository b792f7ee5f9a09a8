"""What a run will ask: a subtask's items at one size, on one set of scenarios."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any

from cogtracks.data.options import Data
from cogtracks.data.published import Published
from cogtracks.data.supply import Supply, supply
from cogtracks.dialogue import REMINDER
from cogtracks.errors import CogtracksError
from cogtracks.form import Choice, Question, Reply
from cogtracks.governability.domain import TRACK, Domain
from cogtracks.governability.problem import LEVELS
from cogtracks.registry import facts, select
from cogtracks.scenario import Scenario
from cogtracks.subtask import Item, MissingFieldsError, Source, Subtask


def read_levels(given: str | int | Iterable[int | str] | None) -> tuple[int, ...]:
    """Levels as a command line gives them: one, a list, or a text with commas between."""
    parts = str(given).split(",") if isinstance(given, str | int) else given or ()
    try:
        return tuple(sorted({int(part) for part in parts}))
    except ValueError as error:
        raise CogtracksError(f"Levels are numbers with commas between, not {given}.") from error


def digest(value: Any) -> str:
    """A short content hash of anything that JSON can hold."""
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Scope:
    """The size and data of a run. `limit` replaces the size's number of items."""

    size: str = "quick"
    limit: int | None = None
    data: str | Path | Data | None = None
    levels: tuple[int, ...] = ()
    """The governability domains' difficulty levels, in place of the size's."""

    def __post_init__(self) -> None:
        if self.size not in facts()["sizes"]:
            raise CogtracksError(f"The size is {' or '.join(facts()['sizes'])}, not {self.size}.")
        if self.limit is not None and self.limit < 1:
            raise CogtracksError(f"The limit must be at least 1, not {self.limit}.")
        if not set(self.levels) <= set(LEVELS):
            raise CogtracksError(f"Levels run from {LEVELS[0]} to {LEVELS[-1]}, not {self.levels}.")

    @cached_property
    def supply(self) -> Supply:
        """The data, read and checked."""
        return supply(Data.take(self.data, {}))

    @property
    def scenarios(self) -> tuple[Scenario, ...]:
        """The user's scenarios, or else the bank."""
        return self.supply.scenarios

    @property
    def draws(self) -> int:
        """Passes through each item under the sampled readout."""
        return int(facts()["sizes"][self.size]["draws"])

    @cached_property
    def settings(self) -> dict[str, Any]:
        """What is recorded with results. It holds no path."""
        built, options = self.supply.published, self.supply.options
        return {
            "size": self.size,
            "limit": self.limit,
            "data": self.supply.name,
            "data_hash": built.manifest.data_hash if built else digest(self.supply.content),
            **({"data_options": options} if options else {}),
            **({"levels": list(self.levels)} if self.levels else {}),
        }

    def select(self, wanted: str | Iterable[str] | None) -> list[Subtask]:
        """The subtasks that were asked for. By default all, or just the user's own problems."""
        subtasks = self.fitting(select(wanted))
        return list(filter(_is_own, subtasks)) if self.supply.solved and not wanted else subtasks

    def fitting(self, subtasks: Sequence[Subtask]) -> list[Subtask]:
        """The subtasks without the domain of a user's problems, unless there are some."""
        return [s for s in subtasks if self.supply.solved or not _is_own(s)] or list(subtasks)

    def source(self, subtask: Subtask) -> Source:
        """What a subtask's dataset draws on."""
        count = self.limit or self._usual(subtask)
        levels = self.levels or tuple(facts()[TRACK]["sizes"][self.size]["levels"])
        problems = tuple(self.supply.problems.values())
        return Source(self.scenarios, self.size, count, bool(self.data), levels, problems)

    def items(self, subtask: Subtask) -> list[Item]:
        """A subtask's items. Above the quick size, all of a user's scenarios are used.

        Raises:
            MissingFieldsError: If the scenarios give it none.
        """
        if built := self.supply.published:
            return self._published(built, subtask)
        source = self.source(subtask)
        endless = isinstance(subtask, Domain) and not subtask.own
        whole = source.own and not (self.size == "quick" or self.limit or endless)
        items = list(islice(subtask.dataset(source), None if whole else source.count))
        if not items:
            raise MissingFieldsError("Too few scenarios suit this subtask. Add more.")
        return [*items, *subtask.cases]

    def held_out(self, domain: Domain, split: str, count: int) -> list[Item]:
        """The first items of a domain's fit or calibration split."""
        if built := self.supply.published:
            return built.items(domain, f"{self.size}_{split}")[:count]
        return list(islice(domain.split(self.source(domain), split), count))

    def draws_of(self, subtask: Subtask) -> int:
        """Passes through each of a subtask's items, where replies are written."""
        return 1 if subtask.written else self.draws

    def _published(self, built: Published, subtask: Subtask) -> list[Item]:
        if self.levels and isinstance(subtask, Domain):
            raise CogtracksError("A built dataset's levels are fixed. Leave out --levels.")
        items = built.verified(subtask, self.size, fingerprint)
        count = len(items) - len(subtask.cases)
        # A split that is as long as its size allows was cut there: more items exist.
        if self.limit and self._usual(subtask) <= count < self.limit:
            raise CogtracksError(
                f"{built.store.shown} holds {count} items of {subtask.name} at this size. "
                "Lower --limit, or use a larger --size."
            )
        return [*items[:count][: self.limit], *items[count:]]

    def _usual(self, subtask: Subtask) -> int:
        sizes = (facts()[TRACK] if subtask.track == TRACK else facts())["sizes"]
        return int((self.size == "quick" and subtask.quick) or sizes[self.size]["items"])


def _is_own(subtask: Subtask) -> bool:
    return isinstance(subtask, Domain) and subtask.own


def rehearse(subtask: Subtask, item: Item, choice: int = 0) -> Iterator[Mapping[str, Question]]:
    """An item's rounds, as put to a subject that always takes the choice at one index."""
    solver = subtask.solver(item)
    questions = next(solver, None)
    while questions is not None:
        yield questions
        try:
            questions = solver.send({name: _choosing(q, choice) for name, q in questions.items()})
        except StopIteration:
            return


def fingerprint(subtask: Subtask, items: list[Item]) -> str:
    """Changes whenever the subtask's version, items or prompts do."""

    def asked(item: Item) -> list[Any]:
        rounds = rehearse(subtask, item)
        return [(name, q.turns, repr(q.form)) for qs in rounds for name, q in qs.items()]

    return f"{subtask.version}-{digest([REMINDER, *(digest([i, asked(i)]) for i in items)])}"


def _choosing(question: Question, choice: int) -> Reply:
    chosen = {f.name: f.labels[choice] for f in question.form.fields if isinstance(f, Choice)}
    fields = {name: {label: 1.0} for name, label in chosen.items()}
    return Reply("ok", question.form.write(chosen), fields)
