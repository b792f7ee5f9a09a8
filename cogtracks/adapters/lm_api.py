"""What lm-eval's API backends leave out: why a reply ended, what was sent, and when to retry."""

import asyncio
import io
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, redirect_stderr
from copy import copy
from functools import partial
from math import inf
from threading import Lock, local
from typing import Any

from anyio import CapacityLimiter, to_thread
from lm_eval.models.api_models import JsonChatStr, TemplateAPI
from tenacity import RetryCallState, Retrying, wait_exponential

from cogtracks.adapters import lm_response
from cogtracks.adapters.driving import drive
from cogtracks.adapters.lm_response import NoPromptLogprobsError
from cogtracks.adapters.sent import ReportedModel, Unsupported, changed_options
from cogtracks.adapters.trimming import PROBE_TOKENS, TRIMMED, Window, fell_short
from cogtracks.errors import CogtracksError
from cogtracks.failure import CallError, describe
from cogtracks.log import Used
from cogtracks.plan import digest
from cogtracks.response import Response, ending_of, response_to, storable

BUSY_ATTEMPTS = 11
"""At a rate limit or an overload, unless the user has set `max_retries`."""
WAIT = wait_exponential(multiplier=0.5, min=1, max=60)
UNSCORED = inf
"""In place of the log-likelihood of a text that the server could not take whole."""
_HIDE_STOP_REASONS = ("GGUFLM", "TextSynthLM", "AnthropicLM", "WatsonxLLM")
_SPELLINGS = {"stop": ("stop", "stop_sequences")}


def attentive(lm: Any, keys: list[str], *, patient: bool) -> Any:
    """A backend that calls a server, as an `Attentive` copy. A local one, as it is."""
    if type(lm).__name__ in _HIDE_STOP_REASONS:
        raise CogtracksError(
            "This lm-eval backend does not tell whether a reply was cut. Use "
            "local-chat-completions or litellm in its place, or `cogtracks run`."
        )
    if not isinstance(lm, TemplateAPI):
        return lm
    lm = copy(lm)
    lm.__class__ = type(type(lm).__name__, (Attentive, type(lm)), {})
    lm.attend(keys, patient)
    return lm


@contextmanager
def hushed(progress_bar: bool) -> Iterator[None]:
    """lm-eval would print each failed attempt with the server's text and the request's headers."""
    logger = logging.getLogger(TemplateAPI.__module__)
    before, logger.disabled = logger.disabled, True
    try:
        with nullcontext() if progress_bar else redirect_stderr(io.StringIO()):
            yield
    finally:
        logger.disabled = before


