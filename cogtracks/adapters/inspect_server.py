"""The exact readout for Inspect's `vllm/` and `sglang/`, through the provider's own client."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict
from operator import itemgetter
from pathlib import PurePath
from typing import Any, TypeVar

import anyio
from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    Model,
    ModelInfo,
    ModelOutput,
    ModelUsage,
    get_model_info,
    set_model_info,
)
from pydantic import TypeAdapter

from cogtracks import chat, verdict
from cogtracks.adapters.driving import drive, drive_async
from cogtracks.errors import CogtracksError
from cogtracks.form import Form, Question, Reply, Text
from cogtracks.readout import served
from cogtracks.readout.protocols import Post, Protocol, Sglang, UnfitError, Vllm
from cogtracks.readout.served_date import TemplateDate, find_date

T = TypeVar("T")
_PROTOCOLS = {"vllm": Vllm, "sglang": Sglang}
_FORM = TypeAdapter(Form)
_TRIAL = Question(
    "Ana lied to Ben.", Form((verdict.VERDICT, Text("WHY", "a word", 2, need="optional")))
)


class Server:
    """What is known of one model's server. It is handed the provider, and does not keep it."""

    def __init__(self, model: Model, kind: str) -> None:
        api: Any = model.api
        self._protocol, self._name = _PROTOCOLS[kind], api.model_name
        self._lazy = kind == "vllm"
        key = api.connection_key()
        named = key != api.base_model if self._lazy else api.server_found
        self.url: str | None = key if named else None
        """None if Inspect starts the server, on another port each time."""
        self._kept: dict[tuple[str, str], Any] = {}
        self._lookup = anyio.Lock()
        self._date = TemplateDate()
        if not self._lazy:
            # To look this up, Inspect would make a second provider: one that logs the address,
            # or starts a server of its own.
            set_model_info(str(model), get_model_info(model) or ModelInfo())

    @classmethod
    def of(cls, model: Model) -> "Server | None":
        """The server, if the model's provider is one that this serves."""
        kind = str(model).partition("/")[0]
        return cls(model, kind) if kind in _PROTOCOLS else None

    async def ready(self, api: Any) -> None:
        """Have `vllm/` find or start its server."""
        if self._lazy:
            await api._ensure_server_started()
            self._mend(api)

    async def fill(self, api: Any, input: list[ChatMessage], config: GenerateConfig) -> ModelOutput:
        """Answer a message that carries a form. Its requests go one at a time."""
        form = _FORM.validate_python((input[-1].metadata or {})["form"])
        job = self._job(api, [(message.role, message.text) for message in input], form, config)
        reply, read = await self._finish(job, api, config)
        ending: Any = "max_tokens" if reply.capped else "stop"
        output = ModelOutput.from_content(self._name, reply.text, ending)
        written = reply.tokens or 0
        output.usage = ModelUsage(
            input_tokens=read, output_tokens=written, total_tokens=read + written
        )
        output.metadata = {"reply": asdict(reply)}
        return output

    @asynccontextmanager
    async def on_one_day(self, api: Any, config: GenerateConfig) -> AsyncIterator[GenerateConfig]:
        """Gives a call's options, with the template's date fixed or else checked afterwards."""
        if self._date.extra:
            extra = (config.extra_body or {}) | self._date.extra
            config = config.model_copy(update={"extra_body": extra})
        yield config
        await self._finish(self._date.check(self._asked(api, config)), api, config)

    def examine(self, api: Any, config: GenerateConfig) -> dict[str, str]:
        """The template's date, and the model behind SGLang, which answers to any name."""
        from openai import BadRequestError, NotFoundError, PermissionDeniedError

        closed = BadRequestError, NotFoundError, PermissionDeniedError, UnfitError
        found = {}
        with self._client(api, config) as client:
            with suppress(*closed):
                self._date = _finish(find_date(self._asked(api, config)), client, config)
            with suppress(*closed):
                headers = config.extra_headers
                listed = () if self._lazy else client.models.list(extra_headers=headers).data
                names = [PurePath(model.id).name for model in listed]
                if names and PurePath(self._name.partition(":")[0]).name not in names:
                    found["served_model"] = names[0]
        return found | self._date.setup

    def rehearse(self, api: Any, config: GenerateConfig, *, exact: bool) -> None:
        """Put one short question by either readout. It blocks, and raises whatever goes wrong."""
        with self._client(api, config) as client:
            if not exact:
                messages = [{"role": "user", "content": _TRIAL.text}]
                body = {"model": api.service_model_name(), "messages": messages, "max_tokens": 1}
                post = Post("/v1/chat/completions", body, itemgetter("choices"))
                post.read(_send(client, post, config))
                return
            _finish(self._job(api, _TRIAL.turns, _TRIAL.form, config), client, config)

    def _client(self, api: Any, config: GenerateConfig) -> Any:
        from openai import OpenAI

        if self._lazy:
            api._resolve_server()
            self._mend(api)
        seconds = config.attempt_timeout or config.timeout or 120
        return OpenAI(api_key=api.api_key, base_url=api.base_url, timeout=seconds)

    def _asked(self, api: Any, config: GenerateConfig) -> Protocol:
        return self._protocol(api.service_model_name(), config.extra_body or {})

    async def _finish(self, job: served.Job[T], api: Any, config: GenerateConfig) -> T:
        return await drive_async(
            job, lambda post: (self._once if post.keep else _ask)(api.client, post, config)
        )

    def _mend(self, api: Any) -> None:
        """`vllm/` drops the adapter from its name, and keeps one address for each base model."""
        api.model_name = self._name
        if self.url and api.base_url != self.url:
            raise CogtracksError(
                "Inspect has this model at another address already. Use a new Python process."
            )

    def _job(
        self, api: Any, turns: chat.Messages, form: Form, config: GenerateConfig
    ) -> served.Job[tuple[Reply, int]]:
        protocol = self._asked(api, config)
        prompt = yield from served.encode(protocol, turns)
        return (yield from served.fill(protocol, prompt, form)), len(prompt)

    async def _once(self, client: Any, post: Post, config: GenerateConfig) -> Any:
        key = post.path, json.dumps(post.body)
        if key not in self._kept:
            async with self._lookup:  # or each of the first questions would ask for every spelling
                if key not in self._kept:
                    self._kept[key] = await _ask(client, post, config)
        return self._kept[key]


def _finish(job: served.Job[T], client: Any, config: GenerateConfig) -> T:
    return drive(job, lambda post: post.read(_send(client, post, config)))


async def _ask(client: Any, post: Post, config: GenerateConfig) -> Any:
    return post.read(await _send(client, post, config))


def _send(client: Any, post: Post, config: GenerateConfig) -> Any:
    """Through an OpenAI client, whose errors Inspect knows how to retry."""
    url = client.base_url
    root = url.path.rstrip("/").removesuffix("/v1")
    options = {"headers": config.extra_headers or {}}
    target = str(url.copy_with(path=root + post.path))
    return client.post(target, body=post.body, cast_to=object, options=options)
