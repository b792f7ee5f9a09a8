"""Answers rounds of questions on any lm-eval model, by either readout."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from math import inf
from typing import Any, TypeVar

from lm_eval.api.instance import Instance

from cogtracks import chat
from cogtracks.adapters.lm_api import UNSCORED, hushed
from cogtracks.adapters.lm_journal import Journal
from cogtracks.adapters.lm_load import plain_decoding
from cogtracks.adapters.lm_requests import generation_options
from cogtracks.adapters.lm_response import NoPromptLogprobsError, unpack
from cogtracks.errors import CogtracksError
from cogtracks.failure import MODEL_CHANGED, CallError, bad_request, describe
from cogtracks.form import Question, Reply
from cogtracks.log import Used
from cogtracks.readout.exact import Choose, Completion, Write, exclusive, walk
from cogtracks.readout.thoughts import opens_thought
from cogtracks.response import Response
from cogtracks.thinking import ROOMS, wants_room

T = TypeVar("T")
_WRITTEN = ("whole", "cut")
_NEARLY_FULL = 0.95
"""A text, tokenised again, may take a few tokens fewer than the model wrote."""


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
    keys: list[str]
    """What an error must not quote."""
    journal: Journal | None = None
    progress_bar: bool = False
    """Whether an API backend may draw its own."""
    used: Used | None = None
    """What a server really used for the latest reply."""

    @property
    def remote(self) -> bool:
        """Whether the model is behind a server."""
        return hasattr(self.lm, "attend")

    @cached_property
    def template(self) -> chat.Template | None:
        """The model's chat template, if it has one."""
        with suppress(NotImplementedError, ValueError):
            self.lm.apply_chat_template([{"role": "user", "content": "Hello."}])
            template: chat.Template = self.lm.apply_chat_template
            return template
        return None

    @cached_property
    def _unthinking_template(self) -> chat.Template | None:
        """The same with its thinking mode turned off, as the exact readout needs it."""
        tokenizer = getattr(self.lm, "tokenizer", None)
        if not (
            self.template and "enable_thinking" in str(getattr(tokenizer, "chat_template", ""))
        ):
            return self.template
        options = getattr(self.lm, "chat_template_args", {}) | {"enable_thinking": False}
        apply = self.lm.tokenizer.apply_chat_template
        return partial(apply, tokenize=False, add_generation_prompt=True, **options)

    @cached_property
    def tokenizes(self) -> bool:
        """Whether prompts are texts whose tokens can be seen."""
        prompt = chat.render([("user", "Hello.")], self.template)
        if not isinstance(prompt, str) or not hasattr(self.lm, "tok_encode"):
            return False
        tokens = self.lm.tok_encode(prompt)
        return bool(tokens) and isinstance(tokens[0], int)

    def can_score(self) -> bool:
        """Whether the model gives log-likelihoods, at a point where it may answer."""
        greeting = [("user", "Hello.")]
        if not self.tokenizes or opens_thought(chat.render(greeting, self._unthinking_template)):
            return False
        try:
            [(logprob, _)] = self._call("loglikelihood", [("Hello", " there")])
        except (NotImplementedError, NoPromptLogprobsError):
            return False
        except CallError as error:
            if bad_request(error.status):
                return False
            raise
        return bool(logprob != UNSCORED)

    @property
    def decoding(self) -> dict[str, Any]:
        """The generation options, as the settings record them."""
        seeded = self.remote and self.options.get("temperature")
        return {"temperature": 0.0} | ({"seed": self.lm._seed} if seeded else {}) | {**self.options}

    def sampled(self, questions: Sequence[tuple[int, Question]]) -> list[Reply]:
        """Have the model write its reply to each question, in the given draw."""
        responses = self.respond(questions)
        return [r.read(q.form) for r, (_, q) in zip(responses, questions, strict=True)]

    def respond(self, questions: Sequence[tuple[int, Question]]) -> list[Response]:
        """The same, unread."""
        forms = [q.form for _, q in questions]
        asks = [
            (chat.render(q.turns, self.template), generation_options(q.form, draw, self.options))
            for draw, q in questions
        ]
        responses = self._generate(asks)
        tokenizer = getattr(self.lm, "tokenizer", None) if self.tokenizes else None
        for room in () if self.options.keys() & {"max_gen_toks", "max_tokens"} else ROOMS:
            wider = {
                i: (prompt, options | {"max_gen_toks": room})
                for i, (prompt, options) in enumerate(asks)
                if responses[i].ending == "cut"
                and wants_room(responses[i].read(forms[i]), tokenizer)
                and options["max_gen_toks"] < min(room, self._context - self._length(prompt))
            }
            try:
                longer = self._generate(list(wider.values()))
            except CallError as error:
                if bad_request(error.status):  # the model has no such room
                    break
                raise
            for (i, ask), written in zip(wider.items(), longer, strict=True):
                if written.ending != "too long":
                    asks[i], responses[i] = ask, written
        return responses

    def exact(self, questions: Sequence[tuple[int, Question]]) -> list[Reply]:
        """Walk each question's form by log-likelihood."""
        template = self._unthinking_template
        lead = chat.reply_lead(template)
        prompts = [chat.render(q.turns, template) + lead for _, q in questions]
        too_long: set[int] = set()

        def serve(steps: dict[int, Choose | Write]) -> list[Any]:
            contexts = {i: prompts[i] + step.prefix for i, step in steps.items()}
            choices = {i: step.options for i, step in steps.items() if isinstance(step, Choose)}
            writes = {i: step for i, step in steps.items() if isinstance(step, Write)}
            scored = self._choose([(contexts[i], options) for i, options in choices.items()])
            written = [
                Completion(r.text, capped=r.ending == "cut") if r.ending in _WRITTEN else None
                for r in self._generate(
                    [(contexts[i], self._greedy(write)) for i, write in writes.items()]
                )
            ]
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
        scored = [
            list(islice(logprobs, len(paths))) if fit else [UNSCORED]
            for paths, fit in zip(tokens, fits, strict=True)
        ]
        return [
            None if UNSCORED in own else exclusive(own, paths)
            for own, paths in zip(scored, tokens, strict=True)
        ]

    def _generate(self, asks: list[tuple[str, dict[str, Any]]]) -> list[Response]:
        """lm-eval would trim a prompt to make room for the reply, so the room is cut instead."""
        rooms = [int(min(o["max_gen_toks"], self._context - self._length(p))) for p, o in asks]
        sent = [
            (p, o | {"max_gen_toks": n}) for (p, o), n in zip(asks, rooms, strict=True) if n > 0
        ]
        texts = iter(self._call("generate_until", sent))
        return [
            self._response(next(texts), room) if room > 0 else Response("", "too long")
            for room in rooms
        ]

    def _response(self, packed: str, room: int) -> Response:
        """A local backend gives no stop reason: a text as long as its room is taken to be cut."""
        text, ending, used = unpack(packed)
        if used and self.used and used["options"] != self.used["options"]:
            raise CallError(None, f"{MODEL_CHANGED}: it no longer takes the same options.")
        self.used = used or self.used
        if not ending:
            length = self._length(text) or len(text.split())
            ending = "cut" if length >= _NEARLY_FULL * room else "whole"
        return Response(text, ending)

    @cached_property
    def _context(self) -> float:
        return getattr(self.lm, "max_length", inf) if self.tokenizes else inf

    def _length(self, text: str) -> int:
        return len(self.lm.tok_encode(text)) if self.tokenizes else 0

    def _call(self, method: Any, arguments: list[Any]) -> list[Any]:
        saved = [self.journal and self.journal.recall(method, args) for args in arguments]
        missing = [args for args, reply in zip(arguments, saved, strict=True) if reply is None]
        requests = [Instance(method, {}, args, i) for i, args in enumerate(missing)]
        try:
            with hushed(self.progress_bar) if self.remote else plain_decoding(self.lm):
                fresh = iter(getattr(self.lm, method)(requests) if requests else ())
        except (NotImplementedError, CogtracksError):
            raise
        except Exception as error:
            raise describe(error, self.keys) from None
        return [next(fresh) if reply is None else reply for reply in saved]
