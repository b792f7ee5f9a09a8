"""The exact readout on a server, as generators that yield each `Post` and receive its result."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import takewhile
from math import exp
from typing import Any, TypeAlias, TypeVar, cast

from cogtracks import chat
from cogtracks.form import Form, Reply
from cogtracks.readout.exact import Choose, exclusive, walk
from cogtracks.readout.protocols import MOST_TOKENS, Post, Protocol, UnfitError
from cogtracks.readout.thoughts import opens_thought

T = TypeVar("T")
Job: TypeAlias = Generator[Post, Any, T]

_TAIL = 4
"""How many of a prompt's last tokens may decide how the reply's first ones fall."""
_MOST_MASS = 1.02
"""Probabilities sum to 1 at most, but for 16-bit rounding."""


def encode(server: Protocol, turns: chat.Messages) -> Job[list[int]]:
    """The prompt as `cog/` would give it: one start token, and system text in the user's turn."""
    tokens: list[int] = yield server.template(chat.render(turns, cast(chat.Template, list)))
    marked, bare = (yield server.encode("a", special=True)), (yield server.encode("a"))
    return tokens if marked[0] in (bare[0], tokens[0]) else [marked[0], *tokens]


def fill(server: Protocol, prompt: list[int], form: Form) -> Job[Reply]:
    """The exact readout of `form` after `prompt`."""
    tail = yield server.decode(prompt[-_TAIL:])
    if opens_thought(tail):
        raise UnfitError("The chat template makes the model think before it answers.")
    steps, lead = walk(form), (yield from _reply_lead(server))
    answer: Any = None
    common = True  # until the reply holds free text
    while True:
        try:
            request = steps.send(answer)
        except StopIteration as end:
            return cast(Reply, end.value)
        lost, added = yield from _after(server, tail, lead + request.prefix, keep=common)
        kept = len(prompt) - len(lost)
        if prompt[kept:] != lost:
            raise UnfitError("The tokenizer does not give back the end of the prompt.")
        if isinstance(request, Choose):
            options = yield from _options(server, request)
            logprobs = yield from _score(server, prompt[:kept] + added, options, answer is None)
            answer = exclusive(logprobs, options)
        else:
            answer, common = (yield server.write(prompt[:kept] + added, request)), False


def _reply_lead(server: Protocol) -> Job[str]:
    """`chat.reply_lead`, found by tokens, since decoding adds and drops spaces."""
    messages = [{"role": role, "content": text} for role, text in chat.EXCHANGE]
    prompt = yield replace(server.template(messages[:1]), keep=True)
    finished = yield replace(server.template(messages), keep=True)
    tail = yield server.decode(prompt[-_TAIL:])
    for lead in chat.LEADS:
        lost, added = yield from _after(server, tail, lead + messages[1]["content"])
        joint = [prompt[-len(lost) - 1], *added]
        if any(finished[i : i + len(joint)] == joint for i in range(len(finished))):
            return lead
    return ""


def _after(
    server: Protocol, before: str, text: str, *, keep: bool = True
) -> Job[tuple[list[int], list[int]]]:
    """The tokens that `before` loses when `text` follows it, and those that it gains."""
    alone = yield server.encode(before)
    together = yield server.encode(before + text, keep=keep)
    pairs = zip(alone, together, strict=False)
    same = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return alone[same:], together[same:]


def _options(server: Protocol, request: Choose) -> Job[list[tuple[int, ...]]]:
    label, options = request.prefix.rpartition("\n")[2], []
    for option in request.options:
        lost, added = yield from _after(server, label, option)
        if lost:
            raise UnfitError(f"The tokenizer merges {label!r} with {option!r}.")
        options.append(tuple(added))
    return options


def _score(
    server: Protocol, prefix: list[int], options: Sequence[tuple[int, ...]], cold: bool
) -> Job[list[float]]:
    """Each option's log-probability, from one next-token step at each stem of their tree.

    A `cold` prefix goes first and alone, so that the other stems find it in the server's cache.
    """
    stems: dict[tuple[int, ...], set[int]] = {}
    for option in options:
        for depth, token in enumerate(option):
            stems.setdefault(option[:depth], set()).add(token)
    root, *others = stems
    found: dict[tuple[int, ...], dict[int, float]] = {stem: {} for stem in stems}
    for batch in ([root], others) if cold else ([root, *others],):
        prompts = [[*prefix, *stem] for stem in batch]
        tokens = sorted({token for stem in batch for token in stems[stem]})
        for start in range(0, len(tokens), MOST_TOKENS):
            scored = yield server.score(prompts, tokens[start : start + MOST_TOKENS])
            for stem, logprobs in zip(batch, scored, strict=True):
                found[stem] |= logprobs
    for logprobs in found.values():
        if not sum(exp(min(logprob, 1)) for logprob in logprobs.values()) <= _MOST_MASS:
            raise UnfitError("The server's scores are not log-probabilities.")
    return [sum(found[o[:depth]][token] for depth, token in enumerate(o)) for o in options]
