"""The engine's jobs in terms of text: conversations in, completions and replies out."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor

from cogtracks import chat
from cogtracks.dialogue import UNTHINKING
from cogtracks.errors import CogtracksError
from cogtracks.form import Form, Reply
from cogtracks.plugins.engine import jobs
from cogtracks.plugins.engine.core import Engine
from cogtracks.readout.exact import Choose, Completion, Write, exclusive, walk
from cogtracks.readout.thoughts import opens_thought
from cogtracks.template_date import fix_date
from cogtracks.tokenizer import ReplyDecoder


class PromptTooLongError(CogtracksError):
    """The prompt does not fit the model. It is never trimmed."""


class TextModel:
    """An engine with its tokenizer."""

    def __init__(self, engine: Engine, tokenizer: Any) -> None:
        self.context, self.tokenizer = engine.context, tokenizer
        self.template = self._apply_template if tokenizer.chat_template else None
        self.setup = fix_date(tokenizer, self.template) if self.template else {}
        """What the prompts depend on, besides the model's files."""
        self.lead = chat.reply_lead(self.template and partial(self.template, enable_thinking=False))
        """What the model writes before a reply's first word."""
        if self.lead:
            self.setup["reply_lead"] = self.lead
        self._decoder = ReplyDecoder(tokenizer, engine.model.generation_config)
        opening = tokenizer.encode("a")[:1]
        self._bos = opening if opening == [tokenizer.bos_token_id] else []
        self._option = cache(self.continuation)

    def prompt(self, turns: chat.Messages, **options: Any) -> str:
        """The conversation as one text. `options` go to the chat template."""
        return chat.render(turns, self.template and partial(self.template, **options))

    def encode(self, text: str, room: int = 0) -> list[int]:
        """Token ids, with exactly one start token where the model expects one."""
        tokens: list[int] = self.tokenizer.encode(text, add_special_tokens=False, verbose=False)
        tokens = tokens if tokens[:1] == self._bos else self._bos + tokens
        if len(tokens) + room > self.context:
            raise PromptTooLongError(
                f"The prompt needs {len(tokens) + room} tokens and the model takes {self.context}."
            )
        return tokens

    def complete(
        self, prompt: str, request: Write, pick: Callable[[Tensor], Tensor] = torch.argmax
    ) -> jobs.Job[Completion]:
        """Continue a text until an end token, a stop text, the token limit or a full context."""
        prefix = self.encode(prompt + request.prefix, room=1)
        completion, _ = yield from self.extend(prefix, request, pick)
        return completion

    def extend(
        self,
        prefix: list[int],
        request: Write,
        pick: Callable[[Tensor], Tensor] = torch.argmax,
        tap: Callable[[Tensor], None] | None = None,
    ) -> jobs.Job[tuple[Completion, list[int]]]:
        """The same from token ids, with the ids that were written."""
        stops = (*request.stop, *(() if self.template else (chat.PLAIN_STOP,)))
        finished = partial(self._decoder.finished, stops=stops)
        limit = min(request.max_tokens, self.context - len(prefix))
        tokens = (yield from jobs.generate(prefix, limit, finished, pick, tap)) if limit > 0 else []
        text = self.decode(prefix, tokens)
        for stop in stops:
            text = text.partition(stop)[0]
        return Completion(text, len(tokens), capped=not (tokens and finished(tokens))), tokens

    def decode(self, prefix: list[int], tokens: Sequence[int]) -> str:
        """The text of `tokens`, as they follow `prefix`."""
        return self._decoder.text(prefix, tokens)

    def fill(self, prompt: str, form: Form) -> jobs.Job[Reply]:
        """The exact readout of `form` after `prompt`."""
        if opens_thought(prompt):
            raise CogtracksError(f"The exact readout needs {UNTHINKING}.")
        steps, prompt = walk(form), prompt + self.lead
        answer: Any = None
        while True:
            try:
                request = steps.send(answer)
            except StopIteration as end:
                reply: Reply = end.value
                return reply
            if isinstance(request, Choose):
                label = request.prefix.rpartition("\n")[2]
                options = [self._option(label, option) for option in request.options]
                prefix = self.encode(prompt + request.prefix, room=max(map(len, options)))
                answer = exclusive((yield from jobs.score(prefix, options)), options)
            else:
                answer = yield from self.complete(prompt, request)

    def continuation(self, label: str, option: str) -> list[int]:
        """A text's tokens as they fall after `label`, not as they would alone."""
        alone, together = (
            self.tokenizer.encode(text, add_special_tokens=False)
            for text in (label, label + option)
        )
        if together[: len(alone)] != alone:
            raise CogtracksError(
                f"The tokenizer merges {label!r} with {option!r}. Use the sampled readout."
            )
        return list(together[len(alone) :])

    def _apply_template(self, messages: list[dict[str, str]], **options: Any) -> str:
        options = {"tokenize": False, "add_generation_prompt": True} | options
        return str(self.tokenizer.apply_chat_template(messages, **options))


def sampler(
    temperature: float, top_k: int | None, top_p: float | None, seed: int
) -> Callable[[Tensor], Tensor]:
    """Picks a token from log-probabilities, with a generator of its own. Greedy at 0."""
    if temperature == 0:
        return torch.argmax
    generator = torch.Generator().manual_seed(seed)

    def pick(logprobs: Tensor) -> Tensor:
        weights = (logprobs.cpu() / temperature).softmax(-1)
        tokens = None
        if top_k or top_p is not None:
            weights, tokens = weights.topk(min(top_k or len(weights), len(weights)))
            weights[1:] *= weights.cumsum(-1)[:-1] / weights.sum() < (1 if top_p is None else top_p)
        # One uniform draw: `multinomial` would make one for every token of the vocabulary.
        totals = weights.cumsum(-1, dtype=torch.float64)
        point = torch.rand((), generator=generator, dtype=torch.float64) * totals[-1]
        index = torch.searchsorted(totals, point, right=True)
        return index if tokens is None else tokens[index]

    return pick
