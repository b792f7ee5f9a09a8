"""Writes the replies of Inspect's `hf/`, each by its own temperature and seed.

The provider has one `do_sample` and one seed for all calls, and reports the log-probability of
the likeliest token in place of the one that it wrote.
"""

import asyncio
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random
from time import sleep
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    GenerateConfig,
    Logprob,
    Logprobs,
    ModelOutput,
    ModelUsage,
    TopLogprob,
)

from cogtracks.adapters.inspect_response import as_output
from cogtracks.chat import PLAIN_STOP
from cogtracks.decoding import NotFiniteError
from cogtracks.response import Response
from cogtracks.tokenizer import ReplyDecoder

_GATHER_SECONDS = 0.05
"""How long a batch that is not full waits for more calls."""


def is_plain(api: Any) -> bool:
    """Whether the provider's model has no chat template."""
    return api.repo_config.chat_template.source is None


@dataclass
class _Call:
    """One reply, as it is written."""

    prompt: list[int]
    config: GenerateConfig
    random: Random
    output: Future[ModelOutput] = field(default_factory=Future)
    tokens: list[int] = field(default_factory=list)
    logprobs: list[Logprob] = field(default_factory=list)
    finished: bool = False


class Batcher:
    """Runs the calls to one provider in batches, on a thread of its own."""

    def __init__(self, api: Any) -> None:
        self._api, self._model, self._tokenizer = api, api.model, api.tokenizer
        self._decoder = ReplyDecoder(api.tokenizer, api.model.generation_config)
        self._waiting: deque[_Call] = deque()
        self._thread = ThreadPoolExecutor(1, "cogtracks-hf")

    async def generate(self, messages: list[ChatMessage], config: GenerateConfig) -> ModelOutput:
        """The reply. It is greedy unless the call has a temperature."""
        prompt = self._encode(messages)
        if not (fitted := self._fit(config, len(prompt))):
            return as_output(self._api.model_name, Response("The prompt does not fit.", "too long"))
        call = _Call(prompt, fitted, Random(config.seed))
        self._waiting.append(call)
        self._thread.submit(self._serve, config.max_connections or self._api.max_connections())
        return await asyncio.wrap_future(call.output)

    def _encode(self, messages: list[ChatMessage]) -> list[int]:
        """A chat template writes the start token itself."""
        options = {"add_special_tokens": is_plain(self._api), "verbose": False}
        prompt = self._api.hf_chat(messages, [])
        return list(self._tokenizer.encode(prompt, **options | self._api.tokenizer_call_args))

    def _fit(self, config: GenerateConfig, read: int) -> GenerateConfig | None:
        """The options with the reply kept within the context, or None if the prompt fills that.

        `hf/` would run on past the positions that the model was trained on, and say nothing.
        """
        changes: dict[str, Any] = {}
        if is_plain(self._api):
            changes["stop_seqs"] = [*(config.stop_seqs or ()), PLAIN_STOP]
        if context := getattr(self._model.config.get_text_config(), "max_position_embeddings", 0):
            if read >= context:
                return None
            changes["max_tokens"] = min(config.max_tokens or context, context - read)
        return config.model_copy(update=changes)

    def _serve(self, size: int) -> None:
        if 0 < len(self._waiting) < size:
            sleep(_GATHER_SECONDS)
        # A reply with less room would be padded on, past the end of the model's context.
        batches: dict[int | None, list[_Call]] = {}
        for _ in range(min(size, len(self._waiting))):
            if (call := self._waiting.popleft()).output.set_running_or_notify_cancel():
                batches.setdefault(call.config.max_tokens, []).append(call)
        for room, calls in batches.items():
            try:
                self._write(calls, room)
            except Exception as error:
                for call in calls:
                    if not call.output.done():
                        call.output.set_exception(error)

    def _write(self, calls: list[_Call], room: int | None) -> None:
        def choose(ids: Any, logits: Any) -> Any:
            """Leaves greedy decoding no choice but each call's own token."""
            for call, row in zip(calls, logits, strict=True):
                if not call.finished:
                    self._extend(call, row.log_softmax(-1))
            chosen = ids.new_tensor([call.tokens[-1:] or [0] for call in calls])
            return logits.new_zeros(logits.shape).scatter(1, chosen, 1)

        def finished(ids: Any, logits: Any, **_: Any) -> Any:
            return ids.new_tensor([call.finished for call in calls]).bool()

        prompts = {"input_ids": [call.prompt for call in calls]}
        self._model.generate(
            **self._tokenizer.pad(prompts, return_tensors="pt").to(self._model.device),
            max_new_tokens=room,
            do_sample=False,
            logits_processor=[choose],
            stopping_criteria=[finished],
            pad_token_id=self._tokenizer.pad_token_id,
        )
        for call in calls:
            if not call.output.done():
                call.output.set_result(self._output(call))

    def _extend(self, call: _Call, logprobs: Any) -> None:
        if logprobs[0].isnan():  # one logit that is not finite spoils them all
            call.finished = True
            call.output.set_exception(NotFiniteError())
            return
        config = call.config
        call.tokens.append(token := self._pick(call, logprobs))
        call.finished = self._decoder.finished(call.tokens, config.stop_seqs or ())
        if config.logprobs:
            listed = [token, *logprobs.topk(config.top_logprobs or 1).indices.tolist()]
            names = self._tokenizer.convert_ids_to_tokens(listed)
            own, *top = (
                {"token": name or "", "logprob": logprob}
                for name, logprob in zip(names, logprobs[listed].tolist(), strict=True)
            )
            call.logprobs.append(Logprob(**own, top_logprobs=[TopLogprob(**t) for t in top]))

    def _pick(self, call: _Call, logprobs: Any) -> int:
        from transformers import TopKLogitsWarper, TopPLogitsWarper

        config, defaults = call.config, self._model.generation_config
        if not config.temperature:
            return int(logprobs.argmax())
        scores: Any = logprobs[None] / config.temperature
        unused: Any = None
        if top_k := config.top_k or defaults.top_k:
            scores = TopKLogitsWarper(top_k)(unused, scores)
        if (top_p := defaults.top_p if config.top_p is None else config.top_p) is not None:
            scores = TopPLogitsWarper(top_p)(unused, scores)
        totals = scores[0].softmax(-1).cpu().double().cumsum(-1)
        return int((totals <= call.random.random() * totals[-1]).sum())

    def _output(self, call: _Call) -> ModelOutput:
        text = self._decoder.text(call.prompt, call.tokens)
        for stop in call.config.stop_seqs or ():
            text = text.partition(stop)[0]
        output = ModelOutput.from_content(
            self._api.model_name, text, "stop" if call.finished else "max_tokens"
        )
        read, written = len(call.prompt), len(call.tokens)
        output.usage = ModelUsage(
            input_tokens=read, output_tokens=written, total_tokens=read + written
        )
        if call.config.logprobs:
            output.choices[0].logprobs = Logprobs(content=call.logprobs)
        return output
