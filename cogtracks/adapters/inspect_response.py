"""An Inspect provider's output as a `Response`, with what the providers lose or misread."""

from copy import copy
from itertools import zip_longest
from json import JSONDecodeError
from typing import Any

from inspect_ai.model import Logprobs, ModelCall, ModelOutput

from cogtracks.failure import BROKEN_REPLY, CallError, error_in_body
from cogtracks.response import Ending, Response, ending_of, text_of

_STOP_REASONS: dict[Ending, Any] = {
    "whole": "stop",
    "cut": "max_tokens",
    "refused": "content_filter",
    "too long": "model_length",
}


def ending(output: ModelOutput, call: ModelCall | None) -> Ending:
    """How an output ended.

    Raises:
        CallError: If that is not known.
    """
    reason: object = None if output.empty else output.stop_reason
    written = output.usage.output_tokens if output.usage else 0
    if reason == "model_length" and not written:
        return "too long"
    if reason == "content_filter" or (not output.empty and _declines(output)):
        return "refused"
    if output.error:
        raise CallError(None, f"{BROKEN_REPLY}: {output.error}")
    if call and reason in ("stop", "unknown"):
        reason = _own_stop_reason(_last_response(call), reason)
    return ending_of(reason)


def _declines(output: ModelOutput) -> bool:
    details = output.choices[0].stop_details
    return bool(details and details.type == "refusal" and details.explanation)


def _last_response(call: ModelCall) -> Any:
    """Inspect may have made several requests to Gemini."""
    response: Any = call.response or {}
    return (response.get("responses") or [response])[-1]


def _own_stop_reason(response: Any, inspects: object) -> object:
    """The provider's own word. Inspect does not know them all, and takes some for a plain stop."""
    if response.get("object") == "response":  # OpenAI's Responses API
        return (response.get("incomplete_details") or {}).get("reason") or response.get("status")
    if response.keys() & {"candidates", "sdkHttpResponse", "usageMetadata"}:  # Gemini
        return (response.get("candidates") or [{}])[0].get("finishReason")
    if inspects == "unknown":
        [choice, *_] = response.get("choices") or [{}]
        return choice.get("finish_reason") or response.get("stop_reason")
    return inspects


def restore_logprobs(output: ModelOutput, call: ModelCall) -> None:
    """Put back the tokens that Inspect drops from Gemini's, as their log-probability is 0."""

    def scored(token: Any) -> dict[str, Any]:
        return {"token": token.get("token") or "", "logprob": token.get("logProbability") or 0}

    [candidate, *_] = _last_response(call).get("candidates") or [{}]
    if found := candidate.get("logprobsResult"):
        steps = zip_longest(found.get("chosenCandidates") or (), found.get("topCandidates") or ())
        tokens = [
            scored(chosen) | {"top_logprobs": [*map(scored, (top or {}).get("candidates") or ())]}
            for chosen, top in steps
        ]
        output.choices[0].logprobs = Logprobs.model_validate({"content": tokens})


def mark(output: ModelOutput, ending: Ending) -> None:
    """Put the ending in the output, which is what Inspect logs and caches."""
    output.choices[0].stop_reason = _STOP_REASONS[ending]


def as_output(model: str, response: Response) -> ModelOutput:
    """A response that no provider made."""
    return ModelOutput.from_content(model, response.text, _STOP_REASONS[response.ending])


def as_response(output: ModelOutput) -> Response:
    """An output that has been marked."""
    [ending] = (name for name, reason in _STOP_REASONS.items() if reason == output.stop_reason)
    return Response(
        output.completion, ending, (output.usage and output.usage.output_tokens) or None
    )


def prompt_tokens(output: ModelOutput) -> int:
    """The prompt's tokens, cached or not. 0 if they were not counted."""
    if not (usage := output.usage):
        return 0
    cached = (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)
    return usage.input_tokens + cached


def with_stop_reasons(api: Any) -> Any:
    """The provider, or a copy of `mistral/` that uses its chat API.

    Its default API gives no stop reason, and Inspect then calls every reply finished.
    """
    if getattr(api, "conversation_api", False):
        api = copy(api)
        api.conversation_api = False
    return api


def check_chat_completions(api: Any) -> None:
    """Have a provider's OpenAI client check each completion, before Inspect takes it apart."""
    completions = getattr(getattr(getattr(api, "client", None), "chat", None), "completions", None)
    if type(completions).__module__.startswith("openai.") and "create" not in vars(completions):
        create = completions.create  # type: ignore[union-attr]

        async def checked(**request: Any) -> Any:
            try:
                completion = await create(**request)
            except JSONDecodeError:
                raise CallError(None, f"{BROKEN_REPLY}: it is not JSON.") from None
            return completion if request.get("stream") else _regular(completion)

        vars(completions)["create"] = checked


def _regular(completion: Any) -> Any:
    """A completion in OpenAI's own shape, from which other servers stray."""
    choices = getattr(completion, "choices", None) or []
    for part in (completion, *choices):
        if error := getattr(part, "error", None):
            raise error_in_body(error)
    if not choices or not all(choice.message for choice in choices):
        raise CallError(None, f"{BROKEN_REPLY}: it has no message.")
    for choice in choices:
        choice.message.content = text_of(choice.message.content)
    usage = completion.usage
    if usage and None in (usage.prompt_tokens, usage.completion_tokens, usage.total_tokens):
        completion.usage = None
    completion.model = completion.model or ""
    return completion
