"""Runs subtasks on models, under either harness, and writes the results."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from cogtracks.data.options import Data
from cogtracks.errors import CogtracksError
from cogtracks.failure import rejected
from cogtracks.governability.budget import share
from cogtracks.governability.domain import SPLITS, TRACK, Domain
from cogtracks.log import SUFFIX, Log
from cogtracks.plan import Scope, digest, read_levels, rehearse
from cogtracks.progress import Meter
from cogtracks.registry import built_in_subtasks
from cogtracks.report import report_on
from cogtracks.subtask import MissingFieldsError, Subtask
from cogtracks.testing import constant, play

if TYPE_CHECKING:
    from inspect_ai.model import Model

DEFAULT_MODEL = "cog/HuggingFaceTB/SmolLM2-360M-Instruct"
_WORKED_REPLIES = 4000


class Harness(Protocol):
    """An adapter that holds one model."""

    name: str
    model: str
    settings: dict[str, Any]

    def place(self, folder_for: Callable[[dict[str, Any]], Path]) -> Path:
        """The folder for the logs, given the one that goes with any settings."""

    def run(
        self, batch: Sequence[Subtask], scope: Scope, folder: Path, advance: Callable[[], None]
    ) -> list[Log]:
        """Run what the logs in `folder` still lack, calling `advance` after each item.

        A batch is one subtask, or the governability domains.
        """


def run(
    model: "str | Model | Sequence[str | Model]" = DEFAULT_MODEL,
    tasks: str | Iterable[str] | None = None,
    *,
    size: str = "quick",
    limit: int | None = None,
    levels: str | Iterable[int] | None = None,
    data: str | Path | Data | None = None,
    out: str | Path = "results",
    readout: str | None = None,
    model_base_url: str | None = None,
    model_args: Mapping[str, Any] | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Profile one or more models. Running it again with the same arguments resumes.

    Args:
        model: Inspect model names or objects.
        tasks: Ids, names or tracks. By default, every subtask.
        size: quick, standard or full.
        limit: The number of items per subtask, in place of the size's.
        levels: The governability domains' difficulty levels, from 1 to 6, in place of the size's.
        data: A file, a folder or `hf://datasets/OWNER/NAME`, in place of the bank.
        out: The folder for logs and results.
        readout: exact or sampled. By default, exact where the provider offers it.
        model_base_url: The server's address, for providers that take one.
        model_args: Arguments for the provider.
        **options: How to read `data`: `preset`, `columns`, `labels`, `sheet`, `subset` and
            `split`. Any other is one of Inspect's `GenerateConfig`, such as `max_tokens`.

    Returns:
        The contents of results.json. Subtasks with failed calls have the status `incomplete`.

    Raises:
        CogtracksError: On bad input, a model name or key that the server rejects included.
    """
    from cogtracks.adapters.inspect_run import InspectHarness

    data = Data.take(data, options)
    models = [model] if isinstance(model, str) or not isinstance(model, Sequence) else model
    harnesses = (InspectHarness(m, readout, model_base_url, model_args, **options) for m in models)
    scope = Scope(size, limit, data, read_levels(levels))
    return profile(harnesses, scope.select(tasks), scope, Path(out))


def profile(
    harnesses: Iterable[Harness], subtasks: list[Subtask], scope: Scope, out: Path
) -> dict[str, Any]:
    """Run the subtasks on each harness in turn. The data is checked before any model loads."""
    subtasks = scope.fitting(subtasks)
    batches: dict[str, list[Subtask]] = defaultdict(list)
    costs: dict[str, list[int]] = defaultdict(list)
    skipped = {}
    for subtask in subtasks:
        name = TRACK if isinstance(subtask, Domain) else subtask.name
        try:
            found = _costs(subtask, scope)
        except MissingFieldsError as error:
            skipped[subtask.name] = str(error)
        else:
            batches[name].append(subtask)
            costs[name] += found
    out.mkdir(parents=True, exist_ok=True)
    logs: list[Log] = []
    for harness in harnesses:
        with Meter(harness.model, costs) as meter:
            logs += _run_model(harness, batches, skipped, scope, out, meter)
        del harness  # so that two local models are never in memory together
    results = report_on(logs, out)
    if not any(log.records for log in logs):
        for log in logs:
            if rejected(log.error):
                raise CogtracksError(f"Cannot use the model {log.model}: {log.error}")
    return results


def _costs(subtask: Subtask, scope: Scope) -> list[int]:
    """The characters in each item's prompts, as a guide to the time that it will take."""
    items = scope.items(subtask)
    if isinstance(subtask, Domain):  # its replies cost the most, and it has four waves of them
        return [_WORKED_REPLIES] * (len(items) + sum(share(len(items), s) for s in SPLITS))
    if subtask.name not in built_in_subtasks():  # a broken scorer is found before any call
        play(subtask, items[0], constant, draws=1)
    return [
        sum(len(q.turns[-1][1]) for asked in rehearse(subtask, item) for q in asked.values())
        for item in items
    ]


def _run_model(
    harness: Harness,
    batches: Mapping[str, list[Subtask]],
    skipped: Mapping[str, str],
    scope: Scope,
    out: Path,
    meter: Meter,
) -> Iterator[Log]:
    slug = re.sub(r"[^\w.-]+", "_", harness.model)[-60:]
    folder = harness.place(
        lambda own: out / "logs" / f"{slug}-{digest([harness.model, scope.settings | own])}"
    )
    settings = scope.settings | harness.settings

    def unrun(name: str, **state: Any) -> Log:
        log = Log(
            model=harness.model, subtask=name, harness=harness.name, settings=settings, **state
        )
        log.save(folder / f"{name}{SUFFIX}")
        return log

    yield from (unrun(name, skipped=reason) for name, reason in skipped.items())
    broken = None
    for name, batch in batches.items():
        if broken:
            error = f"not started, as {broken} failed"
            yield from (unrun(s.name, error=error, expected=len(scope.items(s))) for s in batch)
            continue
        with meter.subtask(name) as advance:
            logs = harness.run(batch, scope, folder, advance)
            if any(log.unfinished for log in logs):
                meter.unfinished.add(name)
        yield from logs
        broken = None if any(log.records for log in logs) else name
