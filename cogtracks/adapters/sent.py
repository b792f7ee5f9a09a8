"""What a request really carried, which may not be what was asked for."""

from collections.abc import Generator, Iterator, Mapping
from typing import Any, TypeVar

from cogtracks.failure import MODEL_CHANGED, CallError, describe
from cogtracks.keys import hide_in_reply
from cogtracks.terminal import printable

T = TypeVar("T")
_SPELLINGS = {
    "temperature": ("temperature",),
    "seed": ("seed", "randomseed"),
    "top_p": ("topp",),
    "top_k": ("topk",),
    "frequency_penalty": ("frequencypenalty",),
    "presence_penalty": ("presencepenalty",),
    "reasoning_effort": ("reasoningeffort", "effort", "thinkinglevel", "thinkingbudget"),
}
"""Each option's names in the providers' requests, in lower case and without underscores."""
_DISPENSABLE = ("temperature", "stop", "seed", "max_tokens")


def changed_options(asked: Mapping[str, Any], request: Mapping[str, Any]) -> dict[str, Any]:
    """The options that a request carried at another value, or as None if it left them out."""
    carried = dict(_entries(request))
    changes = {}
    for option, spellings in _SPELLINGS.items():
        sent = next((carried[name] for name in spellings if name in carried), None)
        if asked.get(option) is not None and sent != asked[option]:
            changes[option] = sent
    return changes


def _entries(request: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in request.items():
        if isinstance(value, Mapping):
            yield from _entries(value)
        elif value is not None:
            yield name.lower().replace("_", ""), value


class Unsupported:
    """The options that a model has turned down, which later requests then leave out."""

    def __init__(self) -> None:
        self._known: set[tuple[str, Any]] = set()

    def attempts(self, options: Mapping[str, Any]) -> Generator[set[str], T, T]:
        """Yields the options to leave out of a call, until it fails for no other that it had."""
        left_out = {name for name in _DISPENSABLE if _key(name, options) in self._known}
        while True:
            try:
                result = yield left_out
            except Exception as error:
                sent = (n for n in _DISPENSABLE if options.get(n) is not None and n not in left_out)
                if not (option := next(filter(describe(error).objects_to, sent), None)):
                    raise
                left_out.add(option)
            else:
                self._known |= {_key(name, options) for name in left_out}
                return result


def _key(name: str, options: Mapping[str, Any]) -> tuple[str, Any]:
    """A model may take one temperature and no other."""
    return name, options.get(name) if name == "temperature" else None


def same_name(one: str, other: str) -> bool:
    """Whether two reported names are of one model. Its replicas may differ in letter case."""
    return one.casefold() == other.casefold()


class ReportedModel:
    """The model that a server says has answered. It must stay the same for a whole run."""

    def __init__(self) -> None:
        self.name: str | None = None

    def check(self, reported: object, keys: list[str]) -> str | None:
        """The name in a response, fit to be recorded.

        Raises:
            CallError: If earlier responses gave another.
        """
        name = printable(hide_in_reply(str(reported or ""), keys), one_line=True)[:200] or None
        self.name = self.name or name
        if name and self.name and not same_name(name, self.name):
            raise CallError(None, f"{MODEL_CHANGED}: it reported {self.name}, and now {name}.")
        return self.name
