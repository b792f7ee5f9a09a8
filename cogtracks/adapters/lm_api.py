"""What lm-eval's API backends leave out: why a reply ended, and a seed for each call."""

import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from typing import Any, NamedTuple

from aiohttp import ClientResponseError
from lm_eval.models.api_models import TemplateAPI
from requests import HTTPError

from cogtracks.failure import CallError, bad_request, too_long
from cogtracks.plan import digest

_MARK = "\0stop reason: "
"""lm-eval passes on and caches nothing but a text, so the reason rides at the text's end."""
_ENDINGS = {
    "length": "cut",
    "max_tokens": "cut",
    "content_filter": "refused",
    "refusal": "refused",
    "model_length": "too long",
}


class Written(NamedTuple):
    """What a model wrote."""

    text: str
    ending: str
    """`cut`, `refused`, `too long`, or empty if there is nothing to note."""


def attentive(backend: type) -> Any:
    """The backend, made to report why replies ended if it calls a server."""
    if not issubclass(backend, TemplateAPI):
        return backend
    return type(backend.__name__, (Attentive, backend), {})


def split(text: str) -> Written:
    """A backend's text, less the stop reason that it may carry."""
    reply, _, ending = text.partition(_MARK)
    return Written(reply, ending)


def explain(error: Exception, keys: list[str]) -> CallError:
    """What ended a call, once lm-eval has stopped trying."""
    if isinstance(error, HTTPError) and error.response is not None:
        return CallError(error.response.status_code, error.response.text, keys)
    if isinstance(error, ClientResponseError):  # its own text holds the request's headers
        return CallError(error.status, error.message, keys)
    return CallError(None, f"{type(error).__name__}: {error}", keys)


@contextmanager
def hushed() -> Iterator[None]:
    """lm-eval would print each failed attempt with the server's text and the request's headers."""
    logger = logging.getLogger(TemplateAPI.__module__)
    before, logger.disabled = logger.disabled, True
    try:
        with redirect_stderr(io.StringIO()):
            yield
    finally:
        logger.disabled = before


class Attentive(TemplateAPI):  # type: ignore[misc]
    """Comes before an API backend among a class's bases."""

    def _create_payload(self, messages: Any, **options: Any) -> dict[str, Any]:
        stops = list((options.get("gen_kwargs") or {}).get("until", ()))  # these name the draw
        payload: dict[str, Any] = super()._create_payload(messages, **options)
        if payload.get("temperature") and "seed" in payload:  # one seed would copy the draws
            payload["seed"] = int(digest([payload["seed"], messages, stops])[:7], 16)
        return payload

    def model_call(self, messages: Any, *, generate: bool = True, **options: Any) -> Any:
        try:
            return super().model_call(messages, generate=generate, **options)
        except HTTPError as error:
            if not (generate and (reason := _reason(error.response))):
                raise
        if len(messages) == 1:
            return {"stop_reason": reason}
        return [self.model_call([one], **options) for one in messages]  # to find which it was

    async def amodel_call(self, session: Any, sem: Any, messages: Any, **options: Any) -> Any:
        try:
            return await super().amodel_call(session, sem, messages, **options)
        except ClientResponseError as error:
            if not (bad_request(error.status) and options.get("generate")):
                raise
        # Only the plain call keeps the server's text, which tells what was wrong.
        return self.parse_generations(self.model_call(messages, gen_kwargs=options["gen_kwargs"]))

    def parse_generations(self, outputs: Any, **options: Any) -> list[str]:
        replies = []
        for output in outputs if isinstance(outputs, list) else [outputs]:
            choices = sorted(output.get("choices") or (), key=lambda choice: choice["index"])
            reasons = [_finish(choice) for choice in choices] or [output.get("stop_reason")]
            if output.get("error") or "error" in reasons or not (choices or reasons[0]):
                raise RuntimeError(f"The server sent no reply: {output.get('error', output)}")
            empty = not (choices or output.get("content") or output.get("completion"))
            texts = [""] if empty else super().parse_generations(output, **options)
            for text, reason in zip(texts, reasons * len(texts), strict=False):
                replies.append(f"{text or ''}{_MARK}{_ENDINGS.get(reason, '')}")
        return replies


def _finish(choice: dict[str, Any]) -> Any:
    refused = (choice.get("message") or {}).get("refusal")
    return "refusal" if refused else choice.get("finish_reason")


def _reason(response: Any) -> str | None:
    """The stop reason that an error stands for, if it concerns this prompt alone."""
    if too_long(response.status_code, response.text):
        return "model_length"
    blocked = any(code in response.text for code in ("content_filter", "content_policy_violation"))
    return "content_filter" if blocked and bad_request(response.status_code) else None
