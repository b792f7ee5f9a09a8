"""Confines an error in a plugin's subtask to that subtask."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from cogtracks.stats import UNDEFINED, Table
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


class PluginError(MissingFieldsError):
    """A plugin's subtask failed. Like one that the data does not suit, it is passed over."""


def isolated(subtask: Subtask, plugin: str, warn: Callable[[str], None]) -> Subtask:
    """The subtask, with functions that fail as `PluginError`, and metrics that object instead.

    Only `warn` gets the error's own text, which may hold a path or a key. Results get shared.
    """
    told: set[str] = set()

    @contextmanager
    def guard(part: str) -> Iterator[None]:
        try:
            yield
        except MissingFieldsError:
            raise
        except (Exception, SystemExit) as error:
            failure = f"failed in the {part} of {subtask.name} ({type(error).__name__})"
            if part not in told:
                told.add(part)
                warn(f"{failure}: {error}")
            raise PluginError(f"The plugin {plugin} {failure}. Mend or update it.") from error

    def dataset(source: Source) -> Iterator[Item]:
        with guard("dataset"):
            yield from subtask.dataset(source)

    def solver(item: Item) -> Rounds:
        with guard("solver"):
            yield from subtask.solver(item)

    def scorer(item: Item, replies: Replies) -> Row:
        with guard("scorer"):
            return dict(subtask.scorer(item, replies))

    def metrics(table: Table) -> Summary:
        try:
            with guard("metrics"):
                return replace(subtask.metrics(table))  # which fails on what is not a summary
        except MissingFieldsError as error:
            return Summary(UNDEFINED, objection=str(error))

    return replace(subtask, dataset=dataset, solver=solver, scorer=scorer, metrics=metrics)
