"""How models mark their thoughts and the end of their turn."""

import re
from collections.abc import Collection

_THOUGHT = r"(?:\w{1,12}:)?(?:think(?:ing)?|thoughts?)"
_OPENING = rf"""
    <{_THOUGHT}> | \[think\]                  # DeepSeek, Qwen, Seed, Mistral
    | \A\s*<(?:analysis|scratchpad)>          # one that `_WORKING` does not see closed
    | \u25c1think\u25b7                       # Kimi
    | <\|channel>(?:thought)?                 # Gemma 4
    | <\|channel\|>\s?analysis                # gpt-oss
    | \A(?-i:analysis)(?=[^\s:])              # gpt-oss, without its special tokens
    | <\|(?:start_thinking|begin_of_thought|inner_prefix)\|>  # Command, OpenThinker, Apertus
    | \A\s*thinking\.\.\.\n                  # Ollama's terminal
    | \A\s*here(?:'s|\ is)\ my\ thought\ process:             # Granite 3.2
"""
_CLOSING = rf"""
    </{_THOUGHT}> | \[/(?:think(?:ing)?|thought)\]
    | \u25c1/think\u25b7
    | <channel\|> | \.\.\.done\ thinking\.
    | <\|channel\|>\s?final(?:[^\n]{{0,30}}?<\|message\|>)?
    | (?-i:assistantfinal | \Afinal(?=[A-Z*\#]))
    | <\|(?:end_thinking|end_of_thought|inner_suffix)\|>
    | \[begin\ final\ response\]              # Apriel
"""
_END_OF_TURN = r"""
    <\|(?:im_end|end|endoftext|end_of_text|eot_id|eom_id|return|user|end_of_turn_token)\|>
    | <\uff5c(?:end\u2581of\u2581sentence|user)\uff5c>
    | </s> | <eos> | <end_of_turn> | <turn\|> | <seed:eos> | \[INST\] | \[\|endofturn\|\]
    | \[end\ final\ response\]
    | \n[\#*\ ]{0,6}(?P<speaker>user|human|instruction)\**:
"""
_MARK = re.compile(
    rf"(?P<opening>{_OPENING}) | (?P<closing>{_CLOSING}) | {_END_OF_TURN}", re.I | re.X
)
THOUGHT_MARK = re.compile(
    rf"""\s{{0,4}} (?:<\|end\|><\|start\|>assistant)?
    (?:{_OPENING} | {_CLOSING}) (?:<\|message\|>)? \s{{0,4}}""",
    re.I | re.X,
)
"""The whole of what opens or closes a thought, with the space around it."""
_GPT_OSS_TOKENS = ("<|start|>", "<|channel|>", "<|message|>", "<|end|>")
_LEFT_OPEN = re.compile(rf"(?:{_OPENING} | <\|start\|>assistant)\s*\Z", re.I | re.X)
_GRANITE = re.compile(r"\s*here(?:'s| is) my thought process:", re.I)
_GRANITE_RESPONSE = re.compile(r"here(?:'s| is) my response:", re.I)
_WORKING = re.compile(
    r"\s*[<\[](?P<tag>analysis|reasoning|scratchpad|thought)[>\]].*?(?:[<\[]/(?P=tag)[>\]])",
    re.I | re.S,
)
"""A block that is a thought only where it opens the reply. Elsewhere it is an explanation."""
_UNMARKED_END = re.compile(r"thought\n")
"""Gemma 4 without its special tokens: nothing shows where the thought ends."""


def spoken(text: str, names: Collection[str] = ()) -> slice:
    """The part of a reply that follows its thoughts and precedes any invented next turn.

    It is empty if the model never stopped thinking. A heading or tag that is one of a form's
    `names` belongs to the reply.
    """
    own = {name.lower() for name in names}
    start = _after_opening_block(text, own)
    labels = tuple(f"{name}:" for name in names)
    marks = [
        mark
        for mark in _MARK.finditer(text, start)
        if (mark["speaker"] or mark[0].strip("<> \n")).lower() not in own
        and not text.startswith(labels, mark.start())
    ]
    # A chat template may have opened the thought, so that the reply shows only its end.
    first = next((mark for mark in marks if mark["opening"] or mark["closing"]), None)
    thinking = bool(first and first["closing"])
    before, end = slice(0, 0), len(text)
    for mark in marks:
        if mark["closing"]:
            start, thinking = mark.end(), False
        elif mark["opening"] and not thinking:
            before, thinking = slice(start, mark.start()), True
        elif not thinking:
            end = mark.start()
            break
    if thinking:
        return slice(0, 0)
    return slice(start, end) if text[start:end].strip() else before


def _after_opening_block(text: str, own: set[str]) -> int:
    if _GRANITE.match(text) and (response := _GRANITE_RESPONSE.search(text)):
        return response.end()
    working = _WORKING.match(text)
    return working.end() if working and working["tag"].lower() not in own else 0


def has_thought(text: str) -> bool:
    """Whether a reply or a chat template shows any mark of a thought."""
    marked = any(mark["opening"] or mark["closing"] for mark in _MARK.finditer(text))
    return marked or bool(_UNMARKED_END.match(text) or _GRANITE_RESPONSE.search(text))


def opens_thought(prompt: str) -> bool:
    """Whether the reply has to start as a thought. A verdict read there would be no answer."""
    return bool(_LEFT_OPEN.search(prompt))


def marks_a_thought(token: str) -> bool:
    """Whether a special token opens or closes a thought, or is a part of what does."""
    return token in _GPT_OSS_TOKENS or bool(THOUGHT_MARK.fullmatch(token))


def unmarked(text: str) -> str:
    """The text with its thoughts as plain paragraphs."""
    return THOUGHT_MARK.sub("\n\n", text).strip()


def marks_after(reply: str, length: int) -> str:
    """The marks that a reply still has to write after its first `length` characters."""
    later = (mark for mark in THOUGHT_MARK.finditer(reply) if mark.end() > length)
    return "".join(reply[max(length, mark.start()) : mark.end()] for mark in later)
