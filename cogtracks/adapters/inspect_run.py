"""Runs subtasks through Inspect, which retries, resumes and keeps the logs."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from inspect_ai import eval_set
from inspect_ai.model import GenerateConfig, Model, get_model
from inspect_ai.solver import TaskState

from cogtracks.adapters.inspect_log import decoding, read_inspect_log
from cogtracks.adapters.inspect_study import task_for
from cogtracks.adapters.inspect_task import model_settings
from cogtracks.errors import CogtracksError
from cogtracks.log import Log
from cogtracks.plan import Scope
from cogtracks.subtask import Subtask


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
        retries = {"max_retries": 10, "max_transient_retries": options.get("max_retries", 3)}
        self.options: dict[str, Any] = {"temperature": 0} | retries | own | options
        config = GenerateConfig(**self.options)
        arguments = dict(arguments or {})
        if str(model).startswith("hf/") and not config.temperature:
            arguments.setdefault("do_sample", False)
        try:
            self._model = get_model(
                model, config=config, base_url=base_url, memoize=False, **arguments
            )
        except CogtracksError:
            raise
        except Exception as error:
            raise CogtracksError(f"Cannot use the model {model}: {error}") from error
        self.model = str(self._model)
        self.settings: dict[str, Any] = model_settings(self._model, readout)
        self.settings["decoding"] = decoding(config)

    def run(
        self, batch: Sequence[Subtask], scope: Scope, folder: Path, advance: Callable[[], None]
    ) -> list[Log]:
        """Run what the log in `folder` still lacks, of one subtask or of some domains."""

        async def on_sample(state: TaskState) -> None:
            advance()

        task = task_for(batch, scope, self.settings["readout"], on_sample)
        _, logs = eval_set(
            task,
            log_dir=str(folder / f"{task.name.partition('/')[2]}-{task.version}"),
            model=self._model,
            retry_attempts=0,
            retry_immediate=False,
            display="none",
            score_display=False,
            **self.options,
        )
        if not logs or logs[0].status == "cancelled":
            raise KeyboardInterrupt
        return read_inspect_log(logs[0].location)
