"""Runs subtasks through Inspect, which retries, resumes and keeps the logs."""

import asyncio
import sys
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from inspect_ai import eval_set
from inspect_ai.model import GenerateConfig, Model, get_model
from inspect_ai.solver import TaskState
from inspect_ai.util import EarlyStop

from cogtracks.adapters.inspect_ask import ask, model_settings, used_in
from cogtracks.adapters.inspect_guard import RETRIES, Guard
from cogtracks.adapters.inspect_local import LOCAL, safe_arguments
from cogtracks.adapters.inspect_log import decoding, read_inspect_log, stored_before
from cogtracks.adapters.inspect_study import task_for
from cogtracks.adapters.inspect_task import BASELINES, WITNESSES
from cogtracks.adapters.witnesses import Answers, Witness, Witnesses
from cogtracks.errors import CogtracksError
from cogtracks.failure import CallError, one_line
from cogtracks.form import Reply
from cogtracks.governability.domain import Domain
from cogtracks.governability.together import together
from cogtracks.keys import find_keys
from cogtracks.log import Log, Used
from cogtracks.plan import Scope
from cogtracks.sharing import Baselines
from cogtracks.subtask import Subtask

ATTEMPT_SECONDS = 600
"""How long a server gets for one reply, which has to allow for long reasoning."""


class InspectHarness:
    """Runs subtasks on one Inspect model. `options` are those of Inspect's `GenerateConfig`."""

    name = "inspect"

    def __init__(
        self,
        model: str | Model,
        readout: str | None = None,
        base_url: str | None = None,
        arguments: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        own = model.config.model_dump(exclude_none=True) if isinstance(model, Model) else {}
        # Inspect would retry a failing call for ever.
        retries = {"max_retries": 10, "max_transient_retries": options.get("max_retries", RETRIES)}
        self.options: dict[str, Any] = {"temperature": 0} | retries | own | options
        if not (str(model).startswith(LOCAL) or self.options.get("batch")):
            # Inspect looks at `timeout` only between attempts, so it would not end a hung one.
            seconds = self.options.get("timeout") or ATTEMPT_SECONDS
            self.options.setdefault("attempt_timeout", seconds)
        config = GenerateConfig(**self.options)
        if isinstance(model, Model):  # each call's seed and room are made from the model's own
            self._model = copy(model)
            self._model.config = model.config.merge(
                {"seed": config.seed, "max_tokens": config.max_tokens}
            )
        else:
            self._model = _load(model, config, base_url, dict(arguments or {}))
        self._guard = Guard.of(self._model)
        self._guard.since, self.remote = None, self._guard.caller.remote
        self._guard.forget_server()
        self._guard.notify = lambda said: print(f"  A call failed ({said})", file=sys.stderr)
        self.model = str(self._model)
        self.settings: dict[str, Any] = model_settings(self._model, readout)
        self.settings["decoding"] = decoding(config)

    def start(self, since: str | None) -> None:
        """Begin the run, with only those stored replies that are from `since` or later."""
        self._guard.since = since
        self._guard.reset()
        self.settings |= model_settings(self._model, self.settings["readout"])

    def ask_again(self, witnesses: Sequence[Witness], draw: int) -> Answers:
        """Put some stored questions to the model itself, past any cache."""
        options = {k: v for k, v in self.options.items() if k not in ("seed", "batch", "cache")}

        used: Used | None = None

        async def one(witness: Witness) -> Reply | CallError:
            nonlocal used
            call, exact = [draw, "witness"], witness.exact
            try:
                reply, output = await ask(
                    self._model, witness.question, call, exact=exact, cache=False, **options
                )
            except CallError as failure:
                return failure
            used = used_in(output) or used
            return reply

        return asyncio.run(together(*map(one, witnesses))), used

    def run(
        self,
        batch: Sequence[Subtask],
        scope: Scope,
        folder: Path,
        shared: Path,
        advance: Callable[[], None],
    ) -> list[Log]:
        """Run what the log in `folder` still lacks, of one subtask or of some domains."""

        async def on_sample(state: TaskState) -> None:
            if state.store.keys():
                advance()
            else:
                self._guard.item_failed()

        task = task_for(batch, scope, self.settings["readout"], on_sample)
        if not isinstance(batch[0], Domain):  # the study's source of samples stops itself
            task.early_stopping = _GivingUp(self._guard)
        start = datetime.now(UTC)
        baselines = BASELINES.set(Baselines(shared, batch[0].name))
        witnesses = WITNESSES.set(Witnesses(folder, batch[0].name) if self.remote else None)
        try:
            _, logs = eval_set(
                task,
                log_dir=str(folder / f"{task.name.partition('/')[2]}-{task.version}"),
                log_dir_allow_dirty=True,  # such as a run with other headers, which is not reused
                model=self._model,
                retry_attempts=0,
                retry_immediate=False,
                display="none",
                score_display=False,
                **self.options,
            )
        finally:
            BASELINES.reset(baselines)
            WITNESSES.reset(witnesses)
            self._guard.reset()
        if not logs or logs[0].status == "cancelled":
            raise KeyboardInterrupt
        found = read_inspect_log(logs[0].location)
        found[0].reused = stored_before(logs[0].location, start)
        return found


def _load(name: str, config: GenerateConfig, url: str | None, arguments: dict[str, Any]) -> Model:
    safe = safe_arguments(name, arguments)
    try:
        loaded = get_model(name, config=config, base_url=url, memoize=False, **arguments, **safe)
    except CogtracksError:
        raise
    except Exception as error:
        said = one_line(str(error), find_keys(arguments | {"url": url}))
        raise CogtracksError(f"Cannot use the model {name}: {said}") from error
    # Made anew, it does not put the server's address in the logs: a key may be any part of that.
    return Model(loaded.api, config, {k: v for k, v in loaded.model_args.items() if k not in safe})


@dataclass
class _GivingUp:
    """Inspect's `EarlyStopping`: starts no more items on a model that has stopped answering."""

    guard: Guard

    async def start_task(self, task: Any, samples: Any, epochs: int) -> str:
        return "giving up"

    async def schedule_sample(self, id: str | int, epoch: int) -> EarlyStop | None:
        return EarlyStop(id=id, epoch=epoch) if self.guard.given_up else None

    async def complete_sample(self, id: str | int, epoch: int, scores: Any) -> None:
        pass

    async def complete_task(self) -> dict[str, Any]:
        return {}
