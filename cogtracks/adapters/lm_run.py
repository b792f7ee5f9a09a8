"""`cogtracks lm-eval`: every subtask, later turns included, on any lm-eval backend."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import lm_eval.models  # noqa: F401 (lists the built-in backends)
from lm_eval.api.model import CachingLM
from lm_eval.api.registry import get_model

from cogtracks.adapters.lm_backend import Backend, lockstep
from cogtracks.adapters.lm_requests import model_name, model_setup
from cogtracks.dialogue import choose_readout, converse
from cogtracks.errors import CogtracksError
from cogtracks.form import Question
from cogtracks.log import SUFFIX, Log
from cogtracks.plan import Scope, digest, fingerprint
from cogtracks.records import record
from cogtracks.subtask import Item, Replies, Subtask

BATCH_ITEMS = 24
"""Items that advance together. The log is saved after each such batch."""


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
        """`placement` is for the backend, and changes no reply: `batch_size`, `device`."""
        try:
            lm = get_model(backend).create_from_arg_obj(dict(arguments), placement)
        except (KeyError, OSError, TypeError, ValueError) as error:
            raise CogtracksError(f"lm-eval cannot load the model: {error}") from error
        self.model = model_name(backend, arguments)
        if use_cache:  # lm-eval's keys leave the model out, so each model needs a file of its own
            lm = CachingLM(lm, f"{use_cache}-{digest([backend, model_setup(arguments, True)])}.db")
        self.backend = Backend(lm, gen_kwargs or {})
        can_score = readout != "sampled" and self.backend.can_score()
        self.settings: dict[str, Any] = {
            "readout": choose_readout(readout, can_score, "a backend with log-likelihoods"),
            "setup": model_setup(arguments, bool(self.backend.template)),
            "decoding": dict(self.backend.options),
        }

    def run(
        self, batch: Sequence[Subtask], scope: Scope, folder: Path, advance: Callable[[], None]
    ) -> list[Log]:
        """Run what the subtasks' logs in `folder` still lack."""
        return [self._run(subtask, scope, folder, advance) for subtask in batch]

    def _run(
        self, subtask: Subtask, scope: Scope, folder: Path, advance: Callable[[], None]
    ) -> Log:
        items = scope.items(subtask)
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
            log = Log.model_validate_json(path.read_bytes())
        while batch := items[len(log.records) : len(log.records) + BATCH_ITEMS]:
            try:
                self._extend(log, subtask, batch, scope.draws_of(subtask))
            except Exception as error:
                return log.model_copy(update={"error": repr(error)})
            finally:
                log.save(path)
            for _ in batch:
                advance()
        return log

    def _extend(self, log: Log, subtask: Subtask, items: list[Item], draws: int) -> None:
        exact = self.settings["readout"] == "exact" and not subtask.written
        draws, answer = (1, self.backend.exact) if exact else (draws, self.backend.sampled)
        transcript = []

        def serve(rounds: dict[int, Mapping[str, Question]]) -> list[Replies]:
            asked = [
                (i, name, q) for i, questions in rounds.items() for name, q in questions.items()
            ]
            replies: dict[int, dict[str, Any]] = {i: {} for i in rounds}
            for (i, name, q), reply in zip(
                asked, answer([(i % draws, q) for i, _, q in asked]), strict=True
            ):
                replies[i][name] = reply
                where = {"item": items[i // draws]["id"], "draw": i % draws, "question": name}
                transcript.append(where | {"turns": q.turns, "reply": asdict(reply)})
            return list(replies.values())

        passes = [converse(subtask, item, reask=not exact) for item in items for _ in range(draws)]
        done = lockstep(passes, serve)
        log.records += [
            (item["id"], record(subtask, item, done[i * draws : (i + 1) * draws]))
            for i, item in enumerate(items)
        ]
        log.transcript += transcript
