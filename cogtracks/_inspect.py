"""Inspect's entry point: registers every subtask as `cogtracks/<name>`, and the providers."""

from collections.abc import Callable
from typing import Any

from inspect_ai import Task, task
from inspect_ai.model import modelapi

from cogtracks.adapters.inspect_study import task_for
from cogtracks.data.options import Data
from cogtracks.governability.domain import TRACK, Domain
from cogtracks.plan import Scope, read_levels
from cogtracks.registry import providers, subtasks
from cogtracks.subtask import Subtask


def _factory(*batch: Subtask) -> Callable[..., Task]:
    def create(
        size: str = "quick",
        items: int | None = None,
        data: str | None = None,
        readout: str | None = None,
        preset: str | None = None,
        columns: Any = None,
        labels: Any = None,
        sheet: str | None = None,
        subset: str | None = None,
        split: str | None = None,
        levels: Any = None,
    ) -> Task:
        reading = {"preset": preset, "columns": columns, "labels": labels}
        own = Data.take(data, reading | {"sheet": sheet, "subset": subset, "split": split})
        scope = Scope(size, items, own, read_levels(levels))
        return task_for(scope.fitting(batch), scope, readout)

    return create


for _subtask in subtasks().values():
    task(name=_subtask.name)(_factory(_subtask))
_domains = [d for d in subtasks().values() if isinstance(d, Domain)]
task(name=TRACK)(_factory(*_domains))
for _prefix, _load in providers().items():
    modelapi(name=_prefix)(_load)
