"""Reads the final answer of a worked reply, and where it stands. It may abstain, not misread."""

import re
from decimal import Decimal
from typing import NamedTuple

from cogtracks.form import Answer
from cogtracks.readout.tidy import answer
from cogtracks.readout.values import HEDGE

_DECORATION = re.compile(r"\\(?:text\w{0,2}|mathrm|[()\[\],!])|[*`$#{}\"\u201c\u201d]")
_NUMBER = re.compile(
    r"(?<![\w.])[-\u2212]?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?![.,]?\d|[^\W\d]{3})"
)
_DOUBT = re.compile(r"n't\b|\b(?:not|never|or|than|least|most|about|half|minus|negative)\b", re.I)
_SCALE = re.compile(r"\b(?:dozen|hundred|thousand|million|billion)|\d ?[k!^]\b|\\", re.I)
_RETRACTION = re.compile(r"\b(?:wait|actually|correction|scratch that|mistake)\b", re.I)
_LINE = re.compile(r"[\s:]{0,40}(.{0,200})")


class Found(NamedTuple):
    """An answer, and the index of its first character in the reply."""

    value: str
    start: int


def locate(field: Answer, text: str) -> Found | None:
    """The answer after the last label. With none, that of a closing "the answer is"."""
    said = answer(text)
    # Blanked, not removed, so that positions stay those of the reply.
    plain = _DECORATION.sub(lambda mark: " " * len(mark[0]), said)
    label = rf"\b{re.escape(field.name)}(?: answer)? {{0,4}}:|\banswer {{0,4}}(?::|is\b)|\\boxed"
    marks = list(re.finditer(label, plain, re.I))
    if not marks:
        return None
    last = marks[-1]
    lead = plain[max(0, last.start() - 200) : last.start()]
    line = _LINE.match(plain, last.end())
    assert line
    if HEDGE.search(re.split(r"[.!?\n]", lead)[-1]) or _RETRACTION.search(plain, line.start(1)):
        return None
    found = _value(field, re.split(r"\. |[;(]|,? (?:because|since)\b", line[1])[0])
    return found and Found(found.value, text.rfind(said) + line.start(1) + found.start)


def _value(field: Answer, clause: str) -> Found | None:
    start = clause.rfind("=") + 1
    if field.options:
        spelled = {option.lower(): option for option in field.options}
        pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, spelled))})(?![\w-])", re.I)
        found = [Found(spelled[m[0].lower()], m.start()) for m in pattern.finditer(clause, start)]
        rest = pattern.sub("", clause)
    elif field.numeric:
        found = [Found(number(m[0]), m.start()) for m in _NUMBER.finditer(clause, start)]
        rest = clause
        if len(found) > 1 or _SCALE.search(clause, start):
            return None
    else:
        word = re.fullmatch(r"\W*(\w(?:[\w-]*\w)?)\W*", clause)
        return word and Found(word[1], word.start(1))
    if len({f.value for f in found}) != 1 or HEDGE.search(rest) or _DOUBT.search(rest):
        return None
    return found[0]


def number(text: str) -> str:
    """A number in the one spelling by which answers are compared."""
    value = Decimal(text.replace(",", "").replace("\u2212", "-")).normalize()
    return f"{value + 0:f}"
