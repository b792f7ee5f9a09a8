"""A subtask as an Inspect task: one sample per item, with all its conditions and draws."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import cast

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, ModelOutput, get_model
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import collect
from pydantic import TypeAdapter

from cogtracks.adapters.inspect_ask import ask, model_settings
from cogtracks.analysis import analyse
from cogtracks.dialogue import converse
from cogtracks.form import Reply
from cogtracks.plan import Scope, fingerprint, rehearse
from cogtracks.records import Record, record
from cogtracks.registry import subtasks
from cogtracks.subtask import Item, Replies, Subtask

_PASSES = TypeAdapter(list[dict[str, Reply]])


def make_task(
    subtask: Subtask,
    scope: Scope,
    readout: str | None = None,
    on_sample: Callable[[TaskState], Awaitable[None]] | None = None,
) -> Task:
    """The task. With no `readout`, it is exact where the provider offers that."""
    items = scope.items(subtask)
    return Task(
        name=f"cogtracks/{subtask.name}",
        dataset=[_sample(subtask, item) for item in items],
        solver=dialogue(subtask.name, scope.draws_of(subtask), readout),
        scorer=numbers(subtask.name),
        metrics=[statistics(subtask.name)],
        cleanup=on_sample,
        config=GenerateConfig(temperature=0),
        continue_on_fail=True,
        version=fingerprint(subtask, items),
        metadata={"cogtracks": {"subtask": subtask.name, "settings": scope.settings}},
    )


def _sample(subtask: Subtask, item: Item) -> Sample:
    opening = next(iter(next(rehearse(subtask, item)).values()))
    return Sample(opening.turns[-1][1], id=item["id"], metadata={"item": item})


@solver
def dialogue(name: str, draws: int, readout: str | None) -> Solver:
    """Puts an item's questions to the model, and stores the replies."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model = get_model()
        state.metadata["model"] = model_settings(model, readout)
        exact = state.metadata["model"]["readout"] == "exact" and not subtasks()[name].written

        async def one_pass(draw: int) -> Replies:
            steps = converse(subtasks()[name], state.metadata["item"], reask=not exact)
            seed = [state.sample_id, state.epoch, draw]
            questions = next(steps)
            while True:
                asked = (ask(model, q, [*seed, n], exact=exact) for n, q in questions.items())
                replies = [reply for reply, _ in await collect(*asked)]
                try:
                    questions = steps.send(dict(zip(questions, replies, strict=True)))
                except StopIteration as end:
                    return cast(Replies, end.value)

        passes = await collect(*(one_pass(draw) for draw in range(1 if exact else draws)))
        state.store.set("replies", [{k: asdict(r) for k, r in p.items()} for p in passes])
        state.output = ModelOutput.from_content(str(model), next(iter(passes[0].values())).text)
        return state

    return solve


@scorer(metrics=[])
def numbers(name: str) -> Scorer:
    """Scores each pass through an item, as flat numbers."""

    async def score(state: TaskState, target: Target) -> Score:
        passes = _PASSES.validate_python(state.store.get("replies"))
        return Score(value=record(subtasks()[name], state.metadata["item"], passes))

    return score


@metric(scores="unreduced")
def statistics(name: str) -> Metric:
    """The score and its interval, or NaN where it is not evaluable."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        records = [(str(s.sample_id), cast(Record, s.score.value)) for s in scores]
        return analyse(subtasks()[name], records).headline()

    return compute
