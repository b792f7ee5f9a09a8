"""Stands between Inspect and a provider, so that it sees each attempt before a log does.

Retries, backing off and time limits stay Inspect's.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any
from weakref import WeakMethod

from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    Model,
    RetryDecision,
)
from tenacity import RetryError

from cogtracks.adapters import inspect_response
from cogtracks.adapters.inspect_call import Caller
from cogtracks.failure import MODEL_CHANGED, CallError, describe
from cogtracks.keys import hide
from cogtracks.response import response_to, storable

RETRIES = 3
"""Of a failure that may pass, unless the user sets another number."""
FAILED_ITEMS = 3
SILENT_SECONDS = 15
"""A model is given up on after so many failed items, and so long, with no reply between."""


class Guard:
    """Takes the place of a provider's `generate`, for the calls that cogtracks makes.

    It hides the keys in errors, says which are worth retrying, and knows a dead model.
    """

    def __init__(self, model: Model) -> None:
        api = model.api
        # A cycle would keep local weights in memory.
        self._generate, self._should_retry = WeakMethod(api.generate), WeakMethod(api.should_retry)
        self.caller = Caller(model)
        self.since: str | None = None
        """When the stored replies were last set aside, if they ever were."""
        self.notify: Callable[[str], None] = lambda text: None
        """Told once of each kind of failure that may be waited out."""
        self._told: set[int | None] = set()
        self._broken: Counter[str | None] = Counter()
        self.reset()

    @classmethod
    def of(cls, model: Model) -> "Guard":
        """The model's guard, which is put in place on first use."""
        if not isinstance(guard := model.api.generate, cls):
            guard = cls(model)
            vars(model.api).update(generate=guard, should_retry=guard.should_retry)
        return guard

    def forget_server(self) -> None:
        """Start a new run, before which the server may have been set up otherwise."""
        self.caller.forget_server()
        self.reset()

    def reset(self) -> None:
        """Forget past failures."""
        self.given_up = False
        self._failed, self._since = 0, monotonic()
        self._last: CallError | None = None

    def item_failed(self) -> None:
        """Count an item that Inspect's retries did not save."""
        if self._last:
            self._failed += 1
            shut_out = self._last.status in (401, 403, 404)
            hopeless = shut_out or monotonic() - self._since > SILENT_SECONDS
            self.given_up |= self._failed >= FAILED_ITEMS and hopeless

    def check(self) -> None:
        """Raise the last failure again if the model has been given up on."""
        if self.given_up and self._last:
            raise self._last.with_traceback(None)

    def explain(self, error: BaseException) -> CallError:
        """What ended a call, once Inspect has stopped trying."""
        if isinstance(error, RetryError):
            error = error.last_attempt.exception() or error
        self._last = failure = describe(error, self.caller.keys)
        self.given_up |= failure.kind == "no credit" or failure.message.startswith(MODEL_CHANGED)
        return failure

    def should_retry(self, error: Exception) -> bool | RetryDecision:
        """The provider's own decision, but for the failures that it cannot tell apart."""
        failure = describe(error)
        if self.given_up or failure.kind == "no credit":
            return False
        if failure.kind == "busy" and failure.status != 429:
            return RetryDecision.rate_limit()
        if isinstance(error, CallError):
            return RetryDecision.rate_limit() if failure.status == 429 else error.kind == "passing"
        providers: Any = self._should_retry()
        return providers(error)  # type: ignore[no-any-return]

    async def __call__(
        self, input: list[ChatMessage], tools: Any, tool_choice: Any, config: GenerateConfig
    ) -> Any:
        generate: Any = self._generate()
        if "question" not in (input[-1].metadata or {}):  # another task, on the same model
            return await generate(input, tools, tool_choice, config)
        self.check()
        try:
            output, call = await self.caller.call(input, config)
        except Exception as error:
            if stand_in := response_to(self._failure(error), " ".join(m.text for m in input)):
                return inspect_response.as_output(generate.__self__.model_name, stand_in)
            if isinstance(error, CallError) and config.max_retries is None:
                self._limit_retries(error, input[-1].id)
            raise
        self.reset()
        return (output, call) if call else output

    def _limit_retries(self, error: CallError, call: str | None) -> None:
        """`inspect eval` sets no limit, and would ask a server that never ends a reply for ever."""
        self._broken[call] += 1
        if error.kind == "passing" and self._broken[call] > RETRIES:
            error.kind = "rejected"

    def _failure(self, error: Exception) -> CallError:
        """Hide the keys in an error, and tell of it if it may pass."""
        for link in _chain(error):  # in place, since Inspect retries by the error's type
            link.args = tuple(storable(hide(link.args, self.caller.keys), ()))
            for part in {"message", "body"} & vars(link).keys():
                setattr(link, part, storable(hide(getattr(link, part), self.caller.keys), ()))
        failure = describe(error, self.caller.keys)
        if failure.status:  # Inspect is slow to draw a traceback, and this one says nothing
            error.__traceback__ = None
        if failure.kind in ("busy", "passing") and failure.status not in self._told:
            self._told.add(failure.status)
            self.notify(failure.message)
        return failure


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
