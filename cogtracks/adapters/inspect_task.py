"""A subtask as an Inspect task: one sample per item, with all its conditions and draws."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict
from typing import Any, cast

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    Model,
    ModelOutput,
    get_model,
)
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import collect
from pydantic import TypeAdapter

from cogtracks.analysis import analyse
from cogtracks.dialogue import choose_readout, converse
from cogtracks.form import Question, Reply
from cogtracks.plan import Scope, digest, fingerprint, rehearse
from cogtracks.readout.sampled import read
from cogtracks.records import Record, record
from cogtracks.registry import subtasks
from cogtracks.subtask import Item, Replies, Subtask

_MESSAGES = TypeAdapter(list[ChatMessage])
_REPLY = TypeAdapter(Reply)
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
        solver=dialogue(subtask.name, scope.draws, readout),
        scorer=numbers(subtask.name),
        metrics=[statistics(subtask.name)],
        cleanup=on_sample,
        config=GenerateConfig(temperature=0),
        continue_on_fail=True,
        version=fingerprint(subtask, items),
        metadata={"cogtracks": {"subtask": subtask.name, "settings": scope.settings}},
    )


def model_settings(model: Model, readout: str | None) -> dict[str, Any]:
    """The readout and whatever else about the model decides its replies. It holds no secret."""
    exact = getattr(model.api, "exact_readout", False)
    arguments = {name: str(value) for name, value in model.model_args.items() if "key" not in name}
    return {
        "readout": choose_readout(readout, exact, "a local model, as in cog/<Hub id or folder>"),
        "setup": getattr(model.api, "setup", None)
        or {"options_hash": digest([model.api.base_url, arguments])},
    }


def _sample(subtask: Subtask, item: Item) -> Sample:
    opening = next(iter(next(rehearse(subtask, item)).values()))
    return Sample(opening.turns[-1][1], id=item["id"], metadata={"item": item})


@solver
def dialogue(name: str, draws: int, readout: str | None) -> Solver:
    """Puts an item's questions to the model, and stores the replies."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        model = get_model()
        state.metadata["model"] = model_settings(model, readout)
        exact = state.metadata["model"]["readout"] == "exact"

        async def one_pass(draw: int) -> Replies:
            steps = converse(subtasks()[name], state.metadata["item"], reask=not exact)
            seed = [state.sample_id, state.epoch, draw]
            questions = next(steps)
            while True:
                asked = (_ask(model, q, exact, [*seed, label]) for label, q in questions.items())
                try:
                    questions = steps.send(dict(zip(questions, await collect(*asked), strict=True)))
                except StopIteration as end:
                    return cast(Replies, end.value)

        passes = await collect(*(one_pass(draw) for draw in range(1 if exact else draws)))
        state.store.set("replies", [{k: asdict(r) for k, r in p.items()} for p in passes])
        state.output = ModelOutput.from_content(str(model), next(iter(passes[0].values())).text)
        return state

    return solve


async def _ask(model: Model, question: Question, exact: bool, call: list[Any]) -> Reply:
    messages = _MESSAGES.validate_python([{"role": r, "content": t} for r, t in question.turns])
    # Metadata is not sent to a provider but is part of Inspect's cache key, so draws stay apart.
    messages[-1].metadata = {"draw": call[2], "question": call[3]}
    if exact:
        messages[-1].metadata |= {"form": asdict(question.form)}
    if setup := getattr(model.api, "setup", None):
        messages[-1].metadata |= {"setup": digest(setup)}
    # One seed for every call would make the draws copies of each other.
    seed = None if model.config.seed is None else int(digest([model.config.seed, call])[:7], 16)
    output = await model.generate(messages, config=GenerateConfig(seed=seed))
    if output.error and output.stop_reason not in ("content_filter", "model_length"):
        raise RuntimeError(output.error)
    tokens = output.usage.output_tokens if output.usage else None
    if output.stop_reason == "content_filter":
        return Reply("refused", output.completion)
    if output.stop_reason == "model_length" and not tokens:
        return Reply("error", output.completion)
    if exact:
        return _REPLY.validate_python((output.metadata or {})["reply"])
    capped = output.stop_reason in ("max_tokens", "model_length")
    return read(question.form, output.completion, capped=capped, tokens=tokens or None)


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
