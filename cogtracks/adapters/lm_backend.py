"""Answers rounds of questions on any lm-eval model, by either readout."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from math import inf
from typing import Any, TypeVar

from lm_eval.api.instance import Instance

from cogtracks import chat
from cogtracks.adapters.lm_requests import generation_options
from cogtracks.form import Question, Reply
from cogtracks.readout.exact import Choose, Completion, Write, exclusive, walk
from cogtracks.readout.sampled import read

T = TypeVar("T")


def lockstep(
    generators: Sequence[Generator[Any, Any, T]], serve: Callable[[dict[int, Any]], Sequence[Any]]
) -> list[T]:
    """Advance generators together. `serve` answers all their requests, by index, in one batch."""
    results: dict[int, T] = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(generators)))
    while True:
        requests = {}
        for index, answer in answers.items():
            try:
                requests[index] = generators[index].send(answer)
            except StopIteration as end:
                results[index] = end.value
        if not requests:
            return [results[index] for index in range(len(generators))]
        answers = dict(zip(requests, serve(requests), strict=True))


@dataclass
class Backend:
    """An lm-eval model, with the user's generation options."""

    lm: Any
    options: Mapping[str, Any]

    @cached_property
    def template(self) -> chat.Template | None:
        """The model's chat template, if it has one."""
        with suppress(NotImplementedError, ValueError):
            self.lm.apply_chat_template([{"role": "user", "content": "Hello."}])
            template: chat.Template = self.lm.apply_chat_template
            return template
        return None

    @cached_property
    def tokenizes(self) -> bool:
        """Whether prompts are texts whose tokens can be seen."""
        prompt = chat.render([("user", "Hello.")], self.template)
        if not isinstance(prompt, str) or not hasattr(self.lm, "tok_encode"):
            return False
        tokens = self.lm.tok_encode(prompt)
        return bool(tokens) and isinstance(tokens[0], int)

    def can_score(self) -> bool:
        """Whether the model gives log-likelihoods."""
        with suppress(NotImplementedError):
            return self.tokenizes and bool(self._call("loglikelihood", [("Hello", " there")]))
        return False

    def sampled(self, questions: Sequence[tuple[int, Question]]) -> list[Reply]:
        """Have the model write its reply to each question, in the given draw."""
        requests = [
            (chat.render(q.turns, self.template), generation_options(q.form, draw, self.options))
            for draw, q in questions
        ]
        return [
            read(q.form, done.text, capped=done.capped) if done else Reply("error")
            for (_, q), done in zip(questions, self._generate(requests), strict=True)
        ]

    def exact(self, questions: Sequence[tuple[int, Question]]) -> list[Reply]:
        """Walk each question's form by log-likelihood."""
        prompts = [chat.render(q.turns, self.template) for _, q in questions]
        too_long: set[int] = set()

        def serve(steps: dict[int, Choose | Write]) -> list[Any]:
            contexts = {i: prompts[i] + step.prefix for i, step in steps.items()}
            choices = {i: step.options for i, step in steps.items() if isinstance(step, Choose)}
            writes = {i: step for i, step in steps.items() if isinstance(step, Write)}
            scored = self._choose([(contexts[i], options) for i, options in choices.items()])
            written = self._generate([(contexts[i], self._greedy(w)) for i, w in writes.items()])
            answers = dict(zip([*choices, *writes], [*scored, *written], strict=True))
            too_long.update(i for i, answer in answers.items() if answer is None)
            return [
                answers[i] or ([0.0] * len(choices[i]) if i in choices else Completion(""))
                for i in steps
            ]

        replies = lockstep([walk(q.form) for _, q in questions], serve)
        return [Reply("error") if i in too_long else reply for i, reply in enumerate(replies)]

    def _greedy(self, write: Write) -> dict[str, Any]:
        until = [*write.stop, *([] if self.template else [chat.PLAIN_STOP])]
        return {"until": until, "max_gen_toks": write.max_tokens, "do_sample": False}

    def _choose(self, asks: list[tuple[str, tuple[str, ...]]]) -> list[list[float] | None]:
        tokens = [[self.lm.tok_encode(context + o) for o in options] for context, options in asks]
        fits = [max(map(len, paths)) <= self._context for paths in tokens]
        pairs = [
            (c, o) for (c, options), fit in zip(asks, fits, strict=True) if fit for o in options
        ]
        logprobs = (logprob for logprob, _ in self._call("loglikelihood", pairs))
        return [
            exclusive(list(islice(logprobs, len(paths))), paths) if fit else None
            for paths, fit in zip(tokens, fits, strict=True)
        ]

    def _generate(self, asks: list[tuple[str, dict[str, Any]]]) -> list[Completion | None]:
        """lm-eval would trim a prompt to make room for the reply, so the room is cut instead."""
        rooms = [int(min(o["max_gen_toks"], self._context - self._length(p))) for p, o in asks]
        sent = [
            (p, o | {"max_gen_toks": n}) for (p, o), n in zip(asks, rooms, strict=True) if n > 0
        ]
        texts = iter(self._call("generate_until", sent))
        # No stop reason comes back: a text as long as its room is taken to have been cut.
        return [
            Completion(text := next(texts), capped=self._length(text) >= room) if room > 0 else None
            for room in rooms
        ]

    @cached_property
    def _context(self) -> float:
        return getattr(self.lm, "max_length", inf) if self.tokenizes else inf

    def _length(self, text: str) -> int:
        return len(self.lm.tok_encode(text)) if self.tokenizes else 0

    def _call(self, method: Any, arguments: list[Any]) -> list[Any]:
        requests = [Instance(method, {}, args, i) for i, args in enumerate(arguments)]
        return list(getattr(self.lm, method)(requests)) if requests else []
