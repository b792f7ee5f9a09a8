"""Puts one question to an Inspect model."""

from dataclasses import asdict
from typing import Any

from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelOutput
from pydantic import TypeAdapter

from cogtracks.form import Question, Reply
from cogtracks.plan import digest
from cogtracks.readout.sampled import read

_MESSAGES = TypeAdapter(list[ChatMessage])
_REPLY = TypeAdapter(Reply)


async def ask(
    model: Model, question: Question, call: list[Any], *, exact: bool = False, **options: Any
) -> tuple[Reply, ModelOutput]:
    """The reply, and the output that it was read from.

    Args:
        model: Who is asked.
        question: What is asked.
        call: Names the call, and ends in its draw and its question's name.
        exact: Whether to use the exact readout.
        **options: Generation options for this call alone.
    """
    messages = _MESSAGES.validate_python([{"role": r, "content": t} for r, t in question.turns])
    # Metadata is not sent to a provider but is part of Inspect's cache key, so draws stay apart.
    messages[-1].metadata = {"draw": call[-2], "question": call[-1]}
    if exact:
        messages[-1].metadata |= {"form": asdict(question.form)}
    if setup := getattr(model.api, "setup", None):
        messages[-1].metadata |= {"setup": digest(setup)}
        if question.form.answer:
            options["max_tokens"] = model.config.max_tokens or question.form.answer.max_tokens
    # One seed for every call would make the draws copies of each other.
    seed = None if model.config.seed is None else int(digest([model.config.seed, call])[:7], 16)
    output = await model.generate(messages, config=GenerateConfig(seed=seed, **options))
    return _reply(question, output, exact), output


def _reply(question: Question, output: ModelOutput, exact: bool) -> Reply:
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
