"""A single-round subtask as a task for the stock `lm_eval` command."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from lm_eval.api.instance import Instance
from lm_eval.api.task import ConfigurableTask

from cogtracks import chat
from cogtracks.adapters.lm_requests import PREFIX, generation_options
from cogtracks.analysis import analyse
from cogtracks.data.options import Data
from cogtracks.dialogue import converse, resume
from cogtracks.errors import CogtracksError
from cogtracks.form import Question
from cogtracks.plan import Scope, fingerprint, read_levels, rehearse
from cogtracks.readout.sampled import read
from cogtracks.records import Records, record
from cogtracks.registry import subtasks
from cogtracks.subtask import Replies
from datasets import Dataset

METRICS = ("score", "low", "high", "coverage")


class CogtracksTask(ConfigurableTask):  # type: ignore[misc]
    """One document per item. It builds every request at once, so nothing is asked again."""

    def __init__(self, config: dict[str, Any]) -> None:
        options = config.get("metadata") or {}
        self.subtask = subtasks()[config["task"].removeprefix(PREFIX)]
        data = Data.take(options.get("data"), dict(options))
        levels = read_levels(options.get("levels"))
        self.scope = Scope(options.get("size", "quick"), options.get("items"), data, levels)
        self.items = self.scope.items(self.subtask)
        self._analysed: tuple[Records | None, dict[str, float]] = None, {}
        about = {"settings": self.scope.settings}
        version = fingerprint(self.subtask, self.items)
        super().__init__(
            config={
                "task": config["task"],
                "test_split": "test",
                "output_type": "generate_until",
                "generation_kwargs": {"until": []},
                "metric_list": [],
                "metadata": {"version": version, "cogtracks": about},
            }
        )

    def download(self, *args: Any, **kwargs: Any) -> None:
        self.dataset = {"test": Dataset.from_list([{"item": json.dumps(i)} for i in self.items])}

    def doc_to_text(self, doc: dict[str, str], *args: Any) -> str:
        return next(iter(self._questions(doc).values())).turns[-1][1]

    def doc_to_target(self, doc: dict[str, str], *args: Any) -> str:
        return ""

    def fewshot_context(
        self,
        doc: dict[str, str],
        num_fewshot: int,
        system_instruction: Any = None,
        *_: Any,
        **__: Any,
    ) -> str:
        if num_fewshot or system_instruction:
            raise CogtracksError("Examples or a system instruction would change the experiment.")
        return ""

    def construct_requests(self, doc: dict[str, str], ctx: str, **kwargs: Any) -> list[Instance]:
        template = kwargs["chat_template"] if kwargs.get("apply_chat_template") else None
        arguments = [
            (
                chat.render(question.turns, template),
                generation_options(question.form, draw, self.config.generation_kwargs),
            )
            for draw in range(self.scope.draws_of(self.subtask))
            for question in self._questions(doc).values()
        ]
        return [
            Instance("generate_until", doc, args, index, kwargs["metadata"])
            for index, args in enumerate(arguments)
        ]

    def process_results(self, doc: dict[str, str], results: list[str]) -> dict[str, Any]:
        item, texts = json.loads(doc["item"]), iter(results)
        passes: list[Replies] = []
        for _ in range(self.scope.draws_of(self.subtask)):
            steps = converse(self.subtask, item, reask=False)
            answers = {name: read(q.form, next(texts)) for name, q in next(steps).items()}
            later, replies = resume(steps, answers)
            if later:
                raise CogtracksError(
                    f"{self.subtask.name} has later turns. Use `cogtracks lm-eval`."
                )
            passes.append(replies)
        return dict.fromkeys(METRICS, (item["id"], record(self.subtask, item, passes)))

    def aggregation(self) -> dict[str, Callable[[Records], float]]:
        return {name: partial(self._statistic, name) for name in METRICS}

    def higher_is_better(self) -> dict[str, bool]:
        return dict.fromkeys(METRICS, True)

    def _statistic(self, name: str, records: Records) -> float:
        if self._analysed[0] != records:  # each metric comes with a list of the same records
            self._analysed = records, analyse(self.subtask, records).headline()
        return self._analysed[1][name]

    def _questions(self, doc: dict[str, str]) -> dict[str, Question]:
        return dict(next(rehearse(self.subtask, json.loads(doc["item"]))))
