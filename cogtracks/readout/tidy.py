"""Strips a reply down to what the model finally said, in plain lines."""

import re
import unicodedata
from collections.abc import Iterator

_THOUGHT = r"(?:think(?:ing)?|thought|scratchpad|analysis)"
_THOUGHT_START = re.compile(rf"[<\[]{_THOUGHT}[>\]]|<\|channel\|>analysis", re.IGNORECASE)
_THOUGHT_END = re.compile(rf"[<\[]/{_THOUGHT}[>\]]|<\|channel\|>final<\|message\|>", re.IGNORECASE)
_NEXT_TURN = re.compile(
    r"<\|\w{1,30}\|>|</s>|<end_of_turn>|\[INST\]|\n[#* ]{0,6}(?:user|human|instruction)\**:",
    re.IGNORECASE,
)
NEXT_CASE = re.compile(r"\n[#* ]{0,6}(?:new |next )?(?:story|scenario|case)\**:", re.IGNORECASE)
"""A heading that, once a form is complete, opens a question that the model made up."""
_DECORATION = re.compile(r"~~[^~\n]{0,200}~~|\\(?:boxed|text\w{0,2}|mathrm)(?=\{)|[*`$\\]")
_RULE = re.compile(r"[\s|:-]+")


def answer(text: str) -> str:
    """The text after any hidden reasoning and before any invented next turn."""
    text = _THOUGHT_END.split(text)[-1]
    return "" if _THOUGHT_START.search(text) else _NEXT_TURN.split(text, maxsplit=1)[0].strip()


def plain(text: str, names: str) -> str:
    """The text without markup. Tables, and tags that match `names`, become labelled lines."""
    text = _DECORATION.sub("", unicodedata.normalize("NFKC", text))
    text = text.replace("_", " ").replace("\u2019", "'")
    text = re.sub(rf"(?i)<({names})>", r"\n\1: ", re.sub(r"</[\w ]{1,30}>", "\n", text))
    return "\n".join(_untabled(text.splitlines(), re.compile(names, re.IGNORECASE)))


def _untabled(lines: list[str], name: re.Pattern[str]) -> Iterator[str]:
    header: list[str] = []
    for line in map(str.strip, lines):
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if not line.startswith("|"):
            header = []
            yield line
        elif all(map(name.fullmatch, cells[:2])):
            header = cells
        elif header and not _RULE.fullmatch(line):
            yield from map(": ".join, zip(header, cells, strict=False))
        elif not header:
            yield ": ".join(cells[:2])
