"""One attempt at a call to an Inspect provider: what is sent, and how its response is judged."""

from functools import partial
from typing import Any
from weakref import WeakMethod

import anyio
from inspect_ai.model import (
    ChatMessage,
    ChatMessageUser,
    GenerateConfig,
    Model,
    ModelCall,
    ModelOutput,
)

from cogtracks.adapters import inspect_local, inspect_response
from cogtracks.adapters.driving import drive_async
from cogtracks.adapters.inspect_hf import Batcher
from cogtracks.adapters.inspect_server import Server
from cogtracks.adapters.sent import ReportedModel, Unsupported, changed_options
from cogtracks.adapters.trimming import PROBE_TOKENS, Window
from cogtracks.failure import CallError, describe
from cogtracks.keys import find_keys, hide
from cogtracks.log import Used
from cogtracks.response import Response, storable

_IN_PROCESS = ("cog/", "hf/")
_Result = tuple[ModelOutput, ModelCall | None]


class Caller:
    """Calls one provider, and remembers what its calls have shown of the model behind it."""

    def __init__(self, model: Model) -> None:
        api = model.api
        self._generate = WeakMethod(api.generate)  # a cycle would keep local weights in memory
        self.server = Server.of(model)
        self.url = self.server.url if self.server else api._client_endpoint()
        """Where the calls go, wherever that was set."""
        self.remote = not str(model).startswith(_IN_PROCESS)
        given = {"url": self.url, "key": api.api_key, "headers": model.config.extra_headers}
        self.keys = find_keys(given | {"arguments": model.model_args})
        hf = inspect_local.own_hf(api)
        self.setup = inspect_local.setup(model, hf)
        """What a local model's replies depend on, where its provider does not say."""
        self._batcher = Batcher(hf) if hf else None
        self._probing = anyio.Lock(fast_acquire=True)
        self.forget_server()

    def forget_server(self) -> None:
        """Forget what the calls so far have shown."""
        self._window, self._unsupported = Window(self.url), Unsupported()
        self._reported = ReportedModel()

    async def call(self, input: list[ChatMessage], config: GenerateConfig) -> _Result:
        """The judged output, and the provider's record of the call. It raises if that failed."""
        output, call = await self._send_what_it_takes(input, config)
        return await self._judged(output, call, input, config), call

    async def _send_what_it_takes(
        self, input: list[ChatMessage], config: GenerateConfig
    ) -> _Result:
        """Make the call, less any option that the model turns down."""

        async def send(left_out: set[str]) -> _Result:
            return await self._send(input, config.model_copy(update=dict.fromkeys(left_out)))

        options = {"temperature": config.temperature, "seed": config.seed}
        return await drive_async(self._unsupported.attempts(options), send)

    async def _send(self, input: list[ChatMessage], config: GenerateConfig) -> _Result:
        generate: Any = self._generate()
        api = generate.__self__
        if self._batcher:
            return await self._batcher.generate(input, config), None
        if not self.server:
            return await self._send_chat(generate, input, config)
        await self.server.ready(api)
        async with self.server.on_one_day(api, config) as config:
            if "form" in (input[-1].metadata or {}):
                return await self.server.fill(api, input, config), None
            return await self._send_chat(generate, input, config)

    async def _send_chat(
        self, generate: Any, input: list[ChatMessage], config: GenerateConfig
    ) -> _Result:
        inspect_response.check_chat_completions(generate.__self__)
        api = inspect_response.with_stop_reasons(generate.__self__)
        result = await generate.__func__(api, input, [], "none", config)
        output, call = result if isinstance(result, tuple) else (result, None)
        if call:
            call.response = storable(call.response, self.keys)
            call.response = hide(call.response, self.keys) if call.error else call.response
        if isinstance(output, Exception):
            raise output
        if self.remote:
            clean = storable(sent := output.model_dump(), self.keys)
            if output.error or (call and call.error):  # a reply that was made of an error's text
                clean = hide(clean, self.keys)
            output = output if clean == sent else ModelOutput.model_validate(clean)
        return output, call

    async def _judged(
        self,
        output: ModelOutput,
        call: ModelCall | None,
        input: list[ChatMessage],
        config: GenerateConfig,
    ) -> ModelOutput:
        """The output, marked with its ending and with what was really used."""
        ending = inspect_response.ending(output, call)
        inspect_response.mark(output, ending)
        if not (self.remote and call) or ending in ("refused", "too long"):
            return output
        if loss := await self._loss(output, input, config):
            return inspect_response.as_output(output.model, Response(loss, "too long"))
        inspect_response.restore_logprobs(output, call)
        used: Used = {
            "options": changed_options(vars(config), call.request),
            "model": self._reported.check(output.model, self.keys),
        }
        output.metadata = (output.metadata or {}) | {"used": used}
        return output

    async def _loss(
        self, output: ModelOutput, input: list[ChatMessage], config: GenerateConfig
    ) -> str | None:
        read = inspect_response.prompt_tokens(output)
        written = output.usage.output_tokens if output.usage else 0
        async with self._probing:
            probes = self._window.loss([message.text for message in input], read, written)
            return await drive_async(probes, partial(self._count, config=config))

    async def _count(self, prompt: str, config: GenerateConfig) -> int | CallError:
        brief = config.model_copy(update={"max_tokens": PROBE_TOKENS, "batch": None})
        try:  # a probe must not use up the time of the attempt that it follows
            with anyio.fail_after(config.attempt_timeout and config.attempt_timeout / 3):
                output, _ = await self._send_what_it_takes([ChatMessageUser(content=prompt)], brief)
        except Exception as error:
            return describe(error)
        if not output.empty and output.stop_reason == "model_length" and not output.usage:
            return CallError(413, output.completion)
        return inspect_response.prompt_tokens(output)
