"""Puts one question to an Inspect model."""

from dataclasses import asdict
from typing import Any

from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelOutput
from inspect_ai.util import LimitExceededError
from pydantic import TypeAdapter

from cogtracks.adapters.inspect_guard import Guard
from cogtracks.adapters.inspect_local import tokenizer
from cogtracks.adapters.inspect_readout import readout_of, served_setup
from cogtracks.adapters.inspect_response import as_response
from cogtracks.failure import CallError, bad_request
from cogtracks.form import Question, Reply
from cogtracks.log import Used
from cogtracks.plan import digest
from cogtracks.response import READING
from cogtracks.thinking import ROOMS, wants_room

_MESSAGES = TypeAdapter(list[ChatMessage])
_REPLY = TypeAdapter(Reply)


def model_settings(model: Model, readout: str | None) -> dict[str, Any]:
    """The readout and whatever else about the model decides its replies. It holds no secret."""
    return {"readout": readout_of(model, readout), "reading": READING, "setup": _setup(model)}


def _setup(model: Model) -> dict[str, Any]:
    guard = Guard.of(model)
    arguments = {name: str(value) for name, value in model.model_args.items() if "key" not in name}
    known = guard.caller.setup | served_setup(model)
    setup = getattr(model.api, "setup", None)
    setup = setup or {"options_hash": digest([guard.caller.url, arguments])} | known
    return setup | ({"since": guard.since} if guard.since else {})


def used_in(output: ModelOutput) -> Used | None:
    """What the provider really used for an output, if that shows."""
    used: Used | None = (output.metadata or {}).get("used")
    return used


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

    Raises:
        CallError: If the call failed, and Inspect's retries did too.
    """
    messages = _MESSAGES.validate_python([{"role": r, "content": t} for r, t in question.turns])
    # Metadata is not sent to a provider but is part of Inspect's cache key, so draws stay apart.
    messages[-1].metadata = {"draw": call[-2], "question": call[-1]}
    if exact:
        messages[-1].metadata |= {"form": asdict(question.form)}
    messages[-1].metadata |= {"setup": digest(_setup(model))}
    if hasattr(model.api, "setup") and question.form.answer:
        options["max_tokens"] = model.config.max_tokens or question.form.answer.max_tokens
    # One seed for every call would make the draws copies of each other.
    seed = None if model.config.seed is None else int(digest([model.config.seed, call])[:7], 16)
    config = GenerateConfig(seed=seed, **options)
    output = await generate(model, messages, config)
    reply = _reply(question, output, exact)
    for room in () if exact or model.config.max_tokens else ROOMS:
        if _wants(room, model, reply, output):
            try:
                longer = await generate(model, messages, config.merge({"max_tokens": room}))
            except CallError as error:
                if bad_request(error.status):  # the model has no such room
                    break
                raise
            if (again := _reply(question, longer, exact)).status == "error":
                break
            reply, output = again, longer
    return reply, output


async def generate(
    model: Model, messages: list[ChatMessage], config: GenerateConfig
) -> ModelOutput:
    """The guarded output for some messages, of which the last has a `question` in its metadata."""
    guard = Guard.of(model)
    try:
        return await model.generate(messages, config=config)
    except LimitExceededError:
        raise
    except Exception as error:
        raise guard.explain(error) from None


def _wants(room: int, model: Model, reply: Reply, output: ModelOutput) -> bool:
    at_limit = output.stop_reason == "max_tokens" and (reply.tokens or 0) < room
    return at_limit and wants_room(reply, tokenizer(model.api))


def _reply(question: Question, output: ModelOutput, exact: bool) -> Reply:
    response = as_response(output)
    if exact and response.ending in ("whole", "cut"):
        return _REPLY.validate_python((output.metadata or {})["reply"])
    return response.read(question.form)