class Attentive(TemplateAPI):  # type: ignore[misc]
    """Comes before an API backend among a class's bases. Its calls give finished answers."""

    max_retries: int

    def attend(self, keys: list[str], patient: bool) -> None:
        """Take over the retries, which lm-eval would make whatever the failure."""
        self._attempts, self.max_retries = self.max_retries, 1
        self._busy_attempts = BUSY_ATTEMPTS if patient else self._attempts
        self._keys, self._unsupported, self._reported = keys, Unsupported(), ReportedModel()
        self._window, self._probing = Window(self.base_url), Lock()
        self._request = local()
        """The options that this thread's request leaves out, and its payload."""

    def model_call(self, messages: Any, *, generate: bool = True, **options: Any) -> list[Any]:
        answer = self._generate if generate else self._score
        if len(messages) > 1 and not isinstance(messages[0], list):  # texts have no known length
            return [self.model_call([one], generate=generate, **options)[0] for one in messages]
        retrying = Retrying(retry=self._worth_retrying, wait=WAIT, reraise=True)
        try:
            return retrying(answer, messages, options)
        except NoPromptLogprobsError:
            raise
        except Exception as error:
            failure = describe(error, self._keys)
        if not (stand_in := response_to(failure, str(messages))):
            raise failure
        if len(messages) > 1:  # to find which it was
            return [self.model_call([one], generate=generate, **options)[0] for one in messages]
        return [lm_response.pack(stand_in, None) if generate else None]

    async def get_batched_requests(
        self, requests: Any, cache_keys: Any, *, generate: bool = True, **options: Any
    ) -> list[list[Any]]:
        """On threads: lm-eval's own way ignores a proxy, and loses the text of an error."""
        places, failures = asyncio.Semaphore(self._concurrent), list[Exception]()
        threads = CapacityLimiter(self._concurrent)
        lengths = options.pop("ctxlens", None)

        async def one(start: int) -> list[Any]:
            batch = slice(start, start + self._batch_size)
            call = partial(self.model_call, requests[batch], generate=generate, **options)
            async with places:
                if failures:
                    return []
                try:
                    found = await to_thread.run_sync(call, abandon_on_cancel=True, limiter=threads)
                except Exception as failure:  # the calls under way are paid for, and may finish
                    failures.append(failure)
                    return []
            found = found if generate else self.parse_logprobs(found, ctxlens=lengths[batch])
            for key, answer in zip(cache_keys[batch], found, strict=True):
                self.cache_hook.add_partial(_method(generate), key, answer)
            return found

        answers = await asyncio.gather(*map(one, range(0, len(requests), self._batch_size)))
        if failures:
            raise failures[0]
        return answers

    def parse_generations(self, outputs: Any, **options: Any) -> Any:
        return outputs

    def parse_logprobs(self, outputs: Any, **options: Any) -> list[tuple[float, bool]]:
        pairs = zip(outputs, options["ctxlens"], strict=True)
        return [
            (sum(logprobs[start:]) if logprobs else UNSCORED, False) for logprobs, start in pairs
        ]

    def _create_payload(self, messages: Any, **options: Any) -> dict[str, Any]:
        stops = list((options.get("gen_kwargs") or {}).get("until", ()))  # these name the draw
        payload: dict[str, Any] = super()._create_payload(messages, **options)
        for option in self._request.left_out:
            for name in _SPELLINGS.get(option, (option,)):
                value = payload.pop(name, None)
                if name == "max_tokens":
                    payload["max_completion_tokens"] = value
        if payload.get("temperature") != 0 and "seed" in payload:  # one seed would copy the draws
            payload["seed"] = int(digest([payload["seed"], messages, stops])[:7], 16)
        self._request.payload = payload
        return payload

    def _worth_retrying(self, state: RetryCallState) -> bool:
        if not isinstance(error := state.outcome and state.outcome.exception(), Exception):
            return False
        if isinstance(error, NoPromptLogprobsError):
            return False
        attempts = {"busy": self._busy_attempts, "passing": self._attempts}
        return state.attempt_number < attempts.get(describe(error).kind, 0)

    def _score(self, prompts: Any, options: dict[str, Any]) -> list[Any]:
        self._request.left_out = set()
        body = super().model_call(prompts, generate=False, **options)
        return lm_response.token_logprobs(body, prompts)

    def _generate(self, prompts: Any, options: dict[str, Any]) -> list[str]:
        asked = options["gen_kwargs"]
        body = self._send_what_it_takes(prompts, asked)
        changes = self._changed_options(asked)
        endings = [ending_of(reason) for reason in lm_response.stop_reasons(body)]
        texts = super().parse_generations(lm_response.with_plain_texts(body))
        if loss := self._loss(prompts, asked, *lm_response.token_counts(body)):
            raise CallError(413, loss)
        used: Used = {
            "options": changes,
            "model": self._reported.check(lm_response.model(body), self._keys),
        }
        return [
            lm_response.pack(Response(storable(text or "", self._keys), ending), used)
            for text, ending in zip(texts, endings, strict=True)
        ]

    def _changed_options(self, asked: dict[str, Any]) -> dict[str, Any]:
        payload = self._request.payload
        changes = changed_options(asked | {"seed": None}, payload)  # each call has its own seed
        if asked.get("temperature") and "seed" not in payload:
            changes["seed"] = None
        return changes | dict.fromkeys(self._request.left_out & {"stop"})

    def _send_what_it_takes(self, prompts: Any, asked: dict[str, Any]) -> Any:
        """Make the call, less any option that the model turns down."""
        call = partial(super().model_call, prompts, generate=True, gen_kwargs=asked)

        def send(left_out: set[str]) -> Any:
            self._request.left_out = left_out
            return call()

        options = asked | {"stop": True, "seed": True, "max_tokens": True}
        return drive(self._unsupported.attempts(options), send)

    def _loss(self, prompts: Any, asked: dict[str, Any], read: int, written: int) -> str | None:
        if isinstance(prompts[0], list):
            return TRIMMED if fell_short(read, sum(map(len, prompts))) else None
        chat = isinstance(prompts[0], JsonChatStr)
        turns = [m["content"] for m in json.loads(prompts[0].prompt)] if chat else prompts
        with self._probing:
            probes = self._window.loss(turns, read, written)
            return drive(probes, partial(self._count, asked=asked, chat=chat))

    def _count(self, text: str, asked: dict[str, Any], *, chat: bool) -> int | CallError:
        prompt = JsonChatStr(json.dumps([{"role": "user", "content": text}])) if chat else text
        brief = {name: value for name, value in asked.items() if name != "max_tokens"}
        try:
            body = self._send_what_it_takes([prompt], brief | {"max_gen_toks": PROBE_TOKENS})
            return lm_response.token_counts(body)[0]
        except Exception as error:
            return describe(error)


def _method(generate: bool) -> str:
    return "generate_until" if generate else "loglikelihood"
