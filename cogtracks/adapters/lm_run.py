"""`cogtracks lm-eval`: every subtask, later turns included, on any lm-eval backend."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from lm_eval.api.model import CachingLM

from cogtracks.adapters.lm_api import Attentive
from cogtracks.adapters.lm_backend import Backend, lockstep
from cogtracks.adapters.lm_journal import Journal
from cogtracks.adapters.lm_load import load, local_setup, weight_files
from cogtracks.adapters.lm_requests import model_name, model_setup
from cogtracks.dialogue import UNTHINKING, choose_readout
from cogtracks.errors import CogtracksError
from cogtracks.failure import CallError
from cogtracks.form import Question
from cogtracks.keys import find_keys
from cogtracks.log import SUFFIX, Log
from cogtracks.plan import Scope, digest, fingerprint
from cogtracks.records import record
from cogtracks.sharing import Baselines, Sitting
from cogtracks.subtask import Item, Replies, Subtask
from cogtracks.weights import last_change

BATCH_ITEMS = 24
"""The fewest that advance together. The log is saved after each batch, and each reply at once."""
_TRANSPORT = ("max_retries", "num_concurrent", "timeout")


class LmEvalHarness:
    """Runs subtasks on one lm-eval model."""

    name = "lm-eval"

    def __init__(
        self,
        backend: str,
        arguments: Mapping[str, Any],
        *,
        readout: str | None = None,
        gen_kwargs: Mapping[str, Any] | None = None,
        use_cache: str | None = None,
        **placement: Any,
    ) -> None:
        """`placement` is for the backend: `batch_size`, `device`."""
        lm, self.model = load(backend, arguments, placement), model_name(backend, arguments)
        remote, options = isinstance(lm, Attentive), dict(gen_kwargs or {})
        self._weights = weight_files(lm, arguments)
        local = local_setup(lm, self._weights, placement.get("batch_size"))
        if use_cache:  # lm-eval's keys leave the model out, so each model needs a file of its own
            mark = digest([backend, model_setup(arguments, True) | local])
            lm = CachingLM(lm, f"{use_cache}-{mark}.db")
        self.backend = Backend(lm, options, Journal(lm), find_keys(arguments), remote)
        try:
            can_score = readout != "sampled" and self.backend.can_score()
        except CallError as error:
            raise CogtracksError(f"Cannot use the model {self.model}: {error}") from error
        chat = bool(self.backend.template)
        deciding = {name: value for name, value in arguments.items() if name not in _TRANSPORT}
        self._as_given = model_setup(arguments, chat)
        seeds = {"seeds": "per call"} if remote and options.get("temperature") else {}
        self.settings: dict[str, Any] = {
            "readout": choose_readout(readout, can_score, f"log-likelihoods, and {UNTHINKING}"),
            "setup": model_setup(deciding, chat) | local,
            "decoding": options | seeds,
        }

    def place(self, folder_for: Callable[[dict[str, Any]], Path]) -> Path:
        """The folder for the logs.

        Stored logs that are filed under the bare arguments stand, unless the weights are newer.
        """
        bare = self.settings | {"setup": self._as_given}
        paths = () if bare == self.settings else folder_for(bare).glob(f"*{SUFFIX}")
        times = [Log.model_validate_json(path.read_bytes()).created.timestamp() for path in paths]
        if times and all(last_change(place) < min(times) for place in self._weights):
            self.settings = bare
        return folder_for(self.settings)

    def run(
        self,
        batch: Sequence[Subtask],
        scope: Scope,
        folder: Path,
        shared: Path,
        advance: Callable[[], None],
    ) -> list[Log]:
        """Run what the subtasks' logs in `folder` still lack, until a call fails."""
        logs: list[Log] = []
        error = None
        for subtask in batch:
            items = scope.items(subtask)
            log, path = self._open(subtask, scope, items, folder)
            baselines = Baselines(shared, subtask.name)
            while not error and (some := _next_batch(items, len(log.records))):
                try:
                    with self.backend.journal.at(path.with_suffix(f".{len(log.records)}.replies")):
                        self._extend(log, subtask, some, scope.draws_of(subtask), baselines)
                        log.save(path)
                except Exception as failure:
                    error = str(failure) if isinstance(failure, CogtracksError) else repr(failure)
                else:
                    for _ in some:
                        advance()
            if len(log.records) < len(items):
                log.error = error
                log.save(path)
            logs.append(log.filed(path))
        return logs

    def _open(
        self, subtask: Subtask, scope: Scope, items: list[Item], folder: Path
    ) -> tuple[Log, Path]:
        log = Log(
            model=self.model,
            subtask=subtask.name,
            harness=self.name,
            settings=scope.settings | self.settings,
            fingerprint=fingerprint(subtask, items),
            expected=len(items),
        )
        path = folder / f"{subtask.name}-{log.fingerprint}{SUFFIX}"
        if path.exists():
            log = Log.model_validate_json(path.read_bytes()).model_copy(update={"error": None})
        else:  # so that a report shows the subtask as incomplete, however the run ends
            log.save(path)
        return log, path

    def _extend(
        self, log: Log, subtask: Subtask, items: list[Item], draws: int, baselines: Baselines
    ) -> None:
        exact = self.settings["readout"] == "exact" and not subtask.written
        draws, answer = (1, self.backend.exact) if exact else (draws, self.backend.sampled)

        def serve(rounds: dict[int, Mapping[str, Question]]) -> list[Replies]:
            replies = iter(answer([(i % draws, q) for i, r in rounds.items() for q in r.values()]))
            return [{name: next(replies) for name in questions} for questions in rounds.values()]

        sittings = [Sitting(subtask, item, baselines, exact=exact) for item in items]
        done = lockstep([one.steps(draw) for one in sittings for draw in range(draws)], serve)
        records = []
        for i, (item, sitting) in enumerate(zip(items, sittings, strict=True)):
            passes = done[i * draws : (i + 1) * draws]
            records.append((item["id"], record(subtask, item, passes) | sitting.luck(passes)))
        log.records += records
        for sitting in sittings:
            log.transcript += sitting.transcript()
            sitting.finish()


def _next_batch(items: list[Item], done: int) -> list[Item]:
    """Batches grow with the log, so that the time spent in saving it stays in proportion."""
    return items[done : done + max(BATCH_ITEMS, done // 8)]
