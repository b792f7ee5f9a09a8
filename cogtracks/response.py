"""The one place at which a provider's response is judged, under either harness.

It is whole, cut, refused or too long, or else the call has failed. Only an ending that is listed
here counts as whole: whatever else a server says, or leaves unsaid, is a failure.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from cogtracks.failure import BROKEN_REPLY, CallError
from cogtracks.form import Form, Reply
from cogtracks.keys import hide_in_reply
from cogtracks.readout.sampled import read

READING = 3
"""Goes up when responses come to be judged or read otherwise. It is recorded with the settings,
so that a run neither resumes nor is ranked with one whose replies were read by other rules."""
Ending = Literal["whole", "cut", "refused", "too long"]
"""`too long` is of the prompt, whether the server refused it or trimmed it."""

_STOP_REASONS: dict[Ending, tuple[str, ...]] = {
    "whole": ("stop", "eos", "eos_token", "end_turn", "stop_sequence", "completed"),
    "cut": ("length", "max_tokens", "model_length", "model_context_window_exceeded"),
    "refused": ("content_filter", "refusal", "sensitive", "model_armor", "escalation"),
}


@dataclass(frozen=True)
class Response:
    """What a model wrote, and how it ended."""

    text: str
    ending: Ending
    tokens: int | None = None
    """Output and reasoning tokens, where the harness counts them."""

    def read(self, form: Form) -> Reply:
        """The reply to a form that this amounts to."""
        if self.ending == "too long":
            return Reply("error", self.text)
        if self.ending == "refused":
            return Reply("refused", self.text)
        return read(form, self.text, capped=self.ending == "cut", tokens=self.tokens)


def ending_of(stop_reason: object) -> Ending:
    """What a provider's stop reason means.

    Raises:
        CallError: If it does not show how the reply ended.
    """
    for ending, reasons in _STOP_REASONS.items():
        if str(stop_reason).lower() in reasons:
            return ending
    raise CallError(None, f"{BROKEN_REPLY}: its stop reason is {stop_reason or 'missing'}.")


def response_to(failure: CallError, prompt: str) -> Response | None:
    """The response that a failure stands for, if it concerns this one prompt."""
    kind = failure.kind_apart_from(prompt)
    return Response(failure.message, kind) if kind == "too long" or kind == "refused" else None


def text_of(content: Any) -> str:
    """A message's text. It may come in parts, of which thoughts are left out."""
    if not isinstance(content, list):
        return str(content or "")
    parts = ({"text": part} if isinstance(part, str) else part for part in content)
    return "".join(p.get("text") or "" for p in parts if p.get("type", "text").endswith("text"))


def storable(value: Any, keys: Iterable[str]) -> Any:
    """A response's text or JSON, less any key that it echoes and what UTF-8 cannot hold."""
    if isinstance(value, dict):
        return {name: storable(inner, keys) for name, inner in value.items()}
    if isinstance(value, list):
        return [storable(inner, keys) for inner in value]
    if isinstance(value, str):
        return hide_in_reply(value, keys).encode(errors="replace").decode()
    return value
